import type { VNode } from 'preact';
import { DIRECTIONS } from '../../../../../kit/directions.ts';
import { capitalised } from '../../../../../kit/prose.ts';
import { beside, layoutOf, neighbourOf } from '../../../authoring/editing/grid.ts';
import {
  CAST,
  type Cast,
  keysAt,
  startOf,
  valueAt,
  withValue,
} from '../../../authoring/editing/manuscript.ts';
import { eventsAbout } from '../../../authoring/editing/naming.ts';
import { likelySentence, withEvent } from '../../../authoring/editing/plotting.ts';
import { useDesk } from '../desk.ts';
import { Form } from '../forms/form.tsx';
import { Heading } from '../forms/heading.tsx';
import { movePlace } from './moving.ts';
import { WayForm } from './way-form.tsx';

const STANDING: Readonly<Record<Cast, readonly string[]>> = {
  items: ['picture', 'in', 'look'],
  people: ['picture', 'says', 'in'],
  things: ['picture', 'look', 'in'],
};

const ANSWERS = ['Yes, please', 'No, thank you', 'Who are you?'];

const DROPS = {
  people: 'Drag an item onto them, and they give it to the player.',
  things: 'Drag an item onto it to hide the item inside.',
};

function PlaceForm({ name }: { readonly name: string }): VNode {
  const desk = useDesk();
  const { story, edit, playFrom } = desk;
  const layout = layoutOf(story);
  // The map has the ways between places, and the heading has the name.
  const elsewhere = [
    'name',
    ...DIRECTIONS.filter((each) => neighbourOf(layout, name, each) !== undefined),
  ];
  const keys = keysAt(['places', name]).filter((key) => !elsewhere.includes(key));
  const square = layout.get(name) ?? { row: 0, col: 0 };
  return (
    <>
      <Heading section="places" name={name} />
      <Form
        path={['places', name]}
        standing={['text', 'picture']}
        keys={[...new Set(['up', 'down', 'dark', 'danger', ...keys])]}
        more="Stairs, dark, danger and more…"
      />
      <div class="choices">
        <button type="button" onClick={() => playFrom(name)}>
          Play from here
        </button>
        {startOf(story) !== name && (
          <button type="button" onClick={() => edit((each) => withValue(each, ['start'], name))}>
            Make this the start
          </button>
        )}
      </div>
      <fieldset class="field">
        <legend>Move it</legend>
        <div class="choices">
          {DIRECTIONS.map((direction) => (
            <button
              type="button"
              key={direction}
              aria-label={`Move it ${direction}`}
              onClick={() => movePlace(desk, name, beside(square, direction))}
            >
              {capitalised(direction)}
            </button>
          ))}
        </div>
      </fieldset>
    </>
  );
}

function CastForm({ section, name }: { readonly section: Cast; readonly name: string }): VNode {
  const { story, make, show } = useDesk();
  const addAnswer = (): void =>
    make('events', (each) => {
      const said = eventsAbout(each, name).map((event) =>
        valueAt(each, ['events', event, 'answer']),
      );
      const answer = ANSWERS.find((words) => !said.includes(words)) ?? `Answer ${said.length + 1}`;
      return withEvent(
        each,
        { verb: 'talk to', names: [name] },
        { answer, text: '"I see," they say.' },
      );
    });
  const addEvent = (): void =>
    make('events', (each) =>
      withEvent(each, likelySentence(each, section, name), { text: 'Then something happens.' }),
    );
  return (
    <>
      <Heading section={section} name={name} />
      <div class="choices">
        <button type="button" class="go" onClick={addEvent}>
          Make something happen
        </button>
        {section === 'people' && (
          <button type="button" onClick={addAnswer}>
            Add an answer to choose
          </button>
        )}
        {eventsAbout(story, name).map((event) => (
          <button
            type="button"
            key={event}
            onClick={() => show({ section: 'events', name: event })}
          >
            Event: {event}
          </button>
        ))}
      </div>
      {section !== 'items' && <p>{DROPS[section]}</p>}
      <Form path={[section, name]} standing={STANDING[section]} />
    </>
  );
}

/** Whatever has been pressed on the map. */
export function Inspector(): VNode {
  const { focus } = useDesk();
  const cast = CAST.find((each) => each === focus?.section);
  if (focus?.direction) return <WayForm side={{ place: focus.name, direction: focus.direction }} />;
  if (focus?.section === 'places') return <PlaceForm name={focus.name} />;
  if (focus && cast) return <CastForm section={cast} name={focus.name} />;
  return (
    <ul class="tips">
      <li>
        Press <b>+</b> to add a place.
      </li>
      <li>Press a place to write about it. Drag it to move it.</li>
      <li>
        Drag an <b>item</b>, a <b>person</b> or a <b>thing</b> onto a place.
      </li>
      <li>
        Press the <b>path</b> between two places for a wall or a locked door.
      </li>
      <li>For an attic or a cellar, add a place that touches no other, and give it stairs.</li>
      <li>
        <b>Events</b> make things happen, and end the story.
      </li>
    </ul>
  );
}
