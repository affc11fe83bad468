import { DIRECTIONS } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import { capitalised } from '../../../../kit/prose.ts';
import type { Noise } from '../../content/deep/potions.ts';
import { SCENES } from '../../content/deep/scenes.ts';
import type { Input, Page, Refusal } from '../../rules/deep/types.ts';
import type { Forecast, Move, Offer, PotionView, View } from '../../rules/deep/view-types.ts';
import { spellOf } from './commands.ts';
import {
  CRAFTS,
  effectsWords,
  offerWords,
  priceWords,
  signed,
  spellName,
  spellWords,
} from './describe.ts';
import { doorWords, placeWords } from './doors.ts';
import { foeName } from './foes.ts';

/** One line of the numbered menu. A choice keeps its number while it is shut, so that fingers can learn it. */
export interface Item {
  readonly key: number;
  readonly input: Input;
  readonly label: string;
  readonly detail: string;
  readonly shut: Refusal | null;
}

const KEYS = {
  staff: 1,
  brace: 2,
  spells: 3,
  offers: 5,
  flee: 7,
  pack: 8,
  aim: 9,
  places: 9,
  back: 0,
} as const;
const MOST_PLACES = 9;

function forecastWords(
  { dealt, felled, stops, isChanted, bursts, rises, sting, hp, isFatal, wins }: Forecast,
  takesTurn: boolean,
): string {
  const parts = [
    dealt !== null && (dealt > 0 ? `deals ${dealt}` : 'does no damage'),
    sting > 0 && `stings for ${sting}`,
    rises && 'it gets up again',
    bursts ? 'it bursts' : wins ? 'wins' : felled > 0 && 'fells one',
    !wins && stops && (stops === 'chant' ? 'breaks the chant' : 'stops the blow'),
    isChanted && 'lets it chant',
    isFatal
      ? 'YOU DIE'
      : hp < 0
        ? `you lose ${-hp} HP`
        : hp > 0
          ? `${signed(hp)} HP`
          : takesTurn && !wins && !isChanted && 'no HP lost',
  ];
  return parts.filter(Boolean).join(', ');
}

function potionOf(view: View, noise: Noise): PotionView {
  return view.potions.find((potion) => potion.noise === noise) ?? { noise, known: null };
}

export function potionName({ noise, known }: PotionView): string {
  return known?.name ?? `the ${noise} potion`;
}

function joined(...parts: (string | false | null)[]): string {
  return capitalised(parts.filter(Boolean).join('; '));
}

function item(key: number, { input, shut }: Move, label: string, detail: string): Item {
  return { key, input, label, detail, shut };
}

function opener(
  key: number,
  page: Page | null,
  label: string,
  detail = '',
  shut: Refusal | null = null,
): Item {
  return { key, input: { verb: 'open', page }, label, detail, shut };
}

/** A page of moves is shut only if all of them are. */
function shutOf(moves: readonly Move[]): Refusal | null {
  const refusals = moves.map(({ shut }) => shut);
  return refusals.includes(null)
    ? null
    : (refusals.find((shut) => shut?.kind === 'short') ?? refusals[0] ?? null);
}

function packOpener({ potions, fight }: View): Item {
  const carried = potions.map(({ noise, known }) => known?.name ?? noise).join(', ');
  return opener(KEYS.pack, 'pack', 'Pack', joined(carried, !fight && 'spells'));
}

function fightItems(view: View, fight: NonNullable<View['fight']>): Item[] {
  const items: Item[] = [];
  const next = (fight.aim + 1) % fight.foes.length;
  let aim: Item | undefined;
  for (const move of view.moves) {
    const { input, forecast } = move;
    if (input.verb === 'staff' || input.verb === 'brace' || input.verb === 'flee')
      items.push(
        item(
          KEYS[input.verb],
          move,
          capitalised(input.verb),
          joined(forecast && forecastWords(forecast, true)),
        ),
      );
    else if (input.verb === 'aim' && input.index === next)
      aim = item(
        KEYS.aim,
        move,
        `Aim at ${foeName(at(fight.foes, next), fight.foes)}`,
        'Takes no turn',
      );
    else if (input.verb === 'cast') {
      const spell = spellOf(view, input.spell);
      const detail = joined(
        priceWords(spell),
        spell.isQuick === true && effectsWords(spell.effects),
        forecast && forecastWords(forecast, !spell.isQuick),
      );
      items.push(item(KEYS.spells + view.spells.indexOf(spell), move, spellName(spell), detail));
    }
  }
  items.push(packOpener(view));
  return aim ? [...items, aim] : items;
}

function giftName({ spell, charm, gives: [gift] }: Offer): string {
  return (
    spell?.name ??
    (charm
      ? `the ${charm.name}`
      : gift?.kind === 'hone'
        ? 'a honed spell'
        : `more ${gift?.kind === 'maxHp' ? 'HP' : 'MP'}`)
  );
}

