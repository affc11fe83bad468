import {
  exposed,
  hasRoom,
  living,
  needsTarget,
  type Situation,
  strikeOf,
  summonOf,
} from '../battle/field.ts';
import { row } from '../scale.ts';
import type { Fighter, Input, State, Villain } from '../types.ts';
import type { Option } from '../view-types.ts';
import { isItem } from '../wares.ts';
import { lacking, opening, plain, wareOption } from './about.ts';

/** Everything that would take the turn, before any target is chosen. */
export function cardsOf(situation: Situation, villain: Villain): Option[] {
  const { field, tuning } = situation;
  const card = (verb: Input['verb'], kind: string, id: string): Option => {
    const option = wareOption(
      situation,
      { verb, id },
      `${kind} ${id}`,
      villain.owned[`${kind} ${id}`],
    );
    return { ...option, ...lacking('mana', option.about?.mana ?? 0, field.mana) };
  };
  const { name, effects } = strikeOf(situation);
  const items = Object.keys(villain.owned).filter(isItem);
  return [
    {
      input: { verb: 'strike' },
      name,
      icon: row(tuning.gear, villain.worn.weapon ?? '').icon,
      about: { effects },
    },
    ...villain.spells.map((id) => card('cast', 'spell', id)),
    ...villain.summons.map(
      (id): Option => ({
        ...card('summon', 'summon', id),
        ...(!hasRoom(situation, 'summon') && { shut: { kind: 'no-slot' } }),
      }),
    ),
    ...living(field, 'summon').map(
      ({ uid, name, kind }): Option => ({
        input: { verb: 'sacrifice', target: uid },
        name,
        figure: kind,
        about: { effects: summonOf(situation, kind).sacrifice },
      }),
    ),
    ...items.map((ware) => card('use', 'item', ware.slice('item '.length))),
  ];
}

/** A card at each fighter that it could be aimed at. A card that takes no target gives none. */
function aimingsOf({ field, tuning }: Situation, card: Option): Option[] {
  const { verb, id = '' } = card.input;
  if (verb === 'sacrifice' || !needsTarget(card.about?.effects ?? [])) return [];
  const isFriendly = verb === 'cast' && row(tuning.spells, id).friendly;
  const fighters: Fighter[] = isFriendly
    ? [...living(field, 'villain'), ...living(field, 'summon')]
    : living(field, 'hero');
  const open = verb === 'strike' ? exposed(fighters) : fighters;
  return fighters.map((fighter) => ({
    ...card,
    input: { ...card.input, target: fighter.uid },
    targetName: fighter.name,
    figure: fighter.kind,
    ...(!open.includes(fighter) && { shut: { kind: 'guarded' } }),
  }));
}

/** What playing a card can come to: the card itself, or the card at each target that is open. */
export function playsOf(situation: Situation, card: Option): Input[] {
  const aimings = card.input.target === undefined ? aimingsOf(situation, card) : [];
  const open = aimings.filter(({ shut }) => !shut).map(({ input }) => input);
  return open.length > 0 ? open : [card.input];
}

export function isSame(one: Input | null, other: Input): boolean {
  return one?.verb === other.verb && one.id === other.id && one.target === other.target;
}

export function battleOptions(situation: Situation, { screen, villain, pending }: State): Option[] {
  const cards = cardsOf(situation, villain);
  const of = (verb: Input['verb']): Option[] => cards.filter(({ input }) => input.verb === verb);
  const submenu = (verb: Input['verb']): Option =>
    opening(verb, of(verb).length === 0 ? { shut: { kind: 'nothing' } } : {});
  const back = plain('back');
  switch (screen) {
    case 'attack':
      return [submenu('summon'), submenu('cast'), ...of('strike'), submenu('sacrifice'), back];
    case 'summon':
    case 'cast':
    case 'sacrifice':
      return [...of(screen), back];
    case 'items':
      return [...of('use'), back];
    case 'target':
      return [
        ...cards
          .filter(({ input }) => isSame(pending, input))
          .flatMap((card) => aimingsOf(situation, card)),
        back,
      ];
    case 'flee':
      return [plain('yes'), plain('no')];
    default:
      return [opening('attack'), opening('items'), opening('flee')];
  }
}

export function battleShortcuts(situation: Situation, { screen, villain }: State): Option[] {
  if (screen === 'flee') return [];
  const cards = cardsOf(situation, villain);
  const menus = ['battle', 'attack', 'items', 'flee', 'summon', 'cast', 'sacrifice'].map((id) =>
    opening(id),
  );
  return [...cards, ...cards.flatMap((card) => aimingsOf(situation, card)), ...menus];
}
