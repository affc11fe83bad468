import { useLayoutEffect, useRef } from 'preact/hooks';
import { ENDING_MS, noteEnding } from './press.ts';

/** Tells the guard of an ending. A fight's clicks land anywhere, so at first no control takes one. */
export function useEnding(hasEnded: boolean): void {
  const ended = useRef(hasEnded);
  useLayoutEffect(() => {
    const isNews = hasEnded && !ended.current;
    ended.current = hasEnded;
    if (!isNews) return undefined;
    const lift = (): void => document.body.classList.remove('just-ended');
    const timer = setTimeout(lift, ENDING_MS);
    document.body.classList.add('just-ended');
    noteEnding(true);
    return () => {
      clearTimeout(timer);
      lift();
      noteEnding(false);
    };
  }, [hasEnded]);
}
