import type { VNode } from 'preact';
import type { Twist } from '../core/sim/contract.ts';
import type { Look, Rank } from '../core/sim/review.ts';
import { Cup } from './cabinet/cup.tsx';

interface Tiding extends Twist {
  readonly look?: Look;
  readonly rank?: Rank;
}

/** Feats just earned, or the twists of a run. */
export function Tidings({ of }: { readonly of: readonly Tiding[] }): VNode | null {
  if (of.length === 0) return null;
  return (
    <ul class="tidings">
      {of.map(({ id, name, text, rank, look }) => (
        <li key={id}>
          {rank && <Cup rank={rank} />}
          <span>
            <b>
              {rank ? 'Feat' : 'Twist'}: {name}
            </b>{' '}
            {text}
            {look && ` The ${look} cabinet is yours.`}
          </span>
        </li>
      ))}
    </ul>
  );
}
