import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { flight } from '../../src/games/labyrinth/rules/arrow.ts';
import { chartOf } from '../../src/games/labyrinth/rules/chart.ts';
import { meritOf } from '../../src/games/labyrinth/text/blows.ts';
import { SIGNAL_NAMES } from '../../src/games/labyrinth/text/phrases.ts';
import { hintedLines } from '../support/labyrinth.ts';
import { arranged, begin, range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

const numbersIn = (text) => text.match(/\d+/g).map(Number);
const has = ({ events }, kind) => events.some((event) => event.kind === kind);

/** Works out the sum in a score's words. */
function sumIn(words) {
  const terms = [...words.matchAll(/([:+−]) (\d+) for/g)];
  return terms.reduce((sum, [, sign, points]) => sum + (sign === '−' ? -points : +points), 0);
}

it('over random turns, each forecast is what then happens', () => {
  const dice = Dice.seeded('forecasts');
  const checked = new Set();
  let play = null;
  for (const turn of range(sample(10_000, 2500))) {
    if (play?.frame.status !== 'playing' || play.frame.turn > 150) {
      const settings = dice.chance(0.2)
        ? { mode: 'fair' }
        : { shadows: 3, pits: 5, treasure: 90, wrapping: dice.chance(0.5) };
      play = typist(begin(game, turn, settings));
    }
    const { view } = play.frame;
    const [moveCost, hintCost = 0] = numbersIn(
      play.send('help').text.find((line) => line.includes('A move costs')),
    );
    const hinted = dice.chance(view.fight ? 0.1 : 0.65) && play.send('hint');
    const before = play.frame.view;
    const line = hinted ? hinted.suggestions[0] : dice.pick(play.frame.choices).command;
    const state = structuredClone(play.run.snapshot().state);
    const input = game.format.readInput(line);
    const warning = game.words.question(input, before)?.text ?? '';
    const frame = play.send(line);
    const after = play.run.snapshot().state;
    const claim = (name, actual, expected) => {
      checked.add(name);
      expect(actual, `${name}: seed ${frame.seed}, ${line}`).toEqual(expected);
    };

    claim('hint cost', view.points.hints - before.points.hints, hinted ? hintCost : 0);
    claim(
      'move cost',
      before.points.moves - frame.view.points.moves,
      input.kind === 'move' ? moveCost : 0,
    );
    if (input.kind === 'shoot') {
      const chart = chartOf(before);
      const drawn = flight(chart, chart.here, input.direction, input.distance);
      const flown = flight(state, state.place, input.direction, input.distance);
      if (drawn.end === 'unknown')
        claim('part of a flight', flown.legs.slice(0, drawn.legs.length), drawn.legs);
      else claim('flight', flown, drawn);
      const hit = after.cells.findIndex(({ otyugh }, cell) => otyugh !== state.cells[cell].otyugh);
      if (hit >= 0) claim('landing', hit, flown.legs.at(-1).cell);
      if (has(frame, 'otyugh-wounded'))
        claim(
          'arrows to kill',
          [frame.text[1].includes('One more arrow'), after.cells[hit].otyugh],
          [true, 1],
        );
      if (warning) claim('wasted shot', has(frame, 'missed'), true);
    }
    if (warning.includes('pit'))
      claim('pit', frame.text[1].split('having lost ')[1], warning.split('would lose ')[1]);
    if (before.fight && input.kind !== 'auto') {
      const beats = meritOf(input.kind, play.run.tuning, before.fight).includes(
        SIGNAL_NAMES[before.fight.signal],
      );
      claim('blow', frame.events[0].grade === 'best', beats);
    }
    const score = frame.text.find((each) => each.startsWith('Score'));
    if (score) claim('score', Math.max(0, sumIn(score)), frame.score);
  }
  expect(checked.size).toBe(10);
});

it.each([
  [30, 50],
  [8, 30],
  [3, 12],
  [20, 15],
])("gives Auto's odds from where the fight stands: %i HP against %i", (hp, shadowHp) => {
  const start = arranged(begin(game), (state) => {
    state.fight = { hp, shadowHp, signal: 'lunge', waiting: 0 };
  });
  const [promised] = numbersIn(meritOf('auto', start.tuning, start.view().fight));
  const fights = sample(4000, 1000);
  const won = range(fights).filter((seed) => {
    const state = structuredClone(start.snapshot().state);
    game.rules.step(
      state,
      { kind: 'auto' },
      { dice: Dice.seeded(`${seed}`), tuning: start.tuning },
    );
    return state.ending === null;
  });
  expect(Math.abs((100 * won.length) / fights - promised)).toBeLessThan(sample(2.5, 4.5));
});

it('has a par of just the moves that its hints take', () => {
  for (const seed of range(sample(100, 5))) {
    const { moves, par } = hintedLines(seed, { mode: 'fair' }).frame.view;
    expect(moves, `seed ${seed}`).toBe(par);
  }
});
