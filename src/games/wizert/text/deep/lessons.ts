import type { Lesson } from '../../rules/deep/types.ts';

export function doorsLesson(hasDraughts: boolean): string {
  const draught = hasDraughts
    ? 'A draught blows from the shortest way to the stairs, which is not always the easiest.'
    : 'The air is still, so you must search for the stairs.';
  return `Each door says what you hear behind it. ${draught}`;
}

export const LESSON_WORDS: Readonly<Record<Lesson, string>> = {
  fight:
    'You move first, and then the foe does just what it says. Staff and Brace are free. Its rhythm repeats, and its blows grow each time round.',
  chant: 'A blow of your staff breaks a chant.',
  pair: 'You strike the foe that you are aiming at. Changing aim takes no turn.',
  sleeper:
    'You can tiptoe past a sleeper once, and it wakes behind you. To get what it guards, ambush it.',
  bargain: 'A room gives you one of its offers. You may leave it, and come back later.',
  potion:
    'A potion has no name until you drink or study one, from your Pack. In a fight you can drink one a turn, and still move. Some are weapons, and some heal, so try one when you are hurt and fighting.',
  lock: 'A locked door is a short cut, and takes a key. There is always another way round.',
  roamer: 'Something is on the move, at half your pace. You can hear it from two rooms off.',
  stairs:
    'The stairs refill your MP, so each floor has one purse of it. Some of what is left over heals you.',
  places:
    'You remember every room. "Return to" walks you back to any that still has something for you.',
};
