import { optional } from './optional.ts';

/** Gives a way to stop. Without an observer, only the window's size is followed. */
export function followSize(elements: readonly Element[], onChange: () => void): () => void {
  const observer = optional(() => new ResizeObserver(onChange));
  for (const element of elements) observer?.observe(element);
  if (observer) return () => observer.disconnect();
  addEventListener('resize', onChange);
  return () => removeEventListener('resize', onChange);
}
