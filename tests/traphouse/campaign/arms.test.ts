// Every weapon, perk and skill is played, and must do what sets it apart.

import { describe, expect, it } from 'vitest';
import { CHARACTERS } from '../../../src/games/traphouse/content/campaign/hunters.ts';
import { CURSES, KNACKS } from '../../../src/games/traphouse/content/campaign/perks.ts';
import { CONTRAPTIONS, UTENSILS } from '../../../src/games/traphouse/content/campaign/weapons.ts';
import { damageBy, dummy, FIRE, hall, staged, stateOf, visiting } from '../../support/descent.ts';
import { reloaded } from '../../support/runs.ts';

const ailed = (ailment) => (run) => run.events('ailed').some((each) => each.ailment === ailment);
const struck = (run) => new Set(run.events('hit').map(({ monster }) => monster)).size;
const apart = (run) => run.view.monsters[0].x - run.player.x;
const OFF_THE_LINE = '.......... @...1..... ....2..... ..........';

function withShot(state) {
  const { x, y } = state.players[0];
  const orb = { kind: 'orb', owner: 'wraith', damage: 5, range: 900 };
  state.missiles.push({ ...orb, id: 900, x: x + 50, y, vx: -1, vy: 0 });
}

const GUNS = {
  lobber: [OFF_THE_LINE, (run) => struck(run) === 2],
  blowlamp: [hall('..1'), (run) => damageBy(run, 'fire').length > 3],
  'burning-glass': [
    hall('.1........2'),
    (run) => String(run.events('hit').map(({ tick }) => tick)) === '1,1',
  ],
  hanger: [hall('..1'), (run) => damageBy(run, 'hanger').length === 2],
  'storm-jar': [OFF_THE_LINE, (run) => struck(run) === 2 && run.events('arced').length === 2],
  harpoon: [hall('.....1'), (run) => apart(run) < 150],
  longbow: [hall('..1'), (run) => String(damageBy(run, 'longbow')) === '21'],
  icebox: [hall('..1'), ailed('chilled')],
  pump: [hall('..1'), (run) => ailed('wet')(run) && run.view.pools[0].kind === 'water'],
  'oil-can': [hall('..1'), ailed('oiled')],
  bellows: [hall('..1'), (run) => apart(run) > 150 && run.events('deflected').length === 1],
  hive: ['@....... ........ ........ ....1...', (run) => damageBy(run, 'hive').length >= 2],
  'saw-thrower': ['1.@...', (run) => String(damageBy(run, 'saw-thrower')) === '42'],
  firework: [hall('..1'), (run) => damageBy(run, 'ember').length > 0],
  'tack-gun': [hall('..1'), (run) => damageBy(run, 'tacks').length > 0],
  plughole: [
    '@......... .......... ....1.....',
    (run) => ailed('wet')(run) && damageBy(run, 'plughole').length > 0,
  ],
  'dinner-bell': [hall('....^...1'), (run) => run.events('claimed').length === 1],
};

it.each(Object.keys(CONTRAPTIONS))('one shot of the %s', (gun) => {
  const [drawing, holds] = GUNS[gun];
  const monsters = drawing.match(/\d/g).map(() => dummy());
  const run = staged(drawing, { monsters, gun, change: gun === 'bellows' ? withShot : undefined });
  run.tick(FIRE);
  run.hold({}, 3);
  expect(reloaded(run.play.run).view()).toEqual(run.view);
  run.hold({}, 130);
  expect(run.events('shot')).toHaveLength(1);
  expect(holds(run)).toBe(true);
  expect(run.events('hurt')).toEqual([]);
});

it('looses a longbow by itself at full draw', () => {
  const run = staged(hall('..1'), { monsters: [dummy()], gun: 'longbow' });
  expect(run.until(() => run.events('shot').length > 0, FIRE)).toBe(42);
  run.hold({}, 10);
  expect(damageBy(run, 'longbow')).toEqual([105]);
});

const BLADES = {
  mallet: (run) => apart(run) > 180,
  poker: ailed('burning'),
  pan: (run) => damageBy(run, 'pellet').length === 1,
  crook: (run) => apart(run) < 40,
};

