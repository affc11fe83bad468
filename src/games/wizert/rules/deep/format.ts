import * as v from 'valibot';
import type { Format } from '../../../../core/sim/contract.ts';
import { wholeNumber } from '../../../../core/storage/document.ts';
import { isDirection } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import { storedTier } from '../../../../kit/tiers.ts';
import { storedTwists } from '../../../../kit/twists.ts';
import { NOISES, type Noise } from '../../content/deep/potions.ts';
import type { SpellId } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import { beatsOf, rhythmOf } from './beats.ts';
import { MOST_FOES } from './foes-turn.ts';
import { roomHere } from './play.ts';
import { hasPage, isOver } from './refuse.ts';
import { PRIZE_SOUNDS } from './senses.ts';
import { type Input, LESSONS, MARKS, type Page, type Scene, type State, WAYS } from './types.ts';
import type { Deep } from './view-types.ts';
import { beyond, costsFrom, FAR, SIDES } from './ways.ts';

const COUNT = wholeNumber();

function setOf<Item extends string>(
  items: readonly Item[],
  least = 0,
): v.GenericSchema<unknown, Item[]> {
  return v.pipe(
    v.array(v.picklist(items)),
    v.minLength(least),
    v.check((list) => new Set(list).size === list.length, 'something is listed twice'),
  );
}

function floorFits({ floor, depth, place, cameFrom }: State, table: Table): boolean {
  const { rows, cols } = at(table.floors, depth);
  const { rooms, stairs, start } = floor;
  if (floor.cols !== cols || rooms.length !== rows * cols) return false;
  const roomsFit = rooms.every(({ ways, scene, prize }, here) => {
    const [row, col] = [Math.floor(here / cols), here % cols];
    const isEdge = [row === 0, row === rows - 1, col === cols - 1, col === 0];
    const waysMeet = SIDES.every((side) =>
      isEdge[side]
        ? ways[side] === 'rock'
        : ways[side] !== 'rock' && ways[side] === rooms[beyond(floor, here, side)]?.ways[side ^ 1],
    );
    return (
      waysMeet &&
      (prize?.kind !== 'feature' || scene in table.features) &&
      (prize?.kind === 'stairs') === (here === stairs)
    );
  });
  return (
    roomsFit &&
    [start, stairs, place, cameFrom ?? 0].every((each) => each < rooms.length) &&
    new Set(rooms.map(({ scene }) => scene)).size === rooms.length &&
    !costsFrom(floor, stairs).includes(FAR)
  );
}

function fightFits(state: State, table: Table): boolean {
  const { fight } = state;
  const { lair } = roomHere(state);
  if (!fight) return isOver(state) || !lair || lair.isAsleep;
  const foesFit = fight.foes.every(
    (foe) => foe.hp <= foe.maxHp && foe.beat < rhythmOf(foe, table).length,
  );
  return foesFit && lair !== null && fight.aim < fight.foes.length && !isOver(state);
}

/** Nothing lies below the last floor, so its stairs must be guarded until the run is over. */
function isGuarded(state: State, { floors }: Table): boolean {
  const { floor, depth } = state;
  const { boss } = at(floors, depth);
  const guards = at(floor.rooms, floor.stairs).lair?.foes ?? [];
  return depth < floors.length - 1 || isOver(state) || guards.some((id) => id === boss);
}

