import { describe, expect, it } from 'vitest';
import { EDITIONS } from '../../../src/games/wizert/content/deep/table.ts';
import { crossroads } from '../../support/deep.ts';

const table = EDITIONS[1];
const doorLine = ({ text }, direction) => text.find((line) => line.includes(`. ${direction}:`));
const SPRING = { kind: 'spring' };

describe('a door', () => {
  it('tells what is behind it, and has the draught if it is on a shortest way', () => {
    const { frame } = crossroads({ rooms: { north: { foes: ['goblin'], prize: SPRING } } });
    expect(doorLine(frame, 'North')).toBe(
      '1. North: A draught. Giggling (a foe) and dripping (a spring).',
    );
    expect(doorLine(frame, 'South')).toBe('2. South: Silence.');
  });

  it('remembers the room behind it, and who was there', () => {
    const frame = crossroads({ rooms: { east: { foes: ['goblin'] } } }).lines('east, flee');
    expect(doorLine(frame, 'East')).toBe('3. East: Back to the Cheese Store. Giggling (a Goblin).');
  });

  it('gives an imitation an echo, and keen ears the truth', () => {
    const rooms = { east: { foes: ['mockbird'], disguise: 'giggling' }, corner: { foes: ['orc'] } };
    const play = crossroads({ hero: { spells: ['eavesdrop'] }, rooms });
    expect(doorLine(play.frame, 'East')).toBe(
      '3. East: Giggling with an echo (a foe, or so it seems).',
    );
    expect(JSON.stringify(play.frame)).not.toMatch(/mockbird|squawk|snoring/i);
    expect(doorLine(play.lines('eavesdrop'), 'East')).toBe(
      '3. East: Squawking (a foe). Further off, snoring.',
    );
  });

  it('shows the easiest way down to an Ear Trumpet', () => {
    const { frame } = crossroads({
      hero: { charms: ['trumpet'] },
      rooms: { north: { foes: ['troll'] } },
    });
    expect(frame.view.doors.filter(({ isEasiest }) => isEasiest)).toMatchObject([
      { direction: 'west' },
    ]);
  });

  it('takes a key if it is locked, or a Knock', () => {
    const locked = (hero) => crossroads({ hero, ways: { east: 'locked' } });
    expect(locked({}).send('east').ok).toBe(false);
    expect(locked({ keys: 1 }).lines('east, west, east').view).toMatchObject({
      keys: 0,
      scene: 'cheese',
    });
    expect(locked({ spells: ['knock'] }).lines('knock east, east').view).toMatchObject({
      mp: 12,
      scene: 'cheese',
    });
  });

  it('is dug through an inner wall by Burrow', () => {
    const play = crossroads({
      hero: { spells: ['burrow'] },
      ways: { east: 'wall' },
      rooms: { east: { prize: SPRING } },
    });
    expect(doorLine(play.frame, 'Dig east')).toBe('3. Dig east: 3 MP. Dripping (a spring).');
    expect(play.send('east').ok).toBe(false);
    expect(play.lines('3, 3').view.holds).toBe('spring');
    expect(play.send('burrow east').ok).toBe(false);
  });
});

describe('a sleeper', () => {
  const rooms = { east: { foes: ['orc'], isAsleep: true, prize: SPRING } };

  it('can be passed once, and keeps what it guards', () => {
    const play = crossroads({ rooms });
    expect(play.lines('east').view).toMatchObject({ fight: null, offers: [] });
    expect(play.lines('south, north').view.enemy.name).toBe('Orc');
  });

  it('loses its first turn to an ambush', () => {
    expect(crossroads({ rooms }).lines('east, ambush, fireball').view).toMatchObject({
      hp: 36,
      enemy: { hp: 5 },
    });
  });

  it("never wakes for the King's Slippers", () => {
    const play = crossroads({ hero: { mp: 1, charms: ['slippers'] }, rooms });
    expect(play.lines('east, tiptoe south, north, take 2').view).toMatchObject({
      fight: null,
      mp: 7,
    });
  });

  it('is made by Lullaby', () => {
    const play = crossroads({ hero: { spells: ['lullaby'] }, rooms: { east: { foes: ['tock'] } } });
    expect(play.lines('lullaby east, east').view.sleepers).toMatchObject([{ id: 'tock' }]);
  });
});

it('changes places with a foe by Lure, but not with the guard of the stairs', () => {
  const play = crossroads({
    hero: { spells: ['lure'] },
    rooms: { north: { foes: ['tock'] }, stairs: { foes: ['orc'] } },
  });
  const frame = play.lines('lure n');
  expect(frame.view).toMatchObject({ scene: 'boots', fight: null });
  expect(doorLine(frame, 'South')).toContain('Ticking');
  expect(play.send('lure west').ok).toBe(false);
});

describe('a roamer', () => {
  const rooms = { corner: { foes: ['hound'] } };

  it('is heard two rooms off, and hunts him down', () => {
    const play = crossroads({ rooms });
    expect(doorLine(play.frame, 'East')).toContain('Further off, padding');
    const frame = play.lines('north, south, north, south');
    expect(frame.view.enemy.name).toBe('Gloomhound');
    expect(frame.text.join()).toMatch(/walks in from the (east|south)/);
  });

  it('cannot come through a sealed door', () => {
    const play = crossroads({
      hero: { spells: ['seal'] },
      rooms: {
        east: { foes: ['hound'] },
        corner: { foes: ['tock'] },
        north: { foes: ['orc'], isAsleep: true },
      },
    });
    expect(play.lines('seal east, west, east, west, east').view.fight).toBeNull();
  });
});

