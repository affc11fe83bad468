import { Dice } from '../../src/core/sim/dice.ts';
import { EDITIONS } from '../../src/games/villain/content/tuning.ts';
import { game } from '../../src/games/villain/index.ts';
import { enter, villainOf } from '../../src/games/villain/rules/battle/field.ts';
import { kitOf } from '../../src/games/villain/rules/kit.ts';
import { arranged, begin, typist } from './runs.ts';

export const TUNING = EDITIONS.career[1];

export function lair(change = () => {}, seed = '1') {
  const play = typist(begin(game, seed));
  play.send('start');
  return typist(arranged(play.run, (state) => change(state.villain, state)));
}

/** A battle set out by hand. Heroes begin on their first move, aimed at the villain. */
export function battle({
  heroes = ['golem'],
  summons = [],
  wares = [],
  boons = [],
  depth = 1,
  seed = '1',
  change = () => {},
} = {}) {
  const play = lair(() => {}, seed);
  play.send('battle');
  return typist(
    arranged(play.run, ({ villain, raid }) => {
      villain.worn.armour = null;
      for (const ware of wares) {
        const [kind, id] = ware.split(' ');
        villain.owned[ware] = kind === 'item' ? 1 : 0;
        if (kind === 'gear') villain.worn[TUNING.gear[id].slot] = id;
        if (kind === 'spell' || kind === 'summon') {
          const list = villain[`${kind}s`];
          if (!list.includes(id))
            villain[`${kind}s`] = [id, ...list].slice(0, kind === 'spell' ? 4 : 3);
        }
      }
      const { field } = raid;
      Object.assign(field, { depth, fighters: [villainOf(field)] });
      raid.boons = boons;
      const situation = { field, kit: kitOf(villain, boons, TUNING), tuning: TUNING };
      for (const kind of summons) enter(situation, 'summon', kind);
      for (const kind of heroes) enter(situation, 'hero', kind);
      change(field, villain, raid);
    }),
  );
}

/** The most that a battle can hold. */
export function crowdedBattle(depth = 12) {
  return battle({
    depth,
    heroes: ['crossbowman', 'inquisitor', 'illusionist', 'watchman'],
    summons: ['skeleton', 'gargoyle', 'skeleton', 'wraith', 'drake'],
    wares: ['spell inferno', 'summon gargoyle'],
    change(field, villain) {
      Object.assign(villain, {
        experience: 2000,
        skills: { health: 0, mana: 0, defence: 0, slots: 2 },
      });
      field.fighters[0].statuses = { shield: 12, poison: 3 };
      field.fighters[2].statuses = { taunt: 1 };
      field.fighters[7].statuses = { burn: 6, curse: 2 };
    },
  });
}

export function randomPlay(seed, lines, afterLine) {
  const dice = Dice.seeded(`player ${seed}`);
  const play = typist(begin(game, seed));
  for (let line = 0; line < lines; line++) {
    // Fleeing is a third of the battle menu, and left to chance it would end most raids at once.
    const choices = play.frame.choices.filter(
      ({ command }) => !/^(flee|retreat|back)$/.test(command) || dice.chance(0.1),
    );
    afterLine(
      play.send(dice.pick(choices.length > 0 ? choices : play.frame.choices).command),
      play,
    );
  }
  return play;
}

export const said = (frame) => frame.text.join('\n');
export const movesOf = (frame, name) =>
  frame.events.filter((event) => event.kind === 'move' && event.name === name);

/** Ten fighters, a boss, blows at all, many statuses, every item and nine cards. */
export function fullestBattle(change = () => {}) {
  return battle({
    depth: 15,
    heroes: ['archmage', 'crossbowman', 'illusionist', 'apprentice'],
    summons: ['skeleton', 'gargoyle', 'skeleton', 'gargoyle'],
    wares: [
      ...['spell stitch', 'spell blizzard', 'summon gargoyle', 'gear robe'],
      ...TUNING.pools.items.map((id) => `item ${id}`),
    ],
    change(field, villain, raid) {
      Object.assign(villain, {
        experience: 9000,
        skills: { health: 10, mana: 0, defence: 0, slots: 2 },
      });
      enter({ field, kit: kitOf(villain, [], TUNING), tuning: TUNING }, 'summon', 'wraith');
      field.fighters.splice(5, 0, field.fighters.pop());
      const [self, first, second, , , , boss, archer, mage, pupil] = field.fighters;
      Object.assign(self, { hp: 220, maxHp: 220 });
      self.statuses = { shield: 12, poison: 3, might: 4, thorns: 4 };
      first.statuses = { curse: 2, might: 2 };
      second.statuses = { shield: 14, burn: 3, chill: 1 };
      boss.statuses = { burn: 12, curse: 2, poison: 11, shield: 14 };
      Object.assign(boss, { phase: 1, hp: 200 });
      archer.step = 1;
      Object.assign(mage, { step: 1, target: first.uid });
      pupil.step = 1;
      field.gold = 1234;
      change(field, villain, raid);
    },
  });
}

/** One Strike from beating a boss, with five summons standing. */
export function lastBlow() {
  return fullestBattle((field, villain) => {
    field.fighters.length = 7;
    field.fighters[6].hp = 1;
    Object.assign(villain, { raids: 1, bestDepth: 3 });
  });
}

export function victory() {
  const play = lastBlow();
  play.send('strike');
  return play;
}

/** Two Archers aim at one weak Imp, and the villain could not take an arrow. */
export function twoArchers() {
  return battle({
    heroes: ['archer', 'archer'],
    summons: ['imp'],
    wares: ['gear robe'],
    change({ fighters: [self, imp, ...heroes] }) {
      self.hp = 5;
      imp.hp = 3;
      for (const hero of heroes) hero.target = imp.uid;
    },
  });
}

export function encounter(id, change = () => {}) {
  return typist(
    arranged(victory().run, (state) => {
      state.screen = 'event';
      Object.assign(state.raid, { encounter: id, offers: [], roads: [] });
      change(state.raid.field, state.villain);
    }),
  );
}
