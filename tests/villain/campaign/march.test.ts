import { expect, it } from 'vitest';
import { Dice } from '../../../src/core/sim/dice.ts';
import { game } from '../../../src/games/villain/campaign.ts';
import { findRelics } from '../../../src/games/villain/rules/campaign/finds.ts';
import { previewOf } from '../../../src/games/villain/rules/campaign/forecast.ts';
import { commandOf } from '../../../src/games/villain/text/campaign/labels.ts';
import { widthOf } from '../../../src/kit/layout.ts';
import { battle, roadside, TABLE, withSummons } from '../../support/campaign.ts';
import { march } from '../../support/campaign-policies.ts';
import { sandbox } from '../../support/command.ts';
import { arranged, begin, range, reloaded, typist } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

const CHARACTERS = Object.keys(TABLE.characters);

function unsafeIn(value) {
  if (typeof value === 'number') return !Number.isSafeInteger(value);
  return typeof value === 'object' && value !== null && Object.values(value).some(unsafeIn);
}

/** One in 25 has a deep purse of health, and a handful of any cards and relics, so that it sees the later acts. */
function randomRun(seed, afterStep) {
  const dice = Dice.seeded(`random ${seed}`);
  let run = begin(game, seed, { character: dice.pick(CHARACTERS), tier: dice.between(0, 10) });
  if (seed % 25 === 0) {
    run = arranged(run, ({ board }) => {
      Object.assign(board.field.fighters[0], { hp: 3000, maxHp: 3000 });
      board.grimoire.push(...range(15).map(() => dice.pick(Object.keys(TABLE.cards))));
      board.relics = [...new Set(range(12).map(() => dice.pick(TABLE.pools.relics)))];
    });
  }
  while (run.result().status === 'playing') {
    const { state } = run.snapshot();
    const open = game.rules.outline(state, TABLE).options.filter(({ shut }) => !shut);
    const { input } = dice.pick(open);
    afterStep(run, input);
    if (run.turn > 20_000) throw new Error(`Seed ${seed} goes round for ever.`);
  }
  return run;
}

it('plays random runs to their ends, with a choice always open and every number safe', () => {
  let deepest = 0;
  for (const seed of range(sample(5000, 60))) {
    const run = randomRun(seed, (each, input) => {
      const { ok, events } = each.play(input);
      if (!ok || unsafeIn(events)) throw new Error(`Seed ${seed} fails at turn ${each.turn}.`);
    });
    expect(unsafeIn(reloaded(run).snapshot().state)).toBe(false);
    deepest = Math.max(deepest, run.result().depth);
  }
  expect(deepest).toBe(34);
});

it('foretells each play, and each end of a turn, for every fighter', () => {
  let checked = 0;
  for (const seed of range(sample(8, 1))) {
    randomRun(seed * 25, (run, input) => {
      const { plan, threat } = run.view();
      const fates = !plan.battle
        ? []
        : input.verb === 'end'
          ? threat
          : previewOf(plan, TABLE, input).now;
      const { events } = run.play(input);
      const after = run.view().plan;
      // What answers a shuffle or a victory comes after the forecast's end.
      const isPast =
        !after.battle ||
        (plan.relics.includes('dogEars') && events.some(({ name }) => name === 'Dog-Ears'));
      if (isPast) return;
      const left = fates.map(
        ({ uid }) => after.field.fighters.find((each) => each.uid === uid)?.hp ?? 0,
      );
      expect(left).toEqual(fates.map((fate) => fate.left));
      checked += fates.length;
    });
  }
  expect(checked).toBeGreaterThan(500);
});

it('draws maps on which every stop can be reached, and every elite and boss is named', () => {
  for (const seed of range(50)) {
    const { rows } = begin(game, seed).view().map;
    rows.slice(1).forEach((stops, index) => {
      expect(new Set(rows[index].flatMap(({ ways }) => ways))).toEqual(new Set(stops.keys()));
    });
    expect(new Set(rows.flat().flatMap(({ hero }) => hero ?? [])).size).toBe(4);
  }
});

it('offers no relic that works on the road once only the last boss is left', () => {
  const offered = (act) => {
    const { state } = begin(game, 1).snapshot();
    const chart = { ...state.chart, trail: Array(TABLE.rows.length + 1).fill(0) };
    const march = { state: { ...state, act, chart }, table: TABLE, dice: Dice.seeded('1') };
    return findRelics(march, 99, true);
  };
  expect(offered(2).filter((id) => !offered(3).includes(id))).toEqual(
    expect.arrayContaining(['blackCoffee', 'vowOfPoverty', 'blinkers']),
  );
  expect(offered(3)).toContain('redInk');
});

