// A person is asked before anything that cannot be undone. A program never is.

import type { Run } from '../sim/run.ts';
import { isFirstTry } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import type { Question, Reading } from './words.ts';

const ANSWERS: ReadonlyMap<string, boolean> = new Map([
  ...['yes', 'y', 'yeah', 'yep', 'ok', 'okay', 'sure', 'yes please'].map(
    (word) => [word, true] as const,
  ),
  ...['no', 'n', 'nope', 'no thanks', 'cancel'].map((word) => [word, false] as const),
]);

/** Undefined for a line that is neither yes nor no. */
export function answerIn(line: string): boolean | undefined {
  return ANSWERS.get(
    line
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.join(' ') ?? '',
  );
}

function aboutLeaving<T extends Types>(run: Run<T>, isReset: boolean): Question | undefined {
  const { status } = run.result();
  if (status === 'lost' && run.game.words.undoes) {
    const text = 'Start again from the very beginning? Undo takes you back just one turn.';
    return { text, yes: 'Start again', no: 'Not yet' };
  }
  if (run.isFinished) return undefined;
  const no = 'Keep playing';
  if (isReset && isFirstTry(run.start)) {
    const text = 'Give up your first try at this challenge? Later tries are only practice.';
    return { text, yes: 'Give it up', no };
  }
  const text = 'Leave this game, and start again from the beginning?';
  return run.turn > 0 ? { text, yes: 'Start again', no } : undefined;
}

/** What to ask before acting on a line, if anything. */
export function questionFor<T extends Types>(
  run: Run<T>,
  reading: Reading<T>,
): Question | undefined {
  if (reading.kind === 'play') {
    const [input] = reading.inputs;
    return input === undefined ? undefined : run.game.words.question?.(input, run.view());
  }
  const leaves = reading.kind === 'again' || reading.kind === 'restart' || reading.kind === 'reset';
  return leaves ? aboutLeaving(run, reading.kind === 'reset') : undefined;
}
