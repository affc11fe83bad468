import type { Table } from '../../content/campaign/table.ts';
import { isOver } from '../../rules/battle/field.ts';
import { afterPlay, afterTurn } from '../../rules/campaign/forecast.ts';
import { playsOf } from '../../rules/campaign/plays.ts';
import { settingOf } from '../../rules/campaign/setting.ts';
import type { Board, Input } from '../../rules/campaign/types.ts';
import { drawWorth, judge } from './judge.ts';

const BEAM = 3;
const LONGEST = 14;

interface Line {
  readonly board: Board;
  readonly plays: readonly Input[];
  readonly worth: number;
  /** The cards that it has drawn, which it cannot know. */
  readonly luck: number;
  /** How many plays come before it has drawn, and must think again. */
  readonly sure: number;
}

/** A board as it would be once the heroes had moved. */
export type Foresight = (board: Board, table: Table) => Board;

export const readsIntents: Foresight = (board, table) => afterTurn(board, table).board;

function extended(line: Line, input: Input, table: Table, worthOf: (board: Board) => number): Line {
  const { board } = afterPlay(line.board, table, input);
  const owed = board.battle?.owed ?? 0;
  if (board.battle) board.battle.owed = 0;
  const luck = line.luck + drawWorth(owed, board.field.mana);
  const plays = [...line.plays, input];
  return {
    board,
    plays,
    luck,
    worth: worthOf(board) + luck,
    sure: owed > 0 ? Math.min(line.sure, plays.length) : line.sure,
  };
}

/** The best plays that a narrow search finds, as far as the first that draws a card, or else with the turn's end. */
export function planTurn(
  start: Board,
  table: Table,
  wantsYield: number,
  foresight: Foresight,
): Input[] {
  const worthOf = (board: Board): number => {
    const ended = foresight(board, table);
    return judge(ended, table, wantsYield) + (ended.battle?.owed ?? 0);
  };
  let best: Line = {
    board: start,
    plays: [],
    worth: worthOf(start),
    luck: 0,
    sure: Number.POSITIVE_INFINITY,
  };
  let beam = [best];
  for (let length = 0; length < LONGEST && beam.length > 0; length++) {
    const next: Line[] = [];
    for (const line of beam) {
      const { board } = line;
      if (!board.battle || isOver(board.field)) continue;
      for (const { input, shut } of playsOf(board, board.battle, table, settingOf(board, table)))
        if (!shut && input.verb !== 'end') next.push(extended(line, input, table, worthOf));
    }
    // The same plays in another order come to the same worth, and one of them is enough.
    beam = next
      .sort((a, b) => b.worth - a.worth)
      .filter((line, index) => line.worth !== next[index - 1]?.worth)
      .slice(0, BEAM);
    if (beam[0] && beam[0].worth > best.worth) best = beam[0];
  }
  if (best.sure <= best.plays.length || isOver(best.board.field))
    return best.plays.slice(0, best.sure);
  return [...best.plays, { verb: 'end' }];
}
