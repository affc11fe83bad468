import { at } from '../../../kit/lookup.ts';
import { deedsHere, type Facts, hasAll, isDue, isPending, isShowing } from './facts.ts';
import type { Deed, Phrase, World } from './world/world.ts';

export interface Match {
  readonly deed: number;
  readonly timing: 'ready' | 'early' | 'done';
}

/** These do something of their own, so only an event's very command can stand in for them. */
const PLAIN_VERBS = ['look', 'take'];

/** 0 for one of an event's own commands, and more for a looser way to say it. */
function looseness(deed: Deed, { verb, things }: Phrase): number | undefined {
  const alike = deed.phrases.filter((phrase) => phrase.verb === verb);
  const isKin = verb === 'enter' && deed.phrases.some((phrase) => phrase.verb === 'jump');
  const isSame = (phrase: Phrase): boolean =>
    phrase.things.length === things.length &&
    things.every((thing) => phrase.things.includes(thing));
  if (alike.some(isSame)) return 0;
  if (PLAIN_VERBS.includes(verb)) return undefined;
  // To hand over what an answer needs is to give that answer.
  const hearers = things.some((thing) => deed.needs.includes(thing)) ? deed.present : [];
  const involved = [...deed.needs, ...hearers, ...deed.phrases.flatMap((phrase) => phrase.things)];
  if (!things.every((thing) => involved.includes(thing))) return undefined;
  if (alike.length > 0 || (isKin && things.length > 0)) return 1;
  const isVague = verb === 'use' ? things.length > 0 : things.length === 2 && verb !== 'talk';
  return isVague ? 2 : undefined;
}

/** The event that a command is aimed at. One that can happen comes before one that cannot. */
export function matchDeed(world: World, facts: Facts, phrase: Phrase): Match | undefined {
  // "Dig in the sand" is "dig", as no event can name scenery.
  const bare = {
    ...phrase,
    things: phrase.things.filter((thing) => at(world.things, thing).kind !== 'scenery'),
  };
  const isDressed = bare.things.length < phrase.things.length && !PLAIN_VERBS.includes(phrase.verb);
  let best: Match | undefined;
  let bestRank = Number.POSITIVE_INFINITY;
  for (const index of deedsHere(world, facts)) {
    const deed = at(world.deeds, index);
    if (!deed.present.every((thing) => isShowing(world, facts, thing))) continue;
    const loose =
      looseness(deed, phrase) ??
      (isDressed && (bare.things.length > 0 || deed.present.length === 0)
        ? looseness(deed, bare)
        : undefined);
    if (loose === undefined) continue;
    const pending = isPending(world, facts, index);
    if (!pending && (loose > 0 || !facts.done[index])) continue;
    const ready =
      pending && isDue(world, facts, deed) && hasAll(world, facts, deed.needs, facts.place);
    const rank = loose + (ready ? 0 : pending ? 3 : 6);
    if (rank >= bestRank) continue;
    bestRank = rank;
    best = { deed: index, timing: ready ? 'ready' : pending ? 'early' : 'done' };
  }
  // Looking and talking always work, unless the author has written a nudge for them.
  const isSociable = phrase.verb === 'look' || phrase.verb === 'talk';
  if (!best || best.timing === 'ready' || !isSociable) return best;
  return best.timing === 'early' && at(world.deeds, best.deed).early ? best : undefined;
}
