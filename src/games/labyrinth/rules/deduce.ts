import type { Chart } from './chart.ts';
import { neighbours } from './maze.ts';
import type { SeenCell } from './types.ts';

/** What is certain of one unseen cell, each with the visited cell whose clue shows it. */
export interface Finding {
  readonly noOtyugh?: {
    readonly why: 'fresh' | 'faint' | 'explained' | 'slain';
    readonly clue: number;
  };
  readonly noPit?: number;
  readonly otyugh?: { readonly why: 'only' | 'pair'; readonly clue: number };
}

/** What the player knows beyond the chart. */
export interface Lore {
  readonly chart: Chart;
  /** Cells in which an arrow from next door has killed, with the cell that it was shot from. */
  readonly slain: ReadonlyMap<number, number>;
  /** An Otyugh died somewhere that is not known, so any old stench may have lifted. */
  readonly hasStrayKill: boolean;
}

/** Whether a stench must be smelt again before it can prove anything. */
export function isInDoubt(
  { chart, slain, hasStrayKill }: Lore,
  cell: number,
  { stale }: SeenCell,
): boolean {
  if (!stale || hasStrayKill) return stale;
  const near = neighbours(chart, cell);
  // A way through an unseen cell is unknown, so it might lead to a kill too.
  return near.some(
    (next) =>
      slain.has(next) ||
      !chart.seen.has(next) ||
      neighbours(chart, next).some((far) => slain.has(far)),
  );
}

function clearByClues({ chart, slain }: Lore): Map<number, Finding> {
  const findings = new Map<number, Finding>();
  for (const [cell, { stench, breeze }] of chart.seen) {
    const near = neighbours(chart, cell);
    for (const beyond of near) {
      if (chart.seen.has(beyond)) continue;
      const found = { ...findings.get(beyond) };
      const fresh =
        stench === 'none' ? cell : near.find((other) => chart.seen.get(other)?.stench === 'none');
      if (!breeze) found.noPit = cell;
      if (fresh !== undefined) found.noOtyugh = { why: 'fresh', clue: fresh };
      else if (stench === 'faint') found.noOtyugh ??= { why: 'faint', clue: cell };
      findings.set(beyond, found);
    }
  }
  for (const [cell, clue] of slain) {
    if (findings.has(cell)) findings.set(cell, { noOtyugh: { why: 'slain', clue }, noPit: clue });
  }
  return findings;
}

/**
 * All that is certain of the cells at the edge of the chart. A stench can be read only where every
 * neighbour has been seen: a faint one is then one Otyugh two steps off, and a strong one two or more.
 */
export function deduce(lore: Lore): Map<number, Finding> {
  const { chart } = lore;
  const findings = clearByClues(lore);
  const mayHold = (cell: number): boolean =>
    chart.seen.has(cell)
      ? chart.seen.get(cell)?.otyugh === 'wounded'
      : !findings.get(cell)?.noOtyugh;
  const readable = [...chart.seen].flatMap(([clue, seen]) => {
    if (seen.stench === 'none' || isInDoubt(lore, clue, seen)) return [];
    const near = neighbours(chart, clue);
    if (near.some((next) => !chart.seen.has(next) || mayHold(next)) || mayHold(clue)) return [];
    return [
      {
        clue,
        isFaint: seen.stench === 'faint',
        far: [...new Set(near.flatMap((next) => neighbours(chart, next)))],
      },
    ];
  });
  for (let isNews = true; isNews; ) {
    isNews = false;
    for (const { clue, isFaint, far } of readable) {
      const suspects = far.filter(mayHold);
      const isAccountedFor = isFaint && suspects.some((cell) => findings.get(cell)?.otyugh);
      const isPinned = suspects.length === (isFaint ? 1 : 2);
      for (const cell of suspects) {
        const found = findings.get(cell);
        if (!found || found.otyugh || !(isPinned || isAccountedFor)) continue;
        const news: Finding = isPinned
          ? { otyugh: { why: isFaint ? 'only' : 'pair', clue } }
          : { noOtyugh: { why: 'explained', clue } };
        findings.set(cell, { ...found, ...news });
        isNews = true;
      }
    }
  }
  return findings;
}
