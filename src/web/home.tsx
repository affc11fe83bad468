import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Entry, GAMES } from '../catalog.ts';
import type { Place } from '../core/keeper.ts';
import { todaysSeed } from '../host.ts';
import { at } from '../kit/lookup.ts';
import { addressOf, addressOfRun } from '../ui/address.ts';
import { Bitmap } from '../ui/pixels/bitmap.ts';
import { remembered, toImageUrl } from '../ui/pixels/canvas.ts';
import { Picture } from '../ui/pixels/picture.tsx';
import { SettingsDialog } from '../ui/settings.tsx';
import { melody } from '../ui/sound/note.ts';
import { speaker } from '../ui/sound/speaker.ts';
import { cabinetPicture } from './art/cabinets.ts';
import { catPicture, floorTile, torchPicture, wallTile } from './art/hall.ts';
import { logoPicture } from './art/logo.ts';
import { PALETTE } from './art/palette.ts';
import { lastUnfinished, type Unfinished } from './unfinished.ts';
import './home.css';

const DAY_MS = 86_400_000;
const COIN = melody('b5 e6', 0.07, { shape: 'square', volume: 0.4, sustain: 0.04, release: 0.15 });

const cabinetOf = remembered(cabinetPicture);
const logo = remembered(logoPicture);

/** Frames side by side, for CSS to step through. */
function filmStrip(frames: readonly Bitmap[]): string {
  const { width, height } = at(frames, 0);
  const strip = new Bitmap(width * frames.length, height);
  for (const [index, frame] of frames.entries()) strip.stamp(frame, index * width, 0);
  return toImageUrl(strip, PALETTE);
}

const scenery = remembered(() => ({
  '--wall': toImageUrl(wallTile(), PALETTE),
  '--floor': toImageUrl(floorTile(), PALETTE),
  '--torch': filmStrip([0, 1, 2, 3].map(torchPicture)),
  '--cat': filmStrip([0, 1].map(catPicture)),
}));

export function Home({ place }: { readonly place: Place }): VNode {
  const [unfinished, setUnfinished] = useState<Unfinished>();
  const [setting, setSetting] = useState(false);
  useEffect(() => void lastUnfinished(place.store).then(setUnfinished), [place]);
  const dailies = GAMES.filter((entry) => entry.daily !== false);
  const daily = at(dailies, Math.floor(Date.now() / DAY_MS) % dailies.length);

  return (
    <main class="hall" style={scenery()}>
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
            <CabinetFront cabinet={cabinet} />
          </li>
        ))}
      </ul>
      <nav aria-label="Quick start">
        {unfinished && (
          <a class="button main" href={addressOfRun(unfinished.entry.id, unfinished.name)}>
            Continue {unfinished.entry.title}
          </a>
        )}
        <a
          class={unfinished ? 'button' : 'button main'}
          href={addressOf(daily.id, { seed: todaysSeed(), ...daily.daily })}
        >
          Today's challenge: {daily.title}
        </a>
        <button type="button" class="button" onClick={() => setSetting(true)}>
          Settings
        </button>
        <a class="button" href="./licenses.txt">
          Credits
        </a>
        <span class="cat" />
      </nav>
      {setting && <SettingsDialog onClose={() => setSetting(false)} />}
    </main>
  );
}

function CabinetFront({ cabinet }: { readonly cabinet: Entry }): VNode {
  return (
    <a class="cabinet" href={addressOf(cabinet.id)} onClick={() => speaker.play(COIN)}>
      <Picture bitmap={cabinetOf(cabinet.id)} palette={PALETTE} />
      <span class={cabinet.title.length > 10 ? 'marquee long' : 'marquee'}>{cabinet.title}</span>
      <span class="sign">Play</span>
      <span class="blurb">{cabinet.blurb}</span>
    </a>
  );
}
