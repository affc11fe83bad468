import { plainCopy } from '../../../core/base/plain.ts';
import type { Episode } from '../../../core/sim/contract.ts';
import type { Dice } from '../../../core/sim/dice.ts';
import type { Input, State } from './types.ts';
import type { Revenge } from './view-types.ts';

/** A daily raid is a whole run, and keeps the edition that its challenge names. */
export function beginsEpisode({ mode }: State, { verb }: Input): boolean {
  return mode === 'career' && verb === 'raid';
}

/** Called before each input is played. */
export function noteOuting(state: State, input: Input, dice: Dice): void {
  const { mode, villain, raid, outing } = state;
  if (mode !== 'career') return;
  if (beginsEpisode(state, input)) {
    const origin = { villain: plainCopy(villain), dice: dice.words() };
    state.outing = { origin, steps: 1, stepsSince: 0 };
  } else if (outing && raid) outing.steps++;
  else if (outing) outing.stepsSince++;
}

export function lastEpisode(state: State): Episode<Revenge> | null {
  const { raid, outing, summary } = state;
  if (raid || !outing || !summary) return null;
  const { origin, steps, stepsSince } = outing;
  const { depth, kills, gold, kept, experience } = summary;
  return {
    options: { mode: 'copy', origin },
    steps,
    stepsSince,
    mark: [...origin.dice, origin.villain.raids, steps, depth, kills, gold, kept, experience],
    ending: () =>
      structuredClone({ ...state, mode: 'copy', outing: null, screen: 'summary', pending: null }),
  };
}

/** Outside a career there is no lair to go back to. */
export function isOver({ mode, screen }: State): boolean {
  return mode !== 'career' && screen === 'summary';
}
