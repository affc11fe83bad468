import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { hintedLines, kinds, labyrinth } from '../support/labyrinth.ts';
import { arranged, begin, range, typist } from '../support/runs.ts';

const shareOf = (count, test) => range(count).filter(test).length / count;

describe('arrows', () => {
  it('bend through a tunnel, which costs no distance', () => {
    const play = labyrinth(`
      @─·
        │
        O`);
    expect(play.send('shoot east 1').events).toContainEqual({ kind: 'otyugh-wounded' });
    expect(play.send('s e 1').events).toContainEqual({ kind: 'otyugh-killed' });
    expect(play.frame.view.arrows).toBe(1);
  });

  it('cross a cave in a straight line, and must land exactly', () => {
    const drawing = `
      @─·─O─·
        │ │
        · ·`;
    const results = [1, 2, 3].map(
      (distance) => kinds(labyrinth(drawing).send(`shoot east ${distance}`))[1],
    );
    expect(results).toEqual(['missed', 'otyugh-wounded', 'missed']);
  });

  it('drop in a cave with no exit opposite', () => {
    const play = labyrinth(`
        ·
        │
      @─·
        │
        O`);
    expect(kinds(play.send('shoot east 2'))).toContain('missed');
  });

  it('fly round the edges', () => {
    const play = labyrinth(`
      @ · ·─
          │
      · · O`);
    expect(kinds(play.send('shoot west 1'))).toContain('otyugh-wounded');
  });

  it('cost nothing when the shot is refused, and hurt no thief', () => {
    const play = labyrinth('@─T');
    for (const line of [
      'shoot north 1',
      'shoot east 0',
      'shoot east 6',
      'shoot east x',
      'shoot east 1.5',
    ]) {
      expect(play.send(line), line).toMatchObject({ ok: false, view: { arrows: 3 } });
    }
    for (const _ of range(3)) expect(kinds(play.send('shoot east 1'))).toContain('missed');
    expect(play.send('shoot east 1')).toMatchObject({
      ok: false,
      text: expect.arrayContaining(['You have no arrows.']),
    });
  });
});

describe('clues', () => {
  it.each([
    ['@─O', 'strong'],
    ['@─·─O', 'faint'],
    ['@─·─·─O', 'none'],
    ['O─·─@─·─O', 'strong'],
    ['·─@ O─·', 'none'],
    ['@ · O─·─', 'faint'],
    ['@─·─o', 'faint'],
  ])('smells %s as %s', (drawing, stench) =>
    expect(labyrinth(drawing).frame.view.stench).toBe(stench),
  );

  it('counts an Otyugh once, however many ways lead to it', () => {
    const play = labyrinth(`
      @─·
      │ │
      ·─O`);
    expect(play.frame.view.stench).toBe('faint');
  });

  it('smells nothing of the dead, and leaves old marks as they were smelt', () => {
    const play = labyrinth('@─·─o');
    play.send('east');
    const { view } = play.send('shoot east 1');
    expect(view.cells.map(({ stench, stale }) => [stench, stale])).toEqual([
      ['faint', true],
      ['none', false],
    ]);
  });

  it.each([
    ['@─P', true],
    ['@─·─P', false],
    ['·─@ P─·', false],
    ['@ · P─', true],
  ])('feels a breeze in %s: %s', (drawing, breeze) =>
    expect(labyrinth(drawing).frame.view.breeze).toBe(breeze),
  );
});

