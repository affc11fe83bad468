import { DIRECTIONS } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { SCENES } from '../../content/deep/scenes.ts';
import type { Page } from '../../rules/deep/types.ts';
import type { View } from '../../rules/deep/view-types.ts';
import { spellOf } from './commands.ts';
import { CRAFTS, effectsWords, spellName, spellWords } from './describe.ts';
import { doorWords, placeWords } from './doors.ts';

import { type Item, item, joined, opener, potionName, potionOf, shutOf } from './item.ts';

const MOST_PLACES = 9;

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
            forecast?.wins === true && 'you win',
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

export function pageItems(view: View, page: Page): Item[] {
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
