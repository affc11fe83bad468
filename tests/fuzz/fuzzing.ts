import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { GAMES } from '../../src/catalog.ts';
import { Problem, Unreadable } from '../../src/core/base/problems.ts';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { gameFor } from '../../src/core/sim/modes.ts';
import { Run } from '../../src/core/sim/run.ts';
import { sample as some } from '../../src/kit/chance.ts';
import { range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

/** `npm run fuzz` goes on for longer, from a new seed, which a failure prints. */
export const IS_LONG = process.env.SAMPLES === 'fuzz';

/** A check may name what came of its case, such as "loaded". This gives the share of each. */
export async function holds(runs, ...property) {
  const seed = process.env.FUZZ_SEED ? Number(process.env.FUZZ_SEED) : IS_LONG ? Date.now() : 1;
  const numRuns = IS_LONG ? 20 * runs : sample(runs, Math.ceil(runs / 10));
  const check = property.pop();
  const counts = {};
  const counted = async (...values) => {
    const fate = await check(...values);
    if (fate) counts[fate] = (counts[fate] ?? 0) + 1;
  };
  await fc.assert(fc.asyncProperty(...property, counted), { numRuns, seed, endOnFailure: true });
  if (IS_LONG) console.log(`Seed ${seed}, ${numRuns} cases`, JSON.stringify(counts));
  return Object.fromEntries(Object.entries(counts).map(([fate, count]) => [fate, count / numRuns]));
}

/** A check whose cases never got past the first validation would be idle. `npm test` has too few to tell. */
export function expectAtLeast(shares, least) {
  for (const [fate, share] of sample(Object.entries(least), []))
    expect(shares[fate] ?? 0, fate).toBeGreaterThan(share);
}

/** The result, or undefined for a clear refusal. Any other error is a fault. */
export async function unlessRefused(read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    expect(error.message).toMatch(/^[a-z].{6,200}$/s);
    return undefined;
  }
}

/** For a `catch`: anything but a `Problem` is a fault. */
export const refusal = (error) => (error instanceof Problem ? undefined : Promise.reject(error));

/** fast-check favours the ends of a range, which as seeds would be the same few cases over again. */
export const SEEDS = fc.noBias(fc.nat());

export const NASTY_TEXTS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '\u001b[2J',
  '\u0000',
  '\ud800',
  '../..',
  '-1',
  '1e309',
  'NaN',
  '<b>',
  'x'.repeat(1001),
  '😀'.repeat(201),
];

const NASTY = [
  ...NASTY_TEXTS,
  null,
  true,
  false,
  0,
  1,
  -1,
  0.5,
  7,
  99,
  1e6,
  2 ** 31,
  2 ** 53 - 1,
  1e308,
  [],
  {},
  [[]],
  [null],
];

/** Every place in a document, as its parent and its key. */
function placesIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}

/** Down from the top by chance, so that a lone field is met as often as a long list. */
function descend(document, dice) {
  let place = [document, dice.pick(Object.keys(document))];
  for (
    let inner = place[0][place[1]];
    typeof inner === 'object' && inner !== null;
    inner = place[0][place[1]]
  ) {
    if (Object.keys(inner).length === 0 || dice.chance(0.15)) break;
    place = [inner, dice.pick(Object.keys(inner))];
  }
  return place;
}

/** A few edits, most of which keep the shape, since those are what get past a schema. */
export function mutate(document, seed) {
  const dice = Dice.seeded(String(seed));
  for (const _ of range(dice.between(1, 2))) {
    if (Object.keys(document).length === 0) break;
    const places = placesIn(document);
    const [parent, key] = dice.chance(0.7) ? descend(document, dice) : dice.pick(places);
    const old = parent[key];
    const alike = places
      .map(([holder, name]) => holder[name])
      .filter((other) => typeof other === typeof old);
    dice.pick([
      () => (parent[key] = structuredClone(dice.pick(NASTY))),
      () => (parent[key] = structuredClone(dice.pick(alike))),
      () => (parent[key] = structuredClone(dice.pick(alike))),
      () => (parent[key] = typeof old === 'number' ? old + dice.pick([-1, 1, 10]) : !old),
      () => (Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key]),
      () =>
        Array.isArray(parent)
          ? parent.push(structuredClone(old))
          : Object.assign(parent, { [key]: Array.isArray(old) ? [] : null }),
    ])();
  }
  return document;
}

/** Gives one or two fields the values that they have in another document, so that each part is sound. */
export function graft(document, donor, seed) {
  const dice = Dice.seeded(`graft ${seed}`);
  const isNest = (value) => typeof value === 'object' && value !== null;
  for (const _ of range(dice.between(1, 2))) {
    for (let [ours, theirs] = [document, donor]; ; ) {
      const keys = Object.keys(theirs).filter(
        (key) => JSON.stringify(ours[key]) !== JSON.stringify(theirs[key]),
      );
      if (keys.length === 0) break;
      const key = dice.pick(keys);
      if (!isNest(ours[key]) || !isNest(theirs[key]) || dice.chance(0.3)) {
        const place = Array.isArray(ours) ? Math.min(Number(key), ours.length) : key;
        ours[place] = structuredClone(theirs[key]);
        break;
      }
      [ours, theirs] = [ours[key], theirs[key]];
    }
  }
  return document;
}

/** A text with a stretch cut out, and perhaps a scrap in its place. */
export function spliced(text, seed, scraps = NASTY_TEXTS) {
  const dice = Dice.seeded(`splice ${seed}`);
  const at = dice.between(0, text.length);
  return text.slice(0, at) + dice.pick(scraps) + text.slice(at + dice.pick([0, 1, 1, 2, 5, 30]));
}

/** Takes choices at random, and gives the run. Each that is offered must be accepted. */
export function wander(run, seed, lines) {
  const dice = Dice.seeded(`wander ${seed}`);
  const play = typist(run);
  for (let line = 0; line < lines && !play.run.isFinished; line++) {
    const { command } = dice.pick(play.frame.choices);
    if (!play.send(command).ok)
      throw new Error(`The choice "${command}" was refused: ${play.frame.text}`);
  }
  return play.run;
}

/** A custom run's settings: any of each choice, and two twists. */
export function customOf({ custom }, seed) {
  const dice = Dice.seeded(`custom ${seed}`);
  const chosen = custom.choices.map(({ setting, values }) => [setting, dice.pick(values).value]);
  const twists = some(dice, custom.twists, 2).map(({ id }) => id);
  return { ...Object.fromEntries(chosen), twists: twists.join() };
}

export function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  return Object.fromEntries(
    files.map(({ parentPath, name }) => [
      join(parentPath, name),
      readFileSync(join(parentPath, name), 'utf8'),
    ]),
  );
}

/** Every mode of every game. */
export const VARIANTS = await Promise.all(
  GAMES.flatMap((manifest) =>
    (manifest.modes.length > 0 ? manifest.modes : [undefined]).map(async (mode) => {
      const game = await gameFor(await manifest.load(), { mode });
      const options = await optionsFor(game, mode ? { mode } : {});
      return {
        id: manifest.id,
        mode,
        game,
        fresh: (seed) => Run.begin(game, String(seed), options),
      };
    }),
  ),
);
