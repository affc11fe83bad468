import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Problem } from '../../src/core/base/problems.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import {
  occupantsOf,
  withOccupantMoved,
} from '../../src/games/quest/authoring/editing/contents.ts';
import {
  farSideOf,
  layoutOf,
  nameAt,
  withPlaceMoved,
  withWay,
} from '../../src/games/quest/authoring/editing/grid.ts';
import {
  withCast,
  withLockedDoor,
  withPlace,
} from '../../src/games/quest/authoring/editing/making.ts';
import {
  CAST,
  manuscriptOf,
  namesIn,
  shapeAt,
  withValue,
} from '../../src/games/quest/authoring/editing/manuscript.ts';
import { removed, renamed } from '../../src/games/quest/authoring/editing/naming.ts';
import {
  likelySentence,
  withEvent,
  withGift,
  withSentence,
} from '../../src/games/quest/authoring/editing/plotting.ts';
import { rewritten } from '../../src/games/quest/authoring/editing/rewrite.ts';
import { checkText, STARTER } from '../../src/games/quest/authoring/index.ts';
import { inspect } from '../../src/games/quest/authoring/inspect.ts';
import { readSource } from '../../src/games/quest/authoring/source.ts';
import { readingOf } from '../../src/games/quest/rules/world/read.ts';
import { titleOf } from '../../src/games/quest/web/studio/drafts.ts';
import { firstValue } from '../../src/games/quest/web/studio/forms/options.ts';
import { DIRECTIONS } from '../../src/kit/directions.ts';
import { quest, SHIPPED, said } from '../support/quest.ts';
import { range } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

const starter = (name) => readFileSync(`src/games/quest/authoring/starters/${name}.yaml`, 'utf8');
const storyIn = (text) => manuscriptOf(readSource(text).data);
const edited = (text, change) => rewritten(text, change(storyIn(text)));

/** Written every way that the format forgives, with a comment wherever one can go. */
const UNTIDY = `# note 1
Title: "Odd: one" # note 2
map: | # note 3
  Big-Hall yard
Start: big hall
places:
  # note 4
  Big Hall: &plain A plain place. # note 5
  yard: *plain
Items:
  key: {IN: yard} # note 6
  coin:
    in: # note 7
      - yard # note 8
      # note 9
      - Big Hall
  # note 10
people:
  Bo: {in: yard, says: [Hi., "Yes, you."]}
events:
  pay:
    do: give coin to Bo
    Uses_Up: 2 coins, key # note 11
    text: >
      Thank
      you.
    wins: yes
# note 12
`;

const NAMES = [
  'cat',
  'Old Tom',
  'gold key',
  'no',
  '007',
  'café',
  'the end',
  'a: b #c',
  '__proto__',
  '“x”',
  'yard',
  'ring',
  '城',
];
const TEXTS = [
  ...NAMES,
  '',
  ' lead',
  'trail ',
  '“Hi”',
  'it\'s "so"',
  '- x',
  '&a *b !c',
  '[x, y] {z}',
  '```',
  '---',
  '| >',
  '%',
  'a\\nb',
  '😀',
];

function randomEdit(dice, story) {
  const section = dice.pick(
    ['places', 'events', ...CAST].filter((each) => namesIn(story, each).length > 0),
  );
  const [name, place] = [dice.pick(namesIn(story, section)), dice.pick(namesIn(story, 'places'))];
  const square = { row: dice.between(-1, 2), col: dice.between(-1, 3) };
  const side = { place, direction: dice.pick(DIRECTIONS) };
  const choice = { name: dice.pick(NAMES), picture: 'dog' };
  const key = dice.pick(Object.keys(shapeAt([section, name]).fields));
  const path = [section, name, key];
  const typed = shapeAt(path).kind === 'text' && !shapeAt(path).names;
  return dice.pick([
    () => (nameAt(layoutOf(story), square) ? story : withPlace(story, square, choice).story),
    () => withCast(story, dice.pick(CAST), place, choice).story,
    () => withPlaceMoved(story, place, square),
    () => {
      const item = occupantsOf(story).find((each) => each.section === 'items');
      return item && section === 'people' ? withGift(story, item, name).story : story;
    },
    () => (farSideOf(story, side) ? withLockedDoor(story, side) : story),
    () => withWay(story, side, dice.pick([undefined, { blocked: dice.pick(TEXTS) }])),
    () => renamed(story, section, name, choice.name),
    () => removed(story, section, name),
    () => withValue(story, path, undefined),
    () => withValue(story, path, typed ? dice.pick(TEXTS) : firstValue(story, shapeAt(path), path)),
    () => withValue(story, [dice.pick(['title', 'intro'])], dice.pick(TEXTS)),
    () => withValue(story, ['pictures', 'mine'], dice.pick(['..\n..\n', 'r.\n.g\n'])),
    () =>
      CAST.includes(section)
        ? withEvent(story, likelySentence(story, section, name), { text: 'Yay.' }).story
        : story,
    () =>
      section === 'events'
        ? withSentence(story, name, { verb: 'hug', names: namesIn(story, 'people').slice(0, 1) })
        : story,
    () =>
      occupantsOf(story)
        .slice(-1)
        .reduce((each, occupant) => withOccupantMoved(each, occupant, place), story),
  ]);
}