it('gives both of a spring for a key', () => {
  const play = crossroads({ hero: { hp: 1, mp: 1, keys: 1 }, rooms: { here: { prize: SPRING } } });
  expect(play.lines('toss in a key').view).toMatchObject({ hp: 7, mp: 7, keys: 0 });
});

it('walks back to a remembered room in one move', () => {
  const play = crossroads({ rooms: { west: { prize: SPRING } } });
  const { view } = play.lines('west, east, east, south');
  expect(view.places).toContainEqual(
    expect.objectContaining({ scene: 'laundry', steps: 3, holds: 'spring' }),
  );
  expect(play.lines('go to the spring').view.holds).toBe('spring');
});

describe('the stairs', () => {
  const down = (hero, tier) =>
    crossroads({ hero: { hp: 10, mp: 9, ...hero }, tier }).lines('north, west, take 2').view;

  it('refill MP, heal by what was left of it, and give a gift', () => {
    expect(down()).toMatchObject({ floor: 2, hp: 20, mp: 15, charms: [{ id: 'sock' }] });
  });

  it('never offer a spell that he has honed', () => {
    const hero = { spells: ['lure'], honed: ['lure'] };
    expect(crossroads({ hero }).lines('north, west, take 1').view.spells).toHaveLength(2);
  });

  it('heal more with a Cup of Tea, and less from tier 1', () => {
    expect([down({ charms: ['teacup'] }).hp, down({}, 1).hp]).toEqual([25, 17]);
  });

  it.each(['learn lure', 'lure', 'the sock', 'long grey sock', 'max hp'])(
    'give their gift to %j',
    (line) => {
      expect(crossroads().lines(`north, west, ${line}`).view.floor).toBe(2);
    },
  );

  it('carry an alarm down one floor', () => {
    const rooms = { here: { scene: 'throne', prize: { kind: 'feature', spell: 'nettle' } } };
    expect(crossroads({ rooms }).lines('crown, north, west, take 3').view.alarm).toBe(1);
  });

  it('make him choose a spell to forget when he has four', () => {
    const play = crossroads({ hero: { spells: ['fireball', 'ward', 'mend', 'snuff'] } });
    expect(play.lines('north, west, 5').view.page).toBe('take-0');
    expect(play.lines('0').view.floor).toBe(1);
    expect(play.lines('5, ward').view.spells.map(({ id }) => id)).toEqual([
      'fireball',
      'lure',
      'mend',
      'snuff',
    ]);
  });
});

/** Reads off the view what each kind of term should have done. */
function expectTerm(term, sign, before, after) {
  const { kind, amount } = term;
  const ids = (list) => list.map(({ id }) => id);
  const claims = {
    potions: () =>
      expect(after.potions.length).toBe(Math.min(3, before.potions.length + sign * amount)),
    alarm: () => expect(after.alarm).toBe(amount),
    charm: () => expect(ids(after.charms)).toEqual([term.charm]),
    fight: () => expect(ids(after.fight.foes)).toEqual([term.foe]),
    learn: () => expect(ids(after.spells)).toContain('nettle'),
    hone: () => expect(after.spells[0].isHoned).toBe(true),
    forget: () => expect(ids(after.spells)).toEqual(['ward']),
    name: () => expect(after.potions[0].known.id).toBe('healing'),
    keen: () => expect(after.isKeen).toBe(true),
    lull: () => expect(after.doors[0].heard[0].isAsleep).toBe(true),
    unlock: () => expect(after.doors[2].way).toBe('open'),
    descend: () => expect(after.floor).toBe(2),
  };
  (claims[kind] ?? (() => expect(after[kind]).toBe(before[kind] + sign * amount)))();
}

const BARGAINS = table.pools.features.flatMap((scene) =>
  table.features[scene].map((bargain, index) => ({ scene, index, ...bargain })),
);

describe.each(BARGAINS)('$scene: $label', ({ scene, index, gives, takes }) => {
  const standingIn = (hero) =>
    crossroads({
      hero: {
        hp: 20,
        maxHp: 50,
        mp: 12,
        maxMp: 30,
        keys: 1,
        spells: ['fireball', 'ward'],
        potions: ['fizzing'],
        ...hero,
      },
      rooms: {
        here: { scene, prize: { kind: 'feature', spell: 'nettle' } },
        north: { foes: ['tock'] },
      },
      ways: { east: 'locked' },
    });
  const choiceIn = ({ frame }) =>
    frame.choices.find(({ command }) => command.startsWith(`take ${index + 1}`));

  it('gives what it promises, once, and takes its price', () => {
    const play = standingIn();
    const before = play.frame.view;
    const { view: after, events } = play.lines(choiceIn(play).command);
    for (const term of gives) expectTerm(term, 1, before, after);
    // The way down refills him, so there the price shows only as it is paid.
    if (after.floor === 2)
      expect(events).toContainEqual({ kind: 'changed', stat: takes[0].kind, by: -takes[0].amount });
    else for (const term of takes) expectTerm(term, -1, before, after);
    expect([takes.length, after.offers.length]).toEqual([1, 0]);
  });

  it('is shut to one who has nothing, unless its price is danger', () => {
    const play = standingIn({
      hp: 1,
      maxHp: 1,
      mp: 0,
      maxMp: 1,
      keys: 0,
      spells: ['fireball'],
      potions: [],
    });
    expect(choiceIn(play) !== undefined).toBe(['fight', 'alarm'].includes(takes[0].kind));
  });
});
