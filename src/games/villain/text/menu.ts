import type { Choice } from '../../../core/text/frame.ts';
import { counted } from '../../../kit/prose.ts';
import type { Combatant, Option, View } from '../rules/view-types.ts';
import { aboutWords, short } from './effects.ts';
import { intentWords, outlookWords, threatWords } from './forecasts.ts';
import {
  commandOf,
  costOf,
  detailOf,
  furyWords,
  headingOf,
  labelOf,
  sortOf,
  statusWords,
  versusOf,
} from './labels.ts';
import { shutWords } from './tell.ts';

/** A numbered line. Those with no option are answered by the program, and not by the rules. */
export interface MenuItem {
  readonly command: string;
  readonly label: string;
  readonly option?: Option;
}

export function menuItems(view: View): MenuItem[] {
  const items = view.options.map((option) => ({
    command: commandOf(option),
    label: labelOf(option, view),
    option,
  }));
  if (view.screen === 'menu') return [...items, { command: 'quit', label: 'Quit' }];
  return items.length > 0 ? items : [{ command: 'again', label: 'Try again, for practice' }];
}

export function choices(view: View): Choice[] {
  return menuItems(view)
    .filter(({ command, option }) => command !== 'quit' && !option?.shut)
    .map(({ command, label }) => ({ command, label }));
}

/** Why it cannot be taken, that it is in use, or what waits behind it. */
export function stateOf({ shut, input, unused }: Option): string {
  if (unused) return input.id === 'upgrade' ? counted(unused, 'skill point') : `${unused} spare`;
  if (shut) return shutWords(shut).replace(/^is /, '');
  return input.verb === 'unequip' ? 'equipped' : '';
}

/** All that follows an item's label on its line. */
export function noteOf(
  option: Option | undefined,
  view: View,
  brief: boolean,
  isTerse = false,
): string {
  if (!option) return '';
  const tags = [view.screen === 'target' ? '' : costOf(option), sortOf(option), stateOf(option)]
    .filter(Boolean)
    .join(', ');
  const isUnaimed = option.shut?.kind === 'guarded';
  const details = [
    isUnaimed ? '' : detailOf(option, view, brief),
    view.screen === 'shop' ? '' : versusOf(option),
    outlookWords(option, isTerse),
  ]
    .filter(Boolean)
    .join('. ')
    .replace('..', '.');
  return `${tags && ` (${tags})`}${details && `: ${details}`}`;
}

export function subjectLines({ screen, subject }: View): string[] {
  if (screen !== 'confirm' || !subject?.about) return [];
  return [`${aboutWords(subject.about)}.`, ...(subject.versus ? [`${versusOf(subject)}.`] : [])];
}

export function placeLine(view: View): string {
  const round = view.round > 0 ? `, turn ${view.round}, ${furyWords(view)}` : '';
  return `Level ${short(view.depth)}, ${view.area?.name}${round}. Loot: ${short(view.raidGold)} gold.`;
}

function healthLine(fighter: Combatant): string {
  const statuses = statusWords(fighter);
  return `${fighter.name}: ${short(fighter.hp)}/${short(fighter.maxHp)} health${statuses && `, ${statuses}`}`;
}

/** Submenus leave the field as it was, so plain text does not say it all again. */
export function fieldLines(view: View): string[] {
  const { self, mana, stats, party, enemies, screen } = view;
  if (!self || !['battle', 'boon', 'road', 'event'].includes(screen)) return [];
  return [
    placeLine(view),
    `${healthLine(self)}, ${mana}/${stats.mana} mana (+${stats.regen} a turn).`,
    ...party.map((summon) => `Your ${healthLine(summon)}.`),
    ...enemies.map((enemy) => `${healthLine(enemy)}. Next: ${intentWords(enemy, view)}.`),
    threatWords(view),
  ].filter(Boolean);
}

export function menu(view: View): string[] {
  return [
    ...fieldLines(view),
    headingOf(view),
    ...subjectLines(view),
    ...menuItems(view).map(
      ({ label, option }, index) => `${index + 1} - ${label}${noteOf(option, view, false)}`,
    ),
  ].filter(Boolean);
}
