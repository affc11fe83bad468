import { letBotPlay } from '../../src/core/sim/bot.ts';
import { bots } from '../../src/games/labyrinth/bots/puzzle/index.ts';
import { byNose } from '../../src/games/labyrinth/bots/puzzle/naive.ts';
import { game } from '../../src/games/labyrinth/puzzle.ts';
import { layoutDrawn } from '../../src/games/labyrinth/rules/puzzle/drawn.ts';
import { arranged, begin, typist } from './runs.ts';

export const spoilt = (run) => game.rules.spoil(run.snapshot().state, run.tuning);

/** A puzzle as drawn, in the manner of the lessons. Its start must have clean air. */
export function drawn(drawing) {
  const layout = layoutDrawn(
    drawing
      .trim()
      .split('\n')
      .map((line) => line.replace(/^ {4}/, '')),
  );
  return typist(
    arranged(begin(game, 1, { grade: 'easy' }), (state) =>
      Object.assign(state, layout, {
        place: layout.start,
        smelt: layout.exits.map((_, cell) => (cell === layout.start ? 'none' : null)),
        marks: layout.exits.map(() => null),
      }),
    ),
  );
}

/** The moves that hints give, from here to the end. `onHint` sees each hint's frame. */
export function followHints(play, onHint = () => {}) {
  const lines = [];
  while (play.frame.status === 'playing' && lines.length < 300) {
    const hinted = play.send('hint');
    onHint(hinted);
    lines.push(hinted.suggestions[0]);
    play.send(lines.at(-1));
  }
  return lines;
}

const EXPLORE = { kind: 'explore', place: null };

function atRandom(view, dice, shots) {
  if (view.canExplore) return EXPLORE;
  const moves = view.suspects.flatMap(({ place, canEnter, canShoot, pit }) => [
    ...(canShoot && dice.chance(shots) ? [{ kind: 'kill', place }] : []),
    ...(canEnter && !pit ? [{ kind: 'explore', place }] : []),
  ]);
  return moves.length > 0 ? dice.pick(moves) : byNose(view, { ...NOSES.sharp, sure: 0 });
}

const NOSES = {
  sharp: { strong: [3, 1], faint: [-9, 2] },
  counting: { strong: [1, 1], faint: [-9, 1] },
  near: { strong: [4, 0], faint: [-9, 1] },
  far: { strong: [2, 1], faint: [-9, 4] },
  blunt: { strong: [3, 1], faint: [0, 2] },
};

/** Ways to play with no deduction. Each nose shoots at once, or waits for a worse smell. */
export const LAZY = {
  ...Object.fromEntries(
    Object.entries(NOSES).flatMap(([name, nose]) =>
      [0, 2, 3, 4].map((times) => [
        `${name} ${times}`,
        (view) => byNose(view, { ...nose, sure: times * nose.strong[0] }),
      ]),
    ),
  ),
  'at random': (view, dice) => atRandom(view, dice, 0.5),
};

export function winsBy(policy, run) {
  const create = (_strategy, dice) => ({ next: (view) => policy(view, dice) });
  return (
    letBotPlay(run.copy(), { ...bots, mostTurns: 300, create }, 'naive').result().status === 'won'
  );
}
