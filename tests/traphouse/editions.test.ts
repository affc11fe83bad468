import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { is } from 'valibot';
import { describe, expect, it } from 'vitest';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { setupFor } from '../../src/core/sim/editions.ts';
import { nextErrand } from '../../src/games/traphouse/bots/errands.ts';
import { bots } from '../../src/games/traphouse/bots/index.ts';
import { SkilledBot } from '../../src/games/traphouse/bots/skilled.ts';
import { weaponsIn } from '../../src/games/traphouse/content/pools.ts';
import { EDITIONS } from '../../src/games/traphouse/content/tuning.ts';
import { game } from '../../src/games/traphouse/index.ts';
import { generateFloor } from '../../src/games/traphouse/rules/floors.ts';
import { BUTTONS, IDLE } from '../../src/games/traphouse/rules/input.ts';
import { content } from '../../src/games/traphouse/text/content.ts';
import { lootEffect } from '../../src/games/traphouse/text/loot.ts';
import { retuned } from '../released/retunes.ts';
import { arranged, begin, range, reloaded, typist } from '../support/runs.ts';
import { shooter } from '../support/traphouse.ts';

const MODES = ['run', 'easy', 'range'];
const FIRST = EDITIONS.run[1];

/** The game with a second edition of each mode, which differs from the first by `changes`. */
function withEdition(changes) {
  const later = { ...FIRST, ...changes };
  const editions = Object.fromEntries(MODES.map((mode) => [mode, { ...EDITIONS[mode], 2: later }]));
  return { ...game, rules: { ...game.rules, editions } };
}

function listOf(edited, mode) {
  const { tuning, start } = begin(edited, 1, { mode });
  return content.list(tuning, start.options);
}

const textOf = (edited, mode, id) => listOf(edited, mode).find((each) => each.id === id).text;

describe('the pools', () => {
  const file = readFileSync('tests/released/corpus/traphouse.json.br');
  const { tables } = JSON.parse(String(brotliDecompressSync(file)));

  it.each(MODES)('of %s are in the order that the release drew by', (mode) => {
    const { table } = tables.find(({ options }) => options.mode === mode);
    const rooms = Object.entries(table.designs).map(([kind, each]) => [kind, Object.keys(each)]);
    expect(EDITIONS[mode][1].pools).toEqual({
      guns: Object.keys(table.guns),
      blades: Object.keys(table.blades),
      potions: Object.keys(table.potions),
      perks: Object.keys(table.perks),
      monsters: Object.keys(table.breeds),
      rooms: Object.fromEntries(rooms),
      looks: ['manor', 'crypt', 'furnace'],
    });
  });

  it('hold all that chests, waves and bosses bring, or its saves would not open', () => {
    for (const table of Object.values(EDITIONS).flatMap(Object.values)) {
      const { pools, loot, families, breeds, player } = table;
      const brought = [
        ...loot.map(({ id }) => id),
        ...families.flatMap(({ members }) => members.map(({ kind }) => kind)),
        ...pools.monsters.flatMap((id) => breeds[id].phases ?? []).flatMap((each) => each.minions),
      ];
      const held = [...weaponsIn(pools), ...pools.potions, ...pools.monsters, 'refill', 'ammo'];
      expect(brought.filter((id) => !held.includes(id))).toEqual([]);
      expect(game.format.readInput(`0,0,0,0,${player.potionSlots},0`)).toBeDefined();
    }
  });
});

describe('a record in every table', () => {
  // It goes first, where it would upset any order that came from the keys.
  const plus = (table, id) => ({ [id]: Object.values(table)[0], ...table });
  const designs = Object.entries(FIRST.designs).map(([kind, each]) => [kind, plus(each, 'attic')]);
  const records = {
    guns: plus(FIRST.guns, 'musket'),
    blades: plus(FIRST.blades, 'axe'),
    potions: plus(FIRST.potions, 'luck'),
    perks: plus(FIRST.perks, 'lucky'),
    attacks: plus(FIRST.attacks, 'kick'),
    breeds: plus(FIRST.breeds, 'imp'),
    designs: Object.fromEntries(designs),
  };
  const grown = withEdition(records);

  it.each(MODES)('and in no pool leaves %s as it was', (mode) => {
    const [before, after] = [withEdition({}), grown].map((each) => {
      const run = letBotPlay(begin(each, 1, { mode }), { ...bots, mostTurns: 400 }, 'skilled');
      const { state, dice } = reloaded(run).snapshot();
      return JSON.stringify([state, dice, run.view(), listOf(each, mode)]);
    });
    expect(after).toBe(before);
  });

  it('and in no pool leaves the floors and the perks on offer as they were', () => {
    const onStairs = ({ floor }) => Object.assign(floor.rooms[0], { kind: 'stairs' });
    const [before, after] = [game, grown].map((each) =>
      range(6, 1).map((seed) => {
        const run = arranged(begin(each, seed), onStairs);
        run.play({ ...IDLE, buttons: BUTTONS.use });
        return { perks: run.view().perks, floor: generateFloor(seed, seed, run.tuning) };
      }),
    );
    expect(before[0].perks).toHaveLength(3);
    expect(after).toEqual(before);
  });

  it.each([
    ['gun', ({ players: [player] }) => player.guns.push({ ...player.guns[0], id: 'musket' })],
    ['blade', ({ players: [player] }) => Object.assign(player, { blade: 'axe' })],
    ['potion', ({ players: [player] }) => player.potions.fill('luck')],
    ['perk', ({ players: [player] }) => Object.assign(player.perks, { lucky: 1 })],
    ['monster', ({ monsters }) => Object.assign(monsters[0], { kind: 'imp' })],
    ['attack', ({ monsters }) => Object.assign(monsters[0], { attack: 'kick' })],
  ])('and in no pool is refused as a saved %s', (_, change) => {
    expect(() => arranged(begin(grown, 1, { mode: 'range' }), change)).toThrow(/damaged/);
  });

  it('is an option only in an edition that pools it', async () => {
    const asked = { mode: 'range', weapon: 'musket', targets: ['imp'] };
    const pools = { ...FIRST.pools, guns: ['m1911', 'musket'], monsters: ['imp'] };
    expect(is(game.format.options({ ...FIRST, ...records }), asked)).toBe(false);
    expect(is(game.format.options({ ...FIRST, ...records, pools }), asked)).toBe(true);
    const setup = setupFor(withEdition({ pools }), { mode: 'range', weapon: 'ksg', edition: 2 });
    await expect(setup).rejects.toThrow('edition 2 does not have');
  });

  it('can be taken from the rack, drunk and saved once it is pooled', () => {
    const potions = { ...FIRST.potions, luck: FIRST.potions.speed };
    const later = withEdition({ potions, pools: { ...FIRST.pools, potions: ['luck'] } });
    const atRack = ({ players: [player], items }) =>
      Object.assign(player, { x: items.at(-1).x, y: items.at(-1).y });
    const run = shooter(arranged(begin(later, 1, { mode: 'range' }), atRack));
    run.tick({ hold: ['use'] });
    run.tick({ hold: ['drink'], ticks: 2 });
    expect(reloaded(run.play.run).view().player.effects).toEqual([{ potion: 'luck', ticks: 1199 }]);
  });
});

