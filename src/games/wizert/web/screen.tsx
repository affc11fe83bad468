import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HOME } from '../../../ui/address.ts';
import type { ScreenProps } from '../../../ui/screen.ts';
import { newSeat, type Seat, takeSeat } from '../../../ui/seating.ts';
import { SettingsDialog } from '../../../ui/settings.tsx';
import { speaker } from '../../../ui/sound/speaker.ts';
import { useKeys } from '../../../ui/use-keys.ts';
import { game } from '../index.ts';
import type { Wizert } from '../rules/types.ts';
import { Help } from './help.tsx';
import { Play } from './play.tsx';
import { DUNGEON_TUNE } from './sounds.ts';
import { Title } from './title.tsx';
import './screen.css';
import './scene.css';

export function WizertScreen({ place, request }: ScreenProps): VNode {
  const [seat, setSeat] = useState<Seat<Wizert> | 'title' | null>(null);
  const [open, setOpen] = useState<'help' | 'settings' | null>(null);
  useEffect(
    () => void takeSeat(place, game, request).then((found) => setSeat(found ?? 'title')),
    [place, request],
  );
  useEffect(() => speaker.loop(DUNGEON_TUNE), []);
  useKeys((event) => {
    if (event.key === '?') setOpen('help');
    return event.key === '?';
  });
  const close = (): void => setOpen(null);

  return (
    <main class="wizert">
      <header>
        <a href={HOME}>Arcade</a>
        <h1>Wizert</h1>
        {seat !== 'title' && (
          <button type="button" aria-label="New game" onClick={() => setSeat('title')}>
            New
          </button>
        )}
        <button type="button" onClick={() => setOpen('settings')}>
          Sound
        </button>
        <button type="button" onClick={() => setOpen('help')}>
          Help
        </button>
      </header>
      {seat === 'title' && (
        <Title onBegin={(mode, seed) => setSeat(newSeat(place, game, { mode }, seed))} />
      )}
      {seat !== 'title' && seat && <Play seat={seat} />}
      {open === 'help' && <Help onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
    </main>
  );
}
