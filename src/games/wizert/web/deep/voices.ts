import { melody, type Note, type Sound } from '../../../../ui/sound/note.ts';

type Voice = Omit<Note, 'frequency'>;

const PURE = { shape: 'sine', volume: 0.5, release: 0.05 } as const;
const SOFT = { ...PURE, shape: 'triangle' } as const;
const REED = { shape: 'saw', volume: 0.35, release: 0.04, lowPass: 2400 } as const;
const BEEP = { ...REED, shape: 'square', volume: 0.25 } as const;
const AIR = { shape: 'noise', volume: 0.3, release: 0.1 } as const;

/** One voice at one pitch, struck at each of these hundredths of a second. */
function beats(times: readonly number[], frequency: number, voice: Voice): Note[] {
  return times.map((time) => ({ ...voice, frequency, at: time / 100 }));
}

function once(frequency: number, voice: Voice): Note[] {
  return beats([0], frequency, voice);
}

/** What is heard behind a door. Players go by ear, so no two share both a rhythm and a timbre. */
export const VOICES = {
  // Five quick yelps, falling.
  giggling: melody('b5 a#5 g#5 g5 f5', 0.075, { ...SOFT, sustain: 0.01, release: 0.04, slide: 8 }),
  // A low rasp in, a whistle out.
  snoring: [
    ...once(62, {
      ...REED,
      volume: 0.55,
      attack: 0.22,
      sustain: 0.06,
      flutter: 0.04,
      lowPass: 900,
    }),
    ...beats([37], 1100, { ...PURE, volume: 0.2, attack: 0.03, release: 0.14, slide: -4 }),
  ],
  // One unbroken cry, up and down.
  wailing: [
    ...once(620, { ...PURE, volume: 0.35, attack: 0.17, release: 0.03, slide: 4 }),
    ...beats([17], 980, { ...PURE, volume: 0.35, attack: 0.03, release: 0.34, slide: -2.4 }),
  ],
  // Two dry rolls.
  rattling: beats([0, 4, 8, 12, 26, 30, 34, 38], 520, {
    ...BEEP,
    volume: 0.4,
    release: 0.02,
    noise: 2,
  }),
  // Uneven snaps over a low roar.
  crackling: [
    ...beats([2, 13, 16, 31, 42, 44], 900, { ...AIR, volume: 0.5, release: 0.012 }),
    ...once(200, { ...AIR, volume: 0.6, attack: 0.05, sustain: 0.32, lowPass: 250 }),
  ],
  // Two long, rough drags.
  scraping: beats([0, 28], 170, {
    ...REED,
    attack: 0.13,
    sustain: 0.07,
    release: 0.02,
    noise: 5,
    slide: 1,
  }),
  // A high voice, a low retort, and the last word.
  bickering: [
    ...beats([0, 7, 40], 590, { ...BEEP, sustain: 0.02, slide: 4 }),
    ...beats([19, 27], 230, { ...BEEP, sustain: 0.03, slide: -2 }),
  ],
  // Fast, even puffs.
  fluttering: once(500, {
    ...AIR,
    volume: 0.6,
    attack: 0.05,
    sustain: 0.25,
    flutter: 0.05,
    lowPass: 800,
  }),
  // Two pairs of soft thuds.
  padding: beats([0, 10, 30, 40], 170, { ...SOFT, volume: 0.6, release: 0.07, slide: -2 }),
  // A bright jumble, shaken twice.
  jingling: melody('e7 a#7 f#7 c8 . . f7 b7 e7 a#7', 0.035, {
    ...SOFT,
    volume: 0.3,
    release: 0.08,
  }),
  // A short screech and a long one.
  squawking: [
    ...once(800, { ...REED, sustain: 0.04, slide: 12, noise: 0.5 }),
    ...beats([14], 1250, { ...REED, sustain: 0.16, slide: -5, noise: 0.5 }),
  ],
  // A run of tiny clicks, too quick to count.
  scuttling: melody('a6 d6 '.repeat(6), 0.03, { ...BEEP, volume: 0.35, release: 0.008 }),
  // A thin, breathy squeak, then a cough.
  wheezing: [
    ...once(1300, { ...SOFT, volume: 0.35, attack: 0.26, release: 0.03, slide: 2, noise: 1.2 }),
    ...beats([38], 400, { ...AIR, volume: 0.5, lowPass: 1100 }),
  ],
  // Three slow syllables, in fifths.
  chanting: ['g3 g3 a3', 'd4 d4 e4'].flatMap((part) =>
    melody(part, 0.18, { ...SOFT, volume: 0.35, attack: 0.04, sustain: 0.09 }),
  ),
  // Three clear notes that rise and ring on.
  chiming: melody('d6 g#6 c#7', 0.11, { ...PURE, volume: 0.28, release: 0.32 }),
  // A buzz that climbs in steps and stops dead.
  bristling: melody('c4 e4 g#4 c5 e5 g#5', 0.05, {
    ...REED,
    sustain: 0.05,
    release: 0.01,
    flutter: 0.016,
    lowPass: 6000,
  }),
  // Tick, tock, tick, in strict time.
  ticking: melody('c6 f5 c6', 0.22, { ...SOFT, volume: 0.6, release: 0.025 }),
  // Low bubbles, tumbling over each other.
  gurgling: melody('d3 a3 c3 f3 . b3 e3 g3', 0.06, { ...PURE, release: 0.07, slide: 7 }),
  // One stroke. Partials that are not in tune with each other make it a bell.
  clanging: [147, 349, 361, 622, 1010].flatMap((partial) =>
    once(partial, { ...SOFT, volume: 0.25, release: 0.54 }),
  ),
  // One deep chord, held level.
  droning: melody('d2 a2 f3', 0, {
    ...REED,
    volume: 0.22,
    attack: 0.03,
    sustain: 0.46,
    lowPass: 1200,
  }),
  // One long hiss.
  shushing: once(900, {
    ...AIR,
    volume: 0.2,
    attack: 0.06,
    sustain: 0.34,
    release: 0.14,
    highPass: 2800,
  }),
  // Two taps on glass, at one pitch.
  clinking: [
    ...once(2100, { ...PURE, volume: 0.4 }),
    ...beats([13], 2100, { ...PURE, volume: 0.4, release: 0.19 }),
  ],
  // Three papery brushes, the last one late.
  rustling: beats([0, 9, 28], 700, {
    ...AIR,
    volume: 0.4,
    attack: 0.04,
    release: 0.04,
    flutter: 0.012,
    lowPass: 4000,
  }),
  // Two plops, far apart.
  dripping: melody('f5 c5', 0.36, { ...PURE, release: 0.07, slide: 28 }),
  // A small thing dropped, bouncing faster as it settles.
  tinkling: beats([0, 16, 27, 34, 39, 42], 3300, { ...PURE, volume: 0.3, release: 0.04 }),
  // Muffled talk that ends in a question.
  murmuring: [
    ...melody('c#3 b2 c3', 0.085, { ...REED, attack: 0.03, sustain: 0.03, lowPass: 450 }),
    ...beats([31], 125, { ...REED, attack: 0.04, sustain: 0.1, slide: 1, lowPass: 450 }),
  ],
  // One slow, dark swell.
  draught: once(300, { ...AIR, volume: 0.55, attack: 0.27, release: 0.27, lowPass: 500 }),
  // One dull tick. The wait before it gives it as long a turn as the others.
  silence: beats([27], 260, { ...SOFT, volume: 0.2, release: 0.04, lowPass: 600 }),
} satisfies Record<string, Sound>;
