import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Rival } from '../../../../core/records/rivals.ts';

interface Props {
  readonly rival: Rival;
  readonly news: Signal<string>;
}

/** The score to beat, and where the ghost is if there is one. */
export function RivalTag({ rival: { name, outcome }, news }: Props): VNode {
  return (
    <p class="rival-tag">
      Beat <b>{outcome.score}</b> · <bdi>{name || 'Rival'}</bdi> {news}
    </p>
  );
}
