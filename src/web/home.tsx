import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { GAMES, type Manifest, titleOf } from '../catalog.ts';
import { BLANK_LOGBOOK } from '../core/records/logbook.ts';
import type { Look } from '../core/sim/review.ts';
import type { Profile } from '../core/storage/store.ts';
import { counted } from '../kit/prose.ts';
import { addressOf, addressOfDaily, addressOfRun } from '../ui/address.ts';
import { Button } from '../ui/button.tsx';
import { Cup } from '../ui/cabinet/cup.tsx';
import { PALETTE } from '../ui/cabinet/palette.ts';
import type { Keymap } from '../ui/keymap.ts';
import { remembered } from '../ui/pixels/canvas.ts';
import { Picture } from '../ui/pixels/picture.tsx';
import { preferences } from '../ui/preferences.ts';
import { SettingsDialog } from '../ui/settings/dialog.tsx';
import { melody } from '../ui/sound/note.ts';
import { speaker } from '../ui/sound/speaker.ts';
import { useLater } from '../ui/use-later.ts';
import { useToday } from '../ui/use-today.ts';
import { logoPicture } from './art/logo.ts';
import { nextDaily, readInvitations } from './invitations.ts';
import { hasUpdate } from './offline.ts';
import { cabinetOf, scenery } from './scenery.ts';
import { lookOf, nextToTry, type Plaque, plaqueOf } from './standings.ts';
import { useLogbook } from './use-logbook.ts';
import './home.css';

const COIN = melody('b5 e6', 0.07, { shape: 'square', volume: 0.4, sustain: 0.04, release: 0.15 });

const logo = remembered(logoPicture);

export function Home({ profile }: { readonly profile: Profile }): VNode {
  const [setting, setSetting] = useState(false);
  const today = useToday(profile.host);
  const { value } = useLater(useCallback(() => readInvitations(profile), [profile, today]));
  const { unfinished, streak = 0, scores = [], daily = nextDaily(profile.host, []) } = value ?? {};
  const logbook = useLogbook(profile, 'finished') ?? BLANK_LOGBOOK;
  const next = nextToTry(scores, unfinished !== undefined);

  return (
    <main
      class="hall"
      style={{ ...scenery(), '--across': GAMES.length, '--rows': Math.ceil(GAMES.length / 3) }}
    >
      <header>
        <span class="torch" />
        <h1>
          <Picture bitmap={logo()} palette={PALETTE} label="Catacade" />
        </h1>
        <span class="torch" />
      </header>
      <ul class="cabinets">
        {GAMES.map((cabinet) => (
          <li key={cabinet.id}>
            <CabinetFront
              cabinet={cabinet}
              look={lookOf(cabinet.id, logbook, preferences.value)}
              plaque={plaqueOf(cabinet.id, scores, logbook)}
            />
          </li>
        ))}
      </ul>
      <nav aria-label="Quick start">
        {hasUpdate.value && (
          <Button main onPick={() => location.reload()}>
            Start the new version
          </Button>
        )}
        {unfinished && (
          <a class="button main wide" href={addressOfRun(unfinished.manifest.id, unfinished.name)}>
            Continue {unfinished.manifest.title}
          </a>
        )}
        {next && (
          <a class={unfinished ? 'button wide' : 'button main wide'} href={next.address}>
            {next.label}
          </a>
        )}
        {daily && (
          <a
            class={unfinished || next ? 'button wide' : 'button main wide'}
            href={addressOfDaily(daily.manifest.id, daily.manifest.daily)}
          >
            Today's challenge{!(unfinished && next) && `: ${titleOf(daily)}`}
          </a>
        )}
        <a class="button" href={addressOf('today')}>
          {streak > 0 ? `Dailies · streak ${streak}` : 'Dailies'}
        </a>
        <a class="button" href={addressOf('feats')}>
          Feats
        </a>
        <a class="button" href={addressOf('history')}>
          History
        </a>
        <a class="button" href={addressOf('data')}>
          Your data
        </a>
        <Button onPick={() => setSetting(true)}>Settings</Button>
        <span class="cat" />
      </nav>
      {setting && <HallSettings onClose={() => setSetting(false)} />}
    </main>
  );
}

async function loadKeymaps(): Promise<Record<string, Keymap>> {
  const loading = GAMES.flatMap(
    ({ title, loadKeymap }) => loadKeymap?.().then((keymap) => [title, keymap]) ?? [],
  );
  return Object.fromEntries(await Promise.all(loading));
}

function HallSettings({ onClose }: { readonly onClose: () => void }): VNode | null {
  const { value, failure } = useLater(loadKeymaps);
  const action = GAMES.find(({ pace }) => pace === 'real-time')?.title;
  return value || failure ? (
    <SettingsDialog keymaps={value ?? {}} action={action} onClose={onClose} />
  ) : null;
}

interface FrontProps {
  readonly cabinet: Manifest;
  readonly look: Look | undefined;
  readonly plaque: Plaque;
}

function CabinetFront({ cabinet, look, plaque: { step, trophies, finest } }: FrontProps): VNode {
  // Or a screen reader runs its parts together.
  const label = [
    cabinet.title,
    step && `${step} won`,
    finest && counted(trophies, 'feat'),
    cabinet.blurb,
  ];
  return (
    <a
      class="cabinet"
      href={addressOf(cabinet.id)}
      aria-label={label.filter(Boolean).join('. ')}
      onClick={() => speaker.play(COIN)}
    >
      <Picture bitmap={cabinetOf(cabinet.id, look)} palette={PALETTE} />
      <span class={cabinet.title.length > 10 ? 'marquee long' : 'marquee'}>{cabinet.title}</span>
      <span class="sign">Play</span>
      {(step || finest) && (
        <span class="plaque">
          {step && <span>{step}</span>}
          {finest && (
            <span>
              <Cup rank={finest} />
              {trophies}
            </span>
          )}
        </span>
      )}
      <span class="blurb">{cabinet.blurb}</span>
    </a>
  );
}
