import { type Span, say } from '../../../core/text/words.ts';
import { counted, listed } from '../../../kit/prose.ts';
import { effectOf } from '../content/perks.ts';
import { RECORDS } from '../content/records.ts';
import type { Denial, Event, Refusal } from '../rules/events.ts';
import type { Options } from '../rules/settings.ts';
import { partySize } from '../rules/settings.ts';
import type { View } from '../rules/view-types.ts';
import { costWords, DENIALS, STORY } from './campaign/describe.ts';
import { killerName, LOOK_NAMES, lootName } from './names.ts';
import { badgeOf, whose } from './party.ts';

export function welcome({ mode, campaign, players }: View): Span[] {
  const party = listed(players.map(({ seat }) => badgeOf(seat)));
  return [
    ...(campaign ? [say(STORY.opening)] : []),
    ...(players.length > 1 ? [say(`The party is ${party}, in that order.`)] : []),
    say(
      mode === 'range'
        ? 'The targets sleep until the lever is pulled.'
        : 'Clear the rooms, and find the stairs.',
    ),
  ];
}

export function recap({ mode, level, look, score, killedBy }: View): Span[] {
  if (killedBy)
    return [
      say(`You were killed by ${killerName(killedBy)} on floor ${level}. Score: ${score}.`, 'bad'),
    ];
  return [
    say(mode === 'range' ? 'The firing range' : `Floor ${level}: ${LOOK_NAMES[look]}`, 'title'),
  ];
}

export function tell(event: Event, options: Options): Span[] {
  const size = partySize(options);
  if (!('hunter' in event) || size === 1) return wordsFor(event);
  const who = badgeOf(event.hunter);
  if (event.kind === 'died') return [say(`${who} fell to ${killerName(event.by)}.`, 'bad')];
  if (event.kind === 'revived') {
    const by = event.by === null ? 'at the stairs' : `by ${badgeOf(event.by)}`;
    return [say(`${who} is revived ${by}, with ${event.hp} HP.`, 'good')];
  }
  return wordsFor(event).map((span) => ({ ...span, text: whose(event.hunter, size) + span.text }));
}

/** Only the turning points are put into words. A program reads the events themselves. */
function wordsFor(event: Event): Span[] {
  switch (event.kind) {
    case 'killed':
      return [say(`${RECORDS.breeds[event.breed].name} down: +${event.score}.`, 'good')];
    case 'hurt':
      return [
        say(`Hit by ${killerName(event.by)} for ${event.damage}: ${event.hp} HP left.`, 'bad'),
      ];
    case 'died':
      return [say(`You were killed by ${killerName(event.by)}.`, 'bad')];
    case 'locked':
      return [say('The doors lock.')];
    case 'cleared':
      return [say('The room is clear.', 'good')];
    case 'roared':
      return RECORDS.breeds[event.breed].hasRoutine
        ? [say(`${RECORDS.breeds[event.breed].name} begins a new routine.`, 'magic')]
        : [say('The Demon raises a ward. Kill its minions to break it.', 'magic')];
    case 'paid':
      return [say(`Paid: ${costWords(event)}.`)];
    case 'cursed':
      return [
        say(
          `Cursed: ${RECORDS.perks[event.perk].name}. ${effectOf(RECORDS.perks[event.perk])}.`,
          'bad',
        ),
      ];
    case 'combo':
      return [say(`Trap combo ${event.count}: +${counted(event.coins, 'coin')}.`, 'good')];
    case 'secret-found':
      return [say('The wall gives way.', 'good')];
    case 'unhurt':
      return [say('Beaten without a scratch: there is a prize.', 'good')];
    case 'won':
      return [say(STORY.title, 'title'), say(STORY.ending)];
    case 'opened':
      return [say('The chest opens.')];
    case 'took':
      return [say(`Took: ${lootName(event.loot, RECORDS)}.`)];
    case 'drank':
      return [say(`Drank: ${lootName(event.potion, RECORDS)}.`, 'magic')];
    case 'perk-taken':
      return [say(`New perk: ${RECORDS.perks[event.perk].name}.`, 'good')];
    case 'arrived':
      return [say(`Floor ${event.level}`, 'title')];
    default:
      return [];
  }
}

const REFUSALS: Readonly<Record<Exclude<Refusal, Denial>, string>> = {
  dead: 'You are dead. Send {"again":true} to start over.',
  'no-retry': '"retry" is for after a death on Easy or with Assist.',
  'wrong-party': 'That line is not for a party of this size.',
  'not-in-this-mode': '"skill" and "trap" are for the campaign.',
  won: 'You have won. Send {"loop":true} to go round again, or {"again":true} to start over.',
  'no-loop': '"loop" is for after the ending of the campaign.',
  'no-such-choice': 'That is not on offer. See campaign.offers in the view.',
  'cannot-go':
    '"go" takes a room that you have visited, and only between fights. See campaign.reachable in the view.',
  'choose-a-perk': 'Choose a perk first, as in {"perk":1}.',
  'no-such-perk': 'No perks are on offer. They are found on the stairs.',
};

export function explain(refusal: Refusal): Span[] {
  return [
    say(
      refusal in DENIALS
        ? `${DENIALS[refusal as Denial]}.`
        : REFUSALS[refusal as keyof typeof REFUSALS],
      'notice',
    ),
  ];
}
