import { useRef, useState } from 'preact/hooks';
import { type Direction, isDirection } from '../../../kit/directions.ts';
import { actionOf } from '../../../ui/keymap.ts';
import { pressCounts } from '../../../ui/presses/press.ts';
import { ARROWS, digitOf, useKeys } from '../../../ui/use-keys.ts';
import type { Conversation } from '../../../ui/use-session.ts';
import type { Position } from '../rules/maze.ts';
import type { Labyrinth, View } from '../rules/types.ts';
import { answersOf } from '../text/menu.ts';
import type { Aim } from './board/board.tsx';
import { directionTo, distanceTo, lineForClick } from './clicks.ts';
import { KEYMAP } from './keymap.ts';

export interface Hands {
  readonly aim: Aim;
  toggleAim(): void;
  point(direction: Direction): void;
  loose(distance: number): void;
  click(place: Position): void;
  send(line: string): void;
}

/** Turns keys, buttons and clicks into commands. A half-entered shot lives here, and is no input. */
export function useHands(view: View, sendLine: Conversation<Labyrinth>['send']): Hands {
  // A quick typist is ahead of the screen, so the aim is read from here and not from the last render.
  const aim = useRef<Aim>(null);
  const [, redraw] = useState<Aim>(null);
  const setAim = (next: Aim): void => {
    aim.current = next;
    redraw(next);
  };
  // An aim taken ahead of the screen may find a fight there.
  if (view.fight || view.summary) aim.current = null;
  const send = (line: string): void => {
    setAim(null);
    sendLine(line);
  };
  const point = (direction: Direction): void =>
    aim.current ? setAim({ direction }) : send(`move ${direction}`);
  const loose = (distance: number): void => {
    if (aim.current?.direction) send(`shoot ${aim.current.direction} ${distance}`);
  };
  const toggleAim = (): void => {
    if (!pressCounts(aim.current ? 'cancel' : 'aim')) return;
    setAim(aim.current || view.fight || view.summary ? null : { direction: null });
  };
  // By name, and only if the fight is still on when its turn comes.
  const answer = (digit: string): void =>
    sendLine((now) =>
      now.fight ? answersOf(now).find(({ key }) => key === digit)?.command : undefined,
    );
  const click = (place: Position): void => {
    if (view.fight || view.summary) return;
    if (!aim.current) {
      const line = lineForClick(view, place);
      if (line) send(line);
      return;
    }
    const distance = aim.current.direction && distanceTo(view, aim.current.direction, place);
    const direction = directionTo(view, place);
    if (distance) loose(distance);
    else setAim(direction ? { direction } : null);
  };

  useKeys((event) => {
    if (view.summary) return false;
    const digit = digitOf(event) ?? /^Numpad(\d)$/.exec(event.code)?.[1];
    const action = actionOf(KEYMAP, event) ?? ARROWS[event.code];
    if (action === 'pick' || action === 'hint') send(action);
    else if (action === 'shoot') toggleAim();
    else if (action && isDirection(action)) point(action);
    else if (digit && aim.current) loose(Number(digit));
    else if (digit && view.fight) answer(digit);
    else if (event.key === 'Escape' && aim.current) setAim(null);
    else return false;
    return true;
  });
  return { aim: aim.current, toggleAim, point, loose, click, send };
}
