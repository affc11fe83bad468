import { Dice } from '../../../../core/sim/dice.ts';
import { sample } from '../../../../kit/chance.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Descent, Route } from '../../content/campaign/descent.ts';
import type { MonsterKind } from '../../content/kinds.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Floor } from '../floor-types.ts';
import { buildFloor, designOf } from '../floors.ts';
import type { Plot } from '../layout.ts';
import { grow } from '../layout.ts';
import { drawLoot } from '../loot.ts';
import { routeOf, wingOn } from './depth.ts';
import { stockOf } from './stock.ts';

/** However often the house is looped, a wave fits in its room. */
const MOST_BUDGET = 34;

function wavesIn(
  dice: Dice,
  { kind, depth }: Plot,
  level: number,
  descent: Descent,
  route: Route,
): MonsterKind[][] {
  const { budget, laws, kindsARoom } = descent;
  const { roster } = wingOn(level, descent);
  // The very first rooms have only monsters that need no trick, who head the roster.
  const cast = level === 1 && depth === 1 ? roster.slice(0, 3) : sample(dice, roster, kindsARoom);
  const size = (budget.base + budget.eachFloor * level) * (laws.crowd + (route.crowd ?? 0));
  const count = kind === 'stairs' || (level > 1 && depth > 2) ? 3 : 2;
  const waves = Array.from({ length: count }, () => {
    const wave: MonsterKind[] = [];
    for (let left = Math.min(size, MOST_BUDGET); left > 0; ) {
      const { kind: monster, cost } = dice.pick(cast);
      wave.push(monster);
      left -= cost;
    }
    return wave;
  });
  return descent.rules.isOneWave ? [waves.flat()] : waves;
}

/** The seed gives the same floor whenever the same stairs are taken to it. */
export function campaignFloor(
  houseSeed: number,
  level: number,
  routeId: string,
  tuning: Tuning,
  descent: Descent,
): Floor {
  const dice = Dice.seeded(`${houseSeed}/${level}`);
  const wing = wingOn(level, descent);
  const route = routeOf(routeId, descent);
  const boss = dice.pick(wing.bosses);
  const sides = [
    ...route.rooms,
    ...(dice.chance(descent.secretChance) ? (['secret'] as const) : []),
  ];
  const isLast = level % descent.floorsAWing === 0;
  const fights = stockOf('fightsAWing', wing.fights, { houseSeed, level }, descent);
  const layout = grow(
    dice,
    descent.fightsAFloor - 1,
    isLast ? 'boss' : 'stairs',
    sides,
    tuning.floors.loopChance,
  );
  const decks = {
    // A wing's two floors deal from opposite ends, so that they share as few rooms as can be.
    fight: isLast ? fights.toReversed() : [...fights],
    treasure: sample(dice, tuning.pools.rooms.treasure),
    spawn: sample(dice, tuning.pools.rooms.spawn),
    stairs: [wing.stairs],
    boss: [boss.arena],
  };
  const designs = layout.plots.map(({ kind }) =>
    designOf(kind, kind in decks ? (decks[kind as keyof typeof decks].pop() ?? '') : kind, tuning),
  );

  const floor = buildFloor(layout, designs, (plot) => {
    const { kind } = plot;
    if (kind === 'fight' || kind === 'stairs')
      return { waves: wavesIn(dice, plot, level, descent, route), chest: null };
    if (kind === 'boss' || kind === 'spawn')
      return { waves: kind === 'boss' ? [[boss.kind]] : [], chest: null };
    if (kind !== 'treasure') return { waves: [], chest: [...descent.stock[kind]] };
    const isMimic = level > 1 && dice.chance(descent.mimicChance);
    return {
      waves: isMimic ? [['mimic']] : [],
      chest: [...descent.stock.treasure, ...drawLoot(dice, tuning, 2)],
    };
  });
  for (const corridor of floor.corridors)
    if (at(floor.rooms, corridor.rooms[1]).kind === 'secret') corridor.isHidden = true;
  return floor;
}
