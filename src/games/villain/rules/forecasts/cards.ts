import { needsTarget, type Situation } from '../battle/field.ts';
import { exchangeBlows, villainActs } from '../battle/round.ts';
import { playsOf } from '../menus/battle.ts';
import type { Option } from '../view-types.ts';
import { changesIn, everyEnding, fatesOf, rehearsalOf } from './rehearsal.ts';

const WITH_EFFECTS = ['strike', 'cast', 'use', 'sacrifice'];

/** Only an action that is complete has a forecast. */
export function withForecast(situation: Situation, option: Option): Option {
  const { input, shut, about } = option;
  if (shut || !WITH_EFFECTS.includes(input.verb)) return option;
  if (input.target === undefined && needsTarget(about?.effects ?? [])) return option;
  const rehearsal = rehearsalOf(situation);
  villainActs(rehearsal, input);
  return { ...option, forecast: changesIn(rehearsal.events) };
}

/** Plays the whole round for each open target, and each choice of moves that the summons can make. */
export function withOutlook(situation: Situation, option: Option): Option {
  const { input, shut } = option;
  if (shut || !(input.verb === 'summon' || WITH_EFFECTS.includes(input.verb))) return option;
  const endings = playsOf(situation, option).flatMap((play) =>
    everyEnding(situation, (fight) => exchangeBlows(fight, play)),
  );
  return { ...option, outlook: fatesOf(situation.field, endings) };
}