function roomItems(view: View): Item[] {
  const { moves, doors, offers, places } = view;
  const items: Item[] = [];
  DIRECTIONS.forEach((direction, side) => {
    const [move, door] = [at(moves, side), doors[side]];
    if (move.shut?.kind === 'wall') {
      const dig = moves.find(
        ({ input, shut }) =>
          input.verb === 'cast' && input.door === direction && shut?.kind !== 'no-use',
      );
      const cost = dig?.input.verb === 'cast' && spellOf(view, dig.input.spell).cost;
      if (dig)
        items.push(
          item(side + 1, dig, `Dig ${direction}`, `${cost} MP. ${door ? doorWords(door) : ''}`),
        );
      return;
    }
    items.push(item(side + 1, move, capitalised(direction), door ? doorWords(door) : ''));
  });
  offers.forEach((offer, index) => {
    const ways = moves.filter(({ input }) => input.verb === 'take' && input.index === index);
    const [key, detail] = [KEYS.offers + index, offerWords(offer)];
    const label = view.holds === 'stairs' ? `Go down with ${giftName(offer)}` : offer.label;
    items.push(
      offer.picks
        ? opener(key, `take-${index}`, label, detail, shutOf(ways))
        : item(key, at(ways, 0), label, detail),
    );
  });
  const swaps = moves
    .filter(({ input }) => input.verb === 'swap')
    .slice(0, view.sleepers.length > 0 ? 2 : 3);
  swaps.forEach((move, index) => {
    if (move.input.verb === 'swap')
      items.push(
        item(
          KEYS.offers + index,
          move,
          `Swap ${potionName(potionOf(view, move.input.noise))}`,
          'For the one on the floor',
        ),
      );
  });
  const ambush = moves.find(({ input }) => input.verb === 'ambush');
  if (ambush)
    items.push(
      item(
        KEYS.offers + offers.length + swaps.length,
        ambush,
        'Ambush',
        'Sleepers lose their first turn, wide open',
      ),
    );
  items.push(packOpener(view));
  if (places.length > 0) items.push(opener(KEYS.places, 'places', 'Return to', ''));
  return items;
}

function packItems(view: View): Item[] {
  const items: Item[] = [];
  for (const move of view.moves) {
    const { input, forecast } = move;
    if (input.verb !== 'drink' && input.verb !== 'study') continue;
    const potion = potionOf(view, input.noise);
    const { known } = potion;
    const verb = input.verb === 'study' ? 'Study' : known?.isThrown ? 'Throw' : 'Drink';
    const detail =
      input.verb === 'study'
        ? `${view.studyCost} MP, to learn its name`
        : joined(
            known ? effectsWords(known.effects) : 'Unnamed',
            forecast?.wins === true && 'wins',
          );
    items.push(item(items.length + 1, move, `${verb} ${potionName(potion)}`, detail));
  }
  for (const spell of view.fight ? [] : view.spells) {
    if (!spell.craft) continue;
    const ways = view.moves.filter(
      ({ input }) => input.verb === 'cast' && input.spell === spell.id,
    );
    const [key, label, detail] = [
      items.length + 1,
      `Cast ${spellName(spell)}`,
      `${spell.cost} MP: ${CRAFTS[spell.craft]}`,
    ];
    items.push(
      spell.craft === 'keen'
        ? item(key, at(ways, 0), label, detail)
        : opener(key, `cast-${spell.id}`, label, detail, shutOf(ways)),
    );
  }
  return items;
}

function pageItems(view: View, page: Page): Item[] {
  if (page === 'pack') return packItems(view);
  if (page === 'places') {
    return view.places.slice(0, MOST_PLACES).map((place, index) => ({
      key: index + 1,
      input: { verb: 'return', scene: place.scene },
      label: SCENES[place.scene].name,
      detail: placeWords(place),
      shut: null,
    }));
  }
  return view.moves.flatMap((move) => {
    const { input, shut } = move;
    if (
      input.verb === 'cast' &&
      input.door &&
      page === `cast-${input.spell}` &&
      shut?.kind !== 'no-use'
    ) {
      const side = DIRECTIONS.indexOf(input.door);
      const door = view.doors[side];
      return item(side + 1, move, capitalised(input.door), door ? doorWords(door) : '');
    }
    if (input.verb !== 'take' || !input.spell || page !== `take-${input.index}`) return [];
    const spell = spellOf(view, input.spell);
    const hones = at(view.offers, input.index).picks === 'hone';
    const detail =
      hones && spell.ifHoned ? `Becomes ${spellWords(spell.ifHoned)}` : spellWords(spell);
    return item(
      view.spells.indexOf(spell) + 1,
      move,
      `${hones ? 'Hone' : 'Forget'} ${spellName(spell)}`,
      detail,
    );
  });
}

export function itemsOf(view: View): Item[] {
  const { summary, page, fight } = view;
  if (summary) return [];
  if (page) return [...pageItems(view, page), opener(KEYS.back, null, 'Back')];
  return fight ? fightItems(view, fight) : roomItems(view);
}