describe('dangers', () => {
  it('kills whoever walks in on an unhurt Otyugh, and half of those who walk in on a wounded one', () => {
    const dies = (drawing) => (seed) => labyrinth(drawing, { seed }).send('east').status === 'lost';
    expect(shareOf(50, dies('@─O─·'))).toBe(1);
    expect(shareOf(1000, dies('@─o─·'))).toBeCloseTo(0.5, 1);
  });

  it('takes everything at each fall into a pit', () => {
    const play = labyrinth('G─@─P─A─·');
    for (const line of ['west', 'pick', 'east']) play.send(line);
    expect(play.send('east').view).toMatchObject({
      col: 2,
      arrows: 0,
      gems: { ruby: 0 },
      here: { pit: true },
    });
    for (const line of ['east', 'pick']) play.send(line);
    expect(play.send('west').events).toContainEqual(
      expect.objectContaining({ kind: 'fell', arrows: 1 }),
    );
  });

  it('lets a thief rob a player who shares or swaps cells, and keeps the arrows', () => {
    const gems = () => ({ ruby: 2, emerald: 0, diamond: 1 });
    for (const seed of range(20)) {
      const { view } = labyrinth('@─T ·─·', { seed, gems: gems() }).send('east');
      expect(view).toMatchObject({ arrows: 3, gems: { ruby: 0, diamond: 0 } });
    }
    const robbed = (seed) =>
      kinds(labyrinth('@ T─·─', { seed, exit: 1 }).send('west')).includes('robbed');
    expect(shareOf(1000, robbed)).toBeCloseTo(0.5, 1);
  });

  it('moves nobody but after a move', () => {
    for (const seed of range(20)) {
      const play = labyrinth('@─S─T', { seed });
      for (const line of ['shoot east 1', 'hint', 'map', 'north']) play.send(line);
      expect(play.run.spoil()).toMatchObject({ shadows: [[0, 1]], thieves: [[0, 2]] });
    }
  });

  it('draws a Shadow towards a player within 3 steps, and lets one farther off wander', () => {
    const places = (drawing) =>
      new Set(
        range(60).map((seed) => {
          const play = labyrinth(drawing, { seed });
          play.send('east');
          return play.run.spoil().shadows[0][1];
        }),
      );
    expect(places('@─·─·─·─S─·─·')).toEqual(new Set([3, 4]));
    expect(places('@─·─·─·─·─S─·─·')).toEqual(new Set([4, 5, 6]));
  });

  it('is won by auto about 4 times in 5, and by the right answers always', () => {
    const fight = (answer) => (seed) => {
      const play = labyrinth('@─S─·', { seed });
      expect(play.send('east').view.fight).toMatchObject({ hp: 30, shadowHp: 50 });
      expect(play.send('west').ok).toBe(false);
      while (play.frame.view.fight) play.send(answer(play));
      return play.frame.status === 'playing';
    };
    expect(
      Math.abs(
        shareOf(
          2000,
          fight(() => 'auto'),
        ) - 0.8,
      ),
    ).toBeLessThan(0.04);
    expect(
      shareOf(
        300,
        fight((play) => play.send('hint').suggestions[0]),
      ),
    ).toBe(1);
  });
});

