import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';

interface Exchange {
  readonly dealt: number;
  readonly taken: number;
  readonly weight: number;
}

function numbersIn([least, most]: readonly [number, number]): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}

/** What a blow picked at random can come to. One that changes nothing is as good as not struck. */
function blindExchanges({ duel, pools }: Tuning): Exchange[] {
  const grades = pools.signals.flatMap((signal) =>
    pools.blows.map((blow) => duel.grades[signal][blow]),
  );
  return [...new Set(grades)]
    .flatMap((grade) => {
      const deals = numbersIn(duel.damage[grade].dealt);
      const takes = numbersIn(duel.damage[grade].taken);
      const weight = grades.filter((each) => each === grade).length / (deals.length * takes.length);
      return deals.flatMap((dealt) => takes.map((taken) => ({ dealt, taken, weight })));
    })
    .filter(({ dealt, taken }) => dealt + taken > 0);
}

/** The chance that `auto` wins a whole fight. It is only ever shown, and decides nothing. */
export function autoWinChance(tuning: Tuning): number {
  const exchanges = blindExchanges(tuning);
  const total = exchanges.reduce((sum, { weight }) => sum + weight, 0);
  const known: number[][] = Array.from({ length: tuning.duel.hp + 1 }, () => []);
  const chance = (hp: number, shadowHp: number): number => {
    if (shadowHp <= 0) return 1;
    if (hp <= 0) return 0;
    const row = at(known, hp);
    row[shadowHp] ??= exchanges.reduce(
      (sum, { dealt, taken, weight }) =>
        sum + (weight / total) * chance(hp - taken, shadowHp - dealt),
      0,
    );
    return row[shadowHp];
  };
  return chance(tuning.duel.hp, tuning.duel.shadowHp);
}
