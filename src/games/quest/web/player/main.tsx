// A published story: the book alone, in a page of its own.

import { render, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Run } from '../../../../core/sim/run.ts';
import { textOfLink } from '../../../../core/storage/link.ts';
import { guardPresses } from '../../../../ui/presses/guard.ts';
import { useEnding } from '../../../../ui/presses/use-ending.ts';
import { speaker } from '../../../../ui/sound/speaker.ts';
import { Asking } from '../../../../ui/turns/asking.tsx';
import { useSession } from '../../../../ui/use-session.ts';
import { CARGO_BYTES, type Cargo } from '../../authoring/published.ts';
import type { Quest } from '../../rules/types.ts';
import { readingOf } from '../../rules/world/read.ts';
import { Book } from '../book.tsx';
import { carry } from '../box.ts';
import { Help } from '../help.tsx';
import { playSounds } from '../sounds.ts';
import { hasMovedOn, keepPlace, runOf } from './bookmark.ts';
import '../../../../ui/too-old.css';
import './player.css';

function Player({ opened, title }: { readonly opened: Run<Quest>; readonly title: string }): VNode {
  const conversation = useSession(opened, playSounds);
  const { run, exchanges, send } = conversation;
  const [isKept, setKept] = useState(true);
  const [isHelping, setHelping] = useState(false);
  useEnding(run.isFinished);
  // A tab that has only been opened must not move the bookmark of one that is being played.
  useLayoutEffect(() => void (exchanges.length > 1 && setKept(keepPlace(run))), [run, exchanges]);
  return (
    <main class="published">
      <header>
        <h1 dir="auto">{title}</h1>
        {!isKept && <small>Your place cannot be kept here.</small>}
        <button type="button" onClick={() => send('restart')}>
          Start again
        </button>
        <button type="button" onClick={() => setHelping(true)}>
          Help
        </button>
      </header>
      <div class="pages">
        <Book conversation={conversation} />
      </div>
      <Asking conversation={conversation} />
      {isHelping && <Help onClose={() => setHelping(false)} />}
    </main>
  );
}

async function open(root: HTMLElement): Promise<void> {
  const packed = document.querySelector<HTMLMetaElement>('[name=catacade-story]')?.content ?? '';
  const { world, drawings, icons }: Cargo = JSON.parse(
    await textOfLink(packed.replace(/\s/g, ''), CARGO_BYTES),
  );
  const { title } = readingOf(world).world;
  document.title = title;
  carry(drawings, icons);
  guardPresses();
  for (const gesture of ['pointerup', 'keydown'])
    addEventListener(gesture, () => speaker.wake(), { capture: true });
  const opened = runOf(world);
  // A tab that is come back to takes up the story where another has left it.
  addEventListener('focus', () => hasMovedOn(world) && location.reload());
  root.replaceChildren();
  render(<Player opened={opened} title={title} />, root);
}

const root = document.getElementById('story');
// The page's own words say that it is damaged, and stay unless the story opens.
if (root) open(root).catch(reportError);
