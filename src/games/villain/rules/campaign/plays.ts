// What the villain can do in a turn. None of it rolls dice: cards that are owed are drawn afterwards.

import { remembering } from '../../../../kit/memo.ts';
import type { Card } from '../../content/campaign/cards/card.ts';
import { bleed, flattened, ployIn } from '../../content/campaign/ploys.ts';
import type { Table } from '../../content/campaign/table.ts';
import { enter, exposed, find, isOver, living, villainOf, who } from '../battle/field.ts';
import { quarry, settle, strikeAt } from '../battle/moves.ts';
import { finishRound } from '../battle/round.ts';
import type { Fighter } from '../types.ts';
import { type Bout, cardOf, freshTurn, plainId, removeOne, showNewMoves } from './board.ts';
import { enact, react, sacrifice, summonActs } from './reactions.ts';
import type { Setting } from './setting.ts';
import type { Battle, Board, Input, Option, Shut } from './types.ts';

const ON_TARGET: readonly string[] = [
  ...[
    'attacking',
    'idle',
    'winding',
    'whole',
    'burning',
    'poisoned',
    'chilled',
    'blow',
    'burn',
    'poison',
    'chill',
  ],
  ...['fester', 'steal', 'pass', 'delay', 'misdirect', 'spread', 'quench'],
];

const isAimed = remembering(({ effects }: Card): boolean =>
  flattened(effects).some((effect) => {
    const ploy = ployIn(effect);
    if (!ploy) return 'to' in effect && effect.to === 'target';
    return ON_TARGET.includes(
      ploy.is === 'if' ? ploy.condition : ploy.is === 'per' ? ploy.count : ploy.is,
    );
  }),
);

export interface Price {
  readonly mana: number;
  readonly health: number;
}

export function priceOf(card: Card, { field }: Board, battle: Battle, { laws }: Setting): Price {
  const off =
    battle.discount +
    (card.kind === 'summon' ? laws.summonDiscount : 0) +
    (battle.turn.played.length === 0 ? laws.firstDiscount : 0);
  const cost = Math.max(0, card.cost - off);
  if (laws.spellsBleed && card.kind === 'spell')
    return { mana: 0, health: cost * laws.spellsBleed };
  const lacking = laws.bloodPrice ? Math.max(0, cost - field.mana) : 0;
  return { mana: cost - lacking, health: lacking * laws.bloodPrice };
}

function isRepeat(id: string, { turn }: Battle): boolean {
  return turn.played.some((other) => plainId(other) === plainId(id));
}

/** Whether the next card will be gone for the battle, for being the turn's first. */
function vanishes({ turn }: Battle, { laws }: Setting): boolean {
  return laws.firstVanishes > 0 && turn.played.length === 0;
}

/** How often the next card will be played. */
export function timesOfNext(battle: Battle, setting: Setting): number {
  const isEncore = battle.turn.played.length + 1 === setting.laws.encore;
  return 1 + Math.sign(battle.echoes) + Number(isEncore) + Number(vanishes(battle, setting));
}

function shutOf(card: Card, board: Board, battle: Battle, setting: Setting): Shut | undefined {
  const { field } = board;
  const { curfew, slots } = setting.laws;
  const { mana, health } = priceOf(card, board, battle, setting);
  const { hp } = villainOf(field);
  if (curfew && battle.turn.played.length >= curfew) return { kind: 'curfew' };
  if (mana > field.mana) return { kind: 'mana', missing: mana - field.mana };
  if (health >= hp) return { kind: 'health', missing: health - hp + 1 };
  if (card.beast && living(field, 'summon').length >= slots) return { kind: 'no-slot' };
  if (card.friendly && living(field, 'summon').length === 0) return { kind: 'summons', missing: 1 };
  return undefined;
}

/** Each play with each of its targets. A card that cannot be played is there once, with no target. */
export function playsOf(board: Board, battle: Battle, table: Table, setting: Setting): Option[] {
  const { laws } = setting;
  const [heroes, summons] = [living(board.field, 'hero'), living(board.field, 'summon')];
  const options: Option[] = [];
  for (const id of new Set(battle.hand)) {
    const card = cardOf(table, id);
    const { name } = card;
    const isUsed = laws.noRepeats > 0 && isRepeat(id, battle);
    const shut = isUsed ? ({ kind: 'used' } as const) : shutOf(card, board, battle, setting);
    if (shut) options.push({ input: { verb: 'play', id }, name, shut });
    else if (!isAimed(card)) options.push({ input: { verb: 'play', id }, name });
    else
      for (const { uid, name: targetName } of card.friendly ? summons : heroes)
        options.push({ input: { verb: 'play', id, target: uid }, name, targetName });
  }
  const open = exposed(heroes);
  if (battle.turn.strikes >= laws.strikes)
    options.push({ input: { verb: 'strike' }, name: 'Strike', shut: { kind: 'used' } });
  else
    for (const hero of heroes) {
      const option: Option = {
        input: { verb: 'strike', target: hero.uid },
        name: 'Strike',
        targetName: hero.name,
      };
      options.push(open.includes(hero) ? option : { ...option, shut: { kind: 'guarded' } });
    }
  for (const { uid, name } of summons) {
    const option: Option = {
      input: { verb: 'sacrifice', target: uid },
      name: 'Sacrifice',
      targetName: name,
    };
    options.push(
      battle.turn.sacrifices < laws.sacrifices ? option : { ...option, shut: { kind: 'used' } },
    );
  }
  options.push({ input: { verb: 'end' }, name: 'End turn' });
  return options;
}

