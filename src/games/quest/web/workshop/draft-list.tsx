import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/base/problems.ts';
import type { Draft } from '../../../../core/storage/drafts.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { notify } from '../../../../ui/notices.tsx';
import { type Drafts, titleOf } from './drafts.ts';

interface Props {
  readonly drafts: Drafts;
  readonly openId: string;
  readonly onOpen: (draft: Draft) => void;
  readonly onClose: () => void;
}

export function DraftList({ drafts, openId, onOpen, onClose }: Props): VNode {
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
