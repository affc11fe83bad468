import type { ComponentChildren, VNode } from 'preact';
import { HOME } from './address.ts';

interface Props {
  readonly title: string;
  /** What must always be known of the run, such as that it is practice. */
  readonly note?: string;
  /** Shown in place of the title, as at an ending. */
  readonly news?: ComponentChildren;
  /** The game's own buttons. */
  readonly children?: ComponentChildren;
}

/** The strip across the top of a turn game. */
export function GameBar({ title, note, news, children }: Props): VNode {
  return (
    <header class="game-bar">
      <a href={HOME}>Arcade</a>
      <div class="heading">
        <h1 class={news ? 'unseen' : undefined}>{title}</h1>
        {news || (note && <b>{note}</b>)}
      </div>
      {children}
    </header>
  );
}
