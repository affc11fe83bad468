import { expect } from 'vitest';
import { advise } from '../../src/games/labyrinth/rules/puzzle/advice.ts';
import { chartOf } from '../../src/games/labyrinth/rules/puzzle/chart.ts';
import { hintWords, lossWords } from '../../src/games/labyrinth/text/puzzle/proofs.ts';
import { cellWords, surveyWords } from '../../src/games/labyrinth/text/puzzle/survey.ts';
import { reloaded } from '../support/runs.ts';

const BROKEN = /undefined|null| \.| ,|at \./;

/** Wins a puzzle from its views alone. Each clue, hint and verdict on the way is held against what is hidden. */
export function expectTrueToTheEnd(run, triesMistakes = true) {
  const isHome = run.spoil().cells.map(({ otyugh }) => otyugh);
  while (!run.isFinished) {
    const [view, { cells }] = [run.view(), run.spoil()];
    const indexOf = ([row, col]) => row * view.cols + col;
    const cellAt = (place) => cells[indexOf(place)];
    const stinks = (place) => (view.laws.deadStink ? isHome[indexOf(place)] : cellAt(place).otyugh);
    const lies = (proof) =>
      proof
        .flatMap(({ facts }) => facts)
        .filter(({ cave, hazard, holds }) => cellAt(cave)[hazard] !== holds);
    const isMet = ({ kind, near, far }) => {
      if (kind === 'breeze') return near.some((place) => cellAt(place).pit);
      const count = far.filter(stinks).length;
      return kind === 'faint' ? count === 1 : near.some(stinks) || count >= 2;
    };
    const advice = advise(chartOf(view));
    expect([...view.clues.filter((clue) => !isMet(clue)), ...lies(advice.proof)]).toEqual([]);
    const words = [
      ...[1, 2, 3].flatMap((stage) => hintWords({ ...advice, stage })),
      ...surveyWords(view),
      ...view.suspects.flatMap(({ place }) => cellWords(view, place)),
    ];
    for (const { place, canEnter, canShoot } of triesMistakes ? view.suspects : []) {
      const { otyugh, pit } = cellAt(place);
      const kind = canEnter && (otyugh || pit) ? 'go' : canShoot && !otyugh && 'kill';
      if (!kind) continue;
      const { loss } = run.copy().play({ kind, place }).events.at(-1);
      expect(lies(loss.proof)).toEqual([]);
      expect(loss.proof.length > 0 || loss.guess !== null).toBe(true);
      words.push(...lossWords(loss));
    }
    expect(words.filter(({ text }) => BROKEN.test(text))).toEqual([]);
    expect(run.play(advice.input).ok).toBe(true);
  }
  expect(reloaded(run).result().status).toBe('won');
}
