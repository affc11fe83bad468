import { useLayoutEffect } from 'preact/hooks';

/** Hears keys while a dialog is up. `onKey` gives true for one that it used, which play never sees. */
export function useMenuKeys(onKey: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      // A key still held from the fight must not type or choose.
      const isLeftOver = event.repeat && /^(Key|Space|Digit|Enter)/.test(event.code);
      if (!isLeftOver && !onKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, [onKey]);
}
