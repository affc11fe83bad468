import { useEffect, useRef } from 'preact/hooks';

/** Long enough to see the ending, and for the last presses of the game to be over. */
const DELAY_MS = 1200;

/** Calls `show` a moment after a duel has come to its end. */
export function useVerdict(isDecided: boolean, show: () => void): void {
  const latest = useRef(show);
  latest.current = show;
  useEffect(() => {
    const timer = isDecided ? setTimeout(() => latest.current(), DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDecided]);
}
