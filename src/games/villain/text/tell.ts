import { type Span, say } from '../../../core/text/words.ts';
import { capitalised, counted, listed } from '../../../kit/prose.ts';
import type { Change, Event, Summary } from '../rules/types.ts';
import type { Refusal, Shut, View } from '../rules/view-types.ts';
import { crowdWords, shareWords, short, signed } from './effects.ts';
import { nameOf } from './marks.ts';

function changeWords(change: Change): string | undefined {
  switch (change.kind) {
    case 'hit': {
      const lead = { thorns: 'thorns hit', shatter: 'shatters', plain: 'hits' }[
        change.cause ?? 'plain'
      ];
      const soaked = change.absorbed > 0 ? `${short(change.absorbed)} blocked, ` : '';
      return `${lead} ${nameOf(change.to)} for ${short(change.amount)} (${soaked}${short(change.left)} left)`;
    }
    case 'healed':
      return `heals ${nameOf(change.to)} by ${short(change.amount)} (${short(change.left)} now)`;
    case 'bled':
      return `costs ${nameOf(change.to)} ${change.amount} health (${short(change.left)} left)`;
    case 'grew':
      return `adds ${change.amount} max health to ${nameOf(change.to)}`;
    case 'status':
      return change.status === 'stun'
        ? `stuns ${nameOf(change.to)}`
        : `+${short(change.amount)} ${change.status} on ${nameOf(change.to)}`;
    case 'cleansed':
      return `cures ${nameOf(change.to)}`;
    case 'dispelled':
      return `strips ${nameOf(change.to)}`;
    case 'called':
      return `brings ${change.to.name}`;
    case 'no-room':
      return `no room for the ${change.to.name}`;
    case 'resisted':
      return `${nameOf(change.to)} cannot be stunned now`;
    case 'mana':
    case 'gold':
      return `${signed(change.amount)} ${change.kind}`;
    case 'gambled':
      return change.won ? 'you are in luck' : 'no luck';
    case 'find':
    case 'ploy':
      return undefined;
  }
}

/** The same status on several fighters is told once, and on one just hit, without the name again. */
export function changesWords(changes: readonly Change[]): string {
  const parts = changes.flatMap((change, index) => {
    if (change.kind !== 'status' || change.status === 'stun') return changeWords(change) ?? [];
    const alike = changes.filter(
      (other) =>
        other.kind === 'status' && other.status === change.status && other.amount === change.amount,
    );
    if (alike[0] !== change) return [];
    const gift = `+${short(change.amount)} ${change.status}`;
    const earlier = changes[index - 1];
    if (alike.length > 1)
      return `${gift} on ${alike.length > 2 ? `all ${alike.length}` : listed(alike.map((each) => ('to' in each ? nameOf(each.to) : '')))}`;
    return earlier?.kind === 'hit' && earlier.to.uid === change.to.uid
      ? gift
      : (changeWords(change) ?? []);
  });
  return parts.join(', ');
}

function moveLine({ by, name, changes }: Event & { kind: 'move' }): Span[] {
  const words = changesWords(changes);
  if (!by) return words ? [say(`${name}: ${words}.`, 'magic')] : [];
  const [first] = changes;
  if (name === 'Summon' && first?.kind === 'called')
    return [say(`You summon ${first.to.name}.`, 'magic')];
  const owner = by.side === 'villain' ? 'Your' : `${by.name}'s`;
  const tone = by.side === 'hero' ? 'bad' : by.side === 'villain' ? 'magic' : 'plain';
  if (!words)
    return [
      say(by.side === 'villain' ? `You use ${name}.` : `${owner} ${name} does nothing.`, tone),
    ];
  return [
    say(
      `${owner} ${name}${/^(hits|heals|brings|stuns|cures|strips|costs)/.test(words) ? '' : ':'} ${words}.`,
      tone,
    ),
  ];
}

function endingWords(ending: Summary['ending'], keptPercent: number): string {
  return {
    fell: 'You have fallen. Something small and loyal drags you home.',
    fled: 'You flee, with as much dignity as speed allows.',
    retreated: `You slip home with ${shareWords(keptPercent)} your loot.`,
  }[ending];
}

function summaryLines(summary: Summary, keptPercent: number): Span[] {
  const { ending, depth, kills, gold, kept, experience, found, score, isBest } = summary;
  return [
    say(endingWords(ending, keptPercent), ending === 'fell' ? 'bad' : 'good'),
    say(
      `You reached level ${short(depth)}${isBest ? ', your best yet,' : ''} and beat ${counted(kills, 'hero', 'heroes')}. Score: ${short(score)}.`,
    ),
    say(
      `You keep ${short(kept)} of ${short(gold)} gold, and gained ${short(experience)} experience.${found.length > 0 ? ` Found: ${listed(found)}.` : ''}`,
    ),
  ];
}

