import { type Span, say } from '../../../core/text/words.ts';
import { keysOf } from '../../../kit/lookup.ts';
import { capitalised, counted, listed, withArticle } from '../../../kit/prose.ts';
import type { Gem } from '../content/tuning.ts';
import { chartOf } from '../rules/chart.ts';
import { beside } from '../rules/maze.ts';
import { purseOf } from '../rules/purse.ts';
import type { Event, SeenCell, View } from '../rules/types.ts';
import { goods, named } from './phrases.ts';

function cellInWords(
  cell: SeenCell,
  gemPool: readonly Gem[],
  remarks: readonly string[] = [],
): Span {
  const facts = [
    `${cell.exits.length === 2 ? 'tunnel' : 'cave'} leading ${listed(cell.exits)}`,
    cell.landmark && `the ${cell.landmark}`,
    cell.pit && 'a pit',
    cell.otyugh && withArticle(`${cell.otyugh} Otyugh`),
    goods(purseOf(cell.gems, gemPool), cell.arrows),
    cell.stench !== 'none' && `${cell.stench} stench${cell.stale ? ' before your last kill' : ''}`,
    cell.breeze && 'breeze',
    ...remarks,
  ];
  return say(
    `${capitalised(named([cell.row, cell.col]))}: ${facts.filter(Boolean).join('; ')}.`,
    'caption',
  );
}

export function mapInWords(view: View): Span[] {
  const chart = chartOf(view);
  const heading = `You know ${counted(view.cells.length, 'cell')} of ${view.rows} rows by ${view.cols} columns, counted from 0.`;
  const lines = [...chart.seen].map(([index, cell]) => {
    const unexplored = cell.exits.filter((exit) => !chart.seen.has(beside(chart, index, exit)));
    return cellInWords(cell, keysOf(view.gems), [
      unexplored.length > 0 ? `unexplored ${listed(unexplored)}` : '',
      index === chart.here ? 'you are here' : '',
    ]);
  });
  return [say(heading), ...lines];
}

export function dungeonInWords({ cells, route, gemPool }: Event & { kind: 'revealed' }): Span[] {
  const steps = route.map(([row, col]) => `(${row}, ${col})`).join(' ');
  return [
    say('The whole dungeon, and your route:', 'caption'),
    ...cells.map((cell) => cellInWords(cell, gemPool)),
    say(`Your route, by row and column: ${steps}.`, 'caption'),
  ];
}
