import { triggerWords } from '../effect-words.ts';
import { TILE } from '../units.ts';
import type { Changes, HouseTwist } from './descent.ts';

function twist<const Own extends Changes>(
  id: string,
  name: string,
  changes: Own,
  words: (changes: Own) => string,
): HouseTwist {
  return { id, name, text: words(changes), changes };
}

/** How far a factor is from leaving a figure alone. */
function by(factor: number): string {
  return `${Math.round(Math.abs(factor - 1) * 100)}%`;
}

/** The dailies go by this order, so only ever append. */
export const TWISTS: readonly HouseTwist[] = [
  twist(
    'damp',
    'Damp Powder',
    { guns: { damage: 0.6 }, gadgets: { rechargeTicks: 0.5 } },
    ({ guns, gadgets }) =>
      `Shots hit ${by(guns.damage)} less hard, but your traps come back in ${by(gadgets.rechargeTicks)} less time.`,
  ),
  twist(
    'footsteps',
    "Grandmother's Footsteps",
    { traits: { isShy: true }, monsters: { speed: 1.4 } },
    ({ monsters }) =>
      `Monsters cannot walk while you aim at them, but walk ${by(monsters.speed)} faster when you look away. Bosses do not play, and burrowers never stop.`,
  ),
  twist(
    'china',
    'Bone China',
    { frailty: 30, rules: { triggers: [{ when: 'lock', effects: [{ do: 'heal' }] }] } },
    ({ frailty, rules }) =>
      `You begin with ${frailty} less maximum health. ${triggerWords(rules.triggers[0])}.`,
  ),
  twist(
    'tumble',
    'Tuck and Roll',
    {
      guns: { reloadTicks: 3 },
      rules: { triggers: [{ when: 'dodge', effects: [{ do: 'reload' }] }] },
    },
    ({ guns, rules }) =>
      `Reloading takes ${guns.reloadTicks} times as long. ${triggerWords(rules.triggers[0])} at once.`,
  ),
  twist(
    'ashes',
    'Hot Ashes',
    { rules: { ashRadius: 1.25 * TILE } },
    () => 'A monster that you kill leaves a fire, which burns you and spares the others.',
  ),
  twist(
    'seconds',
    'Second Helpings',
    { traits: { getsUpWith: 0.5 }, rules: { trapsKillOutright: true } },
    ({ traits }) =>
      `Every monster but a boss gets up once, with ${by(1 - traits.getsUpWith)} of its health, unless a trap kills it.`,
  ),
  twist(
    'skittles',
    'Skittles',
    { monsters: { weight: 0.4, speed: 1.3 } },
    ({ monsters }) =>
      `Every monster but a boss is ${by(monsters.weight)} lighter, so a blow sends it flying, but it walks ${by(monsters.speed)} faster.`,
  ),
  twist(
    'rush',
    'Surprise Party',
    { crowd: 0.85, rules: { isOneWave: true } },
    ({ crowd }) => `A room has ${by(crowd)} fewer monsters, but they all come in one wave.`,
  ),
  twist(
    'leech',
    'Leechcraft',
    {
      rules: {
        swaps: { heart: 'ammo', health: 'refill' },
        triggers: [{ when: 'swing-hit', effects: [{ do: 'heal', amount: 1 }] }],
      },
    },
    ({ rules }) =>
      `Hearts and health potions turn to ammo. ${triggerWords(rules.triggers[0])}, except on a monster that another has called.`,
  ),
  twist(
    'potluck',
    'Pot Luck',
    { rules: { dealsGuns: true } },
    () => 'After each fight, every gun but your M1911 is changed for another, fully loaded.',
  ),
  twist(
    'close',
    'Close Quarters',
    { gunRange: 5 * TILE, blades: { damage: 2 } },
    ({ gunRange, blades }) =>
      `Your guns reach only ${gunRange / TILE} tiles, but swings do ${blades.damage} times the damage.`,
  ),
  twist(
    'wax',
    'Waxed Floors',
    { hunter: { speed: 1.2, ticksToFullSpeed: 5 } },
    ({ hunter }) =>
      `You move ${by(hunter.speed)} faster, but you slide: it takes ${hunter.ticksToFullSpeed} times as long to stop or turn.`,
  ),
];
