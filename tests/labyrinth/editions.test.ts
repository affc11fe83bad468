import { describe, expect, it } from 'vitest';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { Run } from '../../src/core/sim/run.ts';
import { bots } from '../../src/games/labyrinth/bots/index.ts';
import { PRESETS } from '../../src/games/labyrinth/content/presets.ts';
import { EDITIONS } from '../../src/games/labyrinth/content/tuning.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { labyrinth as manifest } from '../../src/games/labyrinth/manifest.ts';
import { autoWinChance } from '../../src/games/labyrinth/rules/odds.ts';
import { meritOf } from '../../src/games/labyrinth/text/blows.ts';
import { content } from '../../src/games/labyrinth/text/content.ts';
import { retuned } from '../released/retunes.ts';
import { arranged, begin, range, reloaded, typist } from '../support/runs.ts';

const FIRST = EDITIONS.classic[1];

function withTable(table) {
  const editions = { classic: { 1: table }, fair: { 1: table } };
  return { ...game, rules: { ...game.rules, editions } };
}

function listing(run) {
  return content.list(run.tuning, run.start.options);
}

const textOf = (run, id) => listing(run).find((each) => each.id === id).text;

function fighting(run, signal = 'gather') {
  const { hp, shadowHp } = run.tuning.duel;
  return arranged(run, (state) => {
    state.fight = { hp, shadowHp, signal, waiting: 0 };
  });
}

describe.each(['classic', 'fair'])('edition 1 of %s', (mode) => {
  it('has the lists and the constants that the release had in its code', () => {
    const { pools, generator, cellsSearched } = EDITIONS[mode][1];
    expect(pools).toMatchObject({
      gems: ['ruby', 'emerald', 'diamond'],
      signals: ['gather', 'guard', 'drift', 'lunge'],
      blows: ['punch', 'kick', 'dash', 'evade'],
    });
    expect(generator).toMatchObject({
      cellsDrawn: 12_000,
      fairCellsDrawn: 300_000,
      freeTries: 6,
      startsCompared: 12,
      otyughsToLocate: 2,
    });
    expect(cellsSearched).toBe(40_000);
  });

  // One more preset would rename the runs that had its settings.
  it('has the released labels', () => {
    const wanderers = mode === 'fair' ? { thieves: 0, shadows: 0 } : {};
    const labels = PRESETS.map(({ options }) =>
      game.labelOf(game.options({ ...options, ...wanderers, mode })),
    );
    expect(labels).toEqual(
      [', First hunt', '', ', Wraparound', ', Deep caves', ', The Abyss'].map((end) => mode + end),
    );
  });
});

describe('a gem, a signal and a blow that are in no pool', () => {
  const rows = Object.entries({ howl: FIRST.duel.grades.lunge, ...FIRST.duel.grades });
  const grades = Object.fromEntries(rows.map(([id, row]) => [id, { bite: 'best', ...row }]));
  const table = {
    ...FIRST,
    points: { opal: 99, ...FIRST.points },
    duel: { ...FIRST.duel, grades },
  };
  const grown = withTable(table);

  it.each([
    ['skilled', { shadows: 6 }],
    ['naive', { shadows: 6 }],
    ['random', { shadows: 6 }],
    ['skilled', { mode: 'fair' }],
  ])('change nothing in %s play of %o', (strategy, settings) => {
    for (const seed of range(2)) {
      const [before, after] = [game, grown].map((each) => {
        const run = letBotPlay(begin(each, seed, settings), { ...bots, mostTurns: 150 }, strategy);
        return JSON.stringify([run.recording.inputs, run.snapshot(), run.view(), listing(run)]);
      });
      expect(after).toBe(before);
    }
  });

  it('are refused in a save and as an input', () => {
    const run = begin(grown);
    expect(() => arranged(run, (state) => state.cells[0].gems.push('opal'))).toThrow();
    expect(() => arranged(run, (state) => Object.assign(state.gems, { opal: 0 }))).toThrow();
    expect(() => fighting(run, 'howl')).toThrow();
    expect(fighting(run).play({ kind: 'bite' }).refusal).toEqual({ kind: 'no-such-blow' });
  });
});

