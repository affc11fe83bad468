import { Dice } from '../../../../core/sim/dice.ts';
import { sample, shuffle } from '../../../../kit/chance.ts';
import { at } from '../../../../kit/lookup.ts';
import type { FloorPlan } from '../../content/deep/floors.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import type { SpellId } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import { lairOf } from './beats.ts';
import { carve } from './carve.ts';
import { PRIZE_SOUNDS } from './senses.ts';
import type { Floor, Lair, Prize, Room, State } from './types.ts';
import { beyond, costsFrom, downhill, roams, threatOf, tollsToStairs } from './ways.ts';

function drawLair(plan: FloorPlan, leader: FoeId, dice: Dice, table: Table): Lair {
  const { comesWith, sleeps, imitates } = table.foes[leader];
  // An imitator waits alone, or its friend would give it away.
  const second = comesWith ?? (!imitates && dice.chance(plan.pairs) && dice.pick(plan.seconds));
  const lair = lairOf(second ? [leader, second] : [leader], dice.between(0, 5));
  lair.isAsleep = sleeps === true;
  if (imitates === 'potion') lair.disguise = PRIZE_SOUNDS.potion;
  else if (imitates) lair.disguise = table.foes[dice.pick(plan.seconds)].sound;
  return lair;
}

function drawPotion(dice: Dice, { pools }: Table): Prize {
  return { kind: 'potion', potion: dice.pick([...pools.potions, ...pools.commonPotions]) };
}

function drawPrizes(plan: FloorPlan, spells: SpellId[], dice: Dice, table: Table): Prize[] {
  const prizes: Prize[] = [];
  const add = (count: number, make: () => Prize): void => {
    for (let made = 0; made < count; made++) prizes.push(make());
  };
  const spell = (): SpellId => spells.pop() as SpellId;
  add(plan.features, () => ({ kind: 'feature', spell: spell() }));
  add(plan.scrolls, () => ({ kind: 'scroll', spell: spell() }));
  add(plan.springs, () => ({ kind: 'spring' }));
  add(plan.potions, () => drawPotion(dice, table));
  add(Math.min(1, plan.locks), () => ({ kind: 'key' }));
  return prizes;
}

/** What a tier adds comes on top of a floor's toll, or it would only push other foes off the way. */
export function tollOf(depth: number, { floors, foes, stalker, escort }: Table): number {
  const { toll, boss } = at(floors, depth);
  return (
    toll +
    (stalker && depth > 0 ? foes[stalker].threat : 0) +
    (escort && boss ? foes[escort].threat : 0)
  );
}

/** Takes foes off the easiest way down, nearest first, until it can be paid for. */
function holdToToll(floor: Floor, most: number, table: Table): void {
  const roaming = floor.rooms.reduce(
    (sum, { lair }) => sum + (roams(lair, table) ? threatOf(lair, table) : 0),
    0,
  );
  const tolls = tollsToStairs(floor, table);
  let over = Math.floor(at(tolls, floor.start)) + roaming - most;
  let place = floor.start;
  while (over > 0 && place !== floor.stairs) {
    const room = at(floor.rooms, place);
    if (!roams(room.lair, table)) {
      over -= threatOf(room.lair, table);
      room.lair = null;
    }
    place = beyond(floor, place, downhill(floor, place, tolls) ?? 0);
  }
}

function addFoes(
  floor: Floor,
  inner: readonly Room[],
  depth: number,
  dice: Dice,
  table: Table,
): void {
  const plan = at(table.floors, depth);
  const leaders = sample(dice, plan.leaders, plan.kinds);
  const roamers = [
    ...(plan.roamers.length > 0 ? [dice.pick(plan.roamers)] : []),
    ...(table.stalker && depth > 0 ? [table.stalker] : []),
  ];
  const rooms = sample(dice, inner);
  for (const [index, room] of rooms.splice(0, plan.lairs).entries()) {
    room.lair = drawLair(plan, at(leaders, index % leaders.length), dice, table);
    if (room.lair.disguise === PRIZE_SOUNDS.potion) room.prize ??= drawPotion(dice, table);
  }
  const steps = costsFrom(floor, floor.start);
  const away = (room: Room): number => at(steps, floor.rooms.indexOf(room));
  rooms.sort((a, b) => away(b) - away(a));
  roamers.forEach((id, index) => {
    at(rooms, index).lair = lairOf([id]);
  });
  const guards = plan.leaders.filter((id) => !table.foes[id].imitates && !table.foes[id].sleeps);
  at(floor.rooms, floor.stairs).lair = plan.boss
    ? lairOf(table.escort ? [plan.boss, table.escort] : [plan.boss], dice.between(0, 1))
    : drawLair(plan, dice.pick(guards), dice, table);
  holdToToll(floor, tollOf(depth, table), table);
}

/** It comes last, so that these twists leave a seed's floors as they were. */
function lullAndMask(inner: readonly Room[], plan: FloorPlan, dice: Dice, table: Table): void {
  for (const { lair } of inner) {
    if (!lair || roams(lair, table)) continue;
    lair.isAsleep ||= table.isDrowsy;
    if (!table.isMasked) continue;
    const others = plan.leaders.filter((id) => !lair.foes.includes(id));
    lair.disguise ??= table.foes[dice.pick(others)].sound;
  }
}

/** A floor depends only on the run's seed, tier and twists. */
export function floorAt(
  { floorSeeds, features }: Pick<State, 'floorSeeds' | 'features'>,
  depth: number,
  table: Table,
): Floor {
  const { pools, floors } = table;
  const plan = at(floors, depth);
  const dice = Dice.seeded(String(floorSeeds[depth]));
  const floor = carve(plan, dice);
  const { rooms, start, stairs } = floor;
  const inner = rooms.filter((_, place) => place !== start && place !== stairs);
  const spells = sample(dice, pools.spells.slice(1), plan.features + plan.scrolls + 1);
  const prizes = drawPrizes(plan, spells, dice, table);
  const passages = sample(dice, pools.passages, inner.length);
  const taken = floors.slice(0, depth).reduce((sum, each) => sum + each.features, 0);
  shuffle(dice, inner).forEach((room, index) => {
    room.prize = prizes[index] ?? null;
    room.scene = index < plan.features ? at(features, taken + index) : at(passages, index);
  });
  const stairhead = at(rooms, stairs);
  stairhead.scene = 'stairs';
  stairhead.prize = {
    kind: 'stairs',
    spell: at(spells, 0),
    charm: dice.pick(pools.charms),
    gift: dice.between(0, table.stairGifts.length - 1),
  };
  addFoes(floor, inner, depth, dice, table);
  lullAndMask(inner, plan, dice, table);
  return floor;
}
