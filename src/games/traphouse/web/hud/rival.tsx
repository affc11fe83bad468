import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Rival } from '../../../../core/records/rivals.ts';
import type { Point } from '../../rules/geometry.ts';

interface Props {
  readonly rival: Rival;
  readonly news: ReadonlySignal<string>;
  /** The top of the ghost's head on the screen, while it stands apart. */
  readonly head: ReadonlySignal<Point | undefined>;
}

/** Apart from the rest, since it moves on every frame. */
function GhostName({ name, head }: Pick<Props, 'head'> & Pick<Rival, 'name'>): VNode | null {
  if (!head.value) return null;
  const { x, y } = head.value;
  return (
    <bdi class="ghost-name" aria-hidden="true" style={{ translate: `${x}px ${y}px` }}>
      {name}
    </bdi>
  );
}

/** The score to beat, and where the ghost is if there is one. */
export function RivalTag({ rival, news, head }: Props): VNode {
  const name = rival.name || 'Rival';
  return (
    <>
      <p class="rival-tag">
        Beat <b>{rival.outcome.score}</b> · <bdi>{name}</bdi> {news}
      </p>
      <GhostName name={name} head={head} />
    </>
  );
}
