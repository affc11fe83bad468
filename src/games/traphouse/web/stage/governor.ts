import type { Preferences } from '../../../../core/storage/preferences.ts';

const BEST_FIRST = ['high', 'medium', 'low'] as const;
const FRAMES_JUDGED = 20;
/** Half of a frame, since the rules and the browser need the rest. */
const MOST_DRAWING_MS = 8;

/** Lowers the quality on a device that cannot keep up. It stays down, as changing back would flicker. */
export class Governor {
  private best = 0;
  private times: number[] = [];

  noteDrawing(ms: number, chosen: Preferences['quality']): void {
    if (this.times.push(ms) < FRAMES_JUDGED) return;
    const slow = this.times.filter((time) => time > MOST_DRAWING_MS);
    this.times = [];
    if (slow.length > FRAMES_JUDGED / 2) this.best = BEST_FIRST.indexOf(this.allowed(chosen)) + 1;
  }

  allowed(chosen: Preferences['quality']): Preferences['quality'] {
    return BEST_FIRST[Math.max(this.best, BEST_FIRST.indexOf(chosen))] ?? 'low';
  }
}

export const governor = new Governor();
