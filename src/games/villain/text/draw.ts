import { type Drawing, type Span, say, type Tone } from '../../../core/text/words.ts';
import { bar } from '../../../kit/bar.ts';
import { sideBySide, wrap, wrapped } from '../../../kit/layout.ts';
import type { Combatant, Revenge, View } from '../rules/view-types.ts';
import { short } from './effects.ts';
import { intentWords, isLethal, threatWords } from './forecasts.ts';
import { headingOf, statusWords } from './labels.ts';
import { menuItems, noteOf, placeLine, subjectLines } from './menu.ts';

const BANNER = [
  '▀▄   ▄▀',
  ' █▀▀▀█   █ █ █ █   █   ▄▀▄ █ █▄ █',
  ' █▀ ▀█   █ █ █ █   █   █▀█ █ █ ▀█',
  '▄█████▄   ▀  ▀ ▀▀▀ ▀▀▀ ▀ ▀ ▀ ▀  ▀',
];
const PARTY_COLUMNS = 33;
const ROOMY_COLUMNS = 70;

function gauge(name: string, width: number, value: number, most: number, tone: Tone): Span[] {
  return [
    say(name.padEnd(width), 'key'),
    ...bar(value, most, 8, tone),
    say(` ${short(value)}/${short(most)}`),
  ];
}

function indented(text: string, columns: number, tone: Tone): Span[][] {
  return text ? wrap(text, columns - 2).map((row) => [say(`  ${row}`, tone)]) : [];
}

function field(view: View, columns: number): Span[][] {
  const { self, party, enemies, mana, stats } = view;
  if (!self) return [];
  const isRoomy = columns >= ROOMY_COLUMNS;
  const friend = (fighter: Combatant): Span[][] => [
    gauge(fighter.name, 11, fighter.hp, fighter.maxHp, 'good'),
    ...indented(statusWords(fighter), isRoomy ? PARTY_COLUMNS - 1 : columns, 'notice'),
  ];
  const left = [
    ...friend(self),
    [...gauge('Mana', 11, mana, stats.mana, 'magic'), say(` +${stats.regen}`, 'quiet')],
    ...party.flatMap(friend),
  ];
  const room = isRoomy ? columns - PARTY_COLUMNS : columns;
  const width = Math.max(0, ...enemies.map(({ name }) => name.length)) + 1;
  const right = enemies.flatMap((enemy) => {
    const row = gauge(enemy.name, width, enemy.hp, enemy.maxHp, 'bad');
    const statuses = statusWords(enemy);
    const fits = row.reduce((sum, { text }) => sum + text.length, statuses.length + 1) <= room;
    const head = fits
      ? [[...row, say(statuses && ` ${statuses}`, 'notice')]]
      : [row, ...indented(statuses, room, 'notice')];
    return [...head, ...indented(intentWords(enemy, view), room, 'bad')];
  });
  return [
    ...wrapped([say(placeLine(view), 'quiet')], columns),
    ...(isRoomy ? sideBySide(left, right, PARTY_COLUMNS) : [...left, ...right]),
  ];
}

function numbered(view: View, columns: number, isTerse: boolean): Span[][] {
  const items = menuItems(view).map(({ label, option }, index) => ({
    head: `${index + 1} - ${label}${option?.input.id === 'flee' ? ' (flee)' : ''}`,
    note: noteOf(option, view, view.screen !== 'choose', isTerse),
    tone: option?.shut ? ('quiet' as const) : ('key' as const),
  }));
  const oneRow = items.map(({ head }) => head).join('   ');
  if (view.round > 0 && items.every(({ note }) => note === '') && oneRow.length <= columns)
    return [[say(oneRow, 'key')]];
  return items.flatMap(({ head, note, tone }) => {
    const [first = '', ...more] = wrap(head + note, columns);
    const rest = more.length > 0 ? wrap(more.join(' '), Math.max(1, columns - 4)) : [];
    const plain = tone === 'quiet' ? tone : 'plain';
    return [
      [say(first.slice(0, head.length), tone), say(first.slice(head.length), plain)],
      ...rest.map((row) => [say(`    ${row}`, plain)]),
    ];
  });
}

function panel(view: View, columns: number, rows: number): Span[][] {
  const danger = isLethal(view);
  // A card tells how its own round would end, which leaves only a warning worth a row.
  const threat = view.screen === 'battle' || danger ? threatWords(view) : '';
  const lead = [
    say(threat, danger ? 'bad' : 'notice'),
    say(headingOf(view), 'title'),
    ...subjectLines(view).map((text) => say(text)),
  ];
  const stage = field(view, columns);
  const words = wrapped(
    lead.filter(({ text }) => text),
    columns,
  );
  const whole = [...stage, ...words, ...numbered(view, columns, false)];
  if (view.round === 0 || view.screen === 'battle' || whole.length <= rows) return whole;
  // A submenu leaves the field as it was just drawn, so that is the last thing to give way.
  const terse = [...words, ...numbered(view, columns, true)];
  return stage.length + terse.length > rows ? terse : [...stage, ...terse];
}

export const drawing: Drawing<Revenge> = {
  banner: BANNER.map((row) => [say(row.slice(0, 8), 'magic'), say(row.slice(8), 'bad')]),
  panel,
};
