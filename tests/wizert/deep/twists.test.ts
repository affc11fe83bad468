import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { readSave, writeSave } from '../../../src/core/storage/save.ts';
import { KITS } from '../../../src/games/wizert/content/deep/kits.ts';
import { EDITIONS } from '../../../src/games/wizert/content/deep/table.ts';
import { TWISTS } from '../../../src/games/wizert/content/deep/twists.ts';
import { game } from '../../../src/games/wizert/deep.ts';
import { lairOf } from '../../../src/games/wizert/rules/deep/beats.ts';
import { floorAt } from '../../../src/games/wizert/rules/deep/stock.ts';
import { crossroads } from '../../support/deep.ts';
import { arranged, begin, range, reloaded, STAMP, typist } from '../../support/runs.ts';

const ALL = TWISTS.map(({ id }) => id).join();
const stateOf = (run) => readSave(writeSave(run, STAMP)).state;

/** The crossroads under some twists, after these lines. */
function twisted(twists, setting, lines = '') {
  const state = stateOf(crossroads(setting).run);
  const play = typist(arranged(begin(game, '1', { twists }), (own) => Object.assign(own, state)));
  for (const line of lines.split(', ').filter(Boolean)) expect(play.send(line).ok).toBe(true);
  return play;
}

const east = (foe, phase = 0, hero = {}) => ({ hero, rooms: { east: lairOf([foe], phase) } });
const standing = ({ frame: { view } }) => [view.hp, view.mp, view.enemy?.hp];
const said = ({ frame }) => frame.text.join(' ');
const DOWN = 'north, west, take 2';

/** Every lair of five seeds, with whether it roams or guards the stairs. */
function lairsUnder(twists) {
  return range(5).flatMap((seed) => {
    const run = begin(game, seed, { twists });
    const { foes } = run.tuning;
    return range(8)
      .flatMap((depth) => floorAt(stateOf(run), depth, run.tuning).rooms)
      .filter(({ lair }) => lair)
      .map(({ lair, scene }) => {
        const first = foes[lair.foes[0]];
        return { ...lair, first, isSettled: scene !== 'stairs' && !first.roams };
      });
  });
}

describe('the twist', () => {
  it('Still Air stops the draughts, but not the sound of the stairs', () => {
    const play = twisted('still', {}, 'north');
    expect(said(play)).toContain('West: The stairs.');
    expect(said(play)).not.toMatch(/draught/i);
    expect(play.send('what draught').text[0]).toContain('The air is still');
  });

  it('Forty Winks puts settled foes to sleep, and fattens all', () => {
    for (const { isAsleep, isSettled } of lairsUnder('winks')) expect(isAsleep).toBe(isSettled);
    expect(standing(twisted('winks', east('goblin'), 'east'))).toEqual([36, 15, 16]);
  });

  it('Overdraft takes HP for the MP that he lacks, in a fight alone, and never his last', () => {
    expect(begin(game, '1', { twists: 'overdraft' }).view().maxMp).toBe(6);
    const play = twisted('overdraft', east('whelk', 1, { mp: 1, hp: 10 }), 'east');
    expect(said(play)).toContain('Fireball: 1 MP and 6 HP; deals 2, you lose 6 HP');
    play.send('fireball');
    expect(standing(play)).toEqual([4, 0, 15]);
    expect(play.send('fireball').text[0]).toBe('You need 10 HP.');
    const hero = { mp: 0, spells: ['eavesdrop'] };
    expect(twisted('overdraft', { hero }).send('eavesdrop').text[0]).toBe('You need 2 MP.');
  });

  it('Tongue-Tied bars a spell until another has been cast', () => {
    const hero = { spells: ['fireball', 'ward'] };
    const play = twisted('tongue', east('troll', 0, hero), 'east, fireball, staff');
    const tries = ['fireball', 'ward', 'fireball'].map((line) => play.send(line).ok);
    expect(tries).toEqual([false, true, true]);
  });

  it('Gleaner gives MP for foes, and none at the stairs', () => {
    const won = twisted('gleaner', east('goblin', 2, { mp: 5 }), 'east, fireball');
    expect(won.frame.view.mp).toBe(5);
    const play = twisted('gleaner', { hero: { mp: 2 } }, 'north, west');
    expect(said(play)).not.toContain('refill');
    expect(play.send('take 2').view).toMatchObject({ floor: 2, mp: 2 });
    expect(said(play)).toContain('Your MP is as it was');
  });

  it('Creaky Boots counts down to harder blows, which stay on their floor', () => {
    const play = twisted('creaky', { steps: 10 }, 'east');
    expect(said(play)).toContain('1 step to a creak');
    expect(play.frame.view.alarm).toBe(0);
    expect(play.send('west').view).toMatchObject({ alarm: 1, stepsToStir: 12 });
    for (const line of DOWN.split(', ')) play.send(line);
    expect(play.frame.view).toMatchObject({ floor: 2, alarm: 0 });
  });

  it('Chinks triples an attack on an open foe, and blunts any other', () => {
    expect(twisted('chinks', east('goblin', 2), 'east, staff').frame.view.enemy.hp).toBe(2);
    expect(twisted('chinks', east('goblin', 0), 'east, staff').frame.view.enemy.hp).toBe(9);
  });

  it('Thistle Cloak moves damage from the staff to the brace', () => {
    expect(standing(twisted('thistle', east('goblin'), 'east, brace'))).toEqual([35, 15, 8]);
    expect(standing(twisted('thistle', east('goblin'), 'east, staff'))).toEqual([32, 15, 9]);
  });

  it("Masked Ball gives every settled lair another's sound", () => {
    for (const { disguise, isSettled, first } of lairsUnder('masks')) {
      expect(disguise !== null).toBe(isSettled);
      expect(disguise).not.toBe(first.sound);
    }
  });

  it('Light Fingers makes an alarm the whole price', () => {
    const rooms = { east: { scene: 'dragon', prize: { kind: 'feature', spell: 'ward' } } };
    const play = twisted('fingers', { rooms }, 'east');
    expect(said(play)).toContain('Price: an alarm');
    expect(play.send('take 1').view).toMatchObject({ hp: 36, alarm: 1, charms: [{ id: 'tooth' }] });
  });

  it('Duets pairs foes from the first floor, and thins all but bosses', () => {
    for (const { foes, first } of lairsUnder('duets'))
      expect(foes).toHaveLength(first.cornered || first.roams || first.imitates ? 1 : 2);
    const { foes } = begin(game, '1', { twists: 'duets' }).tuning;
    expect([foes.mockbird.hp, foes.hush.hp]).toEqual([17, 110]);
  });

  it('Hole in the Hat trades the second spell for a honed one', () => {
    const hero = { spells: ['fireball', 'ward', 'mend'], honed: ['ward'] };
    const { spells } = twisted('hat', { hero }, DOWN).frame.view;
    expect(spells).toMatchObject([{ id: 'fireball' }, { id: 'mend' }, { isHoned: true }]);
    expect(spells[2].id).not.toBe('ward');
    expect(twisted('hat', {}, DOWN).frame.view.spells).toHaveLength(1);
  });
});

