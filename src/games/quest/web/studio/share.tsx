import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { Problem } from '../../../../core/base/problems.ts';
import { linkOfText } from '../../../../core/storage/link.ts';
import { linkTo } from '../../../../ui/address.ts';
import { CopyField } from '../../../../ui/copy-field.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { download } from '../../../../ui/download.ts';
import { useLater } from '../../../../ui/use-later.ts';
import { WORLD_BYTES } from '../../authoring/limits.ts';
import { publish } from '../../authoring/publish.ts';
import { VERDICTS } from '../../authoring/verdicts.ts';
import { keyOf } from '../../rules/world/names.ts';
import { titleOf } from './drafts.ts';
import type { Check } from './use-check.ts';

interface Props {
  readonly text: string;
  readonly check: Check;
  readonly onPrint: () => void;
  readonly onClose: () => void;
}

async function arcadeFile(path: string): Promise<string> {
  const response = await fetch(`./${path}`).catch(() => undefined);
  if (!response?.ok)
    throw new Problem('The story could not be published. Check your connection, and try again.');
  return response.text();
}

export function Share({ text, check: { playable, proof }, onPrint, onClose }: Props): VNode {
  const link = useLater(useCallback(() => linkOfText(text, WORLD_BYTES), [text]));
  const page = useLater(
    useCallback(async () => playable && publish(text, playable, arcadeFile), [text, playable]),
  );
  const name = keyOf(titleOf(text)).replaceAll(' ', '-') || 'story';
  const verdict = playable ? proof?.verdict : 'invalid';
  const [isSaved, setSaved] = useState(false);
  const save = ({ detail: presses }: MouseEvent): void => {
    if (presses > 1) return;
    download(`${name}.html`, page.value ?? '');
    setSaved(true);
  };
  const failure = page.failure ?? link.failure;
  return (
    <Dialog closer="Done" title="Share" class="paper share" onClose={onClose}>
      {verdict && verdict !== 'proved' && verdict !== 'unknown' && (
        <p class="fault" role="alert">
          <b>Not ready to play.</b> {VERDICTS[verdict]}
        </p>
      )}
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
      {playable && (
        <>
          <h3>Take it home</h3>
          <p>
            Publish saves one file. It plays your story on any computer, with no internet. The
            studio can open it again.
          </p>
          <button type="button" class="go" disabled={!page.value} onClick={save}>
            Publish
          </button>
          <p aria-live="polite">{isSaved && <b>Look for {name}.html in your downloads.</b>}</p>
          {page.value && (
            <details>
              <summary>No file came?</summary>
              <p>Copy this, paste it into a plain text file, and call the file {name}.html</p>
              <CopyField label="The published file's text" text={page.value} />
            </details>
          )}
        </>
      )}
      <h3>Links</h3>
      <p>The whole story is inside the link. It opens for anyone who can reach this arcade.</p>
      {link.value && playable && (
        <CopyField label="A link to play it" text={linkTo('quest', { link: link.value })} />
      )}
      {link.value && (
        <CopyField label="A link to edit a copy" text={linkTo('workshop', { link: link.value })} />
      )}
      <h3>For the teacher</h3>
      <div class="choices">
        <button type="button" disabled={!proof} onClick={onPrint}>
          Print the map and walkthrough
        </button>
        <button type="button" onClick={() => download(`${name}.yaml`, text)}>
          Download the text
        </button>
      </div>
    </Dialog>
  );
}
