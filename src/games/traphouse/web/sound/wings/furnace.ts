import { melody } from '../../../../../ui/sound/note.ts';
import { crash, flame, ratchet, swell } from '../materials.ts';
import type { Voice } from '../score.ts';
import { growl, type MonsterSounds } from '../throats.ts';
import { after, clang, hiss, thump } from '../voices.ts';

const CACKLE: Voice = { shape: 'square', volume: 0.35, slide: -3, release: 0.06, lowPass: 3000 };

export const VOICES = {
  imp: {
    windUp: [
      ...melody('e5 g5 g#5 c6', 0.07, CACKLE),
      hiss(3500, { volume: 0.15, attack: 0.25, release: 0.05 }),
    ],
    attack: [...flame(1900, 0.2, 0.65), thump(420, { volume: 0.55, release: 0.06 })],
    death: [
      ...melody('c#6 a5 f5 c5', 0.06, CACKLE),
      thump(500, { at: 0.24, volume: 0.6, release: 0.05 }),
      hiss(4500, { at: 0.24, volume: 0.22, release: 0.25 }),
    ],
  },
  // A shovel goes into the coal, and comes out swinging.
  stoker: {
    windUp: [...growl(84, 135, 0.48, 0.9), ...ratchet(380, 700, 5, 0.35)],
    attack: [
      ...clang(277, { volume: 0.4, release: 0.22 }),
      thump(160, { volume: 0.9, release: 0.15 }),
      ...flame(1000, 0.35, 0.7),
    ],
    death: [
      ...growl(140, 50, 0.65, 0.9),
      hiss(3500, { volume: 0.2, attack: 0.1, release: 0.7 }),
      ...after(0.45, [...crash(120, 0.35, 0.9), ...clang(208, { volume: 0.35, release: 0.4 })]),
    ],
  },
  // It breathes in as a kettle does, and dies like a quenched iron.
  salamander: {
    windUp: [
      hiss(2800, { volume: 0.3, attack: 0.4, release: 0.06 }),
      swell('sine', [500, 1250], 0.45, 0.35),
      ...growl(150, 230, 0.45, 0.45),
    ],
    attack: [...flame(1300, 0.45, 0.9), ...growl(220, 130, 0.22, 0.55)],
    death: [
      ...growl(300, 85, 0.45, 0.75),
      hiss(4200, { volume: 0.32, sustain: 0.1, release: 0.6 }),
      thump(190, { at: 0.3, volume: 0.6, release: 0.1 }),
    ],
  },
} as const satisfies Readonly<Record<string, MonsterSounds>>;
