import { type Drawing, type Span, say, type Tone } from '../../../../core/text/words.ts';
import { bar } from '../../../../kit/bar.ts';
import { widthOf, wrap, wrapped } from '../../../../kit/layout.ts';
import type { StopKind } from '../../content/campaign/acts.ts';
import type { Actor, Campaign, View } from '../../rules/campaign/view-types.ts';
import { row } from '../../rules/scale.ts';
import { drawing as raids } from '../draw.ts';
import { short } from '../effects.ts';
import { statusWords } from '../labels.ts';
import { tableOf } from './describe.ts';
import { followerWords, intentWords, isLethal, threatWords } from './forecasts.ts';
import { headingOf, LANES } from './labels.ts';
import {
  type Entry,
  entriesOf,
  fieldLines,
  habitOf,
  keysLine,
  letterOf,
  markWords,
  placeLine,
} from './menu.ts';
import { endingLines } from './tell.ts';

const NAME_COLUMNS = 16;
const STOP_COLUMNS = 6;
const SIGNS: Readonly<Record<StopKind, readonly [string, Tone]>> = {
  battle: ['Foe', 'plain'],
  elite: ['ELI', 'bad'],
  event: [' ? ', 'magic'],
  merchant: ['Buy', 'notice'],
  camp: ['Cmp', 'good'],
  treasure: ['Box', 'title'],
  boss: ['BOSS', 'bad'],
};

/** A row and what follows it, carried on underneath if need be, or else cut to fit. */
function hanging(
  head: readonly Span[],
  rest: string,
  tone: Tone,
  columns: number,
  isCut: boolean,
): Span[][] {
  const used = head.reduce((sum, { text }) => sum + text.length, 0);
  const room = columns - used;
  if (rest.length <= room) return [[...head, say(rest, tone)]];
  if (isCut) return [[...head, say(`${rest.slice(0, Math.max(0, room - 1))}…`, tone)]];
  const [first = '', ...more] = room > NAME_COLUMNS ? wrap(rest, room) : ['', rest];
  return [
    [...head, say(first, tone)],
    ...wrap(more.join(' '), columns - 4).map((line) => [say(`    ${line}`, tone)]),
  ];
}

function gauge(name: string, fighter: Actor, tone: Tone): Span[] {
  const { hp, maxHp } = fighter;
  const statuses = statusWords(fighter);
  return [
    say(`${name} `.padEnd(NAME_COLUMNS), 'key'),
    ...bar(hp, maxHp, 5, tone),
    say(` ${short(hp)}/${short(maxHp)} `),
    say(statuses && `${statuses} `, 'notice'),
  ];
}

function numbered(entries: readonly Entry[], columns: number, isCut: boolean): Span[][] {
  return entries.flatMap(({ head, note, isShut }, index) =>
    hanging(
      [say(`${index + 1} - ${head}${note && ': '}`, isShut ? 'quiet' : 'key')],
      note,
      isShut ? 'quiet' : 'plain',
      columns,
      isCut,
    ),
  );
}

function partyRows(view: View, columns: number, squeeze: number): Span[][] {
  const { party } = view;
  if (squeeze > 1) {
    const told = party.map((summon) =>
      `${summon.name} ${summon.hp}/${summon.maxHp} ${statusWords(summon)}`.trim(),
    );
    return told.length > 0 ? wrapped([say(told.join('; '), 'good')], columns) : [];
  }
  return party.flatMap((summon) =>
    hanging(
      gauge(summon.name, summon, 'good'),
      `> ${followerWords(summon, view)}`,
      'plain',
      columns,
      squeeze > 0,
    ),
  );
}

