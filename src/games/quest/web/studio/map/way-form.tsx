import type { VNode } from 'preact';
import { farSideOf, pathOf, type Side, withWay } from '../../../authoring/editing/grid.ts';
import { withLockedDoor } from '../../../authoring/editing/making.ts';
import {
  isYes,
  keyIn,
  type Manuscript,
  namesIn,
  textIn,
  valueAt,
} from '../../../authoring/editing/manuscript.ts';
import { linksOf, route } from '../../../rules/links.ts';
import { readingOf } from '../../../rules/world/read.ts';
import { faultsUnder, useDesk } from '../desk.ts';
import { Faults, Form } from '../forms/form.tsx';
import { WAY_WORDS, type WayKind, wayBetween } from './edge.tsx';

const STANDING: Readonly<Record<WayKind, readonly string[]>> = {
  open: [],
  wall: ['blocked'],
  door: ['blocked'],
  'one way': [],
};

/** The side that a player comes to first, which is where a door must be seen. */
function nearerSide(story: Manuscript, one: Side, other: Side): Side {
  const { world } = readingOf(story);
  const [first, second] = [one, other].map(({ place }) => namesIn(story, 'places').indexOf(place));
  const distance = (to = 0): number =>
    (world.start >= 0 &&
      route(
        linksOf(world),
        world.start,
        to,
        (link) => link.from !== (to === first ? second : first),
      )?.length) ||
    (to === world.start ? 0 : world.places.length);
  return distance(second) < distance(first) ? other : one;
}

export function WayForm({ side: given }: { readonly side: Side }): VNode | null {
  const { story, faults, edit, show } = useDesk();
  const far = farSideOf(story, given);
  if (!far) return null;
  const { kind, side } = wayBetween(story, given, far);
  const opener = keyIn(story, 'events', textIn(valueAt(story, [...pathOf(side), 'until'])));
  const called = ({ place }: Side): string =>
    textIn(valueAt(story, ['places', place, 'name'])) || place;
  const lastEvent = namesIn(story, 'events').findLast(
    (event) => !isYes(valueAt(story, ['events', event, 'wins'])),
  );
  const isTwoSided = side === given && valueAt(story, pathOf(far)) !== undefined;
  const option = (
    label: string,
    isChosen: boolean,
    change: (each: Manuscript) => Manuscript,
  ): VNode => (
    <button type="button" aria-pressed={isChosen} onClick={() => isChosen || edit(change)}>
      {label}
    </button>
  );
  const oneWay = (from: Side, to: Side): VNode =>
    option(`One way, to ${called(to)}`, kind === 'one way' && side === from, (each) =>
      withWay(each, from, { 'one way': 'You cannot get back that way.' }),
    );
  return (
    <>
      <h2 dir="auto">
        Between {called(given)} and {called(far)}
      </h2>
      <div class="choices">
        {option(WAY_WORDS.open, kind === 'open', (each) => withWay(each, given, undefined))}
        {option(WAY_WORDS.wall, kind === 'wall', (each) =>
          withWay(each, given, { blocked: 'A wall is in the way.' }),
        )}
        {option(WAY_WORDS.door, kind === 'door', (each) =>
          withLockedDoor(each, nearerSide(withWay(each, given, undefined), given, far)),
        )}
        {kind !== 'door' &&
          lastEvent !== undefined &&
          option('Shut until an event', false, (each) =>
            withWay(each, given, { blocked: 'You cannot get through yet.', until: lastEvent }),
          )}
        {oneWay(given, far)}
        {oneWay(far, given)}
      </div>
      {kind === 'open' && (
        <p>A locked door comes with a key. Drag the key to wherever you want to hide it.</p>
      )}
      <Faults faults={faultsUnder(faults, pathOf(side)).filter(({ path }) => path.length === 3)} />
      {kind !== 'open' && (
        <Form key={kind} path={pathOf(side)} standing={STANDING[kind]} more="What opens it…" />
      )}
      {isTwoSided && <h2 dir="auto">From {called(far)}</h2>}
      {isTwoSided && <Form path={pathOf(far)} />}
      {opener !== undefined && (
        <button type="button" onClick={() => show({ section: 'events', name: opener })}>
          See the event: {opener}
        </button>
      )}
    </>
  );
}
