import { type Drawing, type Span, say, type Tone } from '../../../core/text/words.ts';
import { bar } from '../../../kit/bar.ts';
import { wrapped } from '../../../kit/layout.ts';
import type { EnemyId } from '../content/tuning.ts';
import type { View, Wizert } from '../rules/types.ts';
import { huntEnding, stairsLines } from './hunt.ts';
import { detail, huntStanding, isOpen, menuItems } from './menu.ts';

const BANNER = [
  '   ▄▀   █   █ ▀█▀ ▀▀▀█ █▀▀▀ █▀▀▄ ▀▀█▀▀',
  '  ▄██   █ ▄ █  █   ▄▀  █▀▀  █▄▄▀   █',
  '▄▄███▄▄ ▀▄▀▄▀ ▄█▄ █▄▄▄ █▄▄▄ █  █   █',
];

export const PORTRAITS: Readonly<
  Record<EnemyId, { readonly tone: Tone; readonly rows: string[] }>
> = {
  goblin: {
    tone: 'good',
    rows: [
      '     ,,,,,',
      "<'-./ \\ / \\.-'>",
      " '-|  o o  |-'",
      '    \\ vVv /',
      "   o/'---'\\o",
      '    _/   \\_',
    ],
  },
  orc: {
    tone: 'notice',
    rows: [
      '   .-----.  /|\\',
      '  ( \\o o/ )( | )',
      '  | ^___^ | \\|/',
      " .-'-----'-. |",
      '( /|=====|\\ \\|',
      " ''|_/ \\_| '-@",
    ],
  },
  queen: {
    tone: 'bad',
    rows: [
      '    \\^^^^^/',
      ' ( ( \\) (/ ) )',
      '( ) ) vVv ( ( )',
      ' \\\\(  ^^^  )//',
      '   )  ; ;  (',
      "  '~'~. .~'~'",
    ],
  },
  banshee: {
    tone: 'magic',
    rows: [
      '    .~"""~.',
      ' ( ( () () ) )',
      '( ) ) .-. ( ( )',
      " \\\\(  '-'  )//",
      '   )  ; ;  (',
      "  '~'~. .~'~'",
    ],
  },
};

export const PORTRAIT_COLUMNS = 19;
const DETAIL_COLUMNS = 36;
const ROOMY_COLUMNS = 54;

function gauge(label: string, value: number, most: number, width: number, tone: Tone): Span[] {
  return [say(label), ...bar(value, most, width, tone), say(` ${value}/${most}`)];
}

export function gauges(
  view: Pick<View, 'hp' | 'maxHp' | 'mp' | 'maxMp'>,
  columns: number,
): Span[][] {
  const roomy = columns >= ROOMY_COLUMNS;
  const width = roomy ? 16 : 6;
  const hp = gauge('HP ', view.hp, view.maxHp, width, view.hp > view.maxHp / 4 ? 'good' : 'bad');
  const mp = gauge('MP ', view.mp, view.maxMp, width, 'magic');
  return roomy ? [[...hp, say('   '), ...mp]] : [hp, mp];
}

function choiceRows(view: View, columns: number): Span[][] {
  return menuItems(view).map((item) => {
    const open = isOpen(item, view);
    const note = columns >= DETAIL_COLUMNS ? detail(item, view) : '';
    return [say(item.line, open ? 'key' : 'quiet'), say(note && ` (${note})`, 'quiet')];
  });
}

function panel(view: View, columns: number): Span[][] {
  if (view.summary) {
    const map = view.summary.hunt ? huntEnding(view.summary.hunt).slice(1) : [];
    return [
      ...wrapped(map, columns),
      [say('Would you like to play again? Press...')],
      ...choiceRows(view, columns),
      [say('Q. To quit', 'key')],
    ];
  }
  const roomy = columns >= ROOMY_COLUMNS;
  const rows = [
    ...wrapped(stairsLines(view), columns),
    ...gauges(view, columns),
    [say('Press...'), say(roomy && view.hunt ? `   ${huntStanding(view)}` : '', 'quiet')],
    ...choiceRows(view, columns),
  ];
  if (!view.enemy) return rows;
  const { id, name, hp: enemyHp, maxHp } = view.enemy;
  rows.unshift(gauge(`${name} `, enemyHp, maxHp, Math.min(maxHp, roomy ? maxHp : 6), 'bad'));
  if (columns < ROOMY_COLUMNS + PORTRAIT_COLUMNS) return rows;
  const { tone, rows: picture } = PORTRAITS[id];
  return rows.map((row, index) => [
    say((picture[index] ?? '').padEnd(PORTRAIT_COLUMNS), tone),
    ...row,
  ]);
}

export const drawing: Drawing<Wizert> = {
  banner: BANNER.map((row) => [say(row.slice(0, 7), 'magic'), say(row.slice(7), 'title')]),
  panel,
};
