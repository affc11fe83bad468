import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Progress } from '../../archive/items.ts';
import { Button } from '../../ui/button.tsx';
import { FilePicker } from '../../ui/file-picker.tsx';
import { optionalLater } from '../../ui/optional.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { checkOffline, install, installOffer, offline } from '../offline.ts';
import { exportFile, openFile } from './transfer.ts';

const OFFLINE_WORDS = {
  ready: 'The whole arcade is stored on this device, and plays with no network.',
  loading: 'The arcade is being stored on this device, to play with no network.',
  broken:
    'Part of the arcade is no longer stored on this device. It will be fetched when there is a network.',
  unable: 'This browser cannot store the arcade here, so it needs a network to play.',
} as const;

/** How often a long job stops, for the page to draw. */
const BREATH_MS = 100;

interface Step {
  readonly words: string;
  readonly share: number;
}

function reportingTo(show: (step: Step) => void): Progress {
  let shownAt = performance.now();
  return async (task, done, total) => {
    if (performance.now() - shownAt < BREATH_MS) return;
    shownAt = performance.now();
    show({ words: `${task}: ${done} of ${total} runs`, share: done / total });
    // A hidden page has nothing to draw, and its timers are slow.
    if (!document.hidden) await new Promise((resolve) => setTimeout(resolve));
  };
}

async function isLasting(): Promise<boolean> {
  return (await optionalLater(() => navigator.storage.persisted())) ?? false;
}

function Installing(): VNode {
  const { value: lasts } = useLater(isLasting);
  useEffect(checkOffline, []);
  return (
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
          : 'The browser has not promised to keep your games if it runs short of room, so export now and then.'}
      </p>
      <p>
        Safari may clear a site's games after seven days without a visit. A copy installed on an
        iPhone or iPad keeps its own games, and starts with none: export here first, and import
        there.
      </p>
    </div>
  );
}

/** Browsers keep some features from a page that came over a network without https. */
function PlainHttp(): VNode {
  return (
    <div>
      <h2>What is missing at this address</h2>
      <p>Every game plays and saves here. But the address is not https, so:</p>
      <ul>
        <li>
          The arcade cannot be installed or played offline. The computer that serves it must be on.
        </li>
        <li>
          The browser will not promise to keep your games. Safari may clear them after seven days
          without a visit.
        </li>
        <li>Some browsers ignore gamepads, or ask before they keep a file that you export.</li>
      </ul>
      <p>
        Your games belong to this device and to the address {location.host}. If that changes, they
        do not follow, so export now and then.
      </p>
    </div>
  );
}

export function Data({ profile }: PageProps): VNode {
  const [report, setReport] = useState<readonly string[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const [step, setStep] = useState<Step | null>(null);
  const isBusy = useRef(false);
  const work = async (task: (onProgress: Progress) => Promise<string[]>): Promise<void> => {
    if (isBusy.current) return;
    isBusy.current = true;
    setReport(['Working… Keep this page open.']);
    setReport(await task(reportingTo(setStep)));
    setStep(null);
    isBusy.current = false;
  };
  const picked = (file: File): void =>
    void work((onProgress) => openFile(profile, file, onProgress));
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
            <Button main onPick={() => void work((onProgress) => exportFile(profile, onProgress))}>
              Export
            </Button>
            <Button onPick={() => picker.current?.click()}>Import</Button>
            <Button onPick={() => picker.current?.click()}>Watch a replay file</Button>
          </div>
          <FilePicker input={picker} onPick={picked} />
          {step && (
            <label>
              {step.words}
              <progress value={step.share} />
            </label>
          )}
          <div role="status" class="report">
            {report.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </div>
      </div>
      <div class="panel">{isSecureContext ? <Installing /> : <PlainHttp />}</div>
      <p class="lead">
        Catacade has no account, and sends nothing anywhere.{' '}
        <a href="./licenses.txt">Credits and licences</a>
      </p>
    </div>
  );
}
