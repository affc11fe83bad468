import { capitalised, counted } from '../../../kit/prose.ts';
import type { Effect, StatusId } from '../content/effects.ts';
import type { Combatant, Intent, Option, View } from '../rules/view-types.ts';
import { aboutWords, effectsWords, shareWords, short } from './effects.ts';
import { changesWords } from './tell.ts';

const SHELF_NAMES: Readonly<Record<string, string>> = { spell: 'spells', summon: 'summons' };

/** The line that picks an option. */
export function commandOf({ input: { verb }, name, targetName }: Option): string {
  const at = targetName ? (targetName === 'You' ? 'me' : targetName) : undefined;
  const words = (): string => {
    if (verb === 'raid') return 'battle';
    if (verb === 'open') return name === 'menu' ? 'lair' : name === 'battle' ? 'cancel' : name;
    if (verb === 'choose') return SHELF_NAMES[name] ?? name;
    if (verb === 'answer' || verb === name) return name;
    if (verb === 'strike') return at ? `strike ${at}` : 'strike';
    return `${verb} ${name}${at ? ` at ${at}` : ''}`;
  };
  return words().toLowerCase();
}

export function skillName(skill: string): string {
  return skill === 'slots' ? 'Summon slots' : capitalised(skill);
}

export function labelOf(option: Option, { screen, mode, keptPercent }: View): string {
  const {
    input: { verb },
    name,
    level,
    count,
    targetName,
  } = option;
  if (screen === 'target' && targetName) return targetName;
  if (verb === 'raid') return screen === 'summary' ? 'Raid again' : 'Battle';
  if (verb === 'open' && name === 'menu') return screen === 'start' ? 'Start' : 'Back to the lair';
  if (verb === 'open' && name === 'flee') return 'Quit';
  if (verb === 'retreat')
    return mode === 'daily'
      ? 'Retreat, and end the raid'
      : `Retreat with ${shareWords(keptPercent.retreated)} the gold`;
  if (verb === 'strike') return 'Strike';
  if (verb === 'choose') return capitalised(SHELF_NAMES[name] ?? name);
  if (verb === 'train') return skillName(name);
  const held = count ? (verb === 'use' ? ` ×${count}` : ` (have ${count})`) : '';
  return `${capitalised(name)}${level ? ` +${level}` : ''}${held}`;
}

export function costOf({ input: { verb }, price, points, about }: Option): string {
  if (price !== undefined) return `${verb === 'sell' ? '+' : ''}${short(price)} gold`;
  if (points !== undefined) return counted(points, 'point');
  return about?.mana !== undefined && (verb === 'cast' || verb === 'summon')
    ? `${about.mana} mana`
    : '';
}

/** What kind of thing it is, where that is not plain from the screen. */
export function sortOf({ input: { verb, id = '' }, about }: Option): string {
  if (!['buy', 'sell', 'equip', 'unequip'].includes(verb)) return '';
  if (about?.slot) return `${about.rarity} ${about.slot}`;
  return `${id.split(' ')[0]}${about?.mana === undefined ? '' : `, ${about.mana} mana`}`;
}

/** "15→17 damage, 6→7 burn": the same words, with each number that grows shown before and after. */
function beforeAndAfter(before: string, after: string): string {
  const numbers = before.match(/[\d.]*\d/g) ?? [];
  let index = 0;
  return after.replace(/[\d.]*\d/g, (number) => {
    const old = numbers[index++];
    return old === number ? number : `${old}→${number}`;
  });
}

export function detailOf(
  { input: { verb }, about, versus, forecast, targetName }: Option,
  brief = false,
): string {
  if (forecast && targetName)
    return capitalised(changesWords(forecast).replace(/\b0 left/g, 'falls')) || 'No effect';
  if (!about) return '';
  const words = aboutWords(about, brief);
  return verb === 'upgrade' && versus
    ? beforeAndAfter(aboutWords(versus.about, brief), words)
    : words;
}

export function versusOf({ input, versus }: Option): string {
  return versus && input.verb !== 'upgrade'
    ? `You wear ${versus.name} (${aboutWords(versus.about)})`
    : '';
}

export function statusesOf({ statuses }: Combatant): [StatusId, number][] {
  return Object.entries(statuses) as [StatusId, number][];
}

export function statusWords(fighter: Combatant): string {
  return statusesOf(fighter)
    .map(([status, amount]) => (status === 'stun' ? status : `${status} ${short(amount)}`))
    .join(', ');
}

/** A hero's effects, in the words of one who is on the other end. */
export function heroWords(effects: readonly Effect[]): string {
  return effectsWords(effects)
    .replaceAll('all foes', 'your side')
    .replaceAll('all allies', 'all heroes')
    .replace(/costs (\d+) health/, 'hurts itself for $1')
    .replaceAll('hurt ally', 'hurt hero');
}

export function intentWords({ name, effects, target, stunned, restsOnShield }: Intent): string {
  if (stunned) return 'Stunned';
  return `${name}${target ? ` at ${target === 'You' ? 'you' : target}` : ''}: ${heroWords(effects)}${restsOnShield ? ', less without its shield' : ''}`;
}

export function headingOf(view: View): string {
  const { screen, subject, encounter, raidGold, keptPercent, mode } = view;
  const gold = `You have ${short(view.gold)} gold`;
  switch (screen) {
    case 'menu':
      return `The lair. Rank ${short(view.level)}. ${gold}.${view.bestDepth > 0 ? ` Deepest raid: level ${short(view.bestDepth)}.` : ''}`;
    case 'shop':
      return `The shop. ${gold}.`;
    case 'sell':
      return `What will you sell? ${gold}.`;
    case 'confirm':
      return `${subject?.input.verb === 'buy' ? 'Buy' : 'Sell'} ${subject?.name} for ${subject?.price} gold? ${gold}.`;
    case 'equipment':
      return `Equipment. Items: ${view.inventory.map(({ name, count }) => `${name} ×${count}`).join(', ') || 'none'}.`;
    case 'choose':
      return `Choose your ${SHELF_NAMES[subject?.name ?? ''] ?? subject?.name}.`;
    case 'upgrade':
      return `Upgrade. ${gold} and ${short(view.skillPoints)} skill point${view.skillPoints === 1 ? '' : 's'}. The next comes in ${short(view.experienceToLevel)} experience.`;
    case 'journal':
      return view.options.length > 1
        ? 'Your journal.'
        : 'Your journal is blank. Go and win a battle.';
    case 'items':
      return view.inventory.length > 0 ? 'Using an item takes the turn.' : 'You have no items.';
    case 'sacrifice':
      return 'Sacrifice which summon? It takes the turn.';
    case 'target':
      return `${subject?.input.verb === 'strike' ? 'Strike' : `${subject?.name} at`} whom?`;
    case 'flee':
      return `Flee? The heroes act first${mode === 'daily' || raidGold === 0 ? '' : `, and you keep ${short(Math.floor((raidGold * keptPercent.fled) / 100))} of ${short(raidGold)} gold`}.`;
    case 'boon':
      return 'Choose a boon. It lasts for this raid.';
    case 'road':
      return `Which road to level ${short(view.depth + 1)}?`;
    case 'event':
      return `${encounter?.name}. ${encounter?.text}`;
    default:
      return '';
  }
}

export function furyWords({ furyIn }: View): string {
  return furyIn > 0 ? `fury in ${furyIn}` : 'heroes in a fury';
}
