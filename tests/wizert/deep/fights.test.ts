import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../../src/games/wizert/content/deep/table.ts';
import { crossroads, fightAgainst } from '../../support/deep.ts';

const { pools } = EDITIONS[1];

/** His HP and MP, from 36 and 15, and then each foe's HP. */
const standing = ({ view }) => [view.hp, view.mp, ...(view.fight?.foes.map(({ hp }) => hp) ?? [])];

const FOES = [
  ['goblin', 'is wide open while it gloats', 2, 'staff', [36, 15, 5]],
  ['orc', 'cleaves through a staff', 1, 'staff', [27, 15, 16]],
  ['orc', 'is staggered by a Fireball', 1, 'fireball', [36, 12, 12]],
  ['banshee', 'hardly feels a staff', 0, 'staff', [34, 15, 14]],
  ['banshee', 'screeches through a brace', 1, 'brace', [30, 15, 15]],
  ['clatterjack', 'gets up from fire', 0, 'fireball, fireball', [30, 9, 7]],
  ['clatterjack', 'stays down after the staff', 0, 'fireball, staff, staff', [30, 12]],
  ['toad', 'is fireproof', 1, 'fireball', [36, 12, 15]],
  ['whelk', 'is safe in his shell', 1, 'fireball', [36, 12, 15]],
  ['whelk', 'is open as he charges', 2, 'fireball', [29, 12, 3]],
  ['squabbler squabbler', 'hits harder once its twin falls', 0, 'fireball, staff', [28, 12, 9]],
  ['moth', 'drains MP', 0, 'brace', [36, 12, 10]],
  ['moth', 'loses its chant to the staff', 0, 'staff', [36, 15, 7]],
  ['hound', 'hurts itself on a brace', 1, 'brace', [32, 15, 13]],
  ['porter', 'rouses himself', 1, 'brace, brace', [26, 15, 28]],
  ['mockbird', 'returns what it took', 0, 'fireball, brace', [24, 12, 6]],
  ['crab', 'has armour, and heals', 0, 'fireball, brace', [31, 12, 13]],
  ['puffball', 'bursts on the third turn', 0, 'brace, brace, brace', [28, 15]],
  ['puffball porter', 'bursts at once in fire, over its friend', 0, 'fireball', [25, 12, 17]],
  ['chorister whelk', 'rouses its friend', 0, 'brace, brace', [29, 15, 10, 17]],
  ['duchess', 'turns a spell back', 2, 'fireball', [29, 12, 27]],
  ['duchess', 'is brittle', 2, 'staff', [36, 15, 21]],
  ['quillback', 'pricks a staff', 0, 'staff', [29, 15, 19]],
  ['quillback', 'wastes its volley on a brace', 1, 'brace', [36, 15, 22]],
  ['tock', 'quickens', 0, 'brace, brace, brace, brace', [31, 15, 24]],
  ['troll', 'regrows after a staff', 2, 'staff', [36, 15, 24]],
  ['troll', 'stays burnt', 2, 'fireball', [36, 12, 18]],
  [
    'bellwether',
    'runs into a brace, and then reels',
    0,
    'brace, staff, brace, fireball',
    [29, 12, 31],
  ],
  ['bellwether', 'has another opening', 1, 'brace, brace', [36, 15, 52, 9]],
  ['organist', 'calls his choir', 0, 'brace', [36, 15, 82, 10]],
  ['hush', 'swallows its wounds', 0, 'fireball, brace', [28, 12, 110]],
];

