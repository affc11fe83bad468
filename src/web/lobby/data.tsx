import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { exportAll } from '../../archive/export.ts';
import { importAll } from '../../archive/import.ts';
import { decoded } from '../../core/base/decode.ts';
import { DOCUMENT_BYTES } from '../../core/base/limits.ts';
import { messageOf, quote, Unreadable } from '../../core/base/problems.ts';
import { kindOfDocument, TOO_LARGE } from '../../core/storage/document.ts';
import type { Profile } from '../../core/storage/save-slot.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { watchReplay } from '../../ui/handed-replay.ts';
import { loadPreferences } from '../../ui/preferences.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { install, installOffer, offline } from '../offline.ts';

const OFFLINE_WORDS = {
  ready: 'The whole arcade is stored on this device, and plays with no network.',
  loading: 'The arcade is being stored on this device, to play with no network.',
  unable:
    'This browser cannot store the arcade here. That needs an https address, or this computer.',
} as const;

async function exportFile(profile: Profile): Promise<string[]> {
  try {
    const { text, report } = await exportAll(profile);
    const name = `catacade-${profile.host.today()}.json`;
    download(name, text);
    return [`Exported everything to ${name}.`, ...report];
  } catch (error) {
    return [`Nothing could be exported (${messageOf(error)}).`];
  }
}

/** Either button takes either kind of file, since a player cannot tell them apart by name. */
async function openFile(profile: Profile, file: File): Promise<string[]> {
  try {
    if (file.size > DOCUMENT_BYTES) throw new Unreadable(TOO_LARGE);
    const text = decoded(new Uint8Array(await file.arrayBuffer()));
    if (kindOfDocument(text) === 'replay') {
      watchReplay(text);
      return [];
    }
    const report = await importAll(profile, text);
    await loadPreferences(profile.store);
    return [`Imported ${quote(file.name)}.`, ...report];
  } catch (error) {
    return error instanceof Unreadable
      ? [`${quote(file.name)} ${error.message}. Nothing was changed.`]
      : [
          `The import stopped (${messageOf(error)}). Nothing here was lost, and it is safe to try again.`,
        ];
  }
}

async function isLasting(): Promise<boolean> {
  return (await navigator.storage?.persisted?.()) ?? false;
}

export function Data({ profile }: PageProps): VNode {
  const [report, setReport] = useState<readonly string[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const { value: lasts } = useLater(isLasting);
  const work = (task: Promise<string[]>): void => {
    setReport(['Working…']);
    void task.then(setReport);
  };
  const picked = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) work(openFile(profile, file));
    // Or the same file could not be chosen twice.
    input.value = '';
  };
  return (
    <div class="panels">
      <div class="panel">
        <div>
          <h2>Move or back up everything</h2>
          <p>
            One file holds your games, replays, scores, settings and stories. The terminal reads and
            writes it too. Importing merges it with what is here, and never replaces newer progress.
          </p>
          <div class="actions">
            <Button main onPick={() => work(exportFile(profile))}>
              Export
            </Button>
            <Button onPick={() => picker.current?.click()}>Import</Button>
            <Button onPick={() => picker.current?.click()}>Watch a replay file</Button>
          </div>
          <input
            type="file"
            hidden
            ref={picker}
            onChange={(event) => picked(event.currentTarget)}
          />
          <div role="status" class="report">
            {report.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </div>
      </div>
      <div class="panel">
        <div>
          <h2>Install, and play offline</h2>
          <p>{OFFLINE_WORDS[offline.value]}</p>
          {installOffer.value ? (
            <Button main onPick={install}>
              Install Catacade
            </Button>
          ) : (
            <p>To install it, look for Install or Add to Home Screen in your browser's menu.</p>
          )}
          <p>
            {lasts
              ? 'The browser has agreed to keep your games until you clear them.'
              : 'The browser has not promised to keep your games if it runs short of room. Install the arcade, or export now and then.'}
          </p>
        </div>
      </div>
      <p class="lead">
        Catacade has no account, and sends nothing anywhere.{' '}
        <a href="./licenses.txt">Credits and licences</a>
      </p>
    </div>
  );
}
