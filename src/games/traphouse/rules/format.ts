import * as v from 'valibot';
import type { Format } from '../../../core/sim/contract.ts';
import { wholeNumber } from '../../../core/storage/document.ts';
import { keysOf } from '../../../kit/lookup.ts';
import { storedTier } from '../../../kit/tiers.ts';
import { storedTwists } from '../../../kit/twists.ts';
import { AILMENTS, POOL_KINDS } from '../content/effects.ts';
import { TRAP_KINDS } from '../content/ids.ts';
import { BADGES } from '../content/party.ts';
import { weaponsIn } from '../content/pools.ts';
import type { Tuning } from '../content/tuning.ts';
import { TICKS_A_SECOND } from '../content/units.ts';
import { FULL_TURN } from './geometry.ts';
import { readInput, writeInput } from './input.ts';
import { MIGRATIONS } from './migrations.ts';
import { MOST_TARGETS, MOST_TRAPS } from './range.ts';
import type { Schema } from './schemas.ts';
import {
  attacksIn,
  COUNT,
  FLYING,
  floorSchema,
  list,
  lootIn,
  OFFSET,
  PLACE,
  playerSchema,
  progressSchema,
  SPEED,
  TICKS,
  TILE_NUMBER,
} from './schemas.ts';
import type { Options } from './settings.ts';
import { faultIn } from './soundness.ts';
import { STANCES, type State } from './state.ts';
import type { Traphouse } from './types.ts';

function optionsSchema({ pools, descent, characters }: Tuning): Schema<Options> {
  const players = wholeNumber(2, BADGES.length);
  if (descent) {
    const character = v.picklist(keysOf(characters));
    return v.pipe(
      v.strictObject({
        mode: v.literal('campaign'),
        character,
        tier: storedTier(descent.tiers),
        assist: v.boolean(),
        players: v.exactOptional(players),
        friends: v.exactOptional(v.pipe(v.array(character), v.minLength(1))),
        twists: storedTwists(descent.twists),
      }),
      v.check((party) => (party.players ?? 1) === 1 + (party.friends?.length ?? 0)),
    );
  }
  const traps = pools.gadgets ? [...TRAP_KINDS, ...pools.gadgets] : [];
  return v.union([
    v.strictObject({ mode: v.picklist(['run', 'easy']), players: v.exactOptional(players) }),
    v.strictObject({
      mode: v.literal('range'),
      weapon: v.picklist(weaponsIn(pools)),
      targets: list(v.picklist(pools.monsters), MOST_TARGETS),
      traps: v.exactOptional(list(v.picklist(traps), MOST_TRAPS)),
    }),
  ]);
}