describe('a foe', () => {
  it.each(FOES)('%s %s', (foes, _claim, phase, lines, expected) => {
    expect(standing(fightAgainst(foes, phase).lines(lines))).toEqual(expected);
  });

  it('is never left out of those claims', () => {
    const claimed = new Set(FOES.flatMap(([foes]) => foes.split(' ')));
    expect([...claimed].sort()).toEqual([...pools.enemies, ...pools.bosses].sort());
  });

  it('steals a potion if its chant is let through', () => {
    const robbed = (line) =>
      fightAgainst('goblin', 1, { potions: ['fizzing'] }).lines(line).view.potions.length;
    expect([robbed('brace'), robbed('staff')]).toEqual([0, 1]);
  });

  it('swallows a spell until another is cast, if it is the Hush', () => {
    const play = fightAgainst('hush', 0, { spells: ['fireball', 'snuff'] });
    play.lines('fireball');
    expect(play.send('fireball').text[0]).toMatch(/Swallowed/);
    expect(play.lines('snuff, fireball').view.mp).toBe(7);
  });

  it('changes its rhythm at half its HP, if it is a boss', () => {
    const { view } = fightAgainst('bellwether').lines('fireball, staff, brace, fireball');
    expect(view.fight.foes[0]).toMatchObject({ hp: 24, intent: { name: 'Peal' } });
  });

  it('lands its blow on one who flees, and is whole when he comes back', () => {
    const play = fightAgainst('orc', 1);
    expect(play.lines('fireball, staff, flee').view).toMatchObject({
      hp: 32,
      fight: null,
      scene: 'landing',
    });
    expect(play.lines('east').view.enemy.hp).toBe(19);
  });

  it.each(['hound', 'crab', 'hush'])('cannot be fled from, if it is a %s', (foe) => {
    expect(fightAgainst(foe).send('flee').ok).toBe(false);
  });

  it('wins if it falls together with the Wizert', () => {
    const { status, text } = fightAgainst('puffball', 0, { hp: 5 }).lines('fireball');
    expect(status).toBe('lost');
    expect(text.join()).toContain("Puffball's Burst did it");
  });
});

// The Porter begins with a blow of 4, then chants, then swings for 10.
const SPELLS = [
  ['fireball', 0, 'fireball', [32, 12, 21]],
  ['ward', 2, 'ward', [36, 12, 23]],
  ['mend', 2, 'staff, mend', [27, 12, 25]],
  ['icicle', 2, 'icicle, icicle', [26, 9, 20]],
  ['thunderclap', 1, 'thunderclap, brace', [29, 12, 23]],
  ['nettle', 0, 'nettle, staff', [32, 13, 18]],
  ['redInk', 2, 'red ink', [23, 15, 20]],
  ['backchat', 2, 'backchat', [36, 12, 17]],
  ['fluster', 2, 'fluster, brace', [34, 13, 28]],
  ['snuff', 0, 'snuff', [32, 13, 23]],
  ['crescendo', 0, 'brace, staff, crescendo', [25, 12, 19]],
  ['turncoat', 2, 'turncoat', [36, 11, 18]],
  ['ironwood', 1, 'ironwood, staff', [36, 12, 23]],
  ['knock', 1, 'knock, staff', [36, 12, 22]],
  ['seal', 0, 'seal, brace, brace', [36, 13, 28]],
  ['lullaby', 1, 'brace, lullaby', [26, 11, 28]],
  ['lure', 1, 'lure, staff', [36, 11, 22]],
  ['eavesdrop', 1, 'eavesdrop, brace, brace', [29, 13, 28]],
  ['burrow', 2, 'burrow', [36, 12, 28]],
];

describe('a spell', () => {
  it.each(SPELLS)('%s does what it says', (spell, phase, lines, expected) => {
    expect(standing(fightAgainst('porter', phase, { spells: [spell] }).lines(lines))).toEqual(
      expected,
    );
  });

  it('is never left out of those claims', () => {
    expect(SPELLS.map(([id]) => id)).toEqual(pools.spells);
  });

  it('gives MP back for a kill, if it is Snuff', () => {
    expect(
      fightAgainst('moth', 1, { spells: ['fireball', 'snuff'] }).lines('fireball, snuff').view.mp,
    ).toBe(13);
  });

  it('is stronger once honed', () => {
    expect(standing(fightAgainst('porter', 2, { honed: ['fireball'] }).lines('fireball'))).toEqual([
      36, 12, 19,
    ]);
  });

  it('can be quick only once a turn', () => {
    const play = fightAgainst('porter', 0, { spells: ['fluster'] });
    expect([play.send('fluster').ok, play.send('fluster').ok]).toEqual([true, false]);
  });

  it('never costs the last HP', () => {
    expect(fightAgainst('porter', 0, { hp: 3, spells: ['redInk'] }).send('red ink').ok).toBe(false);
  });
});

// In these tests each potion makes the noise that has its own place in the list.
const POTIONS = [
  ['healing', 'fizzing', [31, 5, 28]],
  ['magicka', 'glugging', [19, 14, 28]],
  ['vigour', 'humming', [23, 5, 28]],
  ['wit', 'ticking', [19, 7, 28]],
  ['dragonBreath', 'hissing', [19, 5, 19]],
  ['stoneskin', 'sighing', [20, 5, 26]],
  ['quicksilver', 'popping', [16, 5, 21], 'staff'],
  ['owl', 'purring', [19, 5, 28]],
  ['venom', 'creaking', [19, 5, 22]],
  ['drowse', 'whistling', [20, 5, 22], 'staff'],
];

