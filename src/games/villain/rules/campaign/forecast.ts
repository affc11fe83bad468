// A forecast is the rules themselves, run on a copy of the board. Nothing that it runs rolls dice.

import type { Table } from '../../content/campaign/table.ts';
import { isOver, living, villainOf } from '../battle/field.ts';
import { changesIn, IDLE_DICE } from '../forecasts/rehearsal.ts';
import type { Change } from '../types.ts';
import { copyOfBoard } from './board.ts';
import { boutOn } from './bout.ts';
import { closeTurn, makePlay } from './plays.ts';
import type { Board, Event, Input } from './types.ts';

export interface Rehearsal {
  readonly board: Board;
  readonly events: readonly Event[];
}

/** The board just after a play, before any cards that it draws. */
export function afterPlay(before: Board, table: Table, input: Input): Rehearsal {
  const board = copyOfBoard(before);
  const events: Event[] = [];
  if (board.battle) makePlay(boutOn(board, table, IDLE_DICE, events), board.battle, input);
  return { board, events };
}

/** The board if the turn ended now, and by uid all that each hero's own move would do. */
export function afterTurn(
  before: Board,
  table: Table,
): Rehearsal & { readonly moves: ReadonlyMap<number, Change[]> } {
  const board = copyOfBoard(before);
  const events: Event[] = [];
  const cues: [number, number][] = [];
  const bout = boutOn(board, table, IDLE_DICE, events, ({ uid }) =>
    cues.push([uid, events.length]),
  );
  if (board.battle && !isOver(board.field)) closeTurn(bout, board.battle);
  const moves = new Map<number, Change[]>();
  for (const [uid, place] of cues) {
    const event = events[place];
    moves.set(uid, event?.kind === 'move' ? event.changes : []);
  }
  return { board, events, moves };
}

/** What becomes of one fighter. `left` is 0 for a hero who yields or flees, too. */
export interface Fate {
  readonly uid: number;
  readonly name: string;
  readonly side: 'villain' | 'summon' | 'hero';
  readonly hp: number;
  readonly left: number;
  readonly exit: 'falls' | 'yields' | 'flees' | 'turns' | 'goes' | null;
  /** The villain falls, and a relic stands them up again. */
  readonly rises?: true;
}

const EXITS: Partial<Record<Event['kind'], Fate['exit']>> = {
  yielded: 'yields',
  fled: 'flees',
  sacrificed: 'goes',
};

export function fatesOf(before: Board, { board, events }: Rehearsal): Fate[] {
  return before.field.fighters.map(({ uid, name, side, hp }) => {
    const after = board.field.fighters.find((each) => each.uid === uid);
    const left = after?.hp ?? 0;
    if (side === 'villain' && left > 0 && board.isReprieved && !before.isReprieved)
      return { uid, name, side, hp, left, exit: null, rises: true };
    if (after && left > 0)
      return { uid, name, side, hp, left, exit: after.side === side ? null : 'turns' };
    const last = events.findLast((event) => 'who' in event && event.who.uid === uid);
    return { uid, name, side, hp, left, exit: (last && EXITS[last.kind]) ?? 'falls' };
  });
}

type Broken = Event & { kind: 'broken' };

export function brokenIn({ events }: Rehearsal): Broken[] {
  return events.filter((event) => event.kind === 'broken');
}

export interface Preview {
  /** Exactly what the play does, and each fighter just after it. */
  readonly changes: readonly Change[];
  readonly now: readonly Fate[];
  /** Each fighter if the turn then ended. */
  readonly later: readonly Fate[];
  /** The moves that would then be broken, and would not have been without it. */
  readonly breaks: readonly Broken[];
  readonly wins: boolean;
  /** It draws cards, and so cannot be taken back. */
  readonly isFinal: boolean;
}

export function previewOf(board: Board, table: Table, input: Input): Preview {
  const played = afterPlay(board, table, input);
  const ended = afterTurn(played.board, table);
  const { field, battle } = played.board;
  const broken = brokenIn(ended);
  const anyway = broken.length > 0 ? brokenIn(afterTurn(board, table)) : [];
  return {
    changes: changesIn(played.events.filter((event) => event.kind === 'move')),
    now: fatesOf(board, played),
    later: fatesOf(board, { board: ended.board, events: [...played.events, ...ended.events] }),
    breaks: broken.filter(({ who }) => !anyway.some((each) => each.who.uid === who.uid)),
    wins: villainOf(field).hp > 0 && living(field, 'hero').length === 0,
    isFinal: (battle?.owed ?? 0) > 0,
  };
}
