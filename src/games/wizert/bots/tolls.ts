import type { EnemyId, Tuning } from '../content/tuning.ts';
import { commonEnemies } from '../rules/dungeon.ts';

/** Roughly the HP and MP that it costs to pass a room, by what is known to be in it. */
export interface Tolls {
  readonly enemies: ReadonlyMap<string, number>;
  readonly rabid: number;
  readonly unknown: number;
}

export function tollsOf(tuning: Tuning): Tolls {
  const { enemies, fireball, hunt } = tuning;
  const tollOf = (id: EnemyId): number => {
    const { hp, damage } = enemies[id];
    const furtherCasts = Math.ceil(hp / fireball.damage) - 1;
    return hp + damage + furtherCasts;
  };
  const common = commonEnemies(tuning);
  const tolls = common.map(tollOf);
  const mean = tolls.reduce((sum, toll) => sum + toll, 0) / tolls.length;
  return {
    enemies: new Map(common.map((id) => [id, tollOf(id)])),
    // It may be the worst of them, with the MP for its extra HP on top.
    rabid: Math.max(...tolls) + Math.ceil((hunt.rabidExtraHp * fireball.cost) / fireball.damage),
    // About two rooms in three hold an enemy.
    unknown: (2 * mean) / 3,
  };
}
