import { Dice } from '../../../../src/core/sim/dice.ts';
import { range } from '../../../support/runs.ts';
import {
  anyOf,
  begun,
  byBot,
  everyChoice,
  inTurn,
  manyTwists,
  nth,
  stateOf,
  written,
} from '../plays.ts';

const WAYS = ['north', 'south', 'east', 'west'];
const LESSONS = range(8, 1).map((lesson) => ({ lesson }));
const A_THOUGHT_MS = 1234;

function inputsIn(run, dice) {
  const { rows, cols } = stateOf(run);
  const place = () => `${dice.between(0, rows)} ${dice.between(0, cols - 1)}`;
  return [
    ...['hint', 'explore', 'continue', 'continue', 'reveal'],
    ...WAYS.flatMap((way) => [`move ${way}`, `shoot ${way} ${dice.between(0, 6)}`]),
    ...['go', 'explore', 'shoot'].map((verb) => `${verb} ${place()}`),
    ...['safe', 'otyugh', 'pit', 'none'].map((mark) => `mark ${place()} ${mark}`),
  ];
}

/** The skilled bot, but for a blunder now and then. */
function erratic(mode, dice) {
  const skilled = byBot(mode);
  return (run, events) =>
    stateOf(run).slip || run.isFinished || dice.chance(0.4)
      ? anyOf(run, inputsIn(run, dice), dice)
      : skilled(run, events);
}

/** The skilled bot, which first asks for the whole of each hint. */
function hinted(mode, dice) {
  const skilled = byBot(mode);
  return (run, events) =>
    (stateOf(run).hintStage < 3 && anyOf(run, ['hint'], dice)) || skilled(run, events);
}

function* stretches(mode) {
  const variants = [...LESSONS, ...everyChoice(mode)];
  for (const [seed, settings] of variants.entries()) {
    const next = settings.twists ? byBot(mode) : hinted(mode, Dice.seeded('hint'));
    const run = begun(mode, seed, settings.twists ? { grade: 'easy', ...settings } : settings);
    yield {
      name: `solving ${seed}`,
      run,
      next,
      isWhole: Boolean(settings.lesson || settings.twists),
    };
  }
  for (const seed of range(120)) {
    const settings = nth(variants, seed);
    const run = begun(mode, seed, settings.lesson ? settings : { ...settings, grade: 'easy' });
    const next = erratic(mode, Dice.seeded(`puzzle ${seed}`));
    yield { name: `blundering ${seed}`, run, next, steps: 25 };
  }
}

function timed(next) {
  return (run, events) => {
    const input = next(run, events);
    if (input) run.spentMs += A_THOUGHT_MS;
    return input;
  };
}

function* games(mode) {
  const twisted = begun(mode, 1, { grade: 'easy', twists: 'edgeless,carrion' });
  yield { name: 'timed and twisted', run: twisted, next: timed(byBot(mode)), isWanted: true };
  for (const settings of [{ lesson: 3 }, ...everyChoice(mode).filter(({ grade }) => grade)]) {
    const next = inTurn(written('hint', 'hint', 'hint'), byBot(mode));
    yield { name: String(Object.entries(settings)), run: begun(mode, 2, settings), next };
  }
  for (const seed of range(100)) {
    const next = erratic(mode, Dice.seeded(`puzzle ${seed}`));
    yield {
      name: `blundering ${seed}`,
      run: begun(mode, seed, { grade: 'easy' }),
      next,
      steps: 40,
    };
  }
}

export const puzzle = {
  id: 'labyrinth',
  settings: { mode: 'puzzle' },
  variants: (mode) => [...everyChoice(mode), ...LESSONS],
  sweeps: (mode) => [
    [{ grade: 'easy' }, 10, 100],
    [{ grade: 'normal' }, 12, 12],
    [{ grade: 'hard' }, 1, 4],
    [{ grade: 'fiendish' }, 0, 3],
    ...mode.game.custom.twists.map(({ id }) => [{ grade: 'normal', twists: id }, 0, 2]),
    ...LESSONS.map((settings) => [settings, 1, 0]),
  ],
  games,
  stretches,
  traced: (mode) =>
    [...['normal', 'hard', 'fiendish'].map((grade) => ({ grade })), ...manyTwists(mode)].map(
      (settings) => ({
        seed: 7,
        settings,
        next: hinted(mode, Dice.seeded('hint')),
      }),
    ),
  wrong: inputsIn,
  signs: ({ input, events, state }) =>
    events.flatMap((event) => [
      `${input.kind} ${event.kind} ${event.loss?.kind} ${state.isPractice}`,
      ...(JSON.stringify(event).match(/"(kind|rule)":"[\w-]+"/g) ?? []).map(
        (kind) => event.kind + kind,
      ),
    ]),
};
