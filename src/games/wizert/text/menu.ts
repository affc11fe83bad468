import type { Choice } from '../../../core/frame.ts';
import { DIRECTIONS } from '../../../kit/directions.ts';
import { capitalised } from '../../../kit/prose.ts';
import type { Input, View } from '../rules/types.ts';

/** A command keeps its number even while it would be refused, so that fingers can learn it. */
export interface MenuItem {
  readonly key: string;
  readonly command: Input | 'again';
  readonly label: string;
  /** As the classic menu words it. */
  readonly line: string;
}

function item(key: number, command: MenuItem['command'], label: string, wording: string): MenuItem {
  return { key: String(key), command, label, line: `${key}. ${wording}` };
}

const WALKING = DIRECTIONS.map((direction, index) =>
  item(index + 1, direction, capitalised(direction), `To go ${direction}`),
);

const FIGHTING = [
  item(1, 'attack', 'Attack', 'To Attack'),
  item(2, 'heal', 'Heal', 'To Heal'),
  item(3, 'flee', 'Flee', 'To Attempt to Flee'),
];

const ENDED = [item(1, 'again', 'Play again', 'To play again')];

export function menuItems(view: View): readonly MenuItem[] {
  if (view.summary) return ENDED;
  return view.enemy ? FIGHTING : WALKING;
}

export function isOpen({ command }: MenuItem, view: View): boolean {
  if (command === 'attack') return view.mp >= view.fireball.cost;
  if (command === 'heal') return view.mp >= view.heal.cost;
  return command === 'flee' || command === 'again' || view.exits.includes(command);
}

/** What a choice costs and does, or why it is shut. */
export function detail(item: MenuItem, view: View): string {
  const { fireball, heal } = view;
  if (item.command === 'attack') return `${fireball.cost} MP, ${fireball.damage} damage`;
  if (item.command === 'heal') return `${heal.cost} MP, +${heal.restores} HP`;
  if (item.command === 'flee') return `${view.fleeChance * 100}% chance`;
  return isOpen(item, view) ? '' : 'wall';
}

export function choices(view: View): Choice[] {
  return menuItems(view)
    .filter((item) => isOpen(item, view))
    .map(({ command, label }) => ({ command, label }));
}

export function menu(view: View): string[] {
  const lines = [view.summary ? 'Would you like to play again?' : status(view), 'Press...'];
  for (const item of menuItems(view)) lines.push(item.line);
  if (view.summary) lines.push('Q. To quit');
  return lines;
}

function status({ hp, mp }: View): string {
  return `You have ${hp} HP and ${mp} MP.`;
}
