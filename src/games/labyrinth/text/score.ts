import { counted } from '../../../kit/prose.ts';
import type { Summary, View } from '../rules/types.ts';
import { sumOf } from '../rules/view.ts';

function costsInWords({ points, moves, hints, par }: Summary | View): string {
  const walked = `− ${-points.moves} for ${counted(moves, 'move')}${par === null ? '' : ` (par ${par})`}`;
  return hints > 0 || par !== null
    ? `${walked} − ${-points.hints} for ${counted(hints, 'hint')}`
    : walked;
}

/** The whole sum, since costs can bring a full purse to nothing. */
export function scoreInWords(summary: Summary): string {
  const { points, kills, shadowsBeaten, score } = summary;
  const gains = [
    `${points.gems} for gems`,
    `${points.kills} for ${counted(kills, 'Otyugh')}`,
    ...(shadowsBeaten > 0 ? [`${points.shadows} for ${counted(shadowsBeaten, 'Shadow')}`] : []),
    ...(points.escape > 0 ? [`${points.escape} for the exit`] : []),
  ];
  const floor = sumOf(points) < 0 ? ` = −${-sumOf(points)}, which counts as 0` : '';
  return `Score ${score}: ${gains.join(' + ')} ${costsInWords(summary)}${floor}.`;
}

/** The sum so far, short enough for one line of a phone. */
export function scoreInBrief(view: View): string {
  return `${sumOf({ ...view.points, moves: 0, hints: 0 })} won ${costsInWords(view)}`;
}
