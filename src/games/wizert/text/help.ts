import { type Span, say } from '../../../core/text/words.ts';
import type { View } from '../rules/types.ts';
import { huntRules } from './hunt.ts';

export function rulesInBrief({ fireball, heal, usualFleeChance, hunt }: View): Span[] {
  return [
    ...(hunt
      ? huntRules(hunt)
      : [say('Find the exit. There is no map, so remember the rooms, or draw your own.')]),
    say(
      `Walk north, south, east or west. An enemy strikes as you enter, and after each move of yours${hunt ? ', unless it is winded' : ''}.`,
    ),
    say(`Attack casts a Fireball: ${fireball.cost} MP for ${fireball.damage} damage.`),
    say(`Heal, in battle, costs ${heal.cost} MP and restores ${heal.restores} HP.`),
    say(`Flee takes you back a room, ${Math.round(usualFleeChance * 100)}% of the time.`),
    say('You lose at 0 HP, or when you have no MP to fight with and no safe way on.'),
  ];
}

export function help(view: View): Span[] {
  const typing =
    'Give a number, a word or its first letter. "look" repeats the room and "quit" leaves.';
  return [...rulesInBrief(view), say(typing, 'quiet')];
}
