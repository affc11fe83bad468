// Events whose keys do not go together.

import { quote } from '../../../../core/base/problems.ts';
import { at } from '../../../../kit/lookup.ts';
import { forerunnersOf } from './forerunners.ts';
import type { Linker } from './linker.ts';
import { type Deed, NONE, type Thing } from './world.ts';

/** What could not be taken back by turning a switch off. */
function lastingKeyOf(deed: Deed, things: readonly Thing[]): string | undefined {
  return Object.entries({
    'uses up': deed.usesUp.length > 0,
    gives: deed.gives.length > 0,
    shows: deed.shows.some((thing) => at(things, thing).kind === 'item'),
    'moves to': deed.movesTo !== NONE,
    hurts: deed.hurts > 0,
    heals: deed.heals > 0,
    wins: deed.wins,
    loses: deed.loses,
  }).find(([, isUsed]) => isUsed)?.[0];
}

/** The key at fault, and what is wrong. */
function faultIn(
  deed: Deed,
  deeds: readonly Deed[],
  things: readonly Thing[],
): [string, string] | undefined {
  const { wins, loses, ending, repeats, off, takes, unless } = deed;
  if (wins && loses) return ['loses', 'An event cannot both win and lose. Keep "wins" or "loses".'];
  if (ending !== null && !wins && !loses)
    return [
      'ending',
      'Only an ending has a name. Add "wins: yes" or "loses: yes", or take "ending" out.',
    ];
  const lasting = off === null ? undefined : lastingKeyOf(deed, things);
  if (lasting)
    return [
      'off',
      `A switch cannot have this "${lasting}", as turning it off could not take that back. Move it to another event, or take "off" out.`,
    ];
  if (takes === NONE) return undefined;
  if (repeats || off !== null) {
    const key = repeats ? 'repeats' : 'off';
    return [key, `An event that happens on taking an item happens once. Take "${key}" out.`];
  }
  return unless.some((other) => at(deeds, other).off !== null)
    ? [
        'unless',
        'A switch cannot rule out taking an item. Put it under "after", or name another event.',
      ]
    : undefined;
}

export function noteFaults(deeds: readonly Deed[], things: readonly Thing[], linker: Linker): void {
  for (const deed of deeds) {
    const [key, message] = faultIn(deed, deeds, things) ?? [];
    if (key && message) linker.note({ path: [...deed.path, key] }, message, true);
  }
}

/** A walkthrough can be trusted only if each command means one event at a time. */
export function noteClashes(deeds: readonly Deed[], linker: Linker): void {
  const claims = new Map<string, number[]>();
  const before = forerunnersOf(deeds.map(({ after }) => after));
  const follows = (one: number, other: number): boolean => {
    const past = at(before, one);
    const { repeats, off, unless } = at(deeds, other);
    // A switch may have been turned off again, unless the event itself waits for it.
    const stands = (ruling: number): boolean =>
      at(deeds, ruling).off === null ? past.has(ruling) : at(deeds, one).after.includes(ruling);
    return (past.has(other) && !repeats && off === null) || unless.some(stands);
  };
  for (const [index, deed] of deeds.entries()) {
    for (const key of new Set(
      deed.phrases.map(({ verb, things }) => `${verb} ${things.toSorted()}`),
    )) {
      const rivals = claims.get(key) ?? [];
      const rival = rivals.find((other) => {
        const places = [deed.at, at(deeds, other).at];
        const meet = places.includes(NONE) || places[0] === places[1];
        return meet && !follows(index, other) && !follows(other, index);
      });
      rivals.push(index);
      claims.set(key, rivals);
      if (rival === undefined) continue;
      const names = `${quote(deed.name)} and ${quote(at(deeds, rival).name)}`;
      const fix = [deed, at(deeds, rival)].some(({ repeats, off }) => repeats || off !== null)
        ? 'Change one, or give one an "unless" that the other comes "after".'
        : 'Change one, or put one "after" the other.';
      linker.note(deed, `${names} share a command. ${fix}`, true);
      break;
    }
  }
}
