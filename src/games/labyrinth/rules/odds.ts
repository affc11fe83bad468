import { at } from '../../../kit/lookup.ts';
import type { Signal, Tuning } from '../content/tuning.ts';
import type { View } from './types.ts';

interface Exchange {
  readonly dealt: number;
  readonly taken: number;
  readonly weight: number;
}

function numbersIn([least, most]: readonly [number, number]): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** What a blow picked at random can come to. One that changes nothing is as good as not struck. */
function blindExchanges({ duel, pools }: Tuning, signals: readonly Signal[]): Exchange[] {
  const grades = signals.flatMap((signal) => pools.blows.map((blow) => duel.grades[signal][blow]));
  return [...new Set(grades)]
    .flatMap((grade) => {
      const deals = numbersIn(duel.damage[grade].dealt);
      const takes = numbersIn(duel.damage[grade].taken);
      const weight = grades.filter((each) => each === grade).length / (deals.length * takes.length);
      return deals.flatMap((dealt) => takes.map((taken) => ({ dealt, taken, weight })));
    })
    .filter(({ dealt, taken }) => dealt + taken > 0);
}

/** The chance that `auto` wins from here, or else a whole fight. It is only ever shown. */
export function autoWinChance(tuning: Tuning, fight: View['fight'] = null): number {
  const later = blindExchanges(tuning, tuning.pools.signals);
  const known: number[][] = Array.from({ length: tuning.duel.hp + 1 }, () => []);
  const over = (exchanges: readonly Exchange[], hp: number, shadowHp: number): number =>
    exchanges.reduce(
      (sum, { dealt, taken, weight }) => sum + weight * chance(hp - taken, shadowHp - dealt),
      0,
    ) / exchanges.reduce((sum, { weight }) => sum + weight, 0);
  const chance = (hp: number, shadowHp: number): number => {
    if (shadowHp <= 0) return 1;
    if (hp <= 0) return 0;
    const row = at(known, hp);
    row[shadowHp] ??= over(later, hp, shadowHp);
    return row[shadowHp];
  };
  return fight
    ? over(blindExchanges(tuning, [fight.signal]), fight.hp, fight.shadowHp)
    : chance(tuning.duel.hp, tuning.duel.shadowHp);
}