describe('an edition with other pools', () => {
  const pools = { gems: ['diamond', 'ruby'], signals: ['lunge'], blows: ['evade', 'kick'] };
  const later = withTable({ ...FIRST, pools });

  it('holds only its own gems, in its own order', () => {
    const run = arranged(begin(later), (state) => {
      Object.assign(state.cells[state.place], { gems: ['ruby', 'diamond'], arrows: 0 });
    });
    expect(run.snapshot().state.cells.flatMap(({ gems }) => gems)).not.toContain('emerald');
    const play = typist(run);
    expect(play.send('map').text.join(' ')).toContain('1 diamond and 1 ruby');
    expect(play.send('pick gems').text).toContain('You pick up 1 diamond and 1 ruby.');
    expect(Object.keys(reloaded(run).view().gems)).toEqual(pools.gems);
  });

  it('numbers, teaches and plays only its own blows', () => {
    const play = typist(fighting(begin(later), 'lunge'));
    expect(game.words.menu(play.frame.view)).toContain('1 Evade, 2 Kick, 3 Auto');
    expect(play.send('help').text).toContain('A Shadow signals each move. Evade its lunge.');
    expect(play.send('pick').text).toContain('Not with a Shadow on you! Evade or kick.');
    expect(play.send('punch').ok).toBe(false);
    for (const strategy of ['naive', 'skilled']) {
      const bot = bots.create(strategy, null, {}, play.run.tuning);
      expect(bot.next(play.frame.view)).toEqual({ kind: 'evade' });
    }
    expect(play.send('1').events[0]).toMatchObject({ blow: 'evade', signal: 'lunge' });
  });
});

describe('a retuned edition', () => {
  const later = retuned(game);
  const helpOf = (run) => typist(run).send('help').text.join('\n');

  it('gives its figures in help, and leaves edition 1 its own', () => {
    expect(helpOf(begin(later))).toMatch(/One arrow kills one\.[\s\S]*N is 1 to 2 caves/);
    const old = helpOf(Run.begin(later, '1', game.options({}), 1));
    expect(old).toMatch(/Two arrows kill one\.[\s\S]*N is 1 to 5 caves/);
    expect(old).toContain(
      'Punch as it gathers darkness, kick its guard, dash as it drifts back, and evade its lunge.',
    );
  });

  it('gives its figures in the content and on the buttons', () => {
    const run = begin(later);
    expect(textOf(run, 'arrow')).toMatch(/You start with 9.*up to 2 caves/);
    expect(textOf(run, 'shadow')).toMatch(/100% of your moves.*500 HP against your 5/);
    expect(textOf(run, 'pit')).toContain('each 3 caves');
    expect(meritOf('auto', run.tuning)).toBe('wins 0 in 5');
    expect(meritOf('auto', FIRST)).toBe('wins 4 in 5');
    expect(meritOf('dash', FIRST)).toBe('beats its drifting');
  });

  it('says how many more arrows a kill will take', () => {
    const tough = withTable({ ...FIRST, otyughHits: 3 });
    const run = letBotPlay(begin(tough, 1, { mode: 'fair' }), bots, 'skilled');
    expect(run.result().status).toBe('won');
    const play = typist(Run.from(tough, run.start));
    const told = run.recording.inputs.flatMap((line) => play.send(line).text).join(' ');
    expect(told).toMatch(/Two more arrows will kill it.*One more arrow will kill it/);
  });
});

it("works out auto's chance from the table", () => {
  // Only the best of four blows deals anything, and any other is fatal.
  const miss = { dealt: [0, 0], taken: [1, 1] };
  const damage = { best: { dealt: [1, 1], taken: [0, 0] }, fair: miss, poor: miss };
  const duel = { ...FIRST.duel, hp: 1, shadowHp: 2, damage };
  expect(autoWinChance({ ...FIRST, duel })).toBeCloseTo(1 / 16);
});

// A manifest may not load the table.
it("has the newest edition's figure in the help for --pits", () => {
  const { help } = manifest.flags.find(({ name }) => name === 'pits');
  expect(help).toContain(`each ${begin(game).tuning.cavesToAPit} caves`);
});

describe('the content', () => {
  it.each([
    ['classic', { monster: 3, signal: 4, blow: 4, trap: 1, weapon: 1, gem: 3 }],
    ['fair', { monster: 1, trap: 1, weapon: 1, gem: 3 }],
  ])('of %s has all that it can hold', (mode, expected) => {
    const counts = {};
    for (const { kind } of listing(begin(game, 1, { mode })))
      counts[kind] = (counts[kind] ?? 0) + 1;
    expect(counts).toEqual(expected);
  });

  it('describes each from its figures', () => {
    const run = begin(game);
    expect(textOf(run, 'emerald')).toBe('It scores 40, and lies in hoards of 1 to 3 gems.');
    expect(textOf(run, 'shadow')).toBe(
      'It moves on 50% of your moves, and hunts you within 3 steps. It fights with 50 HP against your 30. Beating it scores 50. Auto wins 4 in 5.',
    );
    expect(textOf(run, 'kick')).toBe(
      'Against its guard, you deal 12 to 17 and take 0 to 1. Against its gathering and its lunge, you deal 6 to 10 and take 2 to 5. Against its drifting, you deal 1 to 3 and take 5 to 9.',
    );
  });
});
