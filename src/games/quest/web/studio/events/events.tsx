import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Made } from '../../../authoring/editing/making.ts';
import {
  type Entries,
  entriesIn,
  isYes,
  type Manuscript,
  namesIn,
  textIn,
  valueAt,
} from '../../../authoring/editing/manuscript.ts';
import { likelySentence, withEvent } from '../../../authoring/editing/plotting.ts';
import { readingOf } from '../../../rules/world/read.ts';
import { faultsUnder, useDesk } from '../desk.ts';
import { Form } from '../forms/form.tsx';
import { Heading } from '../forms/heading.tsx';
import { Badge } from '../map/token.tsx';
import { Diagram } from './diagram.tsx';
import { Doors, OpensAWay } from './doors.tsx';
import { SentenceMenus, sentenceText } from './sentence.tsx';

const CONDITIONS = ['answer', 'needs', 'after', 'at', 'unless', 'early'];
const EFFECTS = [
  'wins',
  'gives',
  'uses up',
  'shows',
  'hides',
  'moves to',
  'points',
  'hurts',
  'heals',
  'loses',
  'ending',
  'picture',
  'repeats',
  'off',
];

/** About whatever was made last, with people first. */
export function withNewEvent(story: Manuscript, rest: Entries): Made {
  const section = (['people', 'items', 'things'] as const).find(
    (each) => namesIn(story, each).length > 0,
  );
  const name = section && namesIn(story, section).at(-1);
  if (section && name) return withEvent(story, likelySentence(story, section, name), rest);
  return withEvent(
    story,
    { verb: 'dance', names: [] },
    { ...rest, at: namesIn(story, 'places').at(-1) ?? '' },
  );
}

export function EventList(): VNode {
  const { story, faults, focus, make, show } = useDesk();
  const [isDrawn, setDrawn] = useState(false);
  return (
    <section class="event-list" aria-label="Events">
      <div class="choices">
        <button
          type="button"
          class="go"
          onClick={() =>
            make('events', (each) => withNewEvent(each, { text: 'Then something happens.' }))
          }
        >
          + New event
        </button>
        <button type="button" aria-pressed={isDrawn} onClick={() => setDrawn(!isDrawn)}>
          Show their order
        </button>
      </div>
      {isDrawn && <Diagram world={readingOf(story).world} />}
      {namesIn(story, 'events').map((name) => {
        const event = entriesIn(valueAt(story, ['events', name]));
        const answer = textIn(event.answer);
        return (
          <button
            type="button"
            key={name}
            class="event"
            aria-pressed={focus?.section === 'events' && focus.name === name}
            onClick={() => show({ section: 'events', name })}
          >
            <b dir="auto">
              {sentenceText(story, name)}
              {answer && ` and says "${answer}"`}
            </b>
            <span dir="auto">
              {isYes(event.wins) && <i>They win!</i>} {isYes(event.loses) && <i>Sad ending</i>}{' '}
              {textIn(event.text)}
            </span>
            <Badge faults={faultsUnder(faults, ['events', name])} />
          </button>
        );
      })}
    </section>
  );
}

export function EventForm(): VNode {
  const { focus } = useDesk();
  if (focus?.section !== 'events')
    return (
      <p class="tips">
        An event is something that happens when the player does the right thing. Press one to change
        it, or make a new one.
      </p>
    );
  const { name } = focus;
  const path = ['events', name];
  return (
    <>
      <div class="clause when">
        <SentenceMenus event={name} />
        <Form path={path} keys={CONDITIONS} more="+ Only if…" />
      </div>
      <div class="clause then">
        <b>then</b>
        <Doors event={name} />
        <Form path={path} standing={['text']} keys={EFFECTS} more="+ And then…">
          <OpensAWay event={name} />
        </Form>
      </div>
      <b>The name of this event</b>
      <Heading section="events" name={name} />
      <Form path={path} keys={['hint', 'goal']} more="Hints…" />
      <details>
        <summary>Other ways to type it</summary>
        <Form path={path} standing={['do']} keys={[]} />
      </details>
    </>
  );
}
