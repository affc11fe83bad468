import { useRef, useState } from 'preact/hooks';
import { type Direction, isDirection, STEPS } from '../../../../kit/directions.ts';
import { actionOf } from '../../../../ui/keymap.ts';
import { ARROWS, digitOf, useKeys } from '../../../../ui/use-keys.ts';
import type { Conversation, Exchange } from '../../../../ui/use-session.ts';
import { cellAt, type Position } from '../../rules/maze.ts';
import { chartOf, reachOf } from '../../rules/puzzle/chart.ts';
import { HINT_STAGES, PENCILS, type Pencil } from '../../rules/puzzle/types.ts';
import type { Puzzle } from '../../rules/puzzle/view-types.ts';
import { isSame, pencilAt } from '../../text/puzzle/phrases.ts';
import { KEYMAP } from '../keymap.ts';

const UNCHOSEN = 'Choose a cell first.';

export interface Hands {
  /** The chosen cell, which the buttons act on. */
  readonly cursor: Position | null;
  /** It was chosen since the latest reply. */
  readonly isLooking: boolean;
  /** It was chosen by a press on the map, and so is in sight. */
  readonly wasTapped: boolean;
  point(direction: Direction): void;
  click(place: Position): void;
  act(verb: 'explore' | 'shoot'): void;
  pencil(mark: Pencil): void;
  send(line: string): void;
}

/** Turns keys, buttons and clicks into commands. Choosing a cell is no input. */
export function useHands(
  { number, reply }: Exchange<Puzzle>,
  send: Conversation<Puzzle>['send'],
  /** For a press that changes nothing on the screen, and would otherwise be met by silence. */
  say: (words?: string) => void,
): Hands {
  const { view, events } = reply.frame;
  const isOver = view.loss !== null || view.summary !== null;
  // A quick typist is ahead of the screen, so the choice is read from here and not from the last render.
  const chosen = useRef<{ place: Position | null; at: number; seen: number; tapped?: Position }>({
    place: null,
    at: -1,
    seen: -1,
  }).current;
  const [, redraw] = useState<Position>();
  if (chosen.seen !== number) {
    chosen.seen = number;
    const hint = events.find((event) => event.kind === 'hinted');
    if (hint) chosen.place = hint.stage === HINT_STAGES ? hint.target : null;
    if (isOver) chosen.place = null;
  }
  const choose = (place: Position): boolean => {
    const [row, col] = place;
    const isOnMap = row >= 0 && col >= 0 && row < view.rows && col < view.cols;
    if (isOnMap) Object.assign(chosen, { place, at: number });
    say(isOnMap ? undefined : 'That is the edge of the map.');
    redraw(place);
    return isOnMap;
  };
  const point = (direction: Direction): void => {
    const [row, col] = chosen.place ?? [view.row, view.col];
    choose([row + STEPS[direction].row, col + STEPS[direction].col]);
  };
  const click = (place: Position): void => {
    chosen.tapped = place;
    if (!choose(place) || isOver || isSame(place, [view.row, view.col])) return;
    if (reachOf(chartOf(view)).has(cellAt(view, place))) send(`go ${place.join(' ')}`);
  };
  const act = (verb: string): void => {
    if (chosen.place) send(`${verb} ${chosen.place.join(' ')}`);
    else say(UNCHOSEN);
  };
  const pencil = (mark: Pencil): void => {
    const { place } = chosen;
    if (place) send(`mark ${place.join(' ')} ${pencilAt(view, place) === mark ? 'none' : mark}`);
    else say(UNCHOSEN);
  };

  useKeys((event) => {
    const action = actionOf(KEYMAP, event) ?? ARROWS[event.code];
    const mark = PENCILS[Number(digitOf(event)) - 1];
    if (isOver) return false;
    if (action === 'explore' || action === 'hint') send(action);
    else if (action === 'enter') act('explore');
    else if (action === 'shoot') act(action);
    else if (action && isDirection(action)) point(action);
    else if (mark) pencil(mark);
    else return false;
    return true;
  });
  return {
    cursor: chosen.place,
    isLooking: chosen.at === number,
    wasTapped: chosen.place === chosen.tapped,
    point,
    click,
    act,
    pencil,
    send,
  };
}
