import { at } from '../../../../kit/lookup.ts';
import { capitalised } from '../../../../kit/prose.ts';
import type { Forecast, View } from '../../rules/deep/view-types.ts';
import { spellOf } from './commands.ts';
import { effectsWords, onlyHeals, priceWords, signed, spellName } from './describe.ts';
import { foeName } from './foes.ts';

import { type Item, item, joined, KEYS, packOpener } from './item.ts';

/** A healing spell has named its own figure, so the turn's is told apart from it. */
function outcomeWords({ hp, isFatal, wins }: Forecast, heals: boolean): string {
  const change = `${hp < 0 ? `lose ${-hp}` : signed(hp)} HP${heals ? ' in all' : ''}`;
  if (isFatal) return 'YOU DIE';
  if (hp < 0) return `you ${wins ? 'win but ' : ''}${change}`;
  return [wins && 'you win', hp > 0 && change].filter(Boolean).join(', ');
}

function forecastWords(forecast: Forecast, takesTurn: boolean, heals = false): string {
  const { dealt, felled, stops, isChanted, bursts, rises, sting, wins } = forecast;
  const parts = [
    bursts && 'it bursts',
    // A burst that ends the fight makes his own damage beside the point.
    dealt !== null &&
      !(bursts && wins) &&
      (dealt > 0 ? `${bursts ? 'foes take' : 'deals'} ${dealt}` : 'does no damage'),
    sting > 0 && `stings for ${sting}`,
    rises && 'it gets up again',
    !wins && !bursts && felled > 0 && 'fells one',
    !wins && stops && (stops === 'chant' ? 'breaks the chant' : 'stops the blow'),
    !wins && isChanted && (stops ? 'lets the other chant' : 'lets it chant'),
    outcomeWords(forecast, heals) || (takesTurn && !isChanted && 'no HP lost'),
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
        onlyHeals(spell)
          ? `up to ${effectsWords(spell.effects)}`
          : spell.isQuick === true && effectsWords(spell.effects),
        forecast && forecastWords(forecast, !spell.isQuick, onlyHeals(spell)),
      );
      items.push(item(KEYS.spells + view.spells.indexOf(spell), move, spellName(spell), detail));
    }
  }
  items.push(packOpener(view));
  return aim ? [...items, aim] : items;
}
