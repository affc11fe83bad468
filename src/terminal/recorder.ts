import { readReplay, writeReplay } from '../core/replay/replay.ts';
import type { Run } from '../core/sim/run.ts';
import { sweepDraftsOf } from './disk.ts';
import { fileProblem, readText, sparePaths, writeText } from './files.ts';

const REMEDY = 'Give --record another file.';

/** Keeps the replay of the run in play in the file that `--record` names. */
export class Recorder {
  private readonly path: string;
  private readonly spares: Generator<string, never>;
  private run: Run;
  private written: string | undefined;

  /** It will write over an older replay or an empty file, but over nothing else. */
  constructor(path: string, run: Run) {
    this.path = path;
    this.spares = sparePaths(path);
    this.run = run;
    sweepDraftsOf(path);
    try {
      const present = readText(path);
      if (present) readReplay(present);
    } catch (error) {
      throw fileProblem(path, error, `It has been left as it is. ${REMEDY}`);
    }
    this.write();
  }

  /** When another run follows, the last one's replay moves to a numbered file, so none is lost. */
  follow(run: Run, began: boolean): void {
    if (began || run.start.seed !== this.run.start.seed) this.writeTo(this.spares.next().value);
    if (run !== this.run) this.written = undefined;
    this.run = run;
    if (run.result().status !== 'playing') this.write();
  }

  write(): void {
    if (this.written === this.run.version) return;
    this.written = this.run.version;
    this.writeTo(this.path);
  }

  private writeTo(path: string): void {
    const replay = writeReplay(this.run);
    try {
      if (replay !== null) writeText(path, replay);
    } catch (error) {
      throw fileProblem(path, error, REMEDY);
    }
  }
}
