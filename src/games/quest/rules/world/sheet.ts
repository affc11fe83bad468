import {
  block,
  FLAG,
  line,
  list,
  NAME,
  nameOf,
  number,
  record,
  TEXT,
  table,
  type ValueOf,
} from './fields.ts';

export const MOST_SQUARES_ACROSS = 50;
export const MOST_ITEMS = 500;
export const MOST_OF_A_KIND = 20;

const NAMES = list(NAME, true);
const AMOUNTS = list(nameOf('amount'), true);
const EVENTS = list(nameOf('event'), true);
const ANYTHING = list(nameOf('anything'), true);
const PICTURE = [nameOf('picture'), 'The name of its picture.'] as const;
const ALSO = [NAMES, 'Other names for it.'] as const;
const REPLIES = [table(TEXT, 100), 'Answers to verbs, such as "hug: It hugs you back."'] as const;
const LOOK = [TEXT, 'What the player sees on looking at it.'] as const;
const SAYS = [list(TEXT), 'What they say. From a list, one is picked at random.'] as const;
const POINTS = [number(0, 1000), 'What it adds to the score.'] as const;

const DOOR = {
  blocked: [TEXT, 'What the player is told when the way is shut.'],
  until: [nameOf('event'), 'The event that opens it.'],
  unless: [nameOf('event'), 'The event that shuts it.'],
  without: [nameOf('item'), 'The item that must be in the backpack.'],
  'one way': [TEXT, 'The way is open, and this is said on trying to come back.'],
} as const;

const WAY = [
  record(DOOR, { short: 'blocked' }),
  'A wall, a door or a one-way path. It holds from both sides.',
] as const;

const STAIRS = [
  record(
    { to: [nameOf('place'), 'Say which place they lead to.'], ...DOOR },
    { required: ['to'], short: 'to' },
  ),
  'Stairs or a ladder to another place. They lead back too.',
] as const;

const DARK = record(
  {
    without: [nameOf('item'), 'The item that lights it.'],
    until: [nameOf('event'), 'The event that lights it.'],
    text: [TEXT, 'What the player is told in the dark.'],
  },
  { short: 'without' },
);

const PLACE = record(
  {
    name: [NAME, 'Its full name, which two places may share.'],
    text: [TEXT, 'Say what the player sees here.'],
    picture: PICTURE,
    also: ALSO,
    danger: [TEXT, 'Coming here costs a heart, and this says why.'],
    scenery: [table(TEXT, 100), 'Things in the text, and what each looks like.'],
    north: WAY,
    south: WAY,
    east: WAY,
    west: WAY,
    up: STAIRS,
    down: STAIRS,
    dark: [DARK, 'Nothing can be found here without a light.'],
    replies: REPLIES,
    later: [
      table(
        record({ text: [TEXT, 'The new text.'], picture: PICTURE }, { short: 'text' }),
        50,
        'event',
      ),
      'What changes after an event.',
    ],
  },
  { required: ['text'], short: 'text' },
);

const LATER = [
  table(record({ look: LOOK, says: SAYS, picture: PICTURE }, { short: 'look' }), 50, 'event'),
  'What changes after an event.',
] as const;

const HOME = [nameOf('place'), 'Say which place it is in.'] as const;
const COMMON = { look: LOOK, picture: PICTURE, also: ALSO, replies: REPLIES, later: LATER };

const ITEM = record({
  in: [
    list(nameOf('home')),
    'The place or thing that it is in, or "backpack". List more for several of a kind.',
  ],
  ...COMMON,
  plural: [NAME, 'Its name for several, if adding an s is wrong.'],
  points: POINTS,
  heals: [number(1, 9), 'How many hearts eating it gives back.'],
  'grows back': [FLAG, 'Once eaten, it grows again in its place.'],
});

const PERSON = record({ in: HOME, says: SAYS, ...COMMON }, { required: ['in'] });

