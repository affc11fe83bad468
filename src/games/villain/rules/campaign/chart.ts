import type { Dice } from '../../../../core/sim/dice.ts';
import { sample } from '../../../../kit/chance.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Act } from '../../content/campaign/acts.ts';
import type { Table } from '../../content/campaign/table.ts';
import type { Chart, Stop } from './types.ts';

/** A march that goes on meets the acts again in order. */
export function actOf(number: number, { acts }: Table): Act {
  return at(acts, (number - 1) % acts.length);
}

/** Each lane runs straight on, and between each two lanes one path slants across, so none cross. */
function linked(stops: Stop[], dice: Dice): Stop[] {
  for (let lane = 0; lane + 1 < stops.length; lane++) {
    if (dice.between(0, 1) === 0) at(stops, lane).ways.push(lane + 1);
    else at(stops, lane + 1).ways.unshift(lane);
  }
  return stops;
}

export function drawChart(number: number, table: Table, dice: Dice): Chart {
  const { elites, bosses, finale } = actOf(number, table);
  const waiting = sample(dice, elites);
  const rows = table.rows.map((kinds, index) => {
    const isLast = index === table.rows.length - 1;
    const stops = sample(dice, kinds).map(
      (kind, lane): Stop => ({
        kind,
        group: kind === 'elite' ? (waiting.pop() ?? dice.pick(elites)) : null,
        ways: [isLast ? 0 : lane],
      }),
    );
    return isLast ? stops : linked(stops, dice);
  });
  rows.push([{ kind: 'boss', group: dice.pick(bosses), ways: finale ? [0] : [] }]);
  if (finale) rows.push([{ kind: 'boss', group: finale, ways: [] }]);
  return { rows, trail: [] };
}

/** The lanes of the next row that can be reached. */
export function waysOn({ rows, trail }: Chart): readonly number[] {
  const lane = trail.at(-1);
  return lane === undefined ? [...at(rows, 0).keys()] : at(at(rows, trail.length - 1), lane).ways;
}
