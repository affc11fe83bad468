import { Dice } from '../../../../src/core/sim/dice.ts';
import { arranged, range } from '../../../support/runs.ts';
import {
  anyOf,
  batch,
  begun,
  byBot,
  everyChoice,
  forSteps,
  inTurn,
  manyTwists,
  mixture,
  nth,
  playOut,
  stateOf,
  wanted,
  written,
} from '../plays.ts';

const DOORS = ['north', 'south', 'east', 'west'];
const ROUNDS = 160;

/** Every input that might be open, and many that are not. */
function inputsIn(run) {
  const { hero, floor } = stateOf(run);
  const takes = range(3).map((index) => `take ${index}`);
  return [
    ...['staff', 'brace', 'flee', 'ambush', 'aim 0', 'aim 1', ...takes],
    ...['open', 'open pack', 'open places', 'open take-0', `open cast-${hero.spells[1]}`],
    `return ${floor.rooms[floor.start].scene}`,
    ...DOORS.flatMap((door) => [`walk ${door}`, `walk ${door}`]),
    ...hero.potions.flatMap((noise) => ['drink', 'study', 'swap'].map((to) => `${to} ${noise}`)),
    ...hero.spells.flatMap((id) => [
      ...[`cast ${id}`, `cast ${id}`, `take 0 ${id}`, `take 1 ${id}`],
      ...DOORS.map((door) => `cast ${id} ${door}`),
    ]),
  ];
}

const anyhow = (dice) => (run) => anyOf(run, inputsIn(run), dice);

/** The first potion of a quack's kit tells what noise goes with a place in `brews`. */
function noisesOf(mode) {
  const noises = [];
  for (const seed of range(60)) {
    const { hero, brews, named } = stateOf(begun(mode, seed, { kit: 'quack' }));
    noises[brews.indexOf(named[0])] = hero.potions[0];
  }
  return noises;
}

/** A sturdy Wizert, a few floors down, with what is still unused. */
function equipped(mode, index, unused, change) {
  const run = begun(mode, index, mixture(mode, index));
  const { pools, spellsCarried, potionsCarried } = run.tuning;
  const some = (kind, all, size) => batch(wanted(unused, kind, all), size, index);
  return arranged(run, (state) => {
    const spells = some('spell', pools.spells, spellsCarried);
    const potions = some('potion', pools.potions, potionsCarried);
    Object.assign(state.hero, {
      ...{ hp: index % 7 === 6 ? 9 : 150, maxHp: 200, mp: 60, maxMp: 70, keys: index % 2 },
      spells,
      honed: index % 2 ? [] : spells.slice(1),
      charms: some('charm', pools.charms, 2),
      potions: potions.map((id) => mode.noises[state.brews.indexOf(id)]),
    });
    change(state.floor.rooms[state.place], state, pools);
  });
}

function* stretches(mode, unused) {
  for (const index of range(ROUNDS)) {
    const dice = Dice.seeded(`deep ${index}`);
    const fight = equipped(mode, index, unused(), (room, _, { enemies, bosses }) => {
      const foes = [nth(wanted(unused(), 'enemy boss', [...enemies, ...bosses]), index)];
      if (index % 3 === 0) foes.push(dice.pick(enemies));
      room.lair = { foes, phase: index % 3, isAsleep: true, disguise: null };
    });
    const next = inTurn(written('ambush'), anyhow(dice));
    yield { name: `fight ${index}`, run: fight, next, steps: 16 };

    const feature = equipped(mode, index, unused(), (room, { floor }, { features, spells }) => {
      const scene = nth(wanted(unused(), 'feature', features), index);
      const twin = floor.rooms.find((each) => each.scene === scene) ?? {};
      Object.assign(twin, { scene: room.scene, prize: null });
      Object.assign(room, { scene, prize: { kind: 'feature', spell: dice.pick(spells) } });
    });
    const takes = inputsIn(feature).filter((text) => text.startsWith('take'));
    const bargain = forSteps(1, (run) => anyOf(run, takes, dice));
    yield { name: `feature ${index}`, run: feature, next: inTurn(bargain, anyhow(dice)), steps: 8 };
  }
  const { pools, spells } = begun(mode, 1).tuning;
  for (const [index, id] of pools.spells.filter((each) => spells[each].craft).entries()) {
    const run = equipped(mode, index, [`spell ${id}`], () => {});
    const casts = inputsIn(run).filter((text) => text.startsWith('cast'));
    const next = (now) => anyOf(now, casts, Dice.seeded(id));
    yield { name: `the craft of ${id}`, run, next, steps: 2 };
  }
  for (const [seed, settings] of manyTwists(mode).entries()) {
    const run = begun(mode, seed, { ...settings, kit: 'quack' });
    yield { name: `twists ${settings.twists}`, run, next: byBot(mode), steps: 50 };
  }
  for (const steps of range(12).map((index) => 30 * index)) {
    const run = playOut({ run: begun(mode, 1), next: byBot(mode), steps });
    yield { name: `the skilled bot from step ${steps}`, run, next: byBot(mode), steps: 30 };
  }
}

function* games(mode) {
  const twisted = { kit: 'burglar', tier: 3, twists: 'winks,creaky' };
  yield { name: 'twisted', run: begun(mode, 1, twisted), next: byBot(mode), isWanted: true };
  for (const seed of range(40, 1)) {
    yield { name: `skilled ${seed}`, run: begun(mode, seed), next: byBot(mode) };
    const next = anyhow(Dice.seeded(`deep ${seed}`));
    yield { name: `random ${seed}`, run: begun(mode, seed, mixture(mode, seed)), next, steps: 300 };
  }
}

export const deep = {
  id: 'wizert',
  settings: { mode: 'deep' },
  prepare: (mode) => ({ noises: noisesOf(mode) }),
  variants: everyChoice,
  sweeps: (mode) => [[{}, 5, 100], ...everyChoice(mode).map((settings) => [settings, 0, 4])],
  games,
  stretches,
  traced: (mode) =>
    [{}, mixture(mode, 5), ...manyTwists(mode)].map((settings, seed) => ({
      seed,
      settings,
      next: byBot(mode),
    })),
  wrong: inputsIn,
  signs: ({ input, events, before }) => [
    `${input.verb} ${before.fight ? 'in' : 'out of'} a fight`,
    ...events.map(
      ({ kind, hap, by, craft, stat, lesson, blow, tale, isWon }) =>
        `${kind}: ${hap ?? craft ?? stat ?? lesson ?? blow ?? tale ?? isWon ?? by}`,
    ),
  ],
};
