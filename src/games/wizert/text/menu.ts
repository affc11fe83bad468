import type { Choice } from '../../../core/text/frame.ts';
import { DIRECTIONS, isDirection } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import { capitalised } from '../../../kit/prose.ts';
import { type Input, TAKES, type View } from '../rules/types.ts';
import { boonWords, CUES, stairsLines } from './hunt.ts';

/** A command keeps its number even while it would be refused, so that fingers can learn it. */
export interface MenuItem {
  readonly key: string;
  readonly command: Input | 'again' | 'rabid';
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

const HUNTING = [...FIGHTING, item(4, 'ward', 'Ward', 'To Ward')];
const ENDED = [item(1, 'again', 'Play again', 'To play again')];
const WON_CLASSIC = [...ENDED, item(2, 'rabid', 'Rabid Hunt', 'To try Rabid Hunt')];

export function menuItems(view: View): readonly MenuItem[] {
  const { summary, hunt, enemy } = view;
  if (summary) return summary.ending === 'escaped' && !hunt ? WON_CLASSIC : ENDED;
  if (hunt?.offers.length)
    return hunt.offers.map(({ name }, index) =>
      item(index + 1, at(TAKES, index), name, `To take the ${name}`),
    );
  return enemy ? (hunt ? HUNTING : FIGHTING) : WALKING;
}

export function isOpen({ command }: MenuItem, view: View): boolean {
  if (command === 'attack') return view.mp >= view.fireball.cost;
  if (command === 'heal') return view.mp >= view.heal.cost;
  if (command === 'ward') return view.mp >= (view.hunt?.ward.cost ?? 0);
  return !isDirection(command) || view.exits.includes(command);
}

function wardEffect({ hunt }: View): string {
  if (!hunt?.next || hunt.next.beat === 'rest') return 'no blow to stop';
  const stops = `stops ${hunt.next.damage}`;
  return hunt.next.beat === 'big' ? `${stops}, ${hunt.ward.returns} back` : `${stops} damage`;
}

/** What a choice costs and does, or why it is shut. */
export function detail(item: MenuItem, view: View): string {
  const { fireball, heal } = view;
  if (item.command === 'attack') return `${fireball.cost} MP, ${fireball.damage} damage`;
  if (item.command === 'heal')
    return `${heal.cost} MP, +${Math.min(heal.restores, view.maxHp - view.hp)} HP`;
  if (item.command === 'flee') return `${Math.round(view.fleeChance * 100)}% chance`;
  if (item.command === 'ward') return `${view.hunt?.ward.cost} MP, ${wardEffect(view)}`;
  const boon = view.hunt?.offers[Number(item.key) - 1];
  if (boon) return boonWords(boon);
  const cue = isDirection(item.command) && view.hunt?.senses?.doors[item.command];
  return cue ? CUES[cue] : isOpen(item, view) ? '' : 'wall';
}

export function choices(view: View): Choice[] {
  return menuItems(view)
    .filter((item) => isOpen(item, view))
    .map(({ command, label }) => ({ command, label }));
}

export function menu(view: View): string[] {
  const lines = [
    ...stairsLines(view).map(({ text }) => text),
    view.summary ? 'Would you like to play again?' : status(view),
    'Press...',
  ];
  for (const item of menuItems(view))
    lines.push(view.hunt?.offers.length ? `${item.line} (${detail(item, view)})` : item.line);
  if (view.summary) lines.push('Q. To quit');
  return lines;
}

export function huntStanding({ hunt }: View): string {
  return hunt ? `Floor ${hunt.floor} of ${hunt.floors}, turn ${hunt.turns}, par ${hunt.par}.` : '';
}

function status(view: View): string {
  const standing = `You have ${view.hp} HP and ${view.mp} MP.`;
  return view.hunt ? `${standing} ${huntStanding(view)}` : standing;
}
