import { useEffect, useRef } from 'preact/hooks';

/** A press that wanders less than this is still a press. */
const SLACK_PIXELS = 14;

interface Place {
  /** The fighter under the pointer. */
  readonly uid: number | undefined;
  readonly isOnStage: boolean;
}

export interface Dragging {
  readonly onLift: (index: number) => void;
  readonly onMove: (place: Place) => void;
  readonly onDrop: (index: number, place: Place) => void;
}

function placeOf({ clientX, clientY }: PointerEvent): Place {
  const under = document.elementsFromPoint(clientX, clientY);
  const uid = under.find((each) => each.matches('[data-uid]'))?.getAttribute('data-uid');
  return {
    uid: uid ? Number(uid) : undefined,
    isOnStage: under.some((each) => each.matches('.stage')),
  };
}

function swallow(event: Event): void {
  event.stopPropagation();
}

/** Gives what a card calls when a pointer comes down on it. */
export function useDrag(dragging: Dragging): (index: number, down: PointerEvent) => void {
  const latest = useRef(dragging);
  latest.current = dragging;
  const stop = useRef((): void => {});
  useEffect(() => () => stop.current(), []);
  return (index, down) => {
    const card = down.currentTarget;
    if (!(card instanceof HTMLElement) || !down.isPrimary || down.button !== 0) return;
    stop.current();
    const listening = new AbortController();
    const { signal } = listening;
    let isLifted = false;
    stop.current = (): void => {
      listening.abort();
      delete card.dataset.dragged;
    };
    const move = (event: PointerEvent): void => {
      const { clientX, clientY } = event;
      if (!isLifted) {
        if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLACK_PIXELS) return;
        isLifted = true;
        card.style.setProperty('--width', `${card.offsetWidth}px`);
        card.style.setProperty('--height', `${card.offsetHeight}px`);
        card.dataset.dragged = '';
        latest.current.onLift(index);
      }
      card.style.setProperty('--x', `${clientX}px`);
      card.style.setProperty('--y', `${clientY}px`);
      latest.current.onMove(placeOf(event));
    };
    const drop = (event: PointerEvent): void => {
      stop.current();
      if (!isLifted) return;
      // Letting go over the card itself would otherwise be a second press, and play it.
      addEventListener('click', swallow, { capture: true });
      setTimeout(() => removeEventListener('click', swallow, { capture: true }));
      latest.current.onDrop(index, placeOf(event));
    };
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', drop, { signal });
    addEventListener('pointercancel', stop.current, { signal });
  };
}
