import type { VNode } from 'preact';
import type { OpeningProps, PlayProps } from '../../../ui/turns/parts.ts';
import { turnScreens } from '../../../ui/turns/screen.tsx';
import { useLater } from '../../../ui/use-later.ts';
import { game } from '../index.ts';
import type { Quest } from '../rules/types.ts';
import { Book } from './book.tsx';
import { Help } from './help.tsx';
import { playSounds, STORY_TUNE } from './sounds.ts';
import './screen.css';

function Play(props: PlayProps<Quest>): VNode {
  return (
    <div class="pages">
      <Book {...props} />
    </div>
  );
}

function loadShelf(): Promise<typeof import('./shelf.tsx')> {
  return import('./shelf.tsx');
}

/** A game that is under way never waits for the shelf. */
function Opening(props: OpeningProps): VNode {
  const { value, failure } = useLater(loadShelf);
  if (failure) throw new Error(failure);
  return <div class="pages">{value && <value.Shelf {...props} />}</div>;
}

export const screens = turnScreens<Quest>({
  game,
  title: 'Quest',
  class: 'quest',
  tune: STORY_TUNE,
  playSounds,
  Play,
  Help,
  opening: { label: 'Stories', Page: Opening },
});
