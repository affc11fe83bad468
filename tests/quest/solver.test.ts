import { describe, expect, it } from 'vitest';
import { checkData, checkText } from '../../src/games/quest/authoring/check.ts';
import { prove } from '../../src/games/quest/rules/solver/prove.ts';
import { readingOf } from '../../src/games/quest/rules/world/read.ts';
import { combWorld } from '../support/large-worlds.ts';
import { plainSearch } from '../support/plain-search.ts';
import { quest, said } from '../support/quest.ts';

describe('a planted fault', () => {
  const world = (rest) => `title: Fault\nmap: hall yard shed\nstart: hall\n${rest}`;

  function expectTrap(text, cause) {
    const { verdict, walkthrough, problems } = checkText(text);
    expect(verdict).toBe('dead-end');
    expect(problems[0].message).toContain(cause);
    const play = quest(text, walkthrough);
    expect(play.frame.status).toBe('playing');
    expect(
      plainSearch(readingOf(play.run.start.options.world).world).canWin(play.run.snapshot().state),
    ).toBe(false);
    expect(said(play.send('hint'))).toContain('You cannot win from here');
    return walkthrough;
  }

  it('a key behind its own door', () => {
    const report = checkText(
      world(`
places: {hall: Hall., yard: {text: Yard., east: {until: unlock}}, shed: Shed.}
items: {key: {in: shed}}
things: {door: {in: yard}}
events:
  rest: {do: sit, at: shed, text: Ah., wins: yes}
  unlock: {do: use key on door, text: Click.}`),
    );
    expect(report.verdict).toBe('unwinnable');
    expect(report.problems).toEqual([
      { line: 10, column: 3, message: expect.stringMatching(/"unlock".*"key".*Shed/) },
    ]);
  });

  it('an item left beyond a one-way drop', () => {
    const trap = expectTrap(
      world(`
places: {hall: Hall., yard: {text: Yard., east: {one way: Too steep.}}, shed: Shed.}
items: {rope: {in: hall}}
events: {climb out: {do: climb rope, at: shed, text: Up., wins: yes}}`),
      'Shed',
    );
    expect(trap).toEqual(['east', 'east']);
  });

  it('one coin that two puzzles need', () => {
    expectTrap(
      world(`
places: {hall: Hall., yard: Yard., shed: Shed.}
items: {coin: {in: hall}}
things: {well: {in: yard}, slot: {in: shed}}
events:
  wish: {do: throw coin in well, uses up: coin, text: Plop.}
  pay: {do: put coin in slot, uses up: coin, text: Ding., wins: yes}`),
      '"wish"',
    );
  });

  it('a danger that must be crossed on the last heart', () => {
    expectTrap(
      world(`
places: {hall: Hall., yard: {text: Yard., danger: Thorns.}, shed: Shed.}
events: {rest: {do: sit, at: shed, text: Ah., wins: yes}}`),
      'Yard',
    );
  });

  it('events that need each other', () => {
    const report = checkText(
      world(`
places: {hall: Hall., yard: Yard., shed: Shed.}
events:
  hen: {do: sing, after: egg, text: Cluck.}
  egg: {do: dance, after: hen, text: Crack., wins: yes}`),
    );
    expect(report.verdict).toBe('unwinnable');
    expect(report.problems[0].message).toMatch(/"hen".*waits for "egg"/);
  });
});

describe('a large world', () => {
  it.each([
    [5, 5, 12, 'until'],
    [10, 25, 60, 'until'],
    [10, 25, 60, 'without'],
  ])('of %i by %i with %i keys (%s) is proved', (rows, cols, keys, door) => {
    expect(checkData(combWorld(rows, cols, keys, door)).verdict).toBe('proved');
  });

  it('is unknown when the budget runs out, and never proved', () => {
    const { world } = readingOf(combWorld(10, 25, 60));
    expect(prove(world, 1000).verdict).toBe('unknown');
  });
});
