import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Twist } from '../core/sim/contract.ts';
import type { Rank } from '../core/sim/review.ts';
import { Cup } from './cabinet/cup.tsx';

interface Toast extends Twist {
  readonly rank?: Rank;
}

const MOST_SHOWN = 3;
const SHOWN_MS = 6000;

/** Feats just earned, or the twists of a run just begun. */
export function Tidings({ of }: { readonly of: readonly Toast[] }): VNode | null {
  if (of.length === 0) return null;
  return (
    <ul class="tidings">
      {of.map(({ id, name, text, rank }) => (
        <li key={id}>
          {rank && <Cup rank={rank} />}
          <span>
            <b>
              {rank ? 'Feat' : 'Twist'}: {name}
            </b>{' '}
            {text}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** They go by themselves and take no press, so whatever they say must be said elsewhere too. */
export function Toasts({ of }: { readonly of: readonly Toast[] }): VNode | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  return isOver || of.length === 0 ? null : (
    <div class="toasts" aria-hidden="true">
      <Tidings of={of.slice(-MOST_SHOWN)} />
    </div>
  );
}
