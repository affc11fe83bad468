import type { ComponentChildren, VNode } from 'preact';
import { HOME } from './address.ts';

interface Props {
  readonly title: string;
  /** The game's own buttons. */
  readonly children?: ComponentChildren;
}

/** The strip across the top of a turn game. */
export function GameBar({ title, children }: Props): VNode {
  return (
    <header class="game-bar">
      <a href={HOME}>Arcade</a>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
