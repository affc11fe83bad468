import { useLayoutEffect, useRef } from 'preact/hooks';

const REST_MS = 700;

/**
 * Keeps an ending from being skipped by the tail of the fight. A key that was being tapped counts
 * again once it has rested, and for that long the controls under the pointer take no clicks.
 */
export function useEndingGuard(hasEnded: boolean): void {
  const ended = useRef(hasEnded);
  useLayoutEffect(() => {
    const isNews = hasEnded && !ended.current;
    ended.current = hasEnded;
    if (!isNews) return undefined;
    const lift = (): void => document.body.classList.remove('just-ended');
    const timer = setTimeout(lift, REST_MS);
    document.body.classList.add('just-ended');
    return () => {
      clearTimeout(timer);
      lift();
    };
  }, [hasEnded]);

  useLayoutEffect(() => {
    const tappedAt = new Map<string, number>();
    const listener = (event: KeyboardEvent): void => {
      const { code, timeStamp, target } = event;
      if (code === 'Tab' || target instanceof HTMLInputElement) return;
      const isLeftOver = timeStamp - (tappedAt.get(code) ?? -REST_MS) < REST_MS;
      if (isLeftOver || !ended.current) tappedAt.set(code, timeStamp);
      if (!isLeftOver || !ended.current) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, []);
}
