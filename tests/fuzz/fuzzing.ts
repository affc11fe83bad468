import fc from 'fast-check';
import { GAMES } from '../../src/catalog.ts';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { gameFor } from '../../src/core/sim/modes.ts';
import { Run } from '../../src/core/sim/run.ts';
import { range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

/** `npm run fuzz` goes on for longer, from a new seed, which a failure prints. */
const IS_LONG = process.env.SAMPLES === 'fuzz';

export function holds(runs, ...property) {
  const seed = process.env.FUZZ_SEED ? Number(process.env.FUZZ_SEED) : IS_LONG ? Date.now() : 1;
  return fc.assert(fc.asyncProperty(...property), {
    numRuns: IS_LONG ? 20 * runs : sample(runs, Math.ceil(runs / 10)),
    seed,
    endOnFailure: true,
  });
}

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
