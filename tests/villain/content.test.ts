import { describe, expect, it } from 'vitest';
import { game } from '../../src/games/villain/index.ts';
import { aboutWords, effectsWords, traitWords } from '../../src/games/villain/text/effects.ts';
import { arranged, range, typist } from '../support/runs.ts';
import { battle, movesOf, said, TUNING } from '../support/villain.ts';

const { spells, summons, heroes, areas, gear, items, boons, encounters, story } = TUNING;

/** A field on which every effect has something to work on, and nothing dies. */
function roomy(field) {
  for (const fighter of field.fighters) Object.assign(fighter, { hp: 400, maxHp: 600 });
  field.mana = 60;
  field.gold = 200;
}

/** Holds a description's own words against what was seen to happen. */
function expectAsDescribed(words, changes) {
  const claims = [];
  const claim = (pattern, check) => {
    for (const found of words.matchAll(pattern))
      claims.push([found[0], changes.some((change) => check(change, found))]);
  };
  claim(
    /(\d+) damage(?: ×\d)?(?: to all foes)?( \(\+)?/g,
    ({ kind, amount }, [, told, plus]) =>
      kind === 'hit' && (plus ? amount >= told : amount === Number(told)),
  );
  claim(
    /(\d+) (burn|poison|chill|curse|shield|taunt|might|thorns)\b/g,
    ({ status, amount }, [, told, name]) => status === name && amount === Number(told),
  );
  claim(
    /\+(\d+) health/g,
    ({ kind, amount }, [, told]) => kind === 'healed' && amount === Number(told),
  );
  claim(
    /([+-]\d+) (mana|gold)\b/g,
    ({ kind, amount }, [, told, what]) =>
      kind === what && Math.sign(amount) === Math.sign(told) && Math.abs(amount) <= Math.abs(told),
  );
  claim(
    /costs (\d+) health/g,
    ({ kind, amount }, [, told]) => kind === 'bled' && amount === Number(told),
  );
  claim(
    /\+(\d+) max health/g,
    ({ kind, amount }, [, told]) => kind === 'grew' && amount === Number(told),
  );
  claim(
    /calls an? (\w+)/gi,
    ({ kind, to }, [, name]) => kind === 'called' && to.name.startsWith(name),
  );
  claim(/\bstun\b/gi, ({ status }) => status === 'stun');
  claim(/strike \d times/gi, ({ kind }) => kind === 'hit');
  claim(/\ba (random|piece|journal)/gi, ({ kind }) => kind === 'find');
  expect(claims.length, words).toBeGreaterThan(0);
  expect(
    claims.filter(([, holds]) => !holds),
    words,
  ).toEqual([]);
}

const changesOf = (frame, name) => movesOf(frame, name).flatMap(({ changes }) => changes);
const cardIn = (play, verb, id) =>
  play.frame.view.shortcuts.find(({ input }) => input.verb === verb && input.id === id);

it('has at least the amounts of content that it should, and no two that do the same', () => {
  const bosses = Object.values(heroes).filter(({ phases }) => phases);
  const counts = [areas, summons, spells, gear, items, boons, encounters, story].map(
    (table) => Object.keys(table).length,
  );
  for (const [index, least] of [6, 12, 18, 24, 8, 24, 15, 12].entries())
    expect(counts[index]).toBeGreaterThanOrEqual(least);
  expect([bosses.length, Object.keys(heroes).length - bosses.length]).toEqual([6, 24]);
  expect(new Set(Object.values(gear).map(({ rarity }) => rarity)).size).toBe(4);
  for (const table of [summons, spells, heroes, gear, items, boons]) {
    const kinds = Object.values(table).map((each) =>
      JSON.stringify(each, (key, value) =>
        ['name', 'icon', 'price', 'rarity', 'cry'].includes(key)
          ? undefined
          : typeof value === 'number'
            ? 0
            : value,
      ),
    );
    expect(new Set(kinds).size).toBe(kinds.length);
  }
});

it.each(Object.entries(spells))('the spell %s does what it says', (id, { name, mana }) => {
  const play = battle({ wares: [`spell ${id}`], summons: ['slime'], change: roomy });
  const words = aboutWords(cardIn(play, 'cast', id).about);
  let frame = play.send(`cast ${name}`);
  if (frame.view.screen === 'target') frame = play.send('1');
  const own = frame.events
    .filter(({ by }) => by?.side === 'villain')
    .flatMap(({ changes }) => changes);
  expectAsDescribed(words, own);
  const gained = own.reduce((sum, { kind, amount }) => sum + (kind === 'mana' ? amount : 0), 0);
  expect(frame.view.mana).toBe(Math.min(100, 60 - mana + gained + 10));
});

it.each(Object.entries(items))('the item %s does what it says, and is used up', (id, { name }) => {
  const play = battle({ wares: [`item ${id}`], change: roomy });
  const words = aboutWords(cardIn(play, 'use', id).about);
  const frame = play.send(`use ${name}`);
  expectAsDescribed(words, changesOf(frame, name));
  expect(frame.view.inventory.map((item) => item.name)).not.toContain(name);
});

describe.each(Object.entries(summons))(
  'the summon %s',
  (id, { name, moves, health, sacrifice }) => {
    it('makes each of its moves as described, each on its own line', () => {
      const seen = new Set();
      for (const seed of range(12)) {
        const play = battle({ summons: [id], seed, change: roomy });
        const frame = play.send('strike');
        const made = frame.events.find(({ by }) => by?.name === name);
        expectAsDescribed(
          effectsWords(moves.find((move) => move.name === made.name).effects),
          made.changes,
        );
        expect(frame.text.some((line) => line.startsWith(`${name}'s ${made.name}`))).toBe(true);
        seen.add(made.name);
      }
      expect(seen.size).toBe(moves.length);
    });

    it('can be summoned, and then sacrificed', () => {
      const play = battle({ wares: [`summon ${id}`], change: roomy });
      expect(play.send(`summon ${name}`).view.summons).toMatchObject([{ name, maxHp: health }]);
      const fresh = battle({ summons: [id], change: roomy });
      const frame = fresh.send(`sacrifice ${name}`);
      expectAsDescribed(effectsWords(sacrifice), changesOf(frame, 'Last Gift'));
      expect(frame.view.summons).toEqual([]);
    });
  },
);

describe.each(Object.entries(heroes))('the hero %s', (id, { moves, phases = [] }) => {
  const cases = [moves, ...phases.map((phase) => phase.moves)].flatMap((list, phase) =>
    list.map((move, step) => [move.name, phase, step]),
  );
  it.each(cases)('does just what its intent showed for %s', (name, phase, step) => {
    const play = battle({
      heroes: [id],
      change(field) {
        roomy(field);
        Object.assign(field.fighters[1], { phase, step, hp: 580, statuses: { burn: 1 } });
      },
    });
    const [{ intent }] = play.frame.view.enemies;
    expect(intent.name).toBe(name);
    expectAsDescribed(
      effectsWords(intent.effects),
      changesOf(play.send('use health potion'), name),
    );
  });
});

/** Plays until a trigger of each kind must have fired. */
function provoke(when, setup) {
  const weak = (field) => {
    roomy(field);
    field.fighters.find(({ side }) => side === 'hero').hp = 1;
  };
  if (when === 'victory' || when === 'battle') {
    const play = battle({ ...setup, summons: ['slime'], change: weak });
    const won = play.send('strike');
    if (when === 'victory') return won;
    return typist(
      arranged(play.run, (state) => {
        state.screen = 'road';
        state.raid.roads[0].twist = null;
      }),
    ).send('1');
  }
  if (when === 'kill')
    return battle({ ...setup, summons: ['slime'], heroes: ['golem', 'miner'], change: weak }).send(
      'strike golem',
    );
  const line =
    { cast: 'cast firebolt', summon: 'summon imp', loss: 'sacrifice slime' }[when] ?? 'strike';
  return battle({
    ...setup,
    summons: when === 'loss' ? ['slime'] : [],
    heroes: ['miner'],
    change: roomy,
  }).send(line);
}

const TRAITS = [
  ...Object.entries(boons).map(([id, trait]) => [trait.name, trait, { boons: [id] }]),
  ...Object.entries(gear).map(([id, trait]) => [trait.name, trait, { wares: [`gear ${id}`] }]),
];

it.each(TRAITS)(
  '%s does what it says',
  (name, { stats = {}, when, effects, strike, alone }, setup) => {
    if (when) expectAsDescribed(effectsWords(effects), changesOf(provoke(when, setup), name));
    if (strike) {
      const play = battle({ ...setup, change: roomy });
      expectAsDescribed(
        aboutWords(cardIn(play, 'strike').about).replace(/, \+\d+ might to summons/, ''),
        changesOf(play.send('strike'), name),
      );
    }
    const statsIn = (more) => battle(more).frame.view.stats;
    for (const [stat, amount] of Object.entries(stats)) {
      expect(statsIn(setup)[stat] - statsIn({})[stat]).toBe(amount);
      expect(statsIn({ ...setup, summons: ['imp'] })[stat] - statsIn({})[stat]).toBe(
        alone ? 0 : amount,
      );
      expect(traitWords({ stats })).toContain(String(amount));
    }
    expect(Boolean(when || strike) || Object.keys(stats).length > 0).toBe(true);
  },
);

it('turns each percentage and discount into the numbers that are played', () => {
  const firstChange = (boon, line, name) =>
    changesOf(battle({ boons: [boon], change: roomy }).send(line), name)[0].amount;
  expect(firstChange('edge', 'strike', "Keeper's Crook")).toBe(13);
  expect(firstChange('lore', 'cast firebolt', 'Firebolt')).toBe(20);
  expect(battle({ boons: ['thrift'], change: roomy }).send('cast firebolt').view.mana).toBe(60);
  expect(battle({ boons: ['hides'] }).send('summon skeleton').view.summons[0].maxHp).toBe(28);
  const bounty = (boons) =>
    battle({ boons, change: (field) => Object.assign(field.fighters[1], { hp: 1 }) }).send('strike')
      .view.raidGold;
  expect([bounty([]), bounty(['greed'])]).toEqual([12, 18]);
});

describe.each(Object.entries(encounters))(
  'the event %s',
  (id, { name, answers, recalls, text }) => {
    const meet = (seed, verdicts = {}) => {
      const play = battle({
        seed,
        summons: ['slime'],
        change: (field) => Object.assign(field.fighters[2], { hp: 1 }),
      });
      for (const line of ['strike', '1']) play.send(line);
      const run = arranged(play.run, ({ raid, villain }) => {
        roomy(raid.field);
        Object.assign(raid, {
          boons: [],
          met: Object.keys(encounters).filter((other) => other !== id),
        });
        raid.roads[0].twist = 'omen';
        villain.verdicts = verdicts;
      });
      const next = typist(run);
      next.send('1');
      return next;
    };

    it.each(answers.map((answer, index) => [answer.label, answer, index]))(
      'answers "%s" as described',
      (_label, { effects, cost = 0, verdict, text: outcome }, index) => {
        const play = meet('1');
        expect(said(play.frame)).toContain(text);
        const frame = play.send(String(index + 1));
        const changes = changesOf(frame, name);
        const luck = changes.find(({ kind }) => kind === 'gambled');
        const due = luck ? effects[0][luck.won ? 'win' : 'lose'] : effects;
        if (due.length > 0) expectAsDescribed(effectsWords(due), changes);
        if (cost > 0) expect(changes[0]).toEqual({ kind: 'gold', amount: -cost });
        expect(frame.text).toContain(outcome);
        expect(frame.view.screen).toBe('battle');
        expect(play.run.snapshot().state.villain.verdicts[id]).toBe(verdict);
      },
    );

    it.each(Object.entries(recalls ?? {}))(
      'remembers being %s',
      (verdict, { text: memory, effects }) => {
        const { frame } = meet('1', { [id]: verdict });
        expect(frame.text).toContain(memory);
        expectAsDescribed(effectsWords(effects), changesOf(frame, name));
      },
    );
  },
);

it('tells the story a page at a time, with an ending that fits the villain', () => {
  const lastPage = (verdicts) => {
    const play = battle({
      change(_field, villain, raid) {
        Object.assign(villain, { pages: story.length - 1, verdicts });
        raid.victories = 1;
      },
    });
    play.send('flee');
    return play.send('yes').events.find(({ kind }) => kind === 'page').text;
  };
  expect(lastPage({ squire: 'spared' })).toBe(story.at(-1).text);
  expect(lastPage({ squire: 'punished' })).toBe(story.at(-1).ifCruel);
  expect(game.words.tell({ kind: 'page', ...story[0], isNew: true })[0].text).toContain(
    story[0].title,
  );
});
