import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GameBar } from '../../../ui/game-bar.tsx';
import type { ScreenProps } from '../../../ui/screen.ts';
import { newSeat, type Seat, takeSeat } from '../../../ui/seating.ts';
import { SettingsDialog } from '../../../ui/settings.tsx';
import { speaker } from '../../../ui/sound/speaker.ts';
import { useKeys } from '../../../ui/use-keys.ts';
import { game } from '../index.ts';
import type { Revenge } from '../rules/view-types.ts';
import { Play } from './play.tsx';
import { LAIR_TUNE } from './sounds.ts';
import './screen.css';
import './stage.css';

export function VillainScreen({ place, request }: ScreenProps): VNode {
  const [seat, setSeat] = useState<Seat<Revenge> | null>(null);
  const [open, setOpen] = useState<'help' | 'settings' | null>(null);
  useEffect(
    () =>
      void takeSeat(place, game, request).then((found) =>
        setSeat(found ?? newSeat(place, game, {})),
      ),
    [place, request],
  );
  useEffect(() => speaker.loop(LAIR_TUNE), []);
  useKeys((event) => {
    if (event.key === '?') setOpen('help');
    return event.key === '?';
  });
  const close = (): void => setOpen(null);

  return (
    <main class="revenge">
      <GameBar title="Villain's Revenge">
        <button type="button" onClick={() => setOpen('settings')}>
          Sound
        </button>
        <button type="button" onClick={() => setOpen('help')}>
          Help
        </button>
      </GameBar>
      {seat && <Play seat={seat} isHelping={open === 'help'} onHelped={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
    </main>
  );
}