function callUp(bout: Bout, id: string): Fighter {
  const summon = enter(bout, 'summon', id);
  const changes = [{ kind: 'called', to: who(summon) } as const];
  bout.news.push({ kind: 'move', by: who(villainOf(bout.field)), name: 'Summon', changes });
  react(bout, 'summon', summon);
  return summon;
}

/** A summon that is played twice comes once, and moves at once. */
function resolve(
  bout: Bout,
  battle: Battle,
  id: string,
  aimed: Fighter | undefined,
  times: number,
): void {
  const { field, table, setting } = bout;
  const card = cardOf(table, id);
  if (card.beast) {
    const summon = callUp(bout, id);
    for (let move = 1; move < times + Math.sign(setting.laws.eager); move++)
      summonActs(bout, summon);
    return;
  }
  for (let time = 0; time < times && !isOver(field); time++) {
    const target = aimed?.hp === 0 && !card.friendly ? quarry(bout) : aimed;
    if (card.pact) battle.pacts.push(id);
    else if (card.effects.length > 0) enact(bout, villainOf(field), card, target);
  }
}

function playCard(bout: Bout, battle: Battle, id: string, target: Fighter | undefined): void {
  const { board, field, table, setting } = bout;
  const card = cardOf(table, id);
  const { played } = battle.turn;
  const price = priceOf(card, board, battle, setting);
  const isAgain = isRepeat(id, battle);
  const times = timesOfNext(battle, setting);
  const isOnce = card.once || vanishes(battle, setting);
  removeOne(battle.hand, id);
  field.mana -= price.mana;
  battle.discount = 0;
  battle.echoes = Math.max(0, battle.echoes - 1);
  bout.news.push({ kind: 'played', card: id, name: card.name, blood: price.health });
  if (price.health > 0)
    enact(
      bout,
      villainOf(field),
      { name: 'Price', effects: [bleed(price.health)] },
      undefined,
      true,
    );
  resolve(bout, battle, id, target, card.kind === 'junk' ? 1 : times);
  played.push(id);
  if (!isOnce && !card.pact && !card.beast) battle.table.push(id);
  if (card.kind === 'spell' || card.kind === 'trick')
    react(bout, card.kind === 'spell' ? 'cast' : 'trick', target);
  react(bout, 'play', target);
  if (isAgain) react(bout, 'repeat', target);
}

export function makePlay(bout: Bout, battle: Battle, { verb, id = '', target: uid }: Input): void {
  const target = find(bout.field, uid);
  if (target?.side === 'hero') bout.field.focus = target.uid;
  if (verb === 'play') playCard(bout, battle, id, target);
  else if (verb === 'strike') {
    battle.turn.strikes++;
    strikeAt(bout, target);
  } else if (target) {
    battle.turn.sacrifices++;
    sacrifice(bout, target);
  }
  showNewMoves(bout.field);
}

/** From the end of the villain's turn to the start of the next, but for the deal and the heroes' new aims. */
export function closeTurn(bout: Bout, battle: Battle): void {
  const { field, table, setting } = bout;
  const heroes = living(field, 'hero');
  const held = [...battle.hand];
  // A boss makes the move that it showed, however it is hurt from here on.
  bout.holdsPhases = true;
  for (const id of held) {
    const { name, held: effects } = cardOf(table, id);
    if (effects && !isOver(field))
      enact(bout, villainOf(field), { name, effects }, undefined, true);
  }
  react(bout, 'end');
  const { keepsHand, manaFades } = setting.laws;
  const kept = held.filter((id, index) => index < keepsHand || cardOf(table, id).lingers);
  const dropped = [...held];
  for (const id of kept) removeOne(dropped, id);
  // What was held stays until the heroes have moved, for those who count it.
  battle.turn.losses = 0;
  if (manaFades) field.mana = 0;
  finishRound(bout, heroes, (summon) => summonActs(bout, summon));
  bout.holdsPhases = false;
  if (!isOver(field)) settle(bout);
  for (const id of dropped) if (removeOne(battle.hand, id)) battle.discard.push(id);
  battle.discard.push(...battle.table.splice(0));
  battle.turn = { ...freshTurn(), losses: battle.turn.losses };
}
