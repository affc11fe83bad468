import { melody, type Sound } from '../../../../ui/sound/note.ts';
import { glide, rush } from './voices.ts';

export const PARTY_SOUNDS = {
  wail: [
    glide({ shape: 'sine', from: 380, to: 720, volume: 0.5, attack: 0.08, release: 0.14 }),
    glide({
      shape: 'sine',
      from: 720,
      to: 300,
      volume: 0.45,
      at: 0.16,
      sustain: 0.1,
      release: 0.3,
    }),
    rush(900, { volume: 0.25, attack: 0.1, release: 0.35 }),
  ],
  revive: melody('g4 d5 b4 g5 d6', 0.07, { shape: 'triangle', volume: 0.55, release: 0.35 }),
} satisfies Record<string, Sound>;
