import type { VNode } from 'preact';
import type { Begin, PlayProps } from '../../../ui/turns/parts.ts';
import { turnScreens } from '../../../ui/turns/screen.tsx';
import { game } from '../index.ts';
import type { Quest } from '../rules/types.ts';
import { Book } from './book.tsx';
import { Help } from './help.tsx';
import { Shelf } from './shelf.tsx';
import { playSounds, STORY_TUNE } from './sounds.ts';
import './screen.css';

function Play(props: PlayProps<Quest>): VNode {
  return (
    <div class="pages">
      <Book {...props} />
    </div>
  );
}

function Opening({ onBegin }: { readonly onBegin: Begin }): VNode {
  return (
    <div class="pages">
      <Shelf onOpen={(world) => onBegin({ world })} />
    </div>
  );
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
