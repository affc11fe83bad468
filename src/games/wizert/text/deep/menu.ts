import type { Choice } from '../../../../core/text/frame.ts';
import { type Span, say } from '../../../../core/text/words.ts';
import { at } from '../../../../kit/lookup.ts';
import { capitalised, counted, listed } from '../../../../kit/prose.ts';
import type { View } from '../../rules/deep/view-types.ts';
import { commandOf } from './commands.ts';
import { charmWords, offerWords, spellName, spellWords } from './describe.ts';
import { foeName, intentWords, laterWords } from './foes.ts';
import type { Item } from './item.ts';
import { itemsOf } from './items.ts';
import { reasonOf } from './refusals.ts';

export function choices(view: View): Choice[] {
  if (view.summary) return [{ command: 'again', label: 'Play again' }];
  const open: Choice[] = [];
  for (const { input, shut } of view.moves) {
    if (shut) continue;
    const command = commandOf(input, view);
    const label =
      input.verb === 'take' && !input.spell
        ? at(view.offers, input.index).label
        : capitalised(command);
    open.push({ command, label });
  }
  return open;
}

/** What holds for now, besides HP and MP. */
export function conditions({ keys, fight, isKeen, stepsToStir }: View): string[] {
  const held = [
    !fight && keys > 0 && counted(keys, 'key'),
    !fight && isKeen && 'keen ears',
    !fight && stepsToStir && `${counted(stepsToStir, 'step')} to a creak`,
    fight && fight.whet > 0 && `staff +${fight.whet}`,
    fight && fight.wards > 0 && `warded for ${counted(fight.wards, 'turn')}`,
  ];
  return held.filter((words) => typeof words === 'string');
}

function standing(view: View): string {
  const { hp, maxHp, mp, maxMp } = view;
  return `You have ${[`${hp} of ${maxHp} HP`, `${mp} of ${maxMp} MP`, ...conditions(view)].join(', ')}.`;
}

export function foeLines({ fight, basics }: View): Span[] {
  if (!fight) return [];
  const { foes, aim } = fight;
  return foes.map((foe, index) => {
    const aimed = foes.length > 1 && index === aim ? ', your target' : '';
    return say(
      `${foeName(foe, foes)}, ${foe.hp} HP${aimed}. Next: ${intentWords(foe, basics)} ${laterWords(foe)}`.trimEnd(),
      'bad',
    );
  });
}

export function kitLines({ spells, charms }: View): Span[] {
  return [
    ...spells.map((spell) => say(`${spellName(spell)}, ${spellWords(spell)}.`, 'magic')),
    ...charms.map((charm) => say(`${charm.name}: ${charmWords(charm)}.`, 'good')),
  ];
}

/** What the choices on show are for. */
export function leadLines(view: View): Span[] {
  const { page, sleepers, holds, offers, stairsHp, isMpKept, summary } = view;
  if (page === 'pack')
    return [...kitLines(view), ...(view.potions.length > 0 ? [] : [say('You have no potions.')])];
  if (page === 'places') return [say('You remember these rooms.')];
  if (page?.startsWith('cast')) return [say('Which way?')];
  if (page) {
    const offer = at(offers, Number(page.slice('take-'.length)));
    return [
      say(
        `${offerWords(offer)}. ${offer.spell ? 'Your hat is full. Forget which spell?' : 'Which spell?'}`,
      ),
    ];
  }
  if (summary) return [];
  if (sleepers.length > 0)
    return [say(`Asleep here: ${listed(sleepers.map(({ name }) => name))}.`, 'bad')];
  if (holds !== 'stairs' || offers.length === 0) return [];
  return [
    say(
      `Choose one gift. Going down ${isMpKept ? 'gives no' : 'refills your'} MP${stairsHp > 0 ? ` and heals ${stairsHp} HP` : ''}. There is no coming back.`,
      'good',
    ),
  ];
}

export function detailOf({ detail, shut }: Item): string {
  if (!shut) return detail;
  const isDear = shut.kind === 'short' && shut.of === 'mp';
  const reason =
    shut.kind === 'locked' ? 'You have no key' : isDear ? 'Too little MP' : reasonOf(shut);
  return [detail, reason].filter(Boolean).join('. ');
}

export function itemLine(item: Item): string {
  const detail = detailOf(item);
  return `${item.key}. ${item.label}${detail ? `: ${detail}.` : ''}`;
}

export function menu(view: View): string[] {
  if (view.summary)
    return ['Would you like to play again?', 'Press...', '1. To play again', 'Q. To quit'];
  const lines = [...foeLines(view), ...leadLines(view)].map(({ text }) => text);
  lines.push(standing(view), 'Press...');
  for (const item of itemsOf(view)) lines.push(itemLine(item));
  return lines;
}
