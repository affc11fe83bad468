import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import type { RecordShape, Shape } from '../../rules/world/fields.ts';
import { SHEET } from '../../rules/world/sheet.ts';

const EXAMPLE = `items:
  bell:
    in: pond
events:
  ring the bell:
    do: ring bell
    text: Ding! A bird flies up.
    points: 10`;

function fieldsIn(shape: Shape): [string, RecordShape['fields'][string]][] {
  if (shape.kind === 'table') return fieldsIn(shape.entry);
  return shape.kind === 'record' ? Object.entries(shape.fields) : [];
}

function Keys({ shape }: { readonly shape: Shape }): VNode {
  return (
    <ul>
      {fieldsIn(shape).map(([key, [field, help]]) => {
        const line = (
          <>
            <b>{key}</b>: {help}
          </>
        );
        return (
          <li key={key}>
            {fieldsIn(field.shape).length > 0 ? (
              <details>
                <summary>{line}</summary>
                <Keys shape={field.shape} />
              </details>
            ) : (
              line
            )}
          </li>
        );
      })}
    </ul>
  );
}

const RECIPES = [
  [
    'A locked door',
    'Press the path between two places, and choose Locked door. Drag the key to hide it.',
  ],
  [
    'Three coins',
    'Add a coin to three places. In an event, press "Only if…", then "Only if they have", and choose 3.',
  ],
  ['Something in a chest', 'Add a chest as a thing, and drag an item onto it.'],
  [
    'A choice of answers',
    'Press a person, and then "Add an answer to choose", once for each answer.',
  ],
  ['An ending', 'In an event, press "And then…", then "They win!".'],
  [
    'With a keyboard',
    'Tab and the arrow keys move about the map. Escape goes back to it from a form. Ctrl+Z undoes.',
  ],
];

/** Its list of keys is made from the format itself, so it is never out of date. */
export function Reference({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog closer="Done" title="How to make…" class="paper" onClose={onClose}>
      {RECIPES.map(([name, steps]) => (
        <p key={name}>
          <b>{name}.</b> {steps}
        </p>
      ))}
      <details>
        <summary>Writing in the text</summary>
        <p>
          The text and the map are one story. Lines that are further in belong to the line above
          them.
        </p>
        <pre>{EXAMPLE}</pre>
        <Keys shape={SHEET.shape} />
      </details>
    </Dialog>
  );
}
