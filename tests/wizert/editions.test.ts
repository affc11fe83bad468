import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { bots } from '../../src/games/wizert/bots/index.ts';
import { tollsOf } from '../../src/games/wizert/bots/tolls.ts';
import { EDITIONS } from '../../src/games/wizert/content/tuning.ts';
import { game } from '../../src/games/wizert/index.ts';
import { content } from '../../src/games/wizert/text/content.ts';
import { retuned } from '../released/retunes.ts';
import { arranged, begin, range, reloaded, typist } from '../support/runs.ts';

const [CLASSIC, RABID] = [EDITIONS.classic[1], EDITIONS.rabid[1]];

function changed(change) {
  const [classic, rabid] = [CLASSIC, RABID].map((table) => ({ 1: { ...table, ...change(table) } }));
  return { ...game, rules: { ...game.rules, editions: { classic, rabid } } };
}

const hunt = (from, seed = 1) => begin(from, seed, { mode: 'rabid' });
const listOf = (run) => content.list(run.tuning, run.start.options);
const textOf = (run, id) => listOf(run).find((each) => each.id === id).text;
const answerTo = (run, line) => typist(run).send(line).text.join('\n');

it('has pools in the order of the released tables', () => {
  const file = readFileSync('tests/released/corpus/wizert.json.br');
  const [{ table }] = JSON.parse(String(brotliDecompressSync(file))).tables;
  const potions = Object.keys(table.potions);
  expect(CLASSIC.pools).toEqual({ enemies: ['goblin', 'orc', 'banshee'], potions, boons: [] });
  expect(RABID.pools).toEqual({
    enemies: Object.keys(table.enemies),
    potions,
    boons: Object.keys(table.hunt.boons),
  });
  expect(RABID.hunt.legend.map(({ letter }) => letter).join('')).toBe('QgobOBhm');
});

describe('with a record in every table and in no pool', () => {
  const grown = changed(({ enemies, potions, hunt }) => ({
    enemies: { troll: { name: 'Troll', hp: 50, attack: 'Stomp', damage: 9 }, ...enemies },
    potions: { tea: { name: 'Tea', restores: 'mp', amount: 1 }, ...potions },
    hunt: {
      ...hunt,
      beats: { troll: ['big'], ...hunt.beats },
      boons: { socks: { name: 'Socks', edge: 'damage', amount: 9 }, ...hunt.boons },
    },
  }));

  it.each(['classic', 'rabid'])('%s plays, reads and lists as it did', (mode) => {
    const allOf = (from, seed) => {
      const run = letBotPlay(begin(from, seed, { mode }), bots, 'skilled');
      return [run.recording, run.snapshot(), run.view(), answerTo(run, 'help'), listOf(run)];
    };
    for (const seed of range(4)) expect(allOf(grown, seed)).toEqual(allOf(game, seed));
  });

  it.each([
    ['boon', ({ boons }) => boons.push('socks')],
    ['enemy', ({ floors }) => Object.assign(floors[1].cells[0], { enemy: 'troll' })],
    ['potion', ({ floors }) => Object.assign(floors[1].cells[0], { potion: 'tea' })],
  ])('a save with the new %s is refused', (_, change) => {
    expect(() => reloaded(hunt(grown))).not.toThrow();
    expect(() => arranged(hunt(grown), (state) => change(state.hunt))).toThrow();
  });
});

describe('under another edition', () => {
  it('help and content give its figures', () => {
    const run = hunt(retuned(game));
    expect(answerTo(run, 'help')).toContain('Fireball: 50 MP for 1 damage');
    expect(textOf(run, 'fireball')).toBe('Costs 50 MP and does 1 damage.');
    expect(textOf(run, 'orc')).toMatch(/^50 HP\. Its Cleave does 1 damage\..* has 62 HP\.$/);
  });

  it('the rules and the key to the maps name its floors and enemies', () => {
    const run = hunt(
      changed(({ enemies, hunt }) => ({
        fleeChance: 0.07,
        enemies: { ...enemies, orc: { ...enemies.orc, name: 'Troll' } },
        hunt: { ...hunt, floors: hunt.floors.slice(1), boss: { id: 'queen', title: 'Empress' } },
      })),
    );
    expect(answerTo(run, 'help')).toMatch(
      /two floors and beat the Empress.*snoring a Troll.* 7% /s,
    );
    letBotPlay(run, bots, 'skilled');
    expect(answerTo(run, 'look')).toContain('Q Empress, g Goblin, o Troll');
  });

  it('a potion is known by what it restores', () => {
    const swapped = changed(({ potions: { health, magicka } }) => ({
      potions: { health: magicka, magicka: health },
    }));
    // Next to the kitchen's `health` potion, whose Goblin is gone, with no MP left.
    const run = arranged(begin(swapped), (state) => {
      Object.assign(state, { place: 7, cameFrom: 7, start: 7, exit: 24, mp: 0 });
      state.rooms[2].enemyHp = 0;
    });
    expect(answerTo(run, 'north')).toContain('It restores 20 MP.');
  });

  it('the skilled bot weighs its enemies', () => {
    const enemies = new Map(Object.entries({ goblin: 5, orc: 8, banshee: 14 }));
    expect(tollsOf(RABID)).toEqual({ enemies, rabid: 22, unknown: 6 });
    const fierce = changed(({ enemies }) => ({
      enemies: { ...enemies, goblin: { ...enemies.goblin, damage: 40 } },
    }));
    const firstSteps = (from) =>
      range(10).map((seed) => letBotPlay(hunt(from, seed), bots, 'skilled').recording.inputs[0]);
    expect(firstSteps(fierce)).not.toEqual(firstSteps(game));
    expect(letBotPlay(hunt(retuned(game)), bots, 'skilled').isFinished).toBe(true);
  });
});

it.each([
  ['classic', { enemy: 3, spell: 2, potion: 2, room: 25 }],
  ['rabid', { enemy: 3, boss: 1, spell: 3, potion: 2, boon: 8, room: 25 }],
])('lists what %s holds', (mode, counts) => {
  const found = {};
  for (const { kind } of listOf(begin(game, 1, { mode }))) found[kind] = (found[kind] ?? 0) + 1;
  expect(found).toEqual(counts);
});

it('describes each thing by the figures of its mode', () => {
  expect(textOf(begin(game), 'orc')).toBe('5 HP. Its Cleave does 3 damage.');
  expect(textOf(hunt(game), 'orc')).toBe(
    '5 HP. Its Cleave does 3 damage. In turn: a blow, a big blow of 6, a rest. Heard as snoring. A rabid one has 17 HP.',
  );
  expect(textOf(begin(game), 'magicka')).toBe('Restores 20 MP.');
  expect(textOf(hunt(game), 'magicka')).toBe('Restores 9 MP.');
  expect(textOf(hunt(game), 'pepper')).toBe('Fireball +2 damage.');
});
