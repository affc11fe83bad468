import { describe, expect, it } from 'vitest';
import { GAMES } from '../src/catalog.ts';
import { Playback, readReplay, writeReplay } from '../src/core/replay/replay.ts';
import { Dice } from '../src/core/sim/dice.ts';
import { gameFor, inMode } from '../src/core/sim/modes.ts';
import { Run } from '../src/core/sim/run.ts';
import { begin, range, reloaded, typist } from './support/runs.ts';
import { sample } from './support/samples.ts';

const GARBLED = [
  '',
  '   ',
  'xyzzy',
  '0',
  '99',
  '{',
  '{"ticks":-1}',
  'null',
  '\u001b[2J',
  '__proto__',
  'x'.repeat(1001),
];

/** A short burst of everything that a real-time game's controls can do. */
function stickLine(dice) {
  const buttons = ['fire', 'melee', 'reload', 'sprint', 'dodge', 'swap', 'use', 'drink'];
  return JSON.stringify({
    move: [dice.between(-1, 1), dice.between(-1, 1)],
    aim: dice.fraction() * 360,
    hold: buttons.filter(() => dice.chance(0.3)),
    ticks: dice.between(1, 40),
  });
}

function randomLine(manifest, frame, dice) {
  if (dice.chance(0.1)) return dice.pick(GARBLED);
  if (manifest.pace === 'real-time' && dice.chance(0.8)) return stickLine(dice);
  return dice.pick(frame.choices).command;
}

function randomGame(manifest, game, seed, settings, most, afterLine = () => {}) {
  const dice = Dice.seeded(`player ${seed}`);
  const play = typist(begin(game, seed, settings));
  const lines = [];
  while (lines.length < most && play.frame.status === 'playing') {
    lines.push(randomLine(manifest, play.frame, dice));
    afterLine(play.send(lines.at(-1)), play.run);
  }
  return { lines, run: play.run };
}

const stored = (run) => JSON.stringify([run.snapshot(), run.check()]);

function scribbleOn(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    scribbleOn(value[key]);
    value[key] = 'scribble';
  }
}

function strangeValues(value) {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [value];
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return [];
  const plain = Array.isArray(value) || value?.constructor === Object;
  return plain ? Object.values(value).flatMap(strangeValues) : [value];
}

it.each(GAMES)(
  '$id has a cabinet of the usual size, and editions for each mode',
  async (manifest) => {
    expect(manifest.drawCabinet()).toMatchObject({ width: 72, height: 128 });
    expect(GAMES.filter(({ position }) => position === manifest.position)).toHaveLength(1);
    for (const mode of manifest.modes) {
      const { editions } = (await gameFor(await manifest.load(), { mode })).rules;
      expect(editions[mode]).toHaveProperty('1');
    }
  },
);

it.each(GAMES)('$id and its manifest agree on its separate modes', async (manifest) => {
  const { separateModes = {} } = await manifest.load();
  expect(Object.keys(manifest.separateModes ?? {})).toEqual(Object.keys(separateModes));
  for (const [mode, { settings, load }] of Object.entries(separateModes)) {
    const game = await load();
    expect(manifest.modes).toContain(mode);
    expect(manifest.flags.map(({ name }) => name)).toEqual(expect.arrayContaining(settings));
    expect([game.id, Object.keys(game.rules.editions)]).toEqual([manifest.id, [mode]]);
    expect(game.options(game.daily('2027-01-31')).mode).toBe(mode);
    if (!game.locks) continue;
    expect(game.locks).toMatchObject({ game: manifest.id, mode });
    for (const { setting, value } of game.locks.all) {
      expect(game.options({ mode })[setting]).not.toBe(value);
      expect(game.options({ mode, [setting]: String(value) })[setting]).toBe(value);
    }
  }
});