describe('a game', () => {
  it('picks up nothing by walking, and gems or arrows alone when asked', () => {
    const play = labyrinth('@─G─A─·');
    expect(play.send('pick').ok).toBe(false);
    expect(play.send('east').view).toMatchObject({ gems: { ruby: 0 }, here: { gems: 1 } });
    expect(play.send('pick arrows').ok).toBe(false);
    expect(play.send('pick gems')).toMatchObject({
      score: 28,
      view: { gems: { ruby: 1 }, here: { gems: 0 } },
    });
    play.send('east');
    expect(play.send('p').view.arrows).toBe(4);
  });

  it('reads commands loosely, and asks for what is missing', () => {
    const play = labyrinth('·─·─@─·─·');
    const said = ['MOVE East', 'm  w', 'west', 'move', 'e', 's', 'e', '2'].map(
      (line) => play.send(line).understood,
    );
    expect(said).toEqual([
      'move east',
      'move west',
      'move west',
      null,
      'move east',
      null,
      null,
      'shoot east 2',
    ]);
  });

  it('says when no win is left, and not before', () => {
    const play = labyrinth('A─@─·─X', { arrows: 1 });
    expect(kinds(play.send('shoot west 1'))).not.toContain('hopeless');
    for (const line of ['west', 'pick']) play.send(line);
    expect(play.send('shoot east 2')).toMatchObject({
      status: 'playing',
      suggestions: ['reset'],
      view: { hopeless: true },
    });
    expect(play.send('east').ok).toBe(true);
  });

  it('knows that an arrow cannot be carried through a pit, but can be shot over one', () => {
    const hopeless = (drawing) =>
      labyrinth(drawing, { arrows: 2 }).send('shoot east 5').view.hopeless;
    expect(hopeless('@─P─X\n  │\n  ·')).toBe(false);
    expect(hopeless('  ·\n  │\n@─P\n  │\n  X')).toBe(true);
  });

  it('walks through known safe cells, and stops at anything new', () => {
    const play = labyrinth('@─·─·─·─o');
    for (const line of ['east', 'east', 'east']) play.send(line);
    expect(play.send('go 0 4').ok).toBe(false);
    play.send('shoot east 1');
    expect(play.send('go 0 0').view.col).toBe(2);
    expect(play.send('go 0 0').view.col).toBe(0);
  });

  it('shows the whole dungeon after a win, and after a loss only on request', () => {
    const lost = labyrinth('@─O─·─X');
    expect(lost.send('reveal').ok).toBe(false);
    expect(lost.send('east').view.cells).toHaveLength(2);
    expect(lost.send('reveal').view.cells).toHaveLength(4);
    const { frame } = hintedLines(4);
    expect(frame).toMatchObject({ status: 'won', view: { cells: { length: 48 } } });
    expect(frame.view.revealed.route).toHaveLength(frame.view.moves + 1);
  });

  it('resets to the same dungeon as practice, and restarts in another', () => {
    const play = typist(begin(game, 7, { rows: 5 }));
    const dungeon = play.run.spoil();
    play.send(play.frame.choices[0].command);
    expect(play.send('reset')).toMatchObject({ seed: '7', turn: 0, practice: true });
    expect(play.run.spoil()).toEqual(dungeon);
    expect(play.send('restart')).toMatchObject({ turn: 0, practice: false, view: { rows: 5 } });
    expect(play.run.spoil()).not.toEqual(dungeon);
  });

  it('gives away nothing of the unvisited: changing all that is out of sense changes no frame', () => {
    for (const seed of range(100)) {
      const play = typist(
        begin(game, seed, { rows: 12, cols: 12, thieves: 0, shadows: 0, otyughs: 5 }),
      );
      const dice = Dice.seeded(`player ${seed}`);
      const opening = arranged(play.run, () => {});
      const frames = [];
      const played = [];
      for (const _ of range(15)) {
        const line = dice.pick(['hint', 'map', ...play.frame.view.exits, ...play.frame.view.exits]);
        if (kinds(play.send(line)).some((kind) => ['ended', 'hopeless'].includes(kind))) break;
        frames.push(play.frame);
        played.push(line);
      }
      const seen = frames.at(-1)?.view.cells ?? play.frame.view.cells;
      const twin = typist(
        arranged(opening, ({ cells }) => {
          cells.forEach((cell, index) => {
            const gap = Math.min(
              ...seen.map(
                ({ row, col }) =>
                  Math.abs(row - Math.floor(index / 12)) + Math.abs(col - (index % 12)),
              ),
            );
            if (gap > 0) Object.assign(cell, { arrows: 3, gems: ['diamond'] });
            if (gap > 2) Object.assign(cell, { pit: false, otyugh: cell.otyugh ? null : 1 });
          });
        }),
      );
      expect(played.map((line) => twin.send(line))).toEqual(frames);
    }
  });

  it.each([
    ['a player outside the maze', (state) => Object.assign(state, { place: 48 })],
    ['a one-way passage', (state) => state.exits.fill(15, 0, 1)],
    ['a thief outside the maze', (state) => state.thieves.push(99)],
  ])('refuses a save with %s', (_, change) =>
    expect(() => arranged(begin(game), change)).toThrow(/damaged/),
  );
});