describe('a potion', () => {
  it.each(POTIONS)(
    '%s takes no turn, and does what it says',
    (id, noise, expected, then = 'brace') => {
      const play = fightAgainst('porter', 0, { hp: 20, mp: 5, potions: [noise] }, { named: [id] });
      const frame = play.lines(`drink ${noise}, ${then}`);
      expect(standing(frame)).toEqual(expected);
      expect(frame.view).toMatchObject({ potions: [], isKeen: id === 'owl', fight: { turn: 1 } });
    },
  );

  it('is never left out of those claims', () => {
    expect(POTIONS.map(([id]) => id)).toEqual(pools.potions);
  });

  it('gives nothing away until it is named', () => {
    const seen = (brews) =>
      JSON.stringify(fightAgainst('orc', 0, { potions: ['fizzing'] }, { brews }).send('pack'));
    expect(seen(pools.potions.toReversed())).toBe(seen([...pools.potions]));
  });

  it('is held to one a turn', () => {
    const play = fightAgainst('porter', 0, { potions: ['fizzing', 'fizzing'] });
    expect(
      ['drink fizzing', 'drink fizzing', 'brace', 'drink fizzing'].map(
        (line) => play.send(line).ok,
      ),
    ).toEqual([true, false, true, true]);
  });

  it('is named by study, for MP', () => {
    const { view } = crossroads({ hero: { potions: ['creaking'] } }).lines('study creaking');
    expect(view).toMatchObject({ mp: 13, potions: [{ known: { id: 'venom', isThrown: true } }] });
  });

  it('is thrown in a fight if it is meant to be, named or not', () => {
    const { view } = fightAgainst('porter', 0, { potions: ['creaking'] }).lines('drink creaking');
    expect(view).toMatchObject({ hp: 36, fight: { foes: [{ sting: 6 }] } });
  });

  it('hurts outside a fight if it was meant for throwing, but never kills', () => {
    const hpAfter = (hp) =>
      crossroads({ hero: { hp, potions: ['creaking'] } }).lines('drink creaking').view.hp;
    expect([hpAfter(20), hpAfter(2)]).toEqual([15, 1]);
  });

  it('is wasted outside a fight only while it has no name', () => {
    const play = crossroads({ hero: { potions: ['hissing', 'hissing'] } });
    expect(play.lines('drink hissing').text.join()).toContain('wasted');
    expect(play.send('drink hissing').ok).toBe(false);
  });

  it('waits on the floor until there is room for it', () => {
    const play = crossroads({
      hero: { potions: ['fizzing', 'fizzing', 'fizzing'] },
      rooms: { east: { prize: { kind: 'potion', potion: 'wit' } } },
    });
    expect(play.lines('east').view.holds).toBe('potion');
    const noises = (line) => play.lines(line).view.potions.map(({ noise }) => noise);
    expect(noises('swap fizzing')).toEqual(['fizzing', 'fizzing', 'ticking']);
    expect(noises('drink ticking')).toEqual(['fizzing', 'fizzing', 'fizzing']);
  });
});

it.each([
  ['sock', 'porter', 2, 'brace', [25, 5, 28]],
  ['crown', 'goblin', 2, 'staff', [30, 5, 2]],
  ['gauntlet', 'porter', 1, 'staff', [30, 5, 24]],
  ['clapper', 'porter', 1, 'staff', [30, 5, 21]],
  ['tooth', 'porter', 2, 'fireball', [30, 2, 19]],
  ['lid', 'porter', 0, 'brace', [29, 5, 26]],
  ['cog', 'tock', 0, 'brace, brace, brace, brace', [30, 5, 24]],
  ['thimble', 'goblin', 2, 'fireball', [30, 3]],
  ['candle', 'goblin', 2, 'fireball', [31, 2]],
  ['fish', 'troll', 2, 'fireball, fireball', [26, 1, 11]],
  ['cork', 'porter', 0, 'drink purring', [34, 5, 28]],
])('the charm %s does what it says', (charm, foe, phase, lines, expected) => {
  const hero = { hp: 30, mp: 5, charms: [charm], potions: ['purring'] };
  expect(standing(fightAgainst(foe, phase, hero).lines(lines))).toEqual(expected);
});
