import type { Progress } from '../archive/items.ts';

/** A job that is over by then needs no report. */
const QUIET_MS = 500;
const QUIET_COUNT = 200;

/** On standard error: one line that is rewritten on a screen, and a line for each tenth elsewhere. */
export class ProgressLine {
  private readonly began = Date.now();
  private readonly isOnScreen = process.stderr.isTTY === true && process.env.TERM !== 'dumb';
  private shown = '';

  readonly show: Progress = (task, done, total) => {
    const step = `${task} ${Math.floor(((this.isOnScreen ? 100 : 10) * done) / total)}`;
    if (step === this.shown || (total < QUIET_COUNT && Date.now() - this.began < QUIET_MS)) return;
    this.shown = step;
    const words = `${task}: ${done} of ${total} runs`;
    process.stderr.write(this.isOnScreen ? `\r${words}\u001b[K` : `${words}\n`);
  };

  clear(): void {
    if (this.isOnScreen && this.shown) process.stderr.write('\r\u001b[K');
  }
}