it.each([
  ['Madam Tallow', 'chandler'],
  ['sallow', 'leech'],
  ['Understudy', 'mummer'],
  ['mummer', 'mummer'],
])('takes "%s" for a villain', (character, id) => {
  expect(game.options({ character }).character).toBe(id);
});

it("tells of a resting summon, a tier's rule and a boss's next change", () => {
  const play = roadside([], ({ board }) => board.resting.push('wolf'));
  expect(play.send('look').text.join(' ')).toContain('Slain, and resting until a camp: Wolf.');
  expect(typist(begin(game, 1, { tier: 1 })).frame.text.join(' ')).toContain(
    'Forewarned: As a battle begins: 12 shield to all foes.',
  );
  const boss = battle({ heroes: [{ kind: 'mayor', hp: 101, maxHp: 101 }] });
  expect(boss.send('look').text.join(' ')).toContain('101/101 health, new moves at 50');
});

it('lets a camp be used once, and changes nothing for a look at the grimoire', () => {
  const play = roadside([{ is: 'camp', done: [] }], (state) =>
    withSummons(state, { kind: 'wolf', hp: 2 }),
  );
  for (const line of ['erase', 'back', 'improve']) play.send(line);
  expect(play.send('wolf').view).toMatchObject({
    screen: 'map',
    party: [{ name: 'Wolf+', hp: 17 }],
  });
  expect(play.frame.view.grimoire).toHaveLength(10);
});

it("takes the merchant's price once a thing is had, and refuses the poor", () => {
  const stall = { is: 'merchant', cards: ['hatpin'], relics: ['tinLid'], erases: true };
  const play = roadside([stall], ({ board }) => Object.assign(board.field, { gold: 100 }));
  expect(play.send('buy tin lid').text[0]).toBe('Tin Lid needs 20 more gold.');
  expect(['hatpin', 'erase', 'spite'].map((line) => play.send(line).view.gold)).toEqual([
    60, 60, 5,
  ]);
  expect(play.frame.choices.map(({ command }) => command)).toEqual(['leave']);
});

it('fits the fullest battle in 80 by 24', () => {
  const hand = [
    'drake',
    'gargoyle',
    'behindYou',
    'moth',
    'rethink',
    'zombie',
    'allAtOnce',
    'mimic',
    'witch',
  ];
  const { view } = battle({
    hand,
    summons: ['wolf', 'bear', 'toad', 'hedgehog', 'sparedPaladin'],
    heroes: ['chorister', 'monk', 'inquisitor', 'frostmage'],
  }).frame;
  const rows = game.drawing.panel(view, 79, 22);
  expect([rows.length <= 23, Math.max(...rows.map(widthOf)) <= 79], `${rows.length} rows`).toEqual([
    true,
    true,
  ]);
});

it('is won through the real command, with reloads that reroll nothing, and marches on', () => {
  let lines = [];
  const won = range(10, 1).find((seed) => {
    lines = [];
    const note = ({ view, input }) =>
      lines.push(
        commandOf(
          view.options.find((each) => JSON.stringify(each.input) === JSON.stringify(input)),
          view,
        ),
      );
    return march('skilled', seed, {}, note).result().status === 'won';
  });
  const unbroken = typist(begin(game, won));
  const box = sandbox();
  const words = ['villain', '--mode', 'campaign', '--seed', String(won), '--save', 'march.json'];
  while (lines.length > 0) {
    const stretch = lines.splice(0, 250);
    const frames = box.frames(words, stretch);
    expect(frames[0].view).toEqual(unbroken.frame.view);
    for (const line of stretch) unbroken.send(line);
    expect(frames.at(-1)).toEqual(unbroken.frame);
  }
  expect(unbroken.frame.status).toBe('won');
  expect(unbroken.frame.text.join()).toMatch(/Lights Out|The Long Night/);
  const { status, view } = box.frames(words, ['onward', 'leave', 'leave']).at(-1);
  expect([status, view.act, view.plan.field.heroPercent > 0]).toEqual(['playing', 4, true]);
});

it.each([
  [['--tier', '11'], 'from 0 to 10'],
  [['--tier', 'hard'], 'from 0 to 10'],
  [['--character', 'nobody'], 'keeper, chandler, leech, mummer'],
])('refuses %j', (words, cause) => {
  const { status, stderr } = sandbox().run(['villain', '--mode', 'campaign', ...words]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it('says so when leaving the grimoire would waste what an event gave', () => {
  const { frame } = roadside([{ is: 'grimoire', edit: 'improve', optional: false }]);
  expect(frame.choices.at(-1).label).toBe('Let it go to waste');
});
