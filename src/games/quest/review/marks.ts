import type { Mark } from '../../../core/sim/review.ts';
import { at } from '../../../kit/lookup.ts';
import { capitalised, counted } from '../../../kit/prose.ts';
import { worldIn } from '../rules/types.ts';
import { deedOf, type Now } from './moments.ts';

/** The rules have no fights. The nearest thing is an event that hitting someone brings about. */
function fightsOf(now: Now): Mark[] {
  const { things } = worldIn(now.tuning);
  const foe = deedOf(now)
    ?.phrases.flatMap((phrase) => (phrase.verb === 'hit' ? phrase.things : []))
    .map((thing) => at(things, thing))
    .find(({ kind }) => kind === 'person');
  return foe ? [{ kind: 'fight', label: capitalised(foe.name) }] : [];
}

function blowsOf(now: Now): Mark[] {
  return now.events.flatMap((event) => {
    if (event.kind !== 'hurt') return [];
    // Only a dangerous place has words for its harm.
    const deed = event.text === null ? deedOf(now) : undefined;
    const cause = deed ? `"${capitalised(deed.name)}"` : now.view.place;
    const label = `${cause} costs ${counted(event.hearts, 'heart')}`;
    return { kind: 'blow', label, harm: event.hearts };
  });
}

export function marks(now: Now): Mark[] {
  return [...fightsOf(now), ...blowsOf(now)];
}
