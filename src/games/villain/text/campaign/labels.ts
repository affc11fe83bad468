// What an option is called, and what there is to know before taking it.

import { at } from '../../../../kit/lookup.ts';
import { capitalised } from '../../../../kit/prose.ts';
import type { StopKind } from '../../content/campaign/acts.ts';
import { PLUS, sparedCardOf } from '../../content/campaign/table.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import { restOf } from '../../rules/campaign/march.ts';
import { settingOf } from '../../rules/campaign/setting.ts';
import type { Option, Shut } from '../../rules/campaign/types.ts';
import type { MapStop, View } from '../../rules/campaign/view-types.ts';
import { percentOf, row } from '../../rules/scale.ts';
import { deedsWords, EDIT_WORDS } from './deeds.ts';
import { cardText, relicText, tableOf } from './describe.ts';

export const LANES = ['left', 'middle', 'right'];

export const STOP_NOTES: Readonly<Record<StopKind, string>> = {
  battle: 'Gold and a card.',
  elite: 'A hard battle, for a relic and better cards.',
  event: 'Something on the road.',
  merchant: 'Cards and relics for gold.',
  camp: 'Rest, or improve or strike out a card.',
  treasure: 'A relic.',
  boss: 'The end of the act.',
};

export function stopName({ kind, hero }: MapStop, view: View): string {
  return hero ? `${kind} (${row(tableOf(view).heroes, hero).name})` : kind;
}

function laneOf(id: string, { map }: View): string {
  return at(map.rows, map.trail.length).length > 1 ? at(LANES, Number(id)) : 'on';
}

export function commandOf(
  { input: { verb, id = '' }, name, targetName }: Option,
  view: View,
): string {
  if (verb === 'go') return `go ${laneOf(id, view)}`;
  if (verb === 'answer') return `answer ${Number(id) + 1}`;
  if (verb === 'open') return id;
  const thing = id && ` ${name}`;
  const aim = targetName ? `${verb === 'play' ? ' at' : ''} ${targetName}` : '';
  return `${verb}${thing}${aim}`.toLowerCase();
}

const LEAVING: Partial<Record<View['screen'], string>> = {
  cards: 'Take none',
  relics: 'Take none',
  grimoire: 'Change nothing',
};

export function labelOf(option: Option, view: View): string {
  const { input, name, targetName } = option;
  const { verb, id = '' } = input;
  if (verb === 'go') {
    const stop = at(at(view.map.rows, view.map.trail.length), Number(id));
    return `${capitalised(laneOf(id, view))}: ${stopName(stop, view)}`;
  }
  if (verb === 'open') return capitalised(EDIT_WORDS[id as keyof typeof EDIT_WORDS]);
  if (verb === 'leave' && view.isEditOwed) return 'Let it go to waste';
  if (verb === 'leave') return LEAVING[view.screen] ?? 'Leave';
  if (verb === 'onward') return 'March on without end';
  return targetName ? `${name}${verb === 'play' ? ' at' : ''} ${targetName}` : capitalised(name);
}

export function shutWords(shut: Shut): string {
  switch (shut.kind) {
    case 'no-slot':
      return 'needs room: sacrifice a summon first';
    case 'used':
      return 'has been used this turn';
    case 'curfew':
      return 'is past the curfew';
    case 'guarded':
      return 'must go to the hero who taunts';
    case 'nothing':
      return 'has no card to work on';
    default:
      return `needs ${shut.missing} more ${shut.kind === 'summons' && shut.missing === 1 ? 'summon' : shut.kind}`;
  }
}

export function cardLine(id: string, view: View): string {
  const table = tableOf(view);
  const { cost, kind } = cardOf(table, id);
  return `${cost} mana ${kind}. ${cardText(id, table)}`;
}

/** What an option outside a battle does. */
export function noteOf({ input: { verb, id = '' }, name }: Option, view: View): string {
  const table = tableOf(view);
  const subject = view.subject ?? '';
  const setting = settingOf(view.plan, table);
  switch (verb) {
    case 'go':
      return STOP_NOTES[name as StopKind];
    case 'answer': {
      const { effects, leaves } = at(row(table.events, subject).answers, Number(id));
      return `${capitalised(deedsWords(effects, table))}.${leaves ? ' It will be remembered.' : ''}`;
    }
    case 'spare':
      return `+1 mercy, towards the kinder ending, and a card: ${cardLine(sparedCardOf(subject), view)}`;
    case 'finish':
      return `+${percentOf(table.gold.finish, setting.laws.goldPercent)} gold and +1 dread. Each dread takes ${table.dreadPercent.each}% off heroes' health, up to ${table.dreadPercent.most}%.`;
    case 'rest':
      return `+${Math.min(view.maxHp - view.hp, restOf({ field: view.plan.field, setting }))} health, and your summons are healed.`;
    case 'onward':
      return 'The win is kept. The acts come round again, far stronger.';
    case 'choose':
      return view.edit === 'improve' ? `becomes ${cardLine(id + PLUS, view)}` : cardLine(id, view);
    case 'take':
    case 'buy':
      return Object.hasOwn(table.cards, id) ? cardLine(id, view) : `Relic. ${relicText(id, table)}`;
    default:
      return '';
  }
}

export function headingOf(view: View): string {
  const table = tableOf(view);
  const { screen, subject, edit } = view;
  switch (screen) {
    case 'map':
      return 'Choose your road.';
    case 'verdict': {
      const { name, ally } = row(table.heroes, subject ?? '');
      return `The ${name} has yielded. ${ally?.plea}`;
    }
    case 'event': {
      const { name, text } = row(table.events, subject ?? '');
      return `${name}. ${text}`;
    }
    case 'cards':
      return `Add one card to your grimoire${settingOf(view.plan, table).laws.mustTake ? '' : ', or none'}.`;
    case 'relics':
      return 'Take one relic.';
    case 'merchant':
      return 'A pedlar, who asks no questions.';
    case 'camp':
      return 'A fire, out of the wind.';
    case 'grimoire':
      return `${capitalised(EDIT_WORDS[edit ?? 'improve'])}.`;
    default:
      return '';
  }
}
