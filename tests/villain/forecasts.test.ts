import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { game } from '../../src/games/villain/index.ts';
import { withOutlook } from '../../src/games/villain/rules/forecasts/cards.ts';
import { sample as drawn } from '../../src/kit/chance.ts';
import { widthOf } from '../../src/kit/layout.ts';
import { arranged, range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import {
  battle,
  encounter,
  fullestBattle,
  lair,
  movesOf,
  said,
  TUNING,
  twoArchers,
  victory,
} from '../support/villain.ts';

const drawing = ({ view }, rows = 22) => game.drawing.panel(view, 79, rows);
const panel = (frame) =>
  drawing(frame)
    .map((row) => row.map(({ text }) => text).join(''))
    .join('\n');

describe('an intent', () => {
  it.each([
    ['archer', 'Volley: 2 damage to you, 5 to Imp, 3 to other summons', [98, 8, 8, 17]],
    ['miner', 'Cave-in: 1 damage to you, 3 to Imp, 2 to other summons', [99, 10, 9, 18]],
  ])("tells what the %s's blow at all does to each", (hero, words, healths) => {
    const { frame } = battle({
      heroes: [hero],
      summons: ['imp', 'bat', 'wolf'],
      wares: ['gear robe'],
      change({ fighters }) {
        fighters[1].statuses = { curse: 2 };
        fighters[4].step = 1;
      },
    });
    expect(said(frame)).toContain(words);
    expect(frame.view.threat.slice(0, 4).map(({ least }) => least)).toEqual(healths);
  });

  it('says that the second Archer goes on to the villain, and that this is fatal', () => {
    const play = twoArchers();
    expect(play.frame.view.enemies.map(({ intent }) => intent)).toMatchObject([
      { target: 'Imp', insteadOf: null, effects: [{ amount: 9 }] },
      { target: 'You', targetUid: 0, insteadOf: 'Imp', effects: [{ amount: 8 }] },
    ]);
    for (const text of [said(play.frame), panel(play.frame)])
      expect(text).toMatch(/at you once Imp falls: 8 damage.*DANGER: you fall this round/s);
    const targets = said(play.send('cast ward'));
    expect(targets).toMatch(/1 - You: .*Then you have 5 health/);
    expect(said(play.send('strike'))).toMatch(/1 - Archer: .*Then YOU FALL/);
    expect(play.send('1').view.summary.ending).toBe('fell');
  });

  it('counts the poison that comes before it, except for a villain who flees', () => {
    const poisoned = ({ fighters }) =>
      Object.assign(fighters[0], { hp: 9, statuses: { poison: 3 } });
    const play = battle({ heroes: ['miner'], change: poisoned });
    expect(said(play.frame)).toContain('DANGER');
    expect(said(play.send('flee'))).toContain('You get away on 2 health');
    expect(play.send('yes').view.summary.ending).toBe('fled');
  });
});

describe('a card', () => {
  it('gives the damage that it would do now', () => {
    const chilled = ({ fighters }) => Object.assign(fighters[0], { statuses: { chill: 2 } });
    expect(said(battle({ change: chilled }).send('attack'))).toContain('3 - Strike: 7 damage');
  });

  it('says "may" where a summon\'s dice decide, whatever they will roll', () => {
    const plays = range(12).map((seed) =>
      battle({
        seed,
        heroes: ['miner'],
        summons: ['skeleton'],
        change({ fighters }) {
          fighters[0].hp = 5;
          fighters[2].hp = 15;
        },
      }),
    );
    for (const play of plays) expect(said(play.send('attack'))).toMatch(/Strike: .*YOU MAY FALL/);
    const screens = plays.map((play) => play.send('strike').view.screen);
    expect(new Set(screens)).toEqual(new Set(['boon', 'summary']));
  });

  it.each(['battle', 'attack', 'cast', 'summon', 'sacrifice', 'items', 'cast firebolt', 'flee'])(
    'fits 80 by 24 on "%s" in the fullest battle',
    (line) => {
      const play = fullestBattle();
      const rows = drawing(line === 'battle' ? play.frame : play.send(line));
      expect(rows.length).toBeLessThanOrEqual(22);
      expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(79);
    },
  );
});

describe('fleeing', () => {
  it.each([
    ['a tax', 'mayor', {}, 'keep 69 of 92 gold', { ending: 'fled', kept: 69, gold: 92 }],
    ['a bounty', 'sapper', { step: 2 }, 'keep 84 of 112 gold', { kept: 84, gold: 112 }],
    [
      'a fall',
      'boar',
      { step: 1, statuses: { might: 99 } },
      'you fall. You keep 50 of 100',
      { ending: 'fell', kept: 50 },
    ],
  ])('counts %s', (_what, hero, change, words, summary) => {
    const play = battle({
      heroes: [hero],
      change: (field) => Object.assign(Object.assign(field, { gold: 100 }).fighters[1], change),
    });
    expect(said(play.send('flee'))).toContain(words);
    expect(play.send('yes').view.summary).toMatchObject(summary);
  });
});

describe('the road', () => {
  it('tells how much of a cure is needed', () => {
    const play = encounter('squire', ({ fighters: [self] }) =>
      Object.assign(self, { hp: self.maxHp - 4 }),
    );
    expect(said(play.frame)).toContain('+15 health. As you are: +4 health to you');
  });

  it('promises no page to a villain who has them all', () => {
    const play = encounter('witness', (_field, villain) =>
      Object.assign(villain, { pages: TUNING.story.length }),
    );
    expect(said(play.frame)).toContain('Ask who wrote it: No new page');
  });

  it('promises no sixth slot', () => {
    const { frame } = typist(
      arranged(victory().run, ({ raid }) => raid.offers.fill('kennel', 0, 1)),
    );
    expect(said(frame)).toMatch(/\+1 summon slot.*the most slots already/);
  });
});

/** A raid by a random build, from a random depth, with random boons. */
function anyRaid(seed, dice) {
  const { pools, gear } = TUNING;
  const play = lair((villain) => {
    villain.spells = drawn(dice, pools.spells, 4);
    villain.summons = drawn(dice, pools.summons, 3);
    for (const slot of pools.slots)
      villain.worn[slot] = dice.pick(pools.gear.filter((id) => gear[id].slot === slot));
    const wares = {
      spell: villain.spells,
      summon: villain.summons,
      gear: Object.values(villain.worn),
    };
    for (const [kind, ids] of Object.entries(wares))
      for (const id of ids) villain.owned[`${kind} ${id}`] = dice.between(0, 6);
    for (const id of pools.items) villain.owned[`item ${id}`] = 1;
    villain.experience = 100_000;
    villain.skills = {
      health: dice.between(0, 20),
      mana: 5,
      defence: dice.between(0, 3),
      slots: dice.between(0, 2),
    };
  }, seed);
  play.send('battle');
  return arranged(play.run, ({ raid }) => {
    Object.assign(raid.field, {
      depth: dice.pick([1, 4, 4, 9, 9, 14, 19]),
      gold: dice.between(0, 99),
    });
    raid.boons = drawn(dice, pools.boons, dice.between(0, 6)).filter(
      (id) => !/heart|well/.test(id),
    );
  });
}

/** Each fighter's health after a round, by the events alone. */
function healthsAfter({ plan }, events) {
  const healths = new Map(plan.field.fighters.map(({ uid, hp }) => [uid, hp]));
  for (const event of events) {
    if (event.kind === 'victory') break;
    if (event.kind === 'suffered') healths.set(event.who.uid, event.left);
    if (['fell', 'lost', 'sacrificed'].includes(event.kind)) healths.set(event.who.uid, 0);
    for (const change of event.changes ?? [])
      if ('left' in change) healths.set(change.to.uid, change.left);
  }
  return healths;
}

function expectIntentsKept(view, events, seen) {
  const healths = healthsAfter(view, events);
  for (const { uid, least, most } of view.threat)
    expect([least, most]).toEqual([healths.get(uid), healths.get(uid)]);
  for (const { uid, intent } of view.enemies) {
    const move = movesOf({ events }, intent.name).find(({ by }) => by.uid === uid);
    expect(move?.changes).toEqual(intent.isForestalled ? undefined : intent.changes);
    const blow = move?.changes.find(({ kind }) => kind === 'hit');
    if (blow) {
      const { amount } = intent.effects.find((effect) => effect.do === 'hit');
      expect([blow.to.uid, blow.amount]).toEqual([intent.targetUid ?? 0, amount]);
    }
    if (intent.insteadOf) seen.add('a blow that goes on');
    if (intent.isForestalled) seen.add('a hero forestalled');
  }
}

/** The same rules with an item and summons that do nothing, so that a real round can be held back. */
const IDLE = {
  ...TUNING,
  items: { ...TUNING.items, potion: { ...TUNING.items.potion, effects: [] } },
  summons: Object.fromEntries(
    Object.entries(TUNING.summons).map(([id, summon]) => [
      id,
      { ...summon, moves: [{ name: 'Wait', effects: [] }] },
    ]),
  ),
};

function heldBack(run) {
  const state = structuredClone(run.snapshot().state);
  state.villain.owned['item potion'] = 1;
  return game.rules.step(
    state,
    { verb: 'use', id: 'potion' },
    { dice: Dice.seeded('any'), tuning: IDLE },
  );
}

function checkFlight(run, seen) {
  const copy = run.copy();
  copy.play({ verb: 'open', id: 'flee' });
  const view = copy.view();
  expectIntentsKept(view, copy.play({ verb: 'yes' }).events, seen);
  expect(copy.view().summary).toMatchObject(view.leaving);
  if (view.leaving.gold < view.raidGold) seen.add('a tax');
}

function checkTurn(run, view, dice, seen) {
  expectIntentsKept(view, heldBack(run), seen);
  checkFlight(run, seen);
  const plays = view.shortcuts.filter(
    ({ input, forecast, shut }) => forecast || (input.verb === 'summon' && !shut),
  );
  const summonings = plays.filter(({ input }) => input.verb === 'summon');
  const card = dice.pick(summonings.length > 0 && dice.chance(0.3) ? summonings : plays);
  const { forecast = [], outlook } = withOutlook({ ...view.plan, tuning: TUNING }, card);
  const { events } = run.play(card.input);
  expect(events.flatMap(({ changes = [] }) => changes).slice(0, forecast.length)).toEqual(forecast);
  const healths = healthsAfter(view, events);
  expect(outlook.map(({ uid }) => uid)).toEqual(view.plan.field.fighters.map(({ uid }) => uid));
  expect(
    outlook.filter(({ uid, least, most }) => healths.get(uid) < least || healths.get(uid) > most),
  ).toEqual([]);
  const isChancy = outlook.some(({ least, most }) => least < most);
  if (view.summons.length === 0 && !/summon|use/.test(card.input.verb))
    expect(isChancy).toBe(false);
  if (isChancy) seen.add('dice');
  if (outlook[0].most === 0) seen.add('a fall');
  if (events.some(({ kind }) => kind === 'phase')) seen.add('a phase');
}

function checkRoad(run, view, dice, seen) {
  if (view.leaving) {
    const copy = run.copy();
    expect(copy.play({ verb: 'retreat' }).events[0].summary).toMatchObject(view.leaving);
  }
  const { input, upshot } = dice.pick(
    view.options.filter(({ input, shut }) => !shut && input.verb !== 'retreat'),
  );
  const { events } = run.play(input);
  if (!upshot) return;
  const before = events.slice(
    0,
    events.findIndex(({ kind }) => kind === 'battle'),
  );
  expect(before.flatMap(({ changes = [] }) => changes)).toEqual(upshot);
  seen.add('an upshot');
}

it('does to each fighter what every intent and forecast said, over random turns', () => {
  const seen = new Set();
  for (let seed = 0, turns = 0; turns < sample(10_000, 600); seed++) {
    const dice = Dice.seeded(`player ${seed}`);
    const run = anyRaid(seed, dice);
    while (run.snapshot().state.raid) {
      const before = JSON.stringify(run.snapshot());
      const view = run.view();
      expect(JSON.stringify(run.snapshot())).toBe(before);
      if (view.round > 0) turns++;
      (view.round > 0 ? checkTurn : checkRoad)(run, view, dice, seen);
    }
  }
  expect([...seen].sort()).toEqual([
    'a blow that goes on',
    'a fall',
    'a hero forestalled',
    'a phase',
    'a tax',
    'an upshot',
    'dice',
  ]);
}, 240_000);
