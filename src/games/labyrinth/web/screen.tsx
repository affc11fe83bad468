import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../../../core/contract.ts';
import { todaysSeed } from '../../../host.ts';
import { Announcer } from '../../../ui/announcer.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { GameBar } from '../../../ui/game-bar.tsx';
import type { ScreenProps } from '../../../ui/screen.ts';
import { newSeat, type Seat, takeSeat } from '../../../ui/seating.ts';
import { speaker } from '../../../ui/sound/speaker.ts';
import { useKeys } from '../../../ui/use-keys.ts';
import { useSitting } from '../../../ui/use-sitting.ts';
import { game } from '../index.ts';
import type { Labyrinth } from '../rules/types.ts';
import { mapInWords } from '../text/map-words.ts';
import { carrying } from '../text/menu.ts';
import { Help } from './help.tsx';
import { linesOf, Play } from './play.tsx';
import { Setup } from './setup.tsx';
import { CAVE_TUNE, playSounds } from './sounds.ts';
import './screen.css';

export function LabyrinthScreen({ place, request }: ScreenProps): VNode | null {
  const [seat, setSeat] = useState<Seat<Labyrinth> | null>(null);
  useEffect(
    () =>
      void takeSeat(place, game, request).then((found) =>
        setSeat(found ?? newSeat(place, game, {})),
      ),
    [place, request],
  );
  useEffect(() => speaker.loop(CAVE_TUNE), []);
  const begin = (settings: Settings, seed?: string): void =>
    setSeat(newSeat(place, game, settings, seed));
  return seat && <Hunt key={seat.keeper.id} seat={seat} onBegin={begin} />;
}

interface Props {
  readonly seat: Seat<Labyrinth>;
  onBegin(settings: Settings, seed?: string): void;
}

function Hunt({ seat, onBegin }: Props): VNode {
  const conversation = useSitting(seat, playSounds);
  const [open, setOpen] = useState<'menu' | 'help' | 'settings' | 'words' | null>(null);
  const close = (): void => setOpen(null);
  const send = (line: string): void => {
    close();
    conversation.send(line);
  };
  useKeys(({ key }) => {
    const dialog = ({ '?': 'help', m: 'menu' } as const)[key];
    if (dialog) setOpen(dialog);
    return dialog !== undefined;
  });
  const latest = conversation.exchanges.at(-1);
  const view = latest?.reply.frame.view;
  const spoken = latest && view ? [...linesOf(latest).map(({ text }) => text), carrying(view)] : [];

  return (
    <main class="labyrinth">
      <GameBar title="Labyrinth">
        <button type="button" onClick={() => setOpen('menu')}>
          Menu
        </button>
        <button type="button" onClick={() => setOpen('help')}>
          Help
        </button>
      </GameBar>
      {latest && <Play conversation={conversation} latest={latest} />}
      <Announcer number={latest?.number ?? -1} text={spoken.join(' ')} />
      {open === 'menu' && (
        <Dialog title="Menu" onClose={close}>
          <button type="button" class="button main" onClick={close}>
            Back to the game
          </button>
          <button type="button" class="button" onClick={() => send('reset')}>
            Reset dungeon
          </button>
          <button type="button" class="button" onClick={() => send('restart')}>
            Restart game
          </button>
          <button type="button" class="button" onClick={() => onBegin({ mode: 'fair' })}>
            New Fair dungeon
          </button>
          <button type="button" class="button" onClick={() => onBegin({}, todaysSeed())}>
            Today's dungeon
          </button>
          <button type="button" class="button" onClick={() => setOpen('settings')}>
            Settings
          </button>
          <button type="button" class="button" onClick={() => setOpen('words')}>
            The map in words
          </button>
        </Dialog>
      )}
      {open === 'words' && view && (
        <Dialog title="The map in words" onClose={close}>
          <button type="button" class="button main" onClick={close}>
            Back to the game
          </button>
          {mapInWords(view).map(({ text }) => (
            <p key={text}>{text}</p>
          ))}
        </Dialog>
      )}
      {open === 'settings' && (
        <Setup present={conversation.run.start.options} onBegin={onBegin} onClose={close} />
      )}
      {open === 'help' && <Help onClose={close} />}
    </main>
  );
}