const commentsIn = (text) => text.match(/# (note \d+|[A-Z].*)/g)?.sort() ?? [];
const withoutPaths = (world) =>
  JSON.stringify(world, (key, value) =>
    key === 'path' ? undefined : value instanceof Map ? [...value] : value,
  );

it('any run of edits gives text that reads back as the same world, and keeps every comment', () => {
  const openings = [
    UNTIDY,
    STARTER,
    starter('blank'),
    starter('toll-bridge'),
    JSON.stringify(readSource(STARTER).data),
  ];
  let changes = 0;
  const runs = sample(150, 15);
  for (const seed of range(runs, Number(process.env.FIRST_WORLD ?? 0))) {
    const dice = Dice.seeded(`edits ${seed}`);
    const opening = openings[seed % openings.length];
    let text = opening;
    for (const step of range(25)) {
      let story = storyIn(text);
      try {
        story = randomEdit(dice, story)();
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        expect(error.message).toMatch(/already|one place at least/);
        continue;
      }
      const next = rewritten(text, story);
      changes += next !== text;
      text = next;
      expect(storyIn(text), `run ${seed}, edit ${step}`).toEqual(story);
      expect(commentsIn(text), `run ${seed}, edit ${step}`).toEqual(commentsIn(opening));
    }
  }
  expect(changes).toBeGreaterThan(10 * runs);
});

it.each([...SHIPPED, { id: 'an untidy world', data: readSource(UNTIDY).data }])(
  'the studio reads $id as the game does',
  ({ data }) => {
    expect(withoutPaths(readingOf(manuscriptOf(data)).world)).toBe(
      withoutPaths(readingOf(data).world),
    );
  },
);

it('an edit changes only its own lines', () => {
  const text = edited(STARTER, (story) => withValue(story, ['places', 'pond', 'text'], 'Splash.'));
  expect(text).toBe(STARTER.replace('The pond is still and blue.', 'Splash.'));
});

describe('a renaming', () => {
  it('reaches commands, lists, sentences and the names of events, and keeps the order', () => {
    const text = edited(STARTER, (story) => renamed(story, 'people', 'frog', 'toad'));
    expect(text).toBe(STARTER.replaceAll('frog', 'toad'));
  });

  it('leaves a longer name and a verb alone', () => {
    let story = storyIn(STARTER);
    for (const name of ['gold key', 'ring'])
      story = withCast(story, 'items', 'pond', { name }).story;
    story = withEvent(
      story,
      { verb: 'ring', names: ['ring', 'gold key'] },
      { text: 'Keys! A gold key, a key.' },
    ).story;
    story = renamed(renamed(story, 'items', 'key', 'berry'), 'items', 'ring', 'bell');
    expect(Object.values(story.events).at(-1)).toEqual({
      do: ['ring bell with gold key'],
      text: 'Berries! A gold key, a berry.',
    });
  });

  it.each([UNTIDY, starter('toll-bridge')])('of anything leaves the world proved: %#', (text) => {
    for (const section of ['places', 'events', ...CAST]) {
      for (const name of namesIn(storyIn(text), section))
        expect(
          checkText(edited(text, (story) => renamed(story, section, name, 'Wobbly Box'))).verdict,
          name,
        ).toBe('proved');
    }
  });

  it('lets two places share a name, and no two things', () => {
    const { world } = inspect(
      edited(STARTER, (story) => renamed(story, 'places', 'pond', 'garden')),
    );
    expect(world.places.map(({ name }) => name)).toEqual(['Garden', 'Garden', 'Orchard', 'Cave']);
    expect(() => renamed(storyIn(STARTER), 'items', 'key', 'Frog')).toThrow('already');
  });
});

it('deleting a key opens its door, and deleting a place keeps what was in it', () => {
  expect(checkText(edited(STARTER, (story) => removed(story, 'items', 'key'))).walkthrough).toEqual(
    ['north', 'hug pip'],
  );
  const text = edited(STARTER, (story) => removed(story, 'places', 'pond'));
  expect(storyIn(text).people.frog.in).toBe('garden');
  expect(checkText(text).verdict).toBe('proved');
});

it('a door goes with a place that is moved round its neighbour', () => {
  const { places } = withPlaceMoved(storyIn(STARTER), 'cave', { row: 2, col: 1 });
  expect([places.garden.north, places.garden.south.until]).toEqual([undefined, 'open the gate']);
});

it.each([
  `title: 'It''s Mine'\nmap: [`,
  `title: "It's Mine"`,
  `{\n  "title": "It's Mine",\n  "map": "a"\n}`,
  `{"map":"a","title":"It's Mine"}`,
])('a title is listed without its quotes: %#', (text) => {
  expect(titleOf(text)).toBe("It's Mine");
});

it('a gift is counted in its sentence, leaves the backpack, and follows a renaming', () => {
  let story = storyIn(STARTER);
  for (const place of ['pond', 'pond', 'cave'])
    story = withCast(story, 'items', place, { name: 'bun' }).story;
  story = withGift(
    story,
    occupantsOf(story).find(({ name }) => name === 'bun'),
    'frog',
  ).story;
  story = withEvent(story, likelySentence(story, 'people', 'Pip'), { text: 'Yum.' }).story;
  story = renamed(
    withSentence(story, 'give 3 buns to Pip', { verb: 'give', names: ['bun', 'Pip'], count: 2 }),
    'items',
    'bun',
    'berry',
  );
  expect(story.events['give 2 berries to Pip']).toEqual({
    do: ['give 2 berries to pip'],
    text: 'Yum.',
    'uses up': ['2 berries'],
  });
  const play = quest(rewritten(STARTER, story), [
    'e, take apple, w, w, talk to frog, give apple to frog, e, open gate, n, drop berry, take berry',
  ]);
  expect(said(play.send('s, drop berry, n, give berry to Pip'))).toContain('You need 2 berries.');
});
