import { writeReplay } from '../core/replay.ts';
import type { Run } from '../core/run.ts';
import type { Types } from '../core/types.ts';
import { notify } from './notices.tsx';

export const NO_RECORDING = "This run's recording is missing or damaged, so it has no replay.";

/** Hands the player a file that `catacade replay` can play. */
export function downloadReplay<T extends Types>(run: Run<T>): void {
  const replay = writeReplay(run);
  if (replay === null) {
    notify(NO_RECORDING);
    return;
  }
  download(`${run.game.id}-replay.json`, replay);
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
