import { is } from 'valibot';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { bots } from '../../src/games/labyrinth/bots/puzzle/index.ts';
import { EDITIONS } from '../../src/games/labyrinth/content/puzzle/table.ts';
import { game as base } from '../../src/games/labyrinth/index.ts';
import { game } from '../../src/games/labyrinth/puzzle.ts';
import { layoutDrawn } from '../../src/games/labyrinth/rules/puzzle/drawn.ts';
import { generate } from '../../src/games/labyrinth/rules/puzzle/generate.ts';
import { content } from '../../src/games/labyrinth/text/puzzle/content.ts';
import { makeReady } from '../../src/games/labyrinth/web/puzzle/make-ready.ts';
import { arranged, begin, range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { expectTrueToTheEnd } from './truth.ts';

const ALL = game.custom.twists.map(({ id }) => id);
const said = ({ text }) => text.join(' ');
const easy = (twists, seed = 1) => begin(game, seed, { grade: 'easy', twists });

/** Hazards along a corridor of caves, which is explored from its west end. (0,1) is a tunnel. */
function corridor(hazards, twists) {
  const layout = layoutDrawn([`@-O-O-${hazards}`, '|   | | | | | | |', 'O-O O O O O O O O']);
  const play = typist(
    arranged(easy(twists), (state) =>
      Object.assign(state, layout, {
        place: 0,
        smelt: layout.exits.map((_, cell) => (cell === 0 ? 'none' : null)),
        marks: layout.exits.map(() => null),
      }),
    ),
  );
  play.send('explore');
  return play;
}

const TWO = 'O-O-M-O-M-O';
const airAt = ({ view }, col) => view.cells.find((cell) => cell.row === 0 && cell.col === col);

/** What `look` finds in a plain puzzle, and then under the twist. */
const compared = (twist, look) => [look(undefined), look(twist)];

describe('the twist', () => {
  it('edgeless lets a passage cross the edge', () => {
    const crosses = (twists) =>
      easy(twists)
        .view()
        .map.some(
          ({ row, col, exits }) =>
            (row === 0 && exits.includes('north')) || (col === 0 && exits.includes('west')),
        );
    expect(compared('edgeless', crosses)).toEqual([false, true]);
  });

  it('crosswind hides a stench, and rules nothing out by its absence', () => {
    const [plain, windy] = compared('crosswind', (twists) => corridor('O-O-U-M-O-O', twists));
    expect([airAt(plain.frame, 4).stench, airAt(windy.frame, 4).stench]).toEqual(['faint', 'none']);
    expect(said(windy.send('look 0 6'))).toContain(
      'in doubt for an Otyugh. It is 2 steps from the breeze',
    );
    expect(said(windy.send('look 0 4'))).toContain('hides any stench');
  });

  it('skittish refuses a shot of 2 caves, and walks back for one of 3', () => {
    const play = corridor(TWO, 'skittish');
    play.send('go 0 3');
    expect(said(play.send('shoot east 2'))).toContain('An arrow flies 3 to 5 caves.');
    expect(play.send('shoot 0 5').events[1]).toMatchObject({ kind: 'shot', distance: 3 });
  });

  it('uncounted tells no count until the last kill, and the count varies', () => {
    const play = corridor(TWO, 'uncounted');
    const { view, events, text } = play.send('shoot 0 5');
    expect([view.otyughsLeft, view.arrows, events.at(-1).left]).toEqual([null, null, null]);
    expect(text.join(' ')).not.toMatch(/1 (Otyugh|arrow)/);
    play.send('explore');
    expect(play.send('shoot 0 7')).toMatchObject({ status: 'won', view: { otyughsLeft: 0 } });
    const counts = range(20).map(
      (seed) =>
        easy('uncounted', seed)
          .spoil()
          .cells.filter(({ otyugh }) => otyugh).length,
    );
    expect([Math.min(...counts), Math.max(...counts)]).toEqual([2, 5]);
  });

  it('carrion keeps a stench after a kill', () => {
    const after = (twists) => airAt(corridor(TWO, twists).send('shoot 0 5'), 3).stench;
    expect(compared('carrion', after)).toEqual(['none', 'faint']);
  });

  it('honeycomb leaves fewer tunnels', () => {
    const [plain, open] = compared(
      'honeycomb',
      (twists) =>
        easy(twists)
          .view()
          .map.filter(({ exits }) => exits.length === 2).length,
    );
    expect(open).toBeLessThan(plain);
  });

  it("bulky shuts a dead Otyugh's cave to every way of walking, but not to arrows", () => {
    const play = corridor(TWO, 'bulky');
    for (const line of ['shoot 0 5', 'explore', 'go 0 4']) play.send(line);
    expect(airAt(play.frame, 5)).toBeUndefined();
    expect(play.frame.choices.map(({ command }) => command)).not.toContain('move east');
    for (const line of ['move east', 'go 0 5', 'explore 0 5'])
      expect(said(play.send(line))).toContain('A dead Otyugh fills (0,5).');
    expect(play.send('go 0 6').ok).toBe(false);
    expect(play.send('shoot 0 7').status).toBe('won');
  });

  it('signless draws no doubts, and lists the caves that clean air rules out', () => {
    const [plain, bare] = compared(
      'signless',
      (twists) => typist(easy(twists, 2)).send('explore').view,
    );
    const listed = ({ clues }) => clues.flatMap(({ near, far }) => [...near, ...far]);
    const hasDoubts = (view) =>
      game.drawing
        .panel(view, 80, 24)
        .slice(0, 12)
        .flat()
        .some(({ text }) => text === '?');
    expect([plain, bare].map(hasDoubts)).toEqual([true, false]);
    expect(listed(bare)).toEqual(expect.arrayContaining(listed(plain)));
    expect(listed(bare).length).toBeGreaterThan(listed(plain).length);
  });

  it('rotten trades an Otyugh for four pits', () => {
    const views = range(12).map((seed) => easy('rotten', seed).view());
    expect(new Set(views.map(({ otyughsLeft }) => otyughsLeft))).toEqual(new Set([1, 2]));
    expect(new Set(views.map(({ pits }) => pits))).toEqual(new Set([5, 6]));
  });

  it('cramped allows no shot from a tunnel', () => {
    const [plain, cramped] = compared('cramped', (twists) => corridor(TWO, twists));
    expect(said(plain.send('shots 0 5'))).toContain('From (0,1)');
    expect(said(cramped.send('shots 0 5'))).not.toContain('From (0,1)');
    expect(said(cramped.send('shoot east 4'))).toContain('no room to draw a bow');
  });

  it.each([
    ['inkless', 'mark 0 5 otyugh', 'mark ROW'],
    ['alone', 'hint', 'hint:'],
  ])('%s refuses "%s", and the help leaves it out', (twist, line, help) => {
    const tried = (twists) => [
      corridor(TWO, twists).send(line).ok,
      said(corridor(TWO, twists).send('help')).includes(help),
    ];
    expect(compared(twist, tried)).toEqual([
      [true, true],
      [false, false],
    ]);
  });
});

describe.each([...ALL, ALL.join()])('under %s', (twists) => {
  const runs = () =>
    ['easy', 'normal'].flatMap((grade) =>
      range(sample(5, 1), 1).map((seed) => begin(game, seed, { grade, twists })),
    );

  it('every clue, hint and verdict is true, and the skilled bot wins', () => {
    for (const run of runs()) {
      expect(letBotPlay(run.copy(), bots, 'skilled').result().status).toBe('won');
      for (const strategy of ['naive', 'random'])
        letBotPlay(run.copy(), { ...bots, mostTurns: 30 }, strategy);
      expectTrueToTheEnd(run);
    }
  });
});

describe('the option', () => {
  it('has one spelling, is in the label and the help, and is left out when empty', () => {
    const run = easy('Alone, edgeless');
    expect(run.start.options.twists).toBe('edgeless,alone');
    expect(game.labelOf(run.start.options)).toBe('puzzle, easy, Edgeless + On Your Own');
    expect(said(typist(run).send('help'))).toContain('Edgeless: Passages cross');
    expect(game.options({ twists: '' })).toStrictEqual({
      mode: 'puzzle',
      grade: 'normal',
      lesson: null,
    });
    const listed = content.list(run.tuning).flatMap(({ kind, id }) => (kind === 'twist' ? id : []));
    expect([listed.length, listed]).toEqual([12, ALL]);
  });

  it('is refused for a lesson, a dungeon or an unknown twist, typed or stored', () => {
    expect(() => game.options({ lesson: 1, twists: 'alone' })).toThrow('A lesson takes no twists');
    expect(() => base.options({ twists: 'alone' })).toThrow('--twists is for --mode puzzle');
    expect(() => game.options({ twists: 'odd' })).toThrow('The twist cannot be "odd"');
    const stored = [{}, { twists: 'odd' }, { twists: '' }, { grade: null, lesson: 1 }].map(
      (change) =>
        is(game.format.options(EDITIONS[1]), { ...easy('alone').start.options, ...change }),
    );
    expect(stored).toEqual([true, false, false, false]);
  });

  it.each(['again', 'next'])('is kept by "%s"', (line) => {
    const play = typist(letBotPlay(easy('carrion'), bots, 'skilled'));
    expect(play.send(line).status).toBe('playing');
    expect(play.run.start.options.twists).toBe('carrion');
  });
});

describe("the page's worker", () => {
  afterEach(() => vi.unstubAllGlobals());

  it('makes the twisted puzzle, which is remembered for those twists alone', async () => {
    const made = [];
    class Worker {
      postMessage(order) {
        const { grade, tuning, seed } = structuredClone(order);
        // From another seed, to show that the run takes this one and makes none of its own.
        made.push(generate(grade, tuning, Dice.seeded(`${seed} apart`)));
        this.onmessage({ data: made[0] });
      }
      terminate() {}
    }
    vi.stubGlobal('Worker', Worker);
    const options = game.options({ grade: 'easy', twists: 'edgeless' });
    await makeReady({ edition: 1, seed: 'worker', options });
    const exitsOf = (twists, seed) => easy(twists, seed).snapshot().state.exits;
    expect(exitsOf('edgeless', 'worker')).toEqual(made[0].exits);
    expect(exitsOf(undefined, 'worker')).not.toEqual(made[0].exits);
    expect(exitsOf('edgeless', 'worker apart')).toEqual(made[0].exits);
  });
});
