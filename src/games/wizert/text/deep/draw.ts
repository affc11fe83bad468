import { type Drawing, type Span, say } from '../../../../core/text/words.ts';
import { sideBySide, wrapped } from '../../../../kit/layout.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Deep, View } from '../../rules/deep/view-types.ts';
import { drawing as classic, gauges, PORTRAIT_COLUMNS, PORTRAITS } from '../draw.ts';
import { itemsOf } from './items.ts';
import { conditions, foeLines, itemLine, leadLines } from './menu.ts';
import { DEEP_PORTRAITS } from './portraits.ts';

const PICTURES = { ...PORTRAITS, ...DEEP_PORTRAITS };
const COLUMNS_FOR_A_PICTURE = 72;

function choiceRows(view: View, columns: number): Span[][] {
  return itemsOf(view).flatMap((item) => {
    const head = `${item.key}. ${item.label}`;
    return wrapped([say(itemLine(item))], columns - 3).map((row, index) => {
      const text = at(row, 0).text;
      const tone = item.shut ? 'quiet' : text.includes('YOU DIE') ? 'bad' : 'plain';
      return index > 0
        ? [say(`   ${text}`, tone)]
        : [
            say(text.slice(0, head.length), item.shut ? 'quiet' : 'key'),
            say(text.slice(head.length), tone),
          ];
    });
  });
}

function panel(view: View, columns: number): Span[][] {
  const { summary, fight, floor, floors, page } = view;
  if (summary)
    return [
      [say('Would you like to play again? Press...')],
      [say('1. To play again', 'key')],
      [say('Q. To quit', 'key')],
    ];
  const notes = [`Floor ${floor} of ${floors}`, ...conditions(view)].join(', ');
  const above = [
    ...wrapped([...foeLines(view), ...leadLines(view)], columns),
    ...gauges(view, columns),
    [say(`${notes}. `, 'quiet'), say('Press...')],
  ];
  if (!fight || page || columns < COLUMNS_FOR_A_PICTURE)
    return [...above, ...choiceRows(view, columns)];
  const { tone, rows } = PICTURES[at(fight.foes, fight.aim).id];
  return [
    ...above,
    ...sideBySide(
      rows.map((row) => [say(row, tone)]),
      choiceRows(view, columns - PORTRAIT_COLUMNS),
      PORTRAIT_COLUMNS,
    ),
  ];
}

export const drawing: Drawing<Deep> = { banner: classic.banner, panel };