const THING = record(
  { in: HOME, ...COMMON, 'leads to': [nameOf('place'), 'The place that going into it leads to.'] },
  { required: ['in'] },
);

const EVENT = record(
  {
    do: [list(TEXT), 'Give the commands that make it happen, such as "use key on door".'],
    text: [TEXT, 'Say what happens.'],
    at: [nameOf('place'), 'The place where it can happen.'],
    needs: [AMOUNTS, 'Items that the player must have, such as "3 coins".'],
    'uses up': [AMOUNTS, 'Items that the player must have, and then loses.'],
    after: [EVENTS, 'Events that must come first.'],
    unless: [EVENTS, 'Events that rule it out.'],
    gives: [AMOUNTS, 'Items that go into the backpack.'],
    shows: [ANYTHING, 'Items, people and things that are hidden until now.'],
    hides: [ANYTHING, 'People and things that go away.'],
    'moves to': [nameOf('place'), 'The place that the player is taken to.'],
    hurts: [number(1, 9), 'How many hearts it costs.'],
    heals: [number(1, 9), 'How many hearts it gives back.'],
    points: POINTS,
    wins: [FLAG, 'It ends the game happily.'],
    loses: [FLAG, 'It ends the game badly. Undo takes it back.'],
    ending: [NAME, 'The name of this ending.'],
    repeats: [FLAG, 'It can happen again.'],
    off: [TEXT, 'It is a switch: doing it again turns it off, and says this.'],
    answer: [
      line(200),
      'What the player can choose to say, when the command is to talk to someone.',
    ],
    early: [TEXT, 'The nudge for trying it too soon.'],
    hint: [TEXT, 'The nudge that "hint" gives.'],
    goal: [TEXT, 'The goal that is shown while this is the next event.'],
    picture: [nameOf('picture'), 'A picture of the moment.'],
  },
  { required: ['do', 'text'] },
);

const SQUARES = MOST_SQUARES_ACROSS * MOST_SQUARES_ACROSS;

/** The world format. Keys may be added, but none may go or change its meaning. */
export const SHEET = record(
  {
    title: [NAME, 'Give the world a title.'],
    about: [TEXT, 'Who made it, and anything else for the cover.'],
    picture: [nameOf('picture'), 'The picture on the cover.'],
    intro: [TEXT, 'The start of the story.'],
    goal: [TEXT, 'What the player is trying to do.'],
    player: [
      record({ name: [NAME, 'The name.'], look: LOOK, picture: PICTURE }, { short: 'name' }),
      'Who the player is.',
    ],
    health: [number(1, 9), 'How many hearts the player has. It is 3 if not given.'],
    map: [block(400_000), 'Draw the map: a word for each place, and a dot for no place.'],
    start: [nameOf('place'), 'Say which place the player starts in.'],
    edge: [TEXT, 'What is said at an edge of the map that has no text of its own.'],
    places: [table(PLACE, SQUARES), 'Describe each place on the map.'],
    items: [table(ITEM, MOST_ITEMS), 'What can be carried.'],
    people: [table(PERSON, 500), 'Who can be talked to.'],
    things: [table(THING, 1000), 'What is fixed in its place, such as a door.'],
    events: [table(EVENT, 1000), 'List what can happen. One event must win.'],
    verbs: [table(NAMES, 200), 'New verbs, or more words for old ones.'],
    replies: REPLIES,
    pictures: [table(block(20_000), 1000), 'Drawings, by name.'],
  },
  { required: ['title', 'map', 'start', 'places', 'events'] },
);

export type Sheet = ValueOf<typeof SHEET>;
export type PlaceSheet = ValueOf<typeof PLACE>;
export type WaySheet = ValueOf<(typeof WAY)[0]>;
export type ItemSheet = ValueOf<typeof ITEM>;
export type ThingSheet = Omit<ItemSheet, 'in'> &
  Omit<ValueOf<typeof PERSON> & ValueOf<typeof THING>, 'in'>;
export type EventSheet = ValueOf<typeof EVENT>;
