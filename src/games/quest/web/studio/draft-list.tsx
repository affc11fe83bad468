import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/base/problems.ts';
import type { Draft } from '../../../../core/storage/drafts.ts';
import { counted } from '../../../../kit/prose.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { notify } from '../../../../ui/notices.tsx';
import { type Drafts, titleOf } from './drafts.ts';
import { Starters } from './starters.tsx';

interface Props {
  readonly drafts: Drafts;
  readonly openId: string;
  readonly onOpen: (draft: Draft) => void;
  readonly onFile: () => void;
  readonly onRestore: (text: string) => void;
  readonly onClose: () => void;
}

function fail(error: unknown): void {
  notify(`The drafts cannot be used (${messageOf(error)}).`);
}

function caption({ text, savedAt }: Draft): string {
  return `${titleOf(text)}, ${new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}`;
}

export function DraftList({ drafts, openId, onOpen, onFile, onRestore, onClose }: Props): VNode {
  const [all, setAll] = useState<readonly Draft[]>([]);
  const [versions, setVersions] = useState<readonly Draft[]>([]);
  const [doomed, setDoomed] = useState<string>();
  useEffect(() => void drafts.all().then(setAll, fail), [drafts]);
  useEffect(() => void drafts.versionsOf(openId).then(setVersions, fail), [drafts, openId]);
  const remove = (id: string): void => {
    if (doomed === id)
      drafts.remove(id).then(() => setAll(all.filter((draft) => draft.id !== id)), fail);
    setDoomed(id);
  };
  return (
    <Dialog closer="Done" title="My stories" class="paper drafts" onClose={onClose}>
      <h3>Start a new one</h3>
      <Starters onPick={(text) => onOpen(drafts.fresh(text))} />
      <button type="button" onClick={onFile}>
        Open a file
      </button>
      {all.length > 0 && <h3>Go on with one</h3>}
      {all.map((draft) => (
        <div class="line" key={draft.id}>
          <button
            type="button"
            aria-pressed={draft.id === openId}
            onClick={() => (draft.id === openId ? onClose() : onOpen(draft))}
          >
            {caption(draft)}
          </button>
          {draft.id !== openId && (
            <button type="button" onClick={() => remove(draft.id)}>
              {doomed === draft.id ? 'Delete for good?' : 'Delete'}
            </button>
          )}
        </div>
      ))}
      {versions.length > 0 && <h3>Bring back an earlier version</h3>}
      {versions.map((version) => (
        <button type="button" key={version.savedAt} onClick={() => onRestore(version.text)}>
          Bring back: {caption(version)} ({counted(version.text.trim().split(/\s+/).length, 'word')}
          )
        </button>
      ))}
    </Dialog>
  );
}
