import { DIRECTIONS } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import { capitalised } from '../../../../kit/prose.ts';
import type { Offer, View } from '../../rules/deep/view-types.ts';
import { spellOf } from './commands.ts';
import { offerWords } from './describe.ts';
import { doorWords } from './doors.ts';

import { type Item, item, KEYS, opener, packOpener, potionName, potionOf, shutOf } from './item.ts';

function giftName({ spell, charm, gives: [gift] }: Offer): string {
  if (spell || charm) return spell?.name ?? `the ${charm?.name}`;
  if (gift?.kind === 'hone') return 'a honed spell';
  return gift?.kind === 'maxHp' ? 'more HP' : 'more MP';
}

/** A wall is listed only if he can dig through it. */
function doorItems(view: View): Item[] {
  const { moves, doors } = view;
  return DIRECTIONS.flatMap((direction, side) => {
    const [walk, door] = [at(moves, side), doors[side]];
    const heard = door ? doorWords(door) : '';
    if (walk.shut?.kind !== 'wall') return item(side + 1, walk, capitalised(direction), heard);
    const dig = moves.find(
      ({ input, shut }) =>
        input.verb === 'cast' && input.door === direction && shut?.kind !== 'no-use',
    );
    if (dig?.input.verb !== 'cast') return [];
    return item(
      side + 1,
      dig,
      `Dig ${direction}`,
      `${spellOf(view, dig.input.spell).cost} MP. ${heard}`,
    );
  });
}

function offerItems({ moves, offers, holds }: View): Item[] {
  return offers.map((offer, index) => {
    const ways = moves.filter(({ input }) => input.verb === 'take' && input.index === index);
    const [key, detail] = [KEYS.offers + index, offerWords(offer)];
    const label = holds === 'stairs' ? `Go down with ${giftName(offer)}` : offer.label;
    return offer.picks
      ? opener(key, `take-${index}`, label, detail, shutOf(ways))
      : item(key, at(ways, 0), label, detail);
  });
}

export function roomItems(view: View): Item[] {
  const here = offerItems(view);
  for (const move of view.moves) {
    const { input } = move;
    const key = KEYS.offers + here.length;
    if (input.verb === 'ambush')
      here.push(item(key, move, 'Ambush', 'Sleepers lose their first turn, wide open'));
    else if (input.verb === 'swap' && key < KEYS.pack)
      here.push(
        item(
          key,
          move,
          `Swap ${potionName(potionOf(view, input.noise))}`,
          'For the one on the floor',
        ),
      );
  }
  const places = view.places.length > 0 ? [opener(KEYS.places, 'places', 'Return to a room')] : [];
  return [...doorItems(view), ...here, packOpener(view), ...places];
}
