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