function stateSchema(tuning: Tuning): Schema<State> {
  const { pools } = tuning;
  const attacks = attacksIn(tuning);
  const missiles = new Set(attacks.flatMap((id) => tuning.attacks[id].volley?.missile ?? []));
  const players = v.pipe(list(playerSchema(tuning), BADGES.length), v.minLength(1));
  const progress = progressSchema(tuning);
  const killer = v.picklist([...pools.monsters, ...TRAP_KINDS]);
  const breed = v.picklist(pools.monsters);
  const isCalled = v.exactOptional(v.literal(true));
  const master = v.nullable(COUNT);
  const monster = v.strictObject({
    id: COUNT,
    kind: breed,
    ...PLACE,
    hp: wholeNumber(1),
    maxHp: wholeNumber(1),
    stance: v.picklist(STANCES),
    timer: TICKS,
    attack: v.nullable(v.picklist(attacks)),
    reachX: OFFSET,
    reachY: OFFSET,
    restTicks: TICKS,
    pushX: SPEED,
    pushY: SPEED,
    trapTicks: TICKS,
    stage: COUNT,
    master,
    isChampion: v.boolean(),
    isCalled,
    foe: COUNT,
    ailments: v.record(v.picklist(AILMENTS), wholeNumber(1, 100_000)),
    bursts: wholeNumber(0, 100),
    routine: COUNT,
  });
  const rounds = v.nullable(v.strictObject({ clip: COUNT, reserve: v.nullable(COUNT) }));
  return v.pipe(
    v.strictObject({
      options: optionsSchema(tuning),
      houseSeed: COUNT,
      tick: COUNT,
      level: wholeNumber(1, 1_000_000_000),
      score: COUNT,
      kills: COUNT,
      retries: COUNT,
      nextId: COUNT,
      floor: floorSchema(tuning),
      room: COUNT,
      roomTicks: COUNT,
      players,
      monsters: list(monster),
      arrivals: list(v.strictObject({ kind: breed, master, isCalled, ticks: TICKS })),
      bullets: list(
        v.strictObject({
          ...FLYING,
          weapon: v.picklist([...pools.guns, ...(pools.shots ?? [])]),
          hunter: COUNT,
          age: COUNT,
          seeks: wholeNumber(0, FULL_TURN),
          pierces: wholeNumber(1),
          bounces: COUNT,
          hit: list(COUNT),
        }),
      ),
      missiles: list(
        v.strictObject({
          ...FLYING,
          kind: v.picklist([...missiles, 'dart', ...(tuning.descent ? (['orb'] as const) : [])]),
          owner: v.nullable(breed),
          range: OFFSET,
        }),
      ),
      webs: list(v.strictObject({ ...PLACE, ticks: TICKS })),
      fuses: list(
        v.strictObject({
          col: TILE_NUMBER,
          row: TILE_NUMBER,
          hunter: COUNT,
          ticks: wholeNumber(1),
        }),
      ),
      items: list(
        v.strictObject({
          id: COUNT,
          loot: v.picklist(lootIn(tuning)),
          ...PLACE,
          rounds,
          price: COUNT,
          hunter: v.exactOptional(COUNT),
        }),
      ),
      pools: list(
        v.strictObject({
          ...PLACE,
          kind: v.picklist(POOL_KINDS),
          radius: wholeNumber(1, 200),
          hunter: COUNT,
          hostile: v.nullable(killer),
          age: COUNT,
        }),
        tuning.elements.mostPools,
      ),
      gadgets: list(
        v.strictObject({
          id: COUNT,
          kind: v.picklist(pools.gadgets ?? []),
          ...PLACE,
          hunter: COUNT,
          aim: wholeNumber(0, FULL_TURN - 1),
          uses: wholeNumber(1),
          restTicks: COUNT,
          age: COUNT,
        }),
        tuning.elements.mostGadgets,
      ),
      shells: list(
        v.strictObject({
          ...PLACE,
          attack: v.picklist(attacks),
          owner: breed,
          ticks: wholeNumber(1, 1000),
        }),
      ),
      claims: list(v.nullable(v.strictObject({ hunter: COUNT, age: COUNT, restTicks: COUNT }))),
      progress,
      checkpoint: v.nullable(v.strictObject({ players, progress, score: COUNT, kills: COUNT })),
      killedBy: v.nullable(killer),
    }),
    v.check(
      (state: State) => faultIn(state, tuning) === null,
      ({ input }) => faultIn(input, tuning) ?? '',
    ),
  );
}

/** Places are taken to a thousandth of a pixel, so that the least drift shows at the next check. */
function facts({ players, monsters, bullets, score, level, progress }: State): number[] {
  const places = [...players, ...monsters].flatMap(({ x, y }) => [x * 1000, y * 1000]);
  const conditions = players.flatMap(({ hp, stamina }) => [hp * 2, stamina]);
  const purse = progress ? [progress.coins, progress.keys] : [];
  return [...conditions, score, level, bullets.length, ...places, ...purse].map(Math.round);
}

export const format: Format<Traphouse> = {
  options: optionsSchema,
  state: stateSchema,
  migrations: MIGRATIONS,
  writeInput,
  readInput,
  facts,
  isIdle: (input) =>
    [input, ...(input.friends ?? [])].every(
      ({ moveX, moveY, buttons }) => moveX === 0 && moveY === 0 && buttons === 0,
    ),
  stepsPerCheck: TICKS_A_SECOND,
};
