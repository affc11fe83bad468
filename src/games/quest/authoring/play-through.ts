import { Run } from '../../../core/sim/run.ts';
import { isDirection } from '../../../kit/directions.ts';
import { engine } from '../engine.ts';
import type { Input } from '../rules/types.ts';
import type { Judgement } from './judge.ts';

/** Whether the commands, read as a player's would be, are all accepted and end as they should. */
function holdsUp(data: object, commands: readonly string[], ending: 'won' | 'playing'): boolean {
  const run = Run.begin(engine, 'check', { world: data });
  const memory = engine.words.memory(run.start.options, run.tuning, 'program');
  const inputsOf = (command: string): readonly Input[] => {
    // Walking is most of a long walkthrough, and cannot be misread.
    if (isDirection(command)) return [{ verb: 'go', things: [command], chained: false }];
    const reading = engine.words.read(command, run.view(), memory, false);
    return reading.kind === 'play' && reading.rest === undefined ? reading.inputs : [];
  };
  const plays = (inputs: readonly Input[]): boolean =>
    inputs.length > 0 && inputs.every((input) => run.play(input).ok);
  return commands.every((command) => plays(inputsOf(command))) && run.result().status === ending;
}

/** Nothing is claimed on a walkthrough that the real parser does not follow. */
export function confirmed(data: object, judgement: Judgement): Judgement {
  const { verdict, walkthrough } = judgement;
  if (verdict !== 'proved' && verdict !== 'dead-end') return judgement;
  if (holdsUp(data, walkthrough, verdict === 'proved' ? 'won' : 'playing')) return judgement;
  const message =
    'A command of the walkthrough was misread. Rename whatever is named like a command.';
  return { verdict: 'unknown', walkthrough, cause: { path: [], message } };
}