function stateSchema(table: Table): v.GenericSchema<unknown, State> {
  const { pools, floors } = table;
  const foes = [...pools.enemies, ...pools.bosses];
  const [foe, spell, flag] = [v.picklist(foes), v.picklist(pools.spells), v.boolean()];
  const hero = v.strictObject({
    hp: COUNT,
    maxHp: v.pipe(COUNT, v.minValue(1)),
    mp: COUNT,
    maxMp: v.pipe(COUNT, v.minValue(1)),
    keys: COUNT,
    spells: v.pipe(setOf(pools.spells, 1), v.maxLength(table.spellsCarried)),
    honed: setOf(pools.spells),
    charms: setOf(pools.charms),
    potions: v.pipe(v.array(v.picklist(NOISES)), v.maxLength(table.potionsCarried)),
  });
  const fighter = v.strictObject({
    id: foe,
    hp: v.pipe(COUNT, v.minValue(1)),
    maxHp: COUNT,
    beat: COUNT,
    isOtherwise: flag,
    isCornered: flag,
    anger: COUNT,
    rounds: COUNT,
    sting: COUNT,
    walled: COUNT,
    mark: v.picklist(MARKS),
    isExposed: flag,
    isScorched: flag,
    hurt: COUNT,
    hurtBefore: COUNT,
  });
  const fight = v.strictObject({
    foes: v.pipe(v.array(fighter), v.maxLength(MOST_FOES)),
    aim: COUNT,
    turn: COUNT,
    whet: COUNT,
    wards: COUNT,
    hasCastQuick: flag,
    hasDrunk: flag,
    lastSpell: v.nullable(spell),
    hasWayOut: flag,
  });
  const lair = v.strictObject({
    foes: v.pipe(v.array(foe), v.minLength(1), v.maxLength(MOST_FOES)),
    phase: COUNT,
    isAsleep: flag,
    disguise: v.nullable(
      v.picklist([PRIZE_SOUNDS.potion, ...foes.map((id) => table.foes[id].sound)]),
    ),
  });
  const prize = v.variant('kind', [
    v.strictObject({ kind: v.literal('potion'), potion: v.picklist(pools.potions) }),
    v.strictObject({ kind: v.picklist(['key', 'spring']) }),
    v.strictObject({ kind: v.picklist(['scroll', 'feature']), spell }),
    v.strictObject({
      kind: v.literal('stairs'),
      spell,
      charm: v.picklist(pools.charms),
      gift: wholeNumber(0, table.stairGifts.length - 1),
    }),
  ]);
  const scenes: Scene[] = [...pools.features, ...pools.passages, 'landing', 'stairs'];
  const room = v.strictObject({
    scene: v.picklist(scenes),
    ways: v.pipe(v.array(v.picklist(WAYS)), v.length(SIDES.length)),
    lair: v.nullable(lair),
    prize: v.nullable(prize),
    isSeen: flag,
  });
  const blows = foes.flatMap((id) => beatsOf(table.foes[id])).map(({ name }) => name);
  const shape = v.strictObject({
    tier: storedTier(table.tiers),
    hero,
    fight: v.nullable(fight),
    depth: wholeNumber(0, floors.length - 1),
    floorSeeds: v.pipe(v.array(wholeNumber()), v.length(floors.length)),
    features: setOf(pools.features, pools.features.length),
    brews: setOf(pools.potions, pools.potions.length),
    named: setOf(pools.potions),
    met: setOf(foes),
    described: setOf(scenes),
    taught: setOf(LESSONS),
    floor: v.strictObject({ cols: COUNT, rooms: v.array(room), start: COUNT, stairs: COUNT }),
    place: COUNT,
    cameFrom: v.nullable(COUNT),
    steps: COUNT,
    alarm: COUNT,
    raised: COUNT,
    isKeen: flag,
    page: v.nullable(v.custom<Page>((page) => typeof page === 'string')),
    felled: COUNT,
    bane: v.nullable(
      v.strictObject({ foe, blow: v.picklist([...blows, 'mirror', 'bristles']), damage: COUNT }),
    ),
    isWon: flag,
  });
  return v.pipe(
    shape,
    v.check(
      ({ hero: { hp, maxHp, mp, maxMp, spells, honed } }) =>
        hp <= maxHp && mp <= maxMp && honed.every((id) => spells.includes(id)),
      'the Wizert has more than he could',
    ),
    v.check(
      (state) =>
        floorFits(state, table) &&
        fightFits(state, table) &&
        isGuarded(state, table) &&
        (!state.page || hasPage(state, state.page, table)),
      'its floor cannot be played',
    ),
  );
}

/** Ids are not checked here, since the rules refuse any that he does not have. */
function readInput(text: string): Input | undefined {
  const [verb, first, second, more] = text.split(' ');
  const index = /^\d$/.test(first ?? '') ? Number(first) : undefined;
  if (more !== undefined) return undefined;
  if (first === undefined) {
    if (verb === 'open') return { verb, page: null };
    return verb === 'staff' || verb === 'brace' || verb === 'flee' || verb === 'ambush'
      ? { verb }
      : undefined;
  }
  if (verb === 'cast' && (second === undefined || isDirection(second)))
    return { verb, spell: first as SpellId, ...(second && { door: second }) };
  if (verb === 'take' && index !== undefined)
    return { verb, index, ...(second && { spell: second as SpellId }) };
  if (second !== undefined) return undefined;
  if (verb === 'walk' && isDirection(first)) return { verb, door: first };
  if (verb === 'aim' && index !== undefined) return { verb, index };
  if (verb === 'drink' || verb === 'study' || verb === 'swap')
    return { verb, noise: first as Noise };
  if (verb === 'return') return { verb, scene: first as Scene };
  return verb === 'open' ? { verb, page: first as Page } : undefined;
}

function writeInput(input: Input): string {
  switch (input.verb) {
    case 'walk':
      return `walk ${input.door}`;
    case 'cast':
      return input.door ? `cast ${input.spell} ${input.door}` : `cast ${input.spell}`;
    case 'take':
      return input.spell ? `take ${input.index} ${input.spell}` : `take ${input.index}`;
    case 'aim':
      return `aim ${input.index}`;
    case 'drink':
    case 'study':
    case 'swap':
      return `${input.verb} ${input.noise}`;
    case 'return':
      return `return ${input.scene}`;
    case 'open':
      return input.page ? `open ${input.page}` : 'open';
    default:
      return input.verb;
  }
}

export const format: Format<Deep> = {
  options: ({ tiers, kits, twists }) =>
    v.strictObject({
      mode: v.literal('deep'),
      tier: storedTier(tiers),
      kit: v.exactOptional(v.picklist(kits.slice(1).map(({ id }) => id))),
      twists: storedTwists(twists),
    }),
  state: stateSchema,
  writeInput,
  readInput,
  facts: ({ hero, depth, place, felled, fight }) => [
    hero.hp,
    hero.mp,
    depth,
    place,
    felled,
    fight?.foes[0]?.hp ?? 0,
  ],
  stepsPerCheck: 1,
};