it.each(Object.keys(UTENSILS))('one swing of the %s', (blade) => {
  const run = staged(hall('.1'), {
    monsters: [dummy('skeleton', { x: 370 })],
    hunter: { blade },
    change: withShot,
  });
  run.tick({ hold: ['melee'] });
  run.hold({}, 40);
  expect(BLADES[blade](run)).toBe(true);
});

/** Plays the same few seconds with a perk and without it. */
function withAndWithout(id, play) {
  return [{ [id]: 1 }, {}].map(play);
}

/** A little of everything that a perk can answer: shots, swings, traps, kills, a wound and the rest. */
function brawl(perks) {
  const frail = (ailments) => dummy('skeleton', { hp: 5, ailments });
  const run = staged('........... .4......... E@1.2.3.... ..5........ ....^..6...', {
    monsters: [
      frail({ burning: 200 }),
      frail({ chilled: 200 }),
      dummy('skeleton', { ailments: { dazed: 200 } }),
      dummy(),
      dummy(),
      dummy(),
    ],
    hunter: { perks, hp: 50, skillTicks: 70, potions: ['stamina', null, null, null, null] },
    change: (state) => {
      withShot(state);
      state.players[0].guns[0].clip = 3;
    },
  });
  const lines = [
    [{ hold: ['trap'] }, 1],
    [FIRE, 50],
    [{ hold: ['melee'], aim: 45 }, 1],
    [{}, 25],
    [{ hold: ['skill'] }, 1],
    [{ hold: ['dodge'], move: [1, 0] }, 1],
    [{ hold: ['drink'] }, 1],
    [{ hold: ['fire'], aim: 270 }, 90],
  ];
  const seen = lines.map(([line, ticks]) => {
    const { player, ...rest } = run.hold(line, ticks);
    return [
      { ...rest, players: null },
      { ...player, perks: null },
      stateOf(run).monsters.map(({ hp }) => hp),
    ];
  });
  return JSON.stringify(seen);
}

const APART = {
  'cold-steel': (perks) =>
    staged(hall('1'), { monsters: [dummy()], hunter: { perks } }).tick({ hold: ['melee'] })
      .monsters[0].ailments,
  doorman: (perks) =>
    visiting('fight', ({ players }) => Object.assign(players[0], { perks })).view.gadgets.length,
  haggler: (perks) =>
    visiting('shop', ({ players }) => Object.assign(players[0], { perks }), { route: 'back' }).view
      .campaign.offers[0].cost.amount,
  'return-post': (perks) =>
    staged(hall('....1'), { monsters: [dummy()], hunter: { perks }, change: withShot }).tick({
      hold: ['melee'],
    }).bullets.length,
};

it.each(Object.keys({ ...KNACKS, ...CURSES }))('the perk %s changes play', (id) => {
  const [changed, plain] = withAndWithout(id, APART[id] ?? brawl);
  expect(changed).not.toEqual(plain);
});

it('plays the same brawl alike with a perk that has no part in it', () => {
  const [changed, plain] = withAndWithout('haggler', brawl);
  expect(changed).toEqual(plain);
});

it('chains bursting corpses down a line, and comes to an end', () => {
  const monsters = Array(6).fill(dummy('skeleton', { hp: 10 }));
  const run = staged(hall('.123456'), { monsters, hunter: { perks: { 'last-gasp': 1 } } });
  run.hold(FIRE, 6);
  expect(run.events('killed').map(({ by }) => by)).toEqual(['m1911', ...Array(5).fill('perk')]);
});

describe.each(Object.entries(CHARACTERS))('%s', (character, { skill }) => {
  const PROOFS = {
    kick: (run) => apart(run) > 170,
    whistle: (run) => run.events('claimed').length === 1,
    flambe: ailed('burning'),
    shiver: ailed('frozen'),
  };

  it('has a skill that stops shots, and must rest', () => {
    const run = staged(hall('.1...^'), {
      monsters: [dummy()],
      settings: { character },
      change: withShot,
    });
    run.tick({ hold: ['skill'] });
    run.tick({ hold: ['skill'] });
    run.hold({}, 20);
    expect(PROOFS[skill.id](run)).toBe(true);
    expect(run.events('deflected')).toHaveLength(1);
    expect(run.events('denied')).toMatchObject([{ reason: 'no-skill' }]);
  });
});
