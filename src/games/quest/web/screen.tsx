import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SaveSlot } from '../../../core/storage/save-slot.ts';
import { keepStory } from '../../../core/storage/stories.ts';
import type { OpeningProps, PlayProps } from '../../../ui/turns/parts.ts';
import { turnScreens } from '../../../ui/turns/screen.tsx';
import { useLater } from '../../../ui/use-later.ts';
import type { Quest } from '../rules/types.ts';
import { shippedIdOf } from '../shelf.ts';
import { Book } from './book.tsx';
import { game, loadParser } from './game.ts';
import { Help } from './help.tsx';
import { playSounds, STORY_TUNE } from './sounds.ts';
import './chart-font.css';
import './screen.css';

async function shelve({ profile, run }: SaveSlot<Quest>): Promise<void> {
  const { world } = run.start.options;
  if (!(await shippedIdOf(world))) await keepStory(profile.store, world);
}

/** The first stir of a hand comes well before the first command, which then need not wait. */
function expectCommands(): () => void {
  const done = new AbortController();
  const fetchParser = (): void => {
    done.abort();
    // If it fails, the first command tries again and says so.
    loadParser().catch(() => undefined);
  };
  for (const stir of ['pointermove', 'pointerdown', 'keydown'])
    addEventListener(stir, fetchParser, { capture: true, signal: done.signal });
  return () => done.abort();
}

function Play(props: PlayProps<Quest>): VNode {
  useEffect(expectCommands, []);
  const { slot } = props.conversation;
  // If storage fails, the first move says so.
  useEffect(() => void (slot && shelve(slot).catch(() => undefined)), [slot]);
  return (
    <div class="pages">
      <Book {...props} />
    </div>
  );
}

function loadShelf(): Promise<typeof import('./shelf/shelf.tsx')> {
  return import('./shelf/shelf.tsx');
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
