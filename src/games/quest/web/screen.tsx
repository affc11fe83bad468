import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../../../ui/dialog.tsx';
import { GameBar } from '../../../ui/game-bar.tsx';
import type { ScreenProps } from '../../../ui/screen.ts';
import { newSeat, type Seat, takeSeat } from '../../../ui/seating.ts';
import { SettingsDialog } from '../../../ui/settings.tsx';
import { speaker } from '../../../ui/sound/speaker.ts';
import { useSitting } from '../../../ui/use-sitting.ts';
import { game } from '../index.ts';
import type { Quest } from '../rules/types.ts';
import { HELP } from '../text/chat.ts';
import { Book } from './book.tsx';
import { Shelf } from './shelf.tsx';
import { playSounds, STORY_TUNE } from './sounds.ts';
import './screen.css';

function Play({ seat }: { readonly seat: Seat<Quest> }): VNode {
  return <Book conversation={useSitting(seat, playSounds)} />;
}

function Help({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog closer="OK" title="How to play" onClose={onClose}>
      <p>
        Tap a picture to see what you can do with it. Or type what you want to do, and press Go.
      </p>
      <ul>
        {HELP.map(([command, meaning]) => (
          <li key={command}>
            <b>{command}</b>
            {meaning && `: ${meaning}`}
          </li>
        ))}
      </ul>
      <p>On the map, (@) is you, ? is a new place, and !! is danger.</p>
    </Dialog>
  );
}

export function QuestScreen({ place, request }: ScreenProps): VNode {
  const [seat, setSeat] = useState<Seat<Quest> | 'shelf' | null>(null);
  const [open, setOpen] = useState<'help' | 'settings' | null>(null);
  useEffect(
    () => void takeSeat<Quest>(place, game, request).then((found) => setSeat(found ?? 'shelf')),
    [place, request],
  );
  useEffect(() => speaker.loop(STORY_TUNE), []);
  const close = (): void => setOpen(null);

  return (
    <main class="quest">
      <GameBar title="Quest">
        {seat !== 'shelf' && (
          <button type="button" onClick={() => setSeat('shelf')}>
            Stories
          </button>
        )}
        <button type="button" onClick={() => setOpen('settings')}>
          Sound
        </button>
        <button type="button" onClick={() => setOpen('help')}>
          Help
        </button>
      </GameBar>
      <div class="pages">
        {seat === 'shelf' && (
          <Shelf onOpen={(world) => setSeat(newSeat<Quest>(place, game, { world }))} />
        )}
        {seat !== 'shelf' && seat && <Play seat={seat} />}
      </div>
      {open === 'help' && <Help onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
    </main>
  );
}