const variants = GAMES.flatMap((manifest) =>
  (manifest.modes.length > 0 ? manifest.modes : [undefined]).map((mode) => ({
    manifest: inMode(manifest, mode),
    id: manifest.id,
    mode,
  })),
);

describe.each(variants)('$id, $mode', async ({ manifest, mode }) => {
  const game = await gameFor(await manifest.load(), { mode });
  const settings = (await game.prepare?.({})) ?? { mode };
  const play = (seed, most, afterLine) =>
    randomGame(manifest, game, seed, settings, most, afterLine);

  it('is stored unless the manifest calls it the sandbox', () => {
    const isSandbox = mode !== undefined && mode === manifest.sandbox;
    expect(game.isKept?.(game.options(settings)) === false).toBe(isSandbox);
  });

  it('lists its content, each thing once and in words', async () => {
    const { tuning, start } = begin(game, 1, settings);
    const listed = (await manifest.loadContent()).list(tuning, start.options);
    expect(listed.length).toBeGreaterThan(0);
    expect(new Set(listed.map(({ kind, id }) => `${kind} ${id}`)).size).toBe(listed.length);
    for (const { kind, id, name, text } of listed) {
      for (const words of [kind, id, name, text]) expect(words).toMatch(/\w/);
      expect(`${name} ${text}`).not.toMatch(/undefined|NaN|\[object|\.\d{4}/);
    }
  });

  it('gives the same result for the same seed and inputs', () => {
    for (const seed of range(sample(10, 1)))
      expect(stored(play(seed, 100).run)).toBe(stored(play(seed, 100).run));
  });

  it('plays on from a save made after any step as if unbroken', () => {
    for (const seed of range(sample(manifest.pace === 'turns' ? 10 : 2, 1))) {
      const { run: whole } = play(seed, manifest.pace === 'turns' ? 100 : sample(100, 12));
      const unbroken = Run.from(game, whole.start);
      let broken = Run.from(game, whole.start);
      for (const text of whole.recording.inputs) {
        const input = game.format.readInput(text);
        expect(game.format.writeInput(input)).toBe(text);
        expect(JSON.stringify(broken.play(input))).toBe(JSON.stringify(unbroken.play(input)));
        broken = reloaded(broken);
      }
      expect(JSON.parse(stored(broken))).toEqual(JSON.parse(stored(whole)));
      expect(writeReplay(broken)).toBe(writeReplay(whole));
    }
  });

  it('is unchanged by a refused line, and by whatever is done to a view or an event', () => {
    let refusals = 0;
    for (const seed of range(sample(5, 1))) {
      const { lines, run } = play(seed, 100);
      const meddled = typist(begin(game, seed, settings));
      for (const line of lines) {
        const before = stored(meddled.run);
        const frame = meddled.send(line);
        if (!frame.ok) {
          refusals++;
          expect(stored(meddled.run)).toBe(before);
        }
        scribbleOn(frame);
      }
      expect(stored(meddled.run)).toBe(stored(run));
    }
    expect(refusals).toBeGreaterThan(0);
  });

  it('always offers a choice, and accepts each one that it offers', () => {
    for (const seed of range(sample(3, 1))) {
      play(seed, sample(60, 15), (frame, run) => {
        expect(frame.choices).not.toEqual([]);
        for (const { command } of frame.choices) {
          expect(typist(reloaded(run)).send(command).ok, command).toBe(true);
        }
      });
    }
  });

  it('keeps its state and view as plain JSON with finite numbers', () => {
    for (const seed of range(sample(10, 1))) {
      play(seed, 100, (frame, run) => {
        expect(strangeValues([run.snapshot(), frame])).toEqual([]);
      });
    }
  });

  it('replays random games exactly, garbled lines and all', () => {
    for (const seed of range(sample(1000, 3))) {
      const { run } = play(seed, 50);
      const again = new Playback(game, readReplay(writeReplay(run))).finish();
      expect(stored(again)).toBe(stored(run));
    }
  });
});
