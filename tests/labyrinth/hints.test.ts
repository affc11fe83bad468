import { expect, it } from 'vitest';
import { Dialogue } from '../../src/core/text/dialogue.ts';
import { PRESETS } from '../../src/games/labyrinth/content/presets.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { marksIn } from '../../src/games/labyrinth/text/hints.ts';
import { MARK_SIGNS } from '../../src/games/labyrinth/text/map.ts';
import { MARK_LOOKS } from '../../src/games/labyrinth/web/art/marks.ts';
import { framingOf, isInView } from '../../src/games/labyrinth/web/board/framing.ts';
import { hintedLines, labyrinth } from '../support/labyrinth.ts';
import { begin, range, reloaded, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

/** The board on a small phone at its most cramped, on one held sideways, and on a desk. */
const BOARDS = [
  [360, 136],
  [390, 480],
  [280, 245],
  [940, 756],
].map(([width, height]) => ({ width, height, rem: 16 }));
const SEEDS = sample([40, 60, 30, 6, 1], [1, 1, 1, 1, 0]);

const textOf = (rows) => rows.map((row) => row.map(({ text }) => text).join(''));
const namedIn = (words) =>
  [...words.matchAll(/row (\d+), column (\d+)/g)].map(([, row, col]) => `${row},${col}`).sort();

/** Reads a terminal's map as a player does: from each mark to the numbers beside and above it. */
function markedOn([heads = '', ...rows]) {
  const columns = [...heads.matchAll(/\d+/g)];
  return rows
    .filter((row) => /^ ?\d+ /.test(row))
    .flatMap((row) =>
      columns
        .filter(({ index }) => /\(✓\)|\{.\}|\[.\]|».«/.test(row.slice(index - 1, index + 2)))
        .map(([col]) => `${Number.parseInt(row, 10)},${col}`),
    )
    .sort();
}

const CASES = PRESETS.flatMap(({ name, options }, index) =>
  ['fair', 'classic'].map((mode) => ({
    name,
    mode,
    settings: { ...options, mode, thieves: 0, shadows: 0 },
    seeds: [...(name === 'Classic' ? ['f9'] : []), ...range(SEEDS[index])],
  })),
).filter(({ seeds }) => seeds.length > 0);

it.each(CASES)(
  'marks just the cells that it names, truly and in view, on $mode $name',
  ({ mode, settings, seeds }) => {
    let marked = 0;
    for (const seed of seeds) {
      const play = typist(begin(game, seed, settings));
      while (play.frame.status === 'playing' && play.frame.view.moves < 3000) {
        const frame = play.send('hint');
        const [words] = frame.text;
        const marks = marksIn(frame);
        const places = marks.map(({ place }) => place);
        expect(places.map(String).sort(), words).toEqual(namedIn(words));
        for (const columns of [40, 80]) {
          const map = textOf(game.drawing.picture(frame, columns));
          expect(markedOn(map), words).toEqual(namedIn(words));
          expect(map.filter((row) => row.length > columns)).toEqual([]);
          if (columns === 80) expect(map.length).toBeLessThanOrEqual(12);
        }
        for (const board of BOARDS) {
          const framing = framingOf(frame.view, places, board);
          expect(
            places.filter((place) => !isInView(place, framing, board)),
            words,
          ).toEqual([]);
        }
        const { cells } = play.run.snapshot().state;
        for (const {
          kind,
          place: [row, col],
        } of marks) {
          const { pit, otyugh } = cells[row * frame.view.cols + col];
          if (kind === 'safe') expect(pit || otyugh, words).toBeFalsy();
          if (kind === 'otyugh' && mode === 'fair') expect(otyugh, words).toBeGreaterThan(0);
        }
        marked += marks.length;
        play.send(frame.suggestions[0]);
      }
    }
    expect(marked).toBeGreaterThan(0);
  },
);

it('gives each kind of mark a shape of its own', () => {
  expect(new Set(Object.values(MARK_SIGNS).map(({ text }) => text)).size).toBe(5);
  expect(new Set(Object.values(MARK_LOOKS).map(({ path }) => path)).size).toBe(5);
});

it('opens on the player, whose cave fills a third of the board', () => {
  for (const board of BOARDS) {
    const view = begin(game).view();
    const { x, y, zoom } = framingOf(view, [], board);
    expect([y, x]).toEqual([view.row + 0.5, view.col + 0.5]);
    expect(zoom).toBeGreaterThan(Math.min(board.width, board.height) / 3);
  }
});

it.each(['program', 'terminal', 'page'])(
  'says a standing hint again for nothing, to a %s',
  (audience) => {
    const dialogue = new Dialogue(begin(game, 'f9', { mode: 'fair' }), { audience });
    const send = (line) => dialogue.send(line).frame;
    for (const hints of range(20, 1)) {
      const first = send('hint');
      for (const line of ['map', 'punch', 'hint']) send(line);
      const again = send('hint');
      expect(again).toEqual({ ...first, events: [], view: { ...first.view, hints } });
      expect(marksIn(again)).toEqual(marksIn(first));
      send(first.suggestions[0]);
    }
  },
);

it('says it again for nothing in a run whose recording was lost', () => {
  const run = begin(game, 'f9', { mode: 'fair' });
  run.recording = null;
  const play = typist(run);
  play.send('hint');
  expect(play.send('hint').view.hints).toBe(1);
});

it('says it again for nothing after a reload too', () => {
  const run = begin(game, 'f9', { mode: 'fair' });
  run.play({ kind: 'hint' });
  expect(new Dialogue(run.copy()).send('hint').frame).toMatchObject({
    ok: true,
    view: { hints: 1 },
  });
});

it('still charges for each of two hints that were recorded', () => {
  const run = begin(game, 'f9', { mode: 'fair' });
  for (const _ of range(2)) run.play({ kind: 'hint' });
  expect(reloaded(run).view().points.hints).toBe(-20);
});

it('shows the sum behind a score of 0', () => {
  expect(hintedLines('f9', { mode: 'fair' }).frame.text).toContain(
    'Score 0: 620 for gems + 200 for 2 Otyughs + 250 for the exit − 156 for 78 moves (par 78) − 970 for 97 hints = −56, which counts as 0.',
  );
});

it('asks a person before a step into a known pit, or a shot at nothing', () => {
  const asked = (drawing, lines, last) => {
    const play = labyrinth(drawing);
    for (const line of lines) play.send(line);
    return new Dialogue(play.run, { audience: 'terminal' }).send(last).question?.text;
  };
  expect(asked('@─P─A─·', ['east', 'east', 'pick'], 'west')).toBe(
    'Walk into the pit? You would lose 1 arrow.',
  );
  expect(asked('@─P─A─·', ['east', 'east'], 'west')).toBeUndefined();
  expect(asked('@─P─A─·', [], 'east')).toBeUndefined();
  expect(asked('@─·─O', ['east'], 'shoot west 1')).toContain('nothing to hit');
  expect(asked('@─·─O', ['east'], 'shoot west 2')).toContain('hit a wall');
  expect(asked('@─·─O', ['east'], 'shoot east 1')).toBeUndefined();
});
