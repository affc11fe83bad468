import type { Rival } from '../../../core/records/rivals.ts';
import { lengthen } from '../../../core/sim/recording.ts';
import { Run } from '../../../core/sim/run.ts';
import type { Traphouse } from '../rules/types.ts';
import type { View } from '../rules/view-types.ts';

/** A resumed game is ahead of its ghost, which makes that up by so many ticks in each. */
const MOST_TICKS_AT_ONCE = 60;

/** A rival's run, played again beside the player's own. Neither touches the other. */
export class GhostRun {
  private readonly run: Run<Traphouse>;
  private readonly inputs: Iterator<string, undefined>;
  private last: View | undefined;

  constructor({ game, start }: Run<Traphouse>, inputs: NonNullable<Rival['inputs']>) {
    this.run = Run.from(game, start);
    this.run.recording = null;
    this.inputs = lengthen(inputs);
  }

  /** The rival's game at this tick, or as it ended. Undefined while it is still behind. */
  viewAt(turn: number): View | undefined {
    const { run } = this;
    for (let left = MOST_TICKS_AT_ONCE; run.turn < turn; left--) {
      if (left === 0) return undefined;
      const input = run.game.format.readInput(this.inputs.next().value ?? '');
      if (input === undefined || !run.play(input).ok) break;
      this.last = undefined;
    }
    this.last ??= run.view();
    return this.last;
  }
}