export function tell(event: Event): Span[] {
  switch (event.kind) {
    case 'move':
      return moveLine(event);
    case 'suffered':
      return [
        say(
          `${capitalised(event.status)} hurts ${nameOf(event.who)} for ${short(event.amount)} (${short(event.left)} left).`,
          event.who.side === 'hero' ? 'plain' : 'bad',
        ),
      ];
    case 'stunned':
      return [say(`${event.who.name} is stunned, and misses a move.`)];
    case 'sacrificed':
      return [say(`You let ${event.who.name} go.`, 'magic')];
    case 'lost':
      return [say(`${event.who.name} is destroyed.`, 'bad')];
    case 'fell':
      return [
        say(
          `${event.who.name} falls: +${short(event.gold)} gold, +${short(event.experience)} experience.`,
          'good',
        ),
      ];
    case 'phase':
      return [say(`${event.who.name} reels, and changes tactics: "${event.cry}"`, 'notice')];
    case 'fury':
      return [say(`The fight drags on. Each hero gains ${short(event.amount)} might.`, 'notice')];
    case 'battle':
      return [
        say(
          `Level ${short(event.depth)}, the ${event.area}. ${event.isBoss ? 'A boss! ' : ''}You face ${crowdWords(event.heroes)}.`,
          'title',
        ),
      ];
    case 'victory':
      return [say('Victory!', 'title')];
    case 'entered':
      return [say('Your lair. It is damp, but it is home.')];
    case 'declined':
      return [say('No deal. You keep what you have.')];
    case 'dropped':
      return [
        say(
          `${event.ware.name} was added to your inventory.${event.ware.kind === 'item' ? '' : ' Equip it in the lair.'}`,
          'good',
        ),
      ];
    case 'stored':
      return [say(`To use ${event.ware.name}, choose it under Equipment.`, 'notice')];
    case 'equipped':
      return [say(`${event.ware.name} is now equipped.`, 'good')];
    case 'unequipped':
      return [say(`${event.ware.name} stays at home.`)];
    case 'bought':
    case 'sold':
      return [
        say(
          `Receipt: ${event.kind} ${event.ware.name} for ${event.price} gold. You have ${short(event.gold)} gold.`,
          'good',
        ),
      ];
    case 'upgraded':
      return [
        say(
          `${event.ware.name} is now +${event.level}, for ${event.price} gold. You have ${short(event.gold)} gold.`,
          'good',
        ),
      ];
    case 'trained':
      return [
        say(`You improve your ${event.skill === 'slots' ? 'summon slots' : event.skill}.`, 'good'),
      ];
    case 'levelled':
      return [
        say(`You reach rank ${short(event.level)}. A skill point waits in the lair.`, 'good'),
      ];
    case 'boon':
      return [say(`You gain the boon ${event.name}.`, 'good')];
    case 'told':
      return [say(event.text)];
    case 'page':
      return [
        say(`${event.isNew ? 'A new journal page: ' : ''}${event.title}`, 'title'),
        say(event.text),
      ];
    case 'ended':
      return summaryLines(event.summary, event.keptPercent);
  }
}

export function welcome({ mode }: View): Span[] {
  return [
    say("A Villain's Revenge", 'title'),
    say(
      mode === 'daily'
        ? 'One raid, with the same kit for everyone. Nothing is banked. How deep can you get?'
        : 'They took your work, your name and your beasts, and put your face on a poster. Very well. If they want a villain, they shall have one.',
    ),
  ];
}

export function recap({ summary, keptPercent }: View): Span[] {
  return summary ? summaryLines(summary, keptPercent[summary.ending]) : [];
}

export function shutWords(shut: Shut): string {
  if ('missing' in shut) {
    return `needs ${shut.kind === 'points' ? counted(shut.missing, 'more skill point') : `${short(shut.missing)} more ${shut.kind}`}`;
  }
  return {
    'no-slot': 'needs a free summon slot',
    'full-hands': 'needs room: unequip another first',
    'full-bag': 'will not fit: you have all that you can carry',
    'at-best': 'cannot be improved',
    nothing: 'is empty',
    worn: 'is equipped',
    guarded: 'is guarded by a taunt',
  }[shut.kind];
}

export function explain(refusal: Refusal): Span[] {
  if (refusal.kind === 'not-now') return [say('You cannot do that now.', 'notice')];
  const lead =
    refusal.kind === 'gold' || refusal.kind === 'mana' ? `Not enough ${refusal.kind}. ` : '';
  return [say(`${lead}${capitalised(refusal.name)} ${shutWords(refusal)}.`, 'notice')];
}