/** At each level of `squeeze` more is cut short: nothing, the heading, the summons' moves, the cards. */
function battlePanel(view: View, columns: number, squeeze: number): Span[][] {
  const { self, enemies, mana } = view;
  const foes = enemies.flatMap((enemy) => {
    const head = gauge(`${letterOf(enemy.uid, view)}) ${enemy.name}`, enemy, 'bad');
    if (markWords(enemy)) head.push(say(`${markWords(enemy)} `, 'good'));
    const words = `> ${intentWords(enemy, view)}. ${habitOf(enemy, view)}`.trim();
    if (widthOf(head) > columns) {
      const marks = head.splice(markWords(enemy) ? -2 : -1).map(({ text }) => text);
      return hanging(head, marks.join('') + words, 'bad', columns, false);
    }
    const rows = hanging(head, words, 'bad', columns, false);
    // A move reads better whole, where that takes no more rows.
    const below = [head, ...wrap(words, columns - 3).map((line) => [say(`   ${line}`, 'bad')])];
    return below.length <= rows.length ? below : rows;
  });
  return [
    ...(squeeze > 0 ? [] : wrapped([say(placeLine(view), 'quiet')], columns)),
    ...foes,
    [...gauge('You', self, 'good'), say(`${mana} mana`, 'magic')],
    ...partyRows(view, columns, squeeze),
    ...wrapped([say(threatWords(view), isLethal(view) ? 'bad' : 'notice')], columns),
    ...numbered(entriesOf(view), columns, squeeze > 2),
    ...wrapped([say(keysLine(view) + (squeeze > 2 ? '   hand - Rules' : ''), 'key')], columns),
  ];
}

/** The act runs from left to right, with a row of slanting paths between each two lanes. */
function chartOf(view: View): Span[][] {
  const { rows, trail } = view.map;
  const lines: Span[][] = Array.from({ length: 2 * LANES.length - 1 }, (_, line) => [
    say((LANES[line / 2] ?? '').padEnd(7), 'quiet'),
  ]);
  rows.forEach((stops, index) => {
    lines.forEach((line, place) => {
      const lane = stops.length > 1 ? place / 2 : place / 2 - 1;
      const stop = stops[lane];
      const isPast = index < trail.length;
      if (stop) {
        const [sign, tone] =
          index === trail.length - 1 && trail[index] === lane
            ? (['YOU', 'key'] as const)
            : SIGNS[stop.kind];
        const onward = stop.ways.length > 0 ? '─'.repeat(STOP_COLUMNS - sign.length) : '';
        line.push(say(sign, isPast && sign !== 'YOU' ? 'quiet' : tone), say(onward, 'quiet'));
        return;
      }
      const [above, below] = [lane - 0.5, lane + 0.5];
      const joins = rows[index + 1]?.length === 1 && stops.length > 1;
      const falls = joins ? above === 0 : stops[above]?.ways.includes(below);
      const slant = stops.length === 1 ? ' ' : falls ? '\\' : '/';
      line.push(say(`${slant.padStart(STOP_COLUMNS - 1)} `, 'quiet'));
    });
  });
  const named = rows
    .slice(trail.length)
    .flat()
    .flatMap(({ hero }) => (hero ? row(tableOf(view).heroes, hero).name : []));
  const trimmed = lines.map((line) =>
    line.slice(0, line.findLastIndex(({ text }) => text.trim()) + 1),
  );
  return [...trimmed, [say(`Ahead: ${named.join(', ')}`, 'quiet')]];
}

function fits(chart: readonly Span[][], columns: number): boolean {
  return chart.every((line) => line.reduce((sum, { text }) => sum + text.length, 0) <= columns);
}

function panel(view: View, columns: number, rows: number): Span[][] {
  if (view.screen === 'battle') {
    const panels = [0, 1, 2].map((squeeze) => battlePanel(view, columns, squeeze));
    return panels.find(({ length }) => length <= rows) ?? battlePanel(view, columns, 3);
  }
  const [title = '', ...story] = endingLines(view);
  const lead = view.ending
    ? [say(title, 'title'), ...story.map((text) => say(text))]
    : [...fieldLines(view).map((text) => say(text, 'quiet')), say(headingOf(view), 'title')];
  const chart = view.screen === 'map' ? chartOf(view) : [];
  return [
    ...(fits(chart, columns) ? chart : []),
    ...wrapped(lead, columns),
    ...numbered(entriesOf(view), columns, false),
  ];
}

export const drawing: Drawing<Campaign> = {
  banner: raids.banner,
  panel,
  picture({ understood, view }, columns): Span[][] {
    const chart = understood === 'map' && view.screen !== 'map' ? chartOf(view) : [];
    return fits(chart, columns) ? chart : [];
  },
};
