import { describe, expect, it } from 'vitest';
import { game } from '../../src/games/villain/index.ts';
import { WARES } from '../../src/games/villain/rules/types.ts';
import { priceOf, salePriceOf, waresOf } from '../../src/games/villain/rules/wares.ts';
import { widthOf } from '../../src/kit/layout.ts';
import { sandbox } from '../support/command.ts';
import { begin, range, reloaded, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import {
  battle,
  crowdedBattle,
  lair,
  movesOf,
  randomPlay,
  said,
  TUNING,
} from '../support/villain.ts';

const labels = (frame) => frame.text.filter((line) => /^\d+ - /.test(line));
const hero = (field) => field.fighters.find(({ side }) => side === 'hero');

it('shops, raids, dies, upgrades and comes back stronger through the real command', async () => {
  const box = sandbox();
  const program = box.begin(['villain', '--seed', '3', '--save', 'villain.json', '--json']);
  expect((await program.frame()).view).toMatchObject({
    screen: 'start',
    gold: 300,
    hp: 100,
    mana: 100,
  });
  expect(labels(await program.send('1')).slice(0, 4)).toEqual([
    '1 - Battle',
    '2 - Shop',
    '3 - Equipment',
    '4 - Upgrade',
  ]);
  await program.send('2');
  expect(said(await program.send('buy sabre'))).toContain('Buy Sabre for 120 gold?');
  expect((await program.send('no')).view).toMatchObject({ screen: 'shop', gold: 300 });
  await program.send('buy sabre');
  expect(await program.send('yes')).toMatchObject({
    text: expect.arrayContaining(['Receipt: bought Sabre for 120 gold. You have 180 gold.']),
    view: { screen: 'shop' },
  });
  expect(await program.send('buy drake')).toMatchObject({
    ok: false,
    text: expect.arrayContaining(['Not enough gold. Drake needs 160 more gold.']),
  });
  for (const line of ['back', 'equipment']) await program.send(line);
  expect(said(await program.send('weapon'))).toMatch(/Sabre.*You wear Keeper's Crook/);
  expect(said(await program.send('equip sabre'))).toContain('Sabre is now equipped.');

  let frame = await program.send('battle');
  expect(labels(frame)).toEqual(['1 - Attack', '2 - Items', '3 - Quit']);
  for (const line of ['1', '1']) await program.send(line);
  expect((await program.send('1')).view.summons).toMatchObject([{ name: 'Skeleton' }]);
  for (const line of ['attack', 'cast']) await program.send(line);
  const [, second] = (await program.send('cast firebolt')).view.enemies;
  expect(movesOf(await program.send('2'), 'Firebolt')[0].changes[0].to.name).toBe(second.name);
  const kinds = new Set();
  for (frame = await program.send('use health potion'); frame.view.screen !== 'summary'; ) {
    frame = await program.send(
      frame.view.screen === 'battle' ? 'strike' : frame.choices[0].command,
    );
    for (const { kind } of frame.events) kinds.add(kind);
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(['fell', 'dropped', 'victory', 'levelled', 'ended', 'page']),
  );
  expect(frame.view.summary).toMatchObject({
    ending: 'fell',
    kept: Math.floor(frame.view.summary.gold / 2),
  });
  for (const line of ['lair', 'upgrade', 'train health', 'upgrade sabre'])
    expect((await program.send(line)).ok, line).toBe(true);
  await program.send('quit');
  await program.exited;

  const [, raid] = box.frames(['villain', '--save', 'villain.json'], ['battle']);
  expect(raid.view).toMatchObject({ hp: 112, depth: 1, summons: [], boons: [] });
});

it('keeps a daily raid apart from the villain, and banks nothing from it', () => {
  const box = sandbox();
  box.run(['villain', '--plain'], ['1', 'shop', 'buy sabre', 'yes']);
  const daily = box.run(
    ['villain', '--daily', '--plain'],
    ['1', 'strike 1', 'strike 1', 'strike 1', 'flee', 'yes', '1'],
  ).stdout;
  expect(daily).toMatch(/You keep 0 of.*Try again.*practice/s);
  expect(box.run(['villain', '--plain']).stdout).toContain('You have 180 gold');
});

describe('a raid', () => {
  const rich = (field) => Object.assign(field, { gold: 100 });

  it('lets the heroes act when the villain flees, and keeps three quarters', () => {
    const play = battle({ heroes: ['miner'], change: rich });
    expect(play.send('3').view.screen).toBe('flee');
    expect(play.send('no').view).toMatchObject({ screen: 'battle', hp: 100 });
    play.send('flee');
    const frame = play.send('yes');
    expect(movesOf(frame, 'Pick')).toHaveLength(1);
    expect(frame.view.gold).toBe(375);
  });

  it('keeps all the gold on a retreat, and then changes the shop', () => {
    const play = battle({ change: (field) => Object.assign(hero(rich(field)), { hp: 1 }) });
    const stock = () => play.run.snapshot().state.villain.stock.join();
    const before = stock();
    expect(play.send('strike').choices).toHaveLength(3);
    expect(play.send('1').choices.map(({ command }) => command.split(' ')[0])).toEqual([
      'go',
      'go',
      'retreat',
    ]);
    expect(play.send('retreat').view.gold).toBe(412);
    const after = stock();
    for (const line of ['shop', 'back', 'shop']) play.send(line);
    expect([after === before, stock() === after]).toEqual([false, true]);
  });

  it('looks at items for free, and suspends on quit', () => {
    const play = battle({ heroes: ['miner'] });
    for (const line of ['items', 'back', 'quit'])
      expect(play.send(line).view).toMatchObject({ hp: 100, round: 1 });
  });

  it('is lost if the villain falls with the last hero, and no reload undoes it', () => {
    const play = battle({
      change(field) {
        field.fighters[0].hp = 1;
        Object.assign(hero(field), { hp: 1, statuses: { thorns: 5 } });
      },
    });
    expect(play.send('strike').events.map(({ kind }) => kind)).toEqual(['move', 'fell', 'ended']);
    expect(typist(reloaded(play.run)).frame.view.summary.ending).toBe('fell');
  });

  it('gives the same drops after a reload', () => {
    for (const seed of range(30)) {
      const play = battle({ seed, change: (field) => Object.assign(hero(field), { hp: 1 }) });
      expect(typist(reloaded(play.run)).send('strike')).toEqual(play.send('strike'));
    }
  });

  it('turns a blow on the villain if its target has fallen', () => {
    const play = battle({
      heroes: ['miner'],
      summons: ['imp'],
      change: (field) => Object.assign(hero(field), { target: field.fighters[1].uid }),
    });
    expect(play.frame.view.enemies[0].intent.target).toBe('Imp');
    expect(movesOf(play.send('sacrifice imp'), 'Pick')[0].changes).toMatchObject([
      { to: { side: 'villain' }, amount: 7 },
    ]);
  });

  it('shows a blow as it will land after the heroes before it have moved', () => {
    const play = battle({ heroes: ['crier', 'farmer'] });
    expect(play.frame.view.enemies[1].intent.effects).toMatchObject([{ amount: 8 }]);
    expect(play.send('strike crier').view.hp).toBe(92);
  });

  it('deals at least 1 with every blow', () => {
    const play = battle({
      heroes: ['miner'],
      change: (_field, villain) =>
        Object.assign(villain, {
          experience: 1e6,
          skills: { health: 0, mana: 0, defence: 50, slots: 0 },
        }),
    });
    expect(play.send('strike').view.hp).toBe(99);
  });

  it('makes a long fight worse each round', () => {
    const play = battle({
      change: (field) => Object.assign(field.fighters[0], { hp: 5000, maxHp: 5000 }),
    });
    const gains = range(8).flatMap(() =>
      play.send('cast ward').events.filter(({ kind }) => kind === 'fury'),
    );
    expect(gains.map(({ amount }) => amount)).toEqual([1, 2, 3, 4]);
  });

  it('changes a boss at its phase, with no blow that was not shown', () => {
    const play = battle({
      heroes: ['huntress'],
      change: (field) => Object.assign(hero(field), { hp: 50 }),
    });
    const frame = play.send('strike');
    expect(frame.events.map(({ kind }) => kind)).toContain('phase');
    expect(frame.view).toMatchObject({ hp: 100, enemies: [{ intent: { name: 'Barbed Arrow' } }] });
  });
});

describe('statuses', () => {
  const against = (statuses, more = {}) =>
    battle({
      heroes: ['miner', 'golem'],
      ...more,
      change: (field) => Object.assign(hero(field), { hp: 200, maxHp: 200, statuses }),
    });
  const miner = (frame) => frame.view.enemies[0];

  it('burn halves and poison fades, and a curse makes both worse', () => {
    expect(miner(against({ burn: 8, poison: 4 }).send('strike golem'))).toMatchObject({
      hp: 188,
      statuses: { burn: 4, poison: 3 },
    });
    expect(miner(against({ burn: 8, poison: 4, curse: 1 }).send('strike miner')).hp).toBe(
      200 - 15 - 12 - 6,
    );
  });

  it('chill shatters burn, weakens blows, and freezes', () => {
    const frame = against({ burn: 8 }).send('cast frostbite at miner');
    expect(frame.view).toMatchObject({
      hp: 95,
      enemies: [{ hp: 200 - 12 - 16, statuses: { chill: 1 } }, {}],
    });
    const frozen = against({ chill: 2 }).send('cast frostbite at miner');
    expect(frozen.view).toMatchObject({ hp: 100, enemies: [{ statuses: { wary: 2 } }, {}] });
  });

  it('a shield soaks blows, and a taunt draws Strike but not spells', () => {
    const play = against({ shield: 4, taunt: 2 });
    expect(play.send('strike golem').ok).toBe(false);
    expect(miner(play.send('strike')).hp).toBe(194);
    expect(play.send('cast firebolt at golem').ok).toBe(true);
  });
});

it('does exactly what each forecast said', () => {
  let checked = 0;
  for (const seed of range(sample(15, 3))) {
    randomPlay(seed, 120, ({ view }, play) => {
      if (view.screen !== 'target') return;
      for (const [index, { forecast }] of view.options.entries()) {
        if (!forecast) continue;
        const changes = typist(reloaded(play.run))
          .send(String(index + 1))
          .events.flatMap((event) => event.changes ?? []);
        expect(changes.slice(0, forecast.length)).toEqual(forecast);
        checked++;
      }
    });
  }
  expect(checked).toBeGreaterThan(sample(100, 20));
});

it('survives games of random choices, with a choice always on offer and nothing below zero', () => {
  const screens = new Set();
  for (const seed of range(sample(1000, 30))) {
    const play = randomPlay(seed, 80, ({ ok, choices, view }) => {
      screens.add(view.screen);
      if (!ok || choices.length === 0 || Math.min(view.gold, view.raidGold, view.mana, view.hp) < 0)
        throw new Error(`seed ${seed}`);
    });
    reloaded(play.run);
  }
  expect(screens.size).toBe(20);
});

it('never pays more for a ware than it costs', () => {
  for (const ware of WARES.flatMap((kind) => waresOf(kind, TUNING)))
    expect(salePriceOf(ware, TUNING)).toBeLessThan(priceOf(ware, TUNING));
  const play = lair();
  for (const line of ['shop', 'buy sabre', 'yes', 'sell sabre', 'yes'])
    expect(play.send(line).ok, line).toBe(true);
  expect(play.frame.view.gold).toBe(300 - 120 + 42);
  expect(play.send('sell crook').ok).toBe(false);
});

it.each([12, 500, 5000, 1_000_000])(
  'fits a full battle at level %i into 80 by 24, and into a save',
  (depth) => {
    const play = crowdedBattle(depth);
    const rows = game.drawing.panel(play.frame.view, 79, 17);
    expect(rows.length).toBeLessThanOrEqual(17);
    expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(79);
    expect(play.frame.view.enemies.every(({ hp }) => Number.isSafeInteger(hp))).toBe(true);
    expect(typist(reloaded(play.run)).send('cast inferno')).toEqual(play.send('cast inferno'));
    reloaded(play.run);
  },
);

it('starts with 100 health, 100 mana, 10 a turn, 3 slots and 300 gold', () => {
  expect(typist(begin(game)).frame.view).toMatchObject({
    hp: 100,
    mana: 100,
    gold: 300,
    stats: { regen: 10, slots: 3 },
  });
});

it('equips a purchase without leaving the shop, and marks the spare in the lair', () => {
  const play = typist(begin(game));
  for (const line of ['start', 'shop', 'buy sabre', 'yes']) play.send(line);
  const frame = play.send('equip sabre');
  expect([frame.view.screen, frame.text[0]]).toEqual(['shop', 'Sabre is now equipped.']);
  expect(labels(play.send('back'))).toContain('3 - Equipment (1 spare)');
});