describe('a kit', () => {
  it.each(KITS.slice(1))('$name starts with its own things, on the same floor', (kit) => {
    const [run, usual] = [begin(game, '1', { kit: kit.id }), begin(game, '1')];
    const { spells, charms, potions, maxHp, maxMp } = run.view();
    expect([spells, charms].map((all) => all.map(({ id }) => id))).toEqual([
      kit.spells,
      kit.charms,
    ]);
    expect(potions.map(({ known }) => known.id)).toEqual(kit.potions);
    expect([maxHp, maxMp]).toEqual([36 - kit.lessHp, 15 - kit.lessMp]);
    expect(stateOf(run).floor).toEqual(stateOf(usual).floor);
  });

  it.each(KITS.slice(1))('$name is shut until a feat of the Deep opens it', async ({ id }) => {
    const lock = game.locks.all.find(({ setting, value }) => setting === 'kit' && value === id);
    const feat = (await game.loadReview()).feats.find((each) => each.id === lock.feat);
    expect(lock.how).toBe(`Earn the feat ${feat.name}.`);
  });
});

describe('the options', () => {
  it('leave out the first kit and no twists, and label the rest', () => {
    expect(game.options({ kit: 'scholar', twists: '' })).toEqual({ mode: 'deep', tier: 0 });
    expect(game.labelOf(game.options({}))).toBe('deep, tier 0');
    expect(game.labelOf(game.options({ kit: 'Quack', twists: 'hat,still' }))).toBe(
      'deep, Quack, tier 0, Still Air + Hole in the Hat',
    );
  });

  it('refuse what the Deep does not have, typed or stored', () => {
    expect(() => game.options({ kit: 'hat' })).toThrow('Choose from: scholar');
    expect(() => game.options({ twists: 'quack' })).toThrow('Choose from: still');
    for (const odd of [{ kit: 'scholar' }, { twists: '' }, { twists: 'hat,still' }])
      expect(v.is(game.format.options(EDITIONS[1]), { mode: 'deep', tier: 0, ...odd })).toBe(false);
  });

  it.each(KITS)('last through a save and a restart, with $name and every twist', ({ id }) => {
    const run = begin(game, '1', { kit: id, tier: 5, twists: ALL });
    const play = typist(reloaded(run));
    play.send('restart');
    expect(play.run.start.seed).not.toBe('1');
    expect(play.run.start.options).toEqual(run.start.options);
  });

  it('give each day two twists, and each kit a day in four', () => {
    const days = range(4, 1).map((date) => game.options(game.daily(`2027-03-0${date}`)));
    expect(new Set(days.map(({ kit }) => kit)).size).toBe(4);
    expect(days.map(({ twists }) => twists.split(',').length)).toEqual([2, 2, 2, 2]);
  });
});
