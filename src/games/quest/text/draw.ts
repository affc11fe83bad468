import { type Drawing, type Span, say } from '../../../core/text/words.ts';
import { sideBySide, widthOf, wrapped } from '../../../kit/layout.ts';
import type { Quest, View } from '../rules/types.ts';
import { backpackLine, endingLine, lessonLine, summaryLine } from './menu.ts';
import { numberedChoices } from './secrets.ts';

const BANNER = ['▄▀▀▄ █  █ █▀▀ ▄▀▀ ▀█▀', '█ ▄█ █  █ █▀   ▀▄  █', ' ▀▀▄  ▀▀  ▀▀▀ ▀▀   ▀'];
const NARROWEST_SIDE = 26;

function mapRow(line: string): Span[] {
  return line
    .split(/(\(@\)|!!|[-+|?]+)/)
    .map((part) =>
      say(
        part,
        part === '(@)' ? 'title' : part === '!!' ? 'bad' : /^[-+|?]/.test(part) ? 'quiet' : 'chart',
      ),
    );
}

function side(view: View, columns: number): Span[][] {
  const { health, maxHealth, status } = view;
  const hearts = [
    say('Health '),
    say('♥ '.repeat(health), 'bad'),
    say('· '.repeat(maxHealth - health), 'quiet'),
    say(`${health}/${maxHealth}`),
  ];
  const lesson = lessonLine(view);
  const numbered = numberedChoices(view).flatMap((choice, index) =>
    choice ? say(`${index + 1}. ${choice.label}`, 'quiet') : [],
  );
  const rest =
    status === 'playing'
      ? [lesson ? say(lesson, 'key') : say(`Goal: ${view.goal}`, 'notice'), ...numbered]
      : [say(summaryLine(view)), say(endingLine(view), 'key')];
  return [hearts, ...wrapped([say(backpackLine(view)), ...rest], columns)];
}

function panel(view: View, columns: number): Span[][] {
  const map = view.map.map(mapRow);
  const column = Math.max(...map.map(widthOf)) + 2;
  const beside = side(view, columns - column);
  // A word too long for the side would be folded into the map.
  const fits =
    columns - column >= NARROWEST_SIDE && beside.every((row) => widthOf(row) <= columns - column);
  return fits ? sideBySide(map, beside, column) : [...map, ...side(view, columns)];
}

export const drawing: Drawing<Quest> = { banner: BANNER.map((row) => [say(row, 'title')]), panel };
