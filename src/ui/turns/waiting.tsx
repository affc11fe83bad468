import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HOME } from '../address.ts';

/** Most games have begun by then, and need no word. */
const QUIET_MS = 600;

/** For a game that is slow to make, such as a large puzzle with many twists. */
export function Waiting(): VNode | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  return isSlow ? (
    <main class="interlude">
      <p>Laying out your game. A large one takes some seconds.</p>
      <progress aria-label="Laying out" />
      <a class="button" href={HOME}>
        Back to the arcade
      </a>
    </main>
  ) : null;
}
