import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { SHEET } from '../../rules/world/sheet.ts';

const EXAMPLE = `items:
  bell:
    in: pond
events:
  ring the bell:
    do: ring bell
    text: Ding! A bird flies up.
    points: 10`;

interface Schema {
  readonly description?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
  readonly anyOf?: readonly Schema[];
}

function keysIn({ properties, additionalProperties, anyOf }: Schema): [string, Schema][] {
  const inner = additionalProperties || anyOf?.at(-1);
  return properties ? Object.entries(properties) : inner ? keysIn(inner) : [];
}

function Keys({ schema }: { readonly schema: Schema }): VNode {
  return (
    <ul>
      {keysIn(schema).map(([key, each]) => {
        const line = (
          <>
            <b>{key}</b>: {each.description}
          </>
        );
        return (
          <li key={key}>
            {keysIn(each).length > 0 ? (
              <details>
                <summary>{line}</summary>
                <Keys schema={each} />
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

/** Made from the format itself, so it is never out of date. */
export function Reference({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog closer="Done" title="What a world can hold" onClose={onClose}>
      <p>
        Change the text, and watch the map change too. Lines that are further in belong to the line
        above them.
      </p>
      <p>For a puzzle, put a thing under items, and what to do with it under events:</p>
      <pre>{EXAMPLE}</pre>
      <Keys schema={SHEET.schema} />
    </Dialog>
  );
}
