import { at } from '../../../../kit/lookup.ts';
import { capitalised } from '../../../../kit/prose.ts';
import type { Forecast, View } from '../../rules/deep/view-types.ts';
import { spellOf } from './commands.ts';
import { effectsWords, onlyHeals, priceWords, signed, spellName } from './describe.ts';
import { foeName } from './foes.ts';

import { type Item, item, joined, KEYS, packOpener } from './item.ts';

function forecastWords(
  { dealt, felled, stops, isChanted, bursts, rises, sting, hp, isFatal, wins }: Forecast,
  takesTurn: boolean,
): string {
  const parts = [
    bursts && 'it bursts',
    dealt !== null && (dealt > 0 ? `${bursts ? 'foes take' : 'deals'} ${dealt}` : 'does no damage'),
    sting > 0 && `stings for ${sting}`,
    rises && 'it gets up again',
    wins ? 'wins' : !bursts && felled > 0 && 'fells one',
    !wins && stops && (stops === 'chant' ? 'breaks the chant' : 'stops the blow'),
    !wins && isChanted && (stops ? 'lets the other chant' : 'lets it chant'),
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

export function fightItems(view: View, fight: NonNullable<View['fight']>): Item[] {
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
        (spell.isQuick === true || onlyHeals(spell)) && effectsWords(spell.effects),
        forecast &&
          `${onlyHeals(spell) ? 'in all, ' : ''}${forecastWords(forecast, !spell.isQuick)}`,
      );
      items.push(item(KEYS.spells + view.spells.indexOf(spell), move, spellName(spell), detail));
    }
  }
  items.push(packOpener(view));
  return aim ? [...items, aim] : items;
}
