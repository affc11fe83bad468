// The format in a child's words.

/** For each key. One that is not here goes by its own name. */
const LABELS: Readonly<Record<string, string>> = {
  title: 'Title',
  about: 'Who made it',
  intro: 'How it begins',
  goal: 'The goal',
  player: 'The player',
  health: 'Hearts',
  start: 'It starts in',
  edge: 'At the edge of the map',
  verbs: 'New doing words',
  replies: 'Replies to hug, push and so on',
  name: 'Full name',
  text: 'What the player reads',
  picture: 'Picture',
  also: 'Other names',
  danger: 'Danger! It costs a heart',
  scenery: 'Things to look at',
  north: 'Words for the north edge',
  south: 'Words for the south edge',
  east: 'Words for the east edge',
  west: 'Words for the west edge',
  up: 'Stairs up',
  down: 'Stairs down',
  to: 'They lead to',
  dark: 'It is dark',
  later: 'Changes after an event',
  blocked: 'When it is shut, say',
  until: 'It opens after',
  without: 'The player must carry',
  'one way': 'If they try to come back, say',
  in: 'Where it is',
  look: 'What it looks like',
  plural: 'What several are called',
  points: 'Points',
  heals: 'It gives back hearts',
  'grows back': 'It grows back',
  says: 'What they say',
  'leads to': 'Going in leads to',
  'places.unless': 'It shuts after',
  'dark.until': 'The light comes on after',
  'dark.without': 'It is lit by carrying',
  'dark.text': 'In the dark, say',
  'player.name': 'Name',
  do: 'Ways to type it',
  at: 'Only in',
  needs: 'Only if they have',
  after: 'Only after',
  unless: 'Only before',
  answer: 'They choose to say',
  early: 'If it is too soon, say',
  hint: 'The hint',
  'events.text': 'The story says',
  'events.goal': 'The goal until then',
  'uses up': 'They use up',
  gives: 'They get',
  shows: 'This appears',
  hides: 'This goes away',
  'moves to': 'They go to',
  hurts: 'They lose hearts',
  'events.heals': 'They get hearts back',
  'events.points': 'They score',
  wins: 'They win!',
  loses: 'It is a sad ending',
  ending: 'This ending is called',
  repeats: 'It can happen again',
  off: 'A switch: doing it again undoes it, and says',
};

export function labelAt(path: readonly (string | number)[]): string {
  const key = path.at(-1);
  const own = [`${path.at(-2)}.${key}`, `${path[0]}.${key}`, `${key}`].find((each) =>
    Object.hasOwn(LABELS, each),
  );
  return LABELS[own ?? ''] ?? `${key}`;
}

/** Advice that is about the file, and what to say in its place. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [
    /^No event ends the game.*/,
    'The story has no happy ending yet. In an event, choose "They win!".',
  ],
  [/^"[^"]*" is empty\..*/, 'This is empty. Write something in it, or take it away.'],
  [/, which (.*) and can never be got\./, ', which $1. The player can never get it.'],
  [/ needs "text"\./, ' has no words yet.'],
  [/ is nowhere\..*/, ' is nowhere. Choose where it is, or let an event give it.'],
  [/Add it under "[^.]*\./, 'Choose another, or make it.'],
  [
    / share a command\..*/,
    ' start in the same way. Change one, or choose "Only after" for one of them.',
  ],
  [
    / would have to happen in two places\..*/,
    ' needs things that are in different places. Put them together, or choose others.',
  ],
  [/List a place for each under the item's "in"/, 'Put more on the map'],
  [
    /^Nothing lights this place\..*/,
    'Nothing lights this place. Choose an item or an event that does.',
  ],
  [
    /^Only an ending has a name\..*/,
    'Only an ending has a name. Choose "They win!" or "It is a sad ending".',
  ],
  [
    /^An answer is said to someone\..*/,
    'An answer is said to someone. Make the player talk to a person.',
  ],
  [/^An item cannot be hidden\..*/, 'An item cannot go away. Choose "They use up" for it.'],
];

export function plainly(message: string): string {
  return REWORDINGS.reduce(
    (text, [pattern, words]) => text.replace(pattern, words),
    message,
  ).replace(
    /(?<=(?:this|[Tt]ake|Keep|or|[Uu]nder|it|Use|for) )"(in|at|after|unless|off|heals|hurts|gives|shows|repeats|wins|loses|uses up|moves to|needs)"/g,
    (_, key: string) => `"${labelAt([key])}"`,
  );
}

/** The verbs that the menu offers first. */
export const COMMON_VERBS = [
  'give',
  'use',
  'take',
  'talk to',
  'open',
  'look at',
  'search',
  'read',
  'show',
  'press',
  'push',
  'pull',
  'put',
  'throw',
  'hug',
  'wake',
  'eat',
  'drink',
  'climb',
  'ride',
  'fix',
  'clean',
  'light',
  'ring',
  'play',
  'wear',
  'dig',
  'jump',
  'sing',
  'dance',
  'sleep',
];

/** "gives", "pushes" and "talks to". */
export function asTheyDo(verb: string): string {
  return verb.replace(/^\S+/, (word) =>
    word
      .replace(/(?<=[^aeiou])y$/, 'ie')
      .replace(/(?<=s|x|z|ch|sh|o)$/, 'e')
      .concat('s'),
  );
}
