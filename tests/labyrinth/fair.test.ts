import { expect, it } from 'vitest';
import { PRESETS } from '../../src/games/labyrinth/content/presets.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { advise } from '../../src/games/labyrinth/rules/advice.ts';
import { sandbox } from '../support/command.ts';
import { begin, range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

const GAMBLES = ['suspect', 'breezy', 'gamble', 'finish', 'clear'];
/** A thousand in all. The largest take the longest, and have the fewest. */
const SEEDS = sample([300, 400, 250, 46, 4], [6, 6, 3, 1, 1]);

it.each(PRESETS.map((preset, index) => ({ ...preset, seeds: SEEDS[index] })))(
  'is won by its hints on $name, with no fall, no miss and no gamble',
  ({ options, seeds }) => {
    for (const seed of range(seeds)) {
      const run = begin(game, seed, { ...options, mode: 'fair', thieves: 0, shadows: 0 });
      const faults = [];
      while (run.result().status === 'playing') {
        const { input, reason } = advise(run.view());
        const kinds = run.play(input).events.map(({ kind }) => kind);
        faults.push(
          ...[reason, ...kinds].filter((word) =>
            [...GAMBLES, 'fell', 'missed', 'spared'].includes(word),
          ),
        );
        if (faults.length > 0) break;
      }
      expect(faults, `seed ${seed}`).toEqual([]);
      expect(run.view().summary).toMatchObject({ ending: 'escaped' });
    }
  },
);

it('gives its reason in words, marks its clues, and counts the hint beside par', () => {
  const play = typist(begin(game, '1', { mode: 'fair' }));
  const said = [];
  while (play.frame.status === 'playing') {
    const { text, events, suggestions, view } = play.send('hint');
    for (const [row, col] of events[0].clues ?? [])
      expect(view.cells).toContainEqual(expect.objectContaining({ row, col }));
    said.push(text[0]);
    play.send(suggestions[0]);
  }
  expect(said.join('\n')).toMatch(
    /No stench at .* holds no Otyugh.*faint stench at .* is left for it/s,
  );
  expect(play.frame.text.join('\n')).toMatch(
    new RegExp(`moves \\(par \\d+\\) − ${10 * said.length} for ${said.length} hints`),
  );
});

it('has no thieves or Shadows, and refuses settings that allow no fair dungeon', () => {
  expect(begin(game, '1', { mode: 'fair' }).spoil()).toMatchObject({ thieves: [], shadows: [] });
  expect(() => game.options({ mode: 'fair', thieves: 1 })).toThrow('Fair mode has no thieves');
  const { status, stderr } = sandbox().run('labyrinth 4 4 9 false 1 99 --mode fair'.split(' '));
  expect([status, stderr]).toEqual([2, expect.stringContaining('No fair dungeon')]);
});
