import { at } from '../../../../kit/lookup.ts';
import type { FloorPlan } from '../../content/deep/floors.ts';
import type { Beat, Foe, FoeId, Stance } from '../../content/deep/foe.ts';
import type { Table } from '../../content/deep/table.ts';
import type { Fight, Fighter, Lair } from './types.ts';

export const SHALLOWS: Depths = { alarm: 0, girth: 0 };

const DAZE: Beat = { name: 'Daze', stance: 'open' };

export function beatsOf({ rhythm, otherwise = [], cornered = [] }: Foe): Beat[] {
  return [...rhythm, ...otherwise, ...cornered];
}

export function rhythmOf(
  { id, isOtherwise, isCornered }: Fighter,
  { foes }: Table,
): readonly Beat[] {
  return (
    (isCornered && foes[id].cornered) || (isOtherwise && foes[id].otherwise) || foes[id].rhythm
  );
}

export function beatOf(foe: Fighter, table: Table): Beat {
  return foe.mark === 'dazed' ? DAZE : at(rhythmOf(foe, table), foe.beat);
}

export function stanceOf(foe: Fighter, table: Table): Stance | undefined {
  return foe.isExposed ? 'open' : beatOf(foe, table).stance;
}

/** The damage of each hit of a beat. Anger is shared among the hits, or a flurry would soon kill. */
export function blowOf(foe: Fighter, { damage = 0, hits = 1, echoes }: Beat): number {
  if (damage === 0) return 0;
  return damage + Math.floor(foe.anger / hits) + (echoes ? foe.hurtBefore : 0);
}

export function temperOf(id: FoeId, table: Table): number {
  return table.foes[id].temper ?? table.basics.temper;
}

/** What a floor adds to the blows and the HP of its foes. */
export type Depths = Pick<FloorPlan, 'alarm' | 'girth'>;

export function fighter(id: FoeId, beat: number, { alarm, girth }: Depths, table: Table): Fighter {
  const { hp, rhythm, otherwise, volatile } = table.foes[id];
  return {
    id,
    hp: hp + girth,
    maxHp: hp + girth,
    // A fuse always burns from its top.
    beat: volatile || otherwise ? 0 : beat % rhythm.length,
    isOtherwise: otherwise !== undefined && beat % 2 === 1,
    isCornered: false,
    anger: alarm + table.grudge * table.basics.temper,
    rounds: 0,
    sting: 0,
    walled: 0,
    mark: 'none',
    isExposed: false,
    isScorched: false,
    hurt: 0,
    hurtBefore: 0,
  };
}

/** Foes that stand together are a beat apart, and sleepers lose their first turn. */
export function fightWith(lair: Lair, depths: Depths, hasWayOut: boolean, table: Table): Fight {
  const foes = lair.foes.map((id, index) => fighter(id, lair.phase + index, depths, table));
  if (lair.isAsleep) for (const foe of foes) foe.mark = 'dazed';
  return {
    foes,
    aim: 0,
    turn: 0,
    whet: 0,
    wards: 0,
    hasCastQuick: false,
    hasDrunk: false,
    lastSpell: null,
    hasWayOut,
  };
}

export function lairOf(foes: FoeId[], phase = 0): Lair {
  return { foes, phase, isAsleep: false, disguise: null };
}
