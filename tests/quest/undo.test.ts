import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { Run } from '../../src/core/sim/run.ts';
import { game } from '../../src/games/quest/index.ts';
import { SHIPPED } from '../support/quest.ts';
import { begin, reloaded, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

const { format } = game;

/** Undo as it is defined: all is played again, up to the last line that changed anything. */
function plainlyUndone(run) {
  const inputs = run.recording.inputs.map(format.readInput);
  const [retraced, earlier] = [0, 1].map(() => Run.from(game, run.start));
  const facts = () => String(format.facts(retraced.snapshot().state));
  let [lineStart, kept] = [0, inputs.length];
  for (const [turn, input] of inputs.entries()) {
    if (!input.chained) lineStart = turn;
    const before = facts();
    retraced.play(input);
    if (facts() !== before) kept = lineStart;
  }
  for (const input of inputs.slice(0, kept)) earlier.play(input);
  return earlier;
}

it.each(SHIPPED)('undoes as playing all again would, in a long game of $id', ({ data, world }) => {
  const dice = Dice.seeded('undo');
  let play = typist(begin(game, '1', { world: data }));
  const anyChoice = () => dice.pick(play.frame.choices).command;
  // A long story is slow to play all again.
  const rounds = sample(world.deeds.length > 40 ? 12 : 60, 12);
  for (let round = 0; round < rounds; round++) {
    for (let line = dice.between(1, 40); line > 0 && play.frame.status === 'playing'; line--)
      play.send(dice.chance(0.3) ? `${anyChoice()}. ${anyChoice()}. look` : anyChoice());
    // A long stretch that changes nothing, so that undo must go back over several waymarks.
    if (round % 4 === 1) for (let look = 0; look < 80; look++) play.send('look');
    if (round % 5 === 4) play = typist(reloaded(play.run));
    for (let undo = dice.between(1, 3); undo > 0; undo--) {
      const expected = plainlyUndone(play.run);
      const { turn, undone } = play.run;
      play.send('undo');
      expect(play.run.snapshot()).toEqual(expected.snapshot());
      expect(play.run.recording).toEqual(expected.recording);
      expect(play.run.undone).toHaveLength(undone.length + turn - expected.turn);
    }
  }
  expect(play.run.turn).toBeGreaterThan(100);
});
