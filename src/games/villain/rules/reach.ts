import type { Effect } from '../content/effects.ts';
import type { Pools, WareKind } from '../content/pools.ts';
import type { Tuning } from '../content/tuning.ts';
import { row } from './scale.ts';
import { partsOf } from './wares.ts';

function calledBy(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => {
    if (effect.do === 'gamble') return calledBy([...effect.win, ...effect.lose]);
    return effect.do === 'call' ? [effect.kind] : [];
  });
}

/** Whatever the villain's wares, boons and roads can do. */
function effectsIn(pools: Pools, tuning: Tuning): Effect[] {
  const sources: { readonly effects?: readonly Effect[]; readonly strike?: readonly Effect[] }[] = [
    ...pools.gear.map((id) => row(tuning.gear, id)),
    ...pools.spells.map((id) => row(tuning.spells, id)),
    ...pools.items.map((id) => row(tuning.items, id)),
    ...pools.boons.map((id) => row(tuning.boons, id)),
    ...pools.twists.map((id) => tuning.twists[id]),
    ...pools.encounters.flatMap((id) => {
      const { answers, recalls } = row(tuning.encounters, id);
      return [...answers, ...(recalls ? [recalls.spared, recalls.punished] : [])];
    }),
  ];
  return sources.flatMap(({ effects = [], strike = [] }) => [...effects, ...strike]);
}

/** The part of the pools that a daily raid can meet: it has no lair, and finds only items. */
export function dailyReach(tuning: Tuning): Pools {
  const { pools, startingKit, fixedKit } = tuning;
  const kit = [...startingKit, ...fixedKit].map(partsOf);
  const held = (kind: WareKind): string[] => kit.flatMap(([each, id]) => (each === kind ? id : []));
  const reach = { ...pools, gear: held('gear'), spells: held('spell'), skills: [] };
  const summons = [...held('summon'), ...calledBy(effectsIn(reach, tuning))];
  return { ...reach, summons: pools.summons.filter((id) => summons.includes(id)) };
}
