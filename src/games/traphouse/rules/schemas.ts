// The parts of a stored state.

import * as v from 'valibot';
import { wholeNumber } from '../../../core/storage/document.ts';
import { keysOf } from '../../../kit/lookup.ts';
import type { AttackId, LootId } from '../content/ids.ts';
import { LUCKY_DIPS, PICKUPS } from '../content/ids.ts';
import { weaponsIn } from '../content/pools.ts';
import type { Tuning } from '../content/tuning.ts';
import { TILE } from '../content/units.ts';
import { type Floor, ROOM_KINDS, ROOM_PHASES } from './floor-types.ts';
import { FULL_TURN } from './geometry.ts';
import { PERKS_OFFERED } from './perks.ts';
import type { Player, Progress } from './state.ts';
import { ROW_OF_TILES } from './tiles.ts';

export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Far past anything that play produces. They bound the work that a forged save can cause. */
const MOST_TILES_ACROSS = 400;
const MOST_THINGS = 20_000;
const FASTEST = 100;

function amount(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

export function list<Item>(item: Schema<Item>, most = MOST_THINGS): Schema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

export const COUNT = wholeNumber();
export const TICKS = amount(0, 100_000);
const COOLDOWN = amount(-10, 1000);
export const SPEED = amount(-FASTEST, FASTEST);
export const OFFSET = amount(-MOST_TILES_ACROSS * TILE, MOST_TILES_ACROSS * TILE);
export const TILE_NUMBER = wholeNumber(0, MOST_TILES_ACROSS);
export const PLACE = {
  x: amount(0, MOST_TILES_ACROSS * TILE),
  y: amount(0, MOST_TILES_ACROSS * TILE),
};
const AREA = { col: TILE_NUMBER, row: TILE_NUMBER, cols: TILE_NUMBER, rows: TILE_NUMBER };
export const FLYING = { id: COUNT, ...PLACE, vx: SPEED, vy: SPEED, damage: COUNT };

export function lootIn({ pools, descent }: Tuning): LootId[] {
  const finds = descent ? [...pools.perks, ...PICKUPS] : (['refill', 'ammo'] as const);
  return [...weaponsIn(pools), ...pools.potions, ...(pools.gadgets ?? []), ...finds];
}

export function progressSchema({ descent }: Tuning): Schema<Progress | null> {
  if (!descent) return v.null();
  const route = v.picklist(Object.keys(descent.routes));
  return v.strictObject({
    coins: COUNT,
    keys: COUNT,
    combo: COUNT,
    comboTicks: COUNT,
    route,
    isUnhurt: v.boolean(),
    isWon: v.boolean(),
  });
}

/** Attacks need no pool, since each monster names its own. */
export function attacksIn({ pools, breeds }: Tuning): AttackId[] {
  const lists = pools.monsters.flatMap((kind) => [breeds[kind], ...(breeds[kind].phases ?? [])]);
  return [...new Set(lists.flatMap(({ attacks }) => attacks))];
}

export function playerSchema(tuning: Tuning): Schema<Player> {
  const { pools } = tuning;
  const gun = v.strictObject({
    id: v.picklist(pools.guns),
    clip: COUNT,
    reserve: v.nullable(COUNT),
    cooldown: COOLDOWN,
  });
  const perk = v.picklist([...pools.perks, ...(pools.curses ?? [])]);
  return v.strictObject({
    seat: COUNT,
    character: tuning.descent ? v.picklist(keysOf(tuning.characters)) : v.null(),
    ...PLACE,
    vx: SPEED,
    vy: SPEED,
    aim: wholeNumber(0, FULL_TURN - 1),
    hp: amount(0, Number.MAX_SAFE_INTEGER),
    mercyTicks: TICKS,
    stamina: amount(0, tuning.stamina.most),
    restTicks: TICKS,
    dodgeTicks: wholeNumber(0, tuning.dodge.ticks),
    sprinting: v.boolean(),
    guns: list(gun, tuning.player.gunSlots),
    gunSlot: COUNT,
    reloadTicks: TICKS,
    spread: wholeNumber(0, FULL_TURN),
    blade: v.picklist(pools.blades),
    bladeInHand: v.boolean(),
    swingCooldown: COOLDOWN,
    potions: v.pipe(
      v.array(v.nullable(v.picklist(pools.potions))),
      v.length(tuning.player.potionSlots),
    ),
    potionSlot: wholeNumber(0, tuning.player.potionSlots - 1),
    effects: v.strictObject(Object.fromEntries(pools.potions.map((potion) => [potion, COUNT]))),
    perks: v.record(perk, wholeNumber(1, 1_000_000)),
    perkRests: v.record(perk, COUNT),
    offer: list(v.picklist(pools.perks), PERKS_OFFERED),
    belt: list(
      v.strictObject({ id: v.picklist(pools.gadgets ?? []), ticks: TICKS }),
      tuning.elements.beltSlots,
    ),
    skillTicks: TICKS,
    drawTicks: TICKS,
    ghost: v.exactOptional(v.strictObject({ ticks: TICKS, restTicks: TICKS })),
    followTicks: v.exactOptional(TICKS),
    tally: v.exactOptional(v.strictObject({ kills: COUNT, rescues: COUNT, falls: COUNT })),
  });
}

export function floorSchema(tuning: Tuning): Schema<Floor> {
  const room = v.strictObject({
    ...AREA,
    kind: v.picklist(ROOM_KINDS),
    tiles: list(v.pipe(v.string(), v.regex(ROW_OF_TILES))),
    phase: v.picklist(ROOM_PHASES),
    visited: v.boolean(),
    waves: list(list(v.picklist(tuning.pools.monsters), 100), 100),
    chest: v.nullable(
      list(v.picklist([...lootIn(tuning), ...(tuning.descent ? LUCKY_DIPS : [])]), 100),
    ),
  });
  const corridor = v.strictObject({
    ...AREA,
    rooms: v.strictTuple([COUNT, COUNT]),
    isHidden: v.exactOptional(v.boolean()),
  });
  return v.strictObject({
    cols: TILE_NUMBER,
    rows: TILE_NUMBER,
    rooms: list(room, 100),
    corridors: list(corridor, 200),
  });
}
