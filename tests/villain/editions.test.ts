import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { bots } from '../../src/games/villain/bots/index.ts';
import { EDITIONS } from '../../src/games/villain/content/tuning.ts';
import { game } from '../../src/games/villain/index.ts';
import { content } from '../../src/games/villain/text/content.ts';
import { retuned } from '../released/retunes.ts';
import { arranged, begin, reloaded, typist } from '../support/runs.ts';
import { said, TUNING } from '../support/villain.ts';

const TABLES = 'areas heroes twists encounters boons gear spells summons items skills'.split(' ');

/** The game with these tables as its editions 1, 2 and so on. */
function withEditions(...tables) {
  const editions = Object.fromEntries(tables.map((table, index) => [index + 1, table]));
  const modes = { career: editions, copy: editions, daily: editions };
  return { ...game, rules: { ...game.rules, editions: modes } };
}

/** Each table begins with a copy of its pool's first record, under the id `extra`. */
const GROWN = { ...TUNING };
for (const name of TABLES)
  GROWN[name] = { extra: TUNING[name][TUNING.pools[name][0]], ...TUNING[name] };

const listOf = (run) => content.list(run.tuning, run.start.options);
const textOf = (run, thing) => listOf(run).find(({ kind, id }) => `${kind} ${id}` === thing).text;

it.each(['career', 'daily'])('%s has pools in the order that was released', (mode) => {
  const corpus = brotliDecompressSync(readFileSync('tests/released/corpus/villain.json.br'));
  const { table } = JSON.parse(String(corpus)).tables.find(({ options }) => options.mode === mode);
  const { pools, staple, base } = EDITIONS[mode][1];
  expect(pools).toEqual({
    ...Object.fromEntries(TABLES.map((name) => [name, Object.keys(table[name])])),
    paths: ['horde', 'caster', 'duellist'],
    stock: ['gear', 'gear', 'gear', 'spell', 'spell', 'summon'],
    bossDrops: ['gear', 'spell', 'summon'],
    slots: ['weapon', 'armour', 'trinket'],
    statuses: 'burn poison chill curse stun shield taunt might thorns wary'.split(' '),
  });
  expect(staple).toBe(`item ${Object.keys(table.items)[0]}`);
  expect(base).toEqual(table.base);
});

describe('with a record in every table and in no pool', () => {
  const grown = withEditions(GROWN);

  it.each([
    ['career', 'random', 2],
    ['career', 'naive', 2],
    ['daily', 'naive', 1],
  ])('a %s by the %s bot plays and lists as it did', (mode, strategy, raids) => {
    const allOf = (from) => {
      const run = letBotPlay(begin(from, 1, { mode }), bots, strategy, { raids });
      return [run.recording, run.snapshot(), run.view(), listOf(run)];
    };
    expect(allOf(grown)).toEqual(allOf(game));
  });

  it('the lair has the same menus', () => {
    const [now, before] = [grown, game].map((from) => typist(begin(from)));
    for (const line of ['start', 'shop', 'equipment', 'upgrade', 'statuses'])
      expect(now.send(line)).toEqual(before.send(line));
  });

  it.each([
    ['ware', ({ villain }) => villain.stock.push('spell extra')],
    ['skill', ({ villain }) => Object.assign(villain.skills, { extra: 0 })],
    ['slot', ({ villain }) => Object.assign(villain.worn, { extra: null })],
    ['boon', ({ raid }) => raid.boons.push('extra')],
    ['event', ({ raid }) => raid.met.push('extra')],
    ['area', ({ raid }) => Object.assign(raid.road, { area: 'extra' })],
    ['twist', ({ raid }) => Object.assign(raid.road, { twist: 'extra' })],
    ['hero', ({ raid }) => Object.assign(raid.field.fighters[1], { kind: 'extra' })],
  ])('a save with the new %s is refused', (_, change) => {
    const run = begin(grown);
    run.play({ verb: 'raid' });
    expect(() => reloaded(run)).not.toThrow();
    expect(() => arranged(run, change)).toThrow();
  });
});

describe('under another edition', () => {
  it('help, menus, endings and content give its figures', () => {
    const run = begin(retuned(game));
    expect(textOf(run, 'enemy farmer')).toMatch(/^182 health/);
    expect(said(typist(run).send('help'))).toMatch(/0% of the loot.*with 0% of it.*keep 1% of it/);
    run.play({ verb: 'raid' });
    const play = typist(
      arranged(run, ({ raid: { field } }) => {
        field.fighters = [field.fighters[0], { ...field.fighters[1], hp: 1 }];
      }),
    );
    expect(play.send('strike').view.screen).toBe('boon');
    expect(said(play.send('1'))).toContain('Retreat with 1% of the gold');
    expect(said(play.send('retreat'))).toContain('You slip home with 1% of your loot.');
    expect(said(typist(reloaded(play.run)).frame)).toContain('with 1% of your loot.');
  });

  it('a released villain moves on to one with a new skill, slot and status', () => {
    const { skills, slots, statuses } = TUNING.pools;
    const more = { skills: [...skills, 'extra'], slots: [...slots, 'hat'] };
    const pools = { ...TUNING.pools, ...more, statuses: [...statuses, 'fear'] };
    const run = arranged(begin(game), ({ villain }) => Object.assign(villain, { experience: 30 }));
    const later = withEditions(TUNING, { ...GROWN, pools });
    const play = typist(reloaded(Object.assign(run, { game: later })));
    expect(play.frame.view.statuses).toEqual(statuses);
    for (const line of ['start', 'battle', 'flee', 'yes', 'upgrade', 'train extra'])
      expect(play.send(line).ok, line).toBe(true);
    expect(reloaded(play.run).view()).toMatchObject({ maxHp: 112, statuses: pools.statuses });
  });

  it('the skilled bot buys its staple, and passes over a skill that it lacks', () => {
    const pools = { ...TUNING.pools, skills: ['mana'] };
    const table = { ...TUNING, pools, staple: 'item salts', firstStock: ['item salts'] };
    const run = arranged(begin(withEditions(table)), ({ villain }) => {
      villain.experience = 30;
    });
    letBotPlay(run, { ...bots, isDone: ({ depth }) => depth > 0 }, 'skilled');
    const { owned, skills } = run.snapshot().state.villain;
    expect([owned['item salts'], skills]).toEqual([2, { mana: 1 }]);
  });
});

const ANY_RAID = {
  area: 6,
  enemy: 24,
  boss: 6,
  item: 8,
  boon: 26,
  twist: 5,
  event: 15,
  status: 10,
};

it.each([
  ['career', { gear: 24, spell: 20, summon: 12, skill: 4, page: 12 }],
  ['daily', { gear: 4, spell: 4, summon: 8 }],
])('lists what a %s can hold', (mode, counts) => {
  const kinds = listOf(begin(game, 1, { mode })).map(({ kind }) => kind);
  const found = kinds.map((kind) => [kind, kinds.filter((each) => each === kind).length]);
  expect(Object.fromEntries(found)).toEqual({ ...ANY_RAID, ...counts });
});

it.each([
  ['spell firebolt', '15 mana. 15 damage, 6 burn. Costs 80 gold.'],
  ['gear wand', 'Common weapon. Strike: 7 damage, +8 mana; +25% spell power. Costs 120 gold.'],
  ['enemy boar', '32 health. Paw the Ground: 4 shield to self; Charge at you: 14 damage.'],
  ['boon belfry', 'As a battle begins: calls a Bat. For a horde build, once a raid.'],
  ['twist caravan', '+100% gold.'],
])('describes the %s', (thing, text) => {
  expect(textOf(begin(game), thing)).toBe(text);
});
