import { capitalised, counted } from '../../../kit/prose.ts';
import type { StatusId } from '../content/effects.ts';
import type { Combatant, Option, View } from '../rules/view-types.ts';
import { aboutWords, shareWords, short } from './effects.ts';
import { correctionOf, fleeWords } from './forecasts.ts';
import { isAsDescribed, marksOf, marksWords } from './marks.ts';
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

/** Why a card's own words are not the whole truth just now. */
function caveatOf(option: Option, view: View): string {
  const { upshot, about, price, addsNoSlot } = option;
  if (addsNoSlot) return '. You have the most slots already';
  if (!upshot) return '';
  const effects = about?.effects ?? about?.road?.twist?.effects ?? [];
  // The price is on the card already.
  const changes = price ? upshot.slice(1) : upshot;
  if (isAsDescribed(effects, changes)) return '';
  return `. As you are: ${marksWords(marksOf(changes, view)) || 'no change'}`;
}

function findsMended(words: string, { unfindable }: View): string {
  const gear = unfindable.includes('gear') ? words.replace(/piece of gear/g, 'random item') : words;
  return unfindable.includes('page') ? gear.replace(/a journal page/gi, 'no new page') : gear;
}

export function detailOf(option: Option, view: View, brief = false): string {
  const { input, about, versus, forecast, targetName } = option;
  if (forecast && targetName)
    return capitalised(changesWords(forecast).replace(/\b0 left/g, 'falls')) || 'No effect';
  if (!about) return '';
  const words = aboutWords(about, brief);
  if (input.verb === 'upgrade' && versus)
    return beforeAndAfter(aboutWords(versus.about, brief), words);
  const now = correctionOf(option, view);
  if (now) return capitalised(marksWords(now)) || `No effect now (${words})`;
  return capitalised(findsMended(words + caveatOf(option, view), view));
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

export function headingOf(view: View): string {
  const { screen, subject, encounter } = view;
  const gold = `You have ${short(view.gold)} gold`;
  switch (screen) {
    case 'menu':
      return `The lair. Rank ${short(view.level)}. ${gold}.${view.bestDepth > 0 ? ` Deepest raid: level ${short(view.bestDepth)}.` : ''}`;
    case 'shop':
      return `The shop. ${gold}.`;
    case 'sell':
      return `What will you sell? ${gold}.`;
    case 'confirm':
      return `${subject?.input.verb === 'buy' ? 'Buy' : 'Sell'} ${subject?.name} for ${subject?.price} gold? ${subject?.level ? 'Its upgrades go with it. ' : ''}${gold}.`;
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
      return fleeWords(view);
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
