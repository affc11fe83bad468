import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Draft } from '../../../../core/drafts.ts';
import { linkOfText } from '../../../../core/link.ts';
import { messageOf } from '../../../../core/problems.ts';
import { linkTo } from '../../../../ui/address.ts';
import { CopyField } from '../../../../ui/copy-field.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { notify } from '../../../../ui/notices.tsx';
import { WORLD_BYTES } from '../../authoring/limits.ts';
import { SHEET } from '../../rules/world/sheet.ts';
import { type Drafts, titleOf } from './drafts.ts';

export function Share({
  text,
  onClose,
}: {
  readonly text: string;
  readonly onClose: () => void;
}): VNode {
  const [link, setLink] = useState<string>();
  useEffect(
    () => void linkOfText(text, WORLD_BYTES).then(setLink, (error) => notify(messageOf(error))),
    [text],
  );
  return (
    <Dialog closer="Done" title="Share" onClose={onClose}>
      <p>
        The whole world is inside the link, so nothing is sent anywhere. It opens for anyone who can
        reach this arcade.
      </p>
      {link &&
        Object.entries({ quest: 'A link to play it', workshop: 'A link to edit a copy' }).map(
          ([page, label]) => <CopyField key={page} label={label} text={linkTo(page, { link })} />,
        )}
    </Dialog>
  );
}

interface ShelfProps {
  readonly drafts: Drafts;
  readonly openId: string;
  readonly onOpen: (draft: Draft) => void;
  readonly onClose: () => void;
}

export function DraftList({ drafts, openId, onOpen, onClose }: ShelfProps): VNode {
  const [all, setAll] = useState<readonly Draft[]>([]);
  const [doomed, setDoomed] = useState<string>();
  const fail = (error: unknown): void => notify(`The drafts cannot be used (${messageOf(error)}).`);
  useEffect(() => void drafts.all().then(setAll, fail), [drafts]);
  const remove = (id: string): void => {
    if (doomed === id)
      drafts.remove(id).then(() => setAll(all.filter((draft) => draft.id !== id)), fail);
    setDoomed(id);
  };
  return (
    <Dialog closer="Done" title="Your drafts" class="drafts" onClose={onClose}>
      {all.length === 0 && <p>A draft is kept here as soon as you type in it.</p>}
      {all.map((draft) => (
        <div key={draft.id}>
          <button type="button" class="button" onClick={() => onOpen(draft)}>
            {titleOf(draft.text)}, {new Date(draft.savedAt).toLocaleString()}
          </button>
          {draft.id !== openId && (
            <button type="button" class="button" onClick={() => remove(draft.id)}>
              {doomed === draft.id ? 'Delete for good?' : 'Delete'}
            </button>
          )}
        </div>
      ))}
    </Dialog>
  );
}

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
      <Keys schema={SHEET.schema} />
    </Dialog>
  );
}
