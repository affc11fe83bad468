import type { VNode } from 'preact';

interface Props {
  readonly value: number;
  readonly most: number;
  /** What the numbers stand for, as in "HP". */
  readonly unit?: string;
  /** For numbers that may be too long to fit. */
  readonly write?: (amount: number) => string;
  readonly class?: string;
}

/** A bar with its exact numbers written on it. */
export function Gauge({ value, most, unit, write = String, class: kind = '' }: Props): VNode {
  return (
    <span class={`gauge ${kind}`} style={{ '--share': Math.min(1, value / most) }}>
      <span>
        {write(value)}/{write(most)} {unit}
      </span>
    </span>
  );
}