describe('a retuned edition', () => {
  const later = retuned(game);
  const smallPack = withEdition({ player: { ...FIRST.player, potionSlots: 2, gunSlots: 1 } });

  it('is described by its own figures', () => {
    const potions = {
      ...FIRST.potions,
      speed: { ...FIRST.potions.speed, factor: 1.1, ticks: 100 },
    };
    expect(lootEffect('m1911', begin(later).tuning)).toBe('90 damage, 4 a second');
    expect(textOf(later, 'run', 'm1911')).toMatch(/^90 damage.* Holds 2,/);
    expect(textOf(later, 'run', 'skeleton')).toMatch(/^90 HP, 35 px\/s/);
    expect(textOf(withEdition({ potions }), 'run', 'speed')).toBe(
      '+10% speed and attack speed for 1.67 s.',
    );
  });

  it('has its own potion slots, in help and in play', () => {
    const play = typist(begin(smallPack));
    expect(play.send('help').text).toContain('potion: a slot from 1 to 2');
    expect(play.send({ potion: 3 }).text).toEqual(['"potion" must be a slot from 1 to 2.']);
    play.run.play({ ...IDLE, potion: 3 });
    expect(reloaded(play.run).view().player.potionSlot).toBe(0);
  });

  it('has the bot choose its gun by the new figures', () => {
    const guns = { ...FIRST.guns, mp40: { ...FIRST.guns.mp40, damage: 1 } };
    const swaps = (edited) => {
      const run = begin(edited, 1, { mode: 'range', weapon: 'mp40' });
      return (
        (bots.create('skilled', null, {}, run.tuning).next(run.view()).buttons & BUTTONS.swap) > 0
      );
    };
    expect([game, withEdition({ guns })].map(swaps)).toEqual([false, true]);
  });

  it('has the bot sprint on a smaller store of stamina', () => {
    const run = begin(later);
    expect(new SkilledBot(run.tuning).play(run.view()).buttons & BUTTONS.sprint).not.toBe(0);
  });

  it('has the bot leave a gun that it has no slot for', () => {
    const errand = (edited) => {
      const run = begin(edited, 1, { mode: 'range' });
      return nextErrand(run.view(), run.tuning, new Set(), () => 0).loot;
    };
    expect([game, smallPack].map(errand)).toEqual(['desert-eagle', 'sword']);
  });
});

describe('the listing of content', () => {
  const RANGE = { weapon: 11, potion: 5, monster: 10, boss: 1 };
  const HOUSE = { ...RANGE, pickup: 2, perk: 18, trap: 4, room: 37 };

  it.each([
    ['run', HOUSE],
    ['easy', HOUSE],
    ['range', { ...RANGE, weapon: 32, monster: 30, boss: 7, trap: 9 }],
  ])('counts what %s can hold', (mode, expected) => {
    const counts = {};
    for (const { kind } of listOf(game, mode)) counts[kind] = (counts[kind] ?? 0) + 1;
    expect(counts).toEqual(expected);
  });

  it.each([
    [
      'run',
      'ksg',
      '12 × 20 damage, 1 a second. Holds 6, with 30 in reserve. Reloads in 0.25 s a shell.',
    ],
    ['run', 'hair-trigger', 'Fire 20% faster. Can be taken up to 3 times.'],
    ['run', 'giant', '100 HP, 30 px/s, 25 points. Hammer (25 damage).'],
    ['easy', 'giant', '100 HP, 30 px/s, 25 points. Hammer (12.5 damage).'],
    [
      'run',
      'vent',
      '10 damage to you, and 30 to a monster. Springs every 3 s, after 0.7 s of warning.',
    ],
    ['run', 'infernalForge', "A boss's arena, 19 by 13 tiles, with 16 fire vents and 2 barrels."],
  ])('in %s describes %s', (mode, id, text) => {
    expect(textOf(game, mode, id)).toBe(text);
  });
});
