import { describe, expect, it } from 'vitest';
import { VERBS } from '../../src/games/quest/content/verbs.ts';
import { readingOf } from '../../src/games/quest/rules/world/read.ts';
import { lexiconOf } from '../../src/games/quest/text/parser/lexicon.ts';
import { quest, said } from '../support/quest.ts';
import { sample } from '../support/samples.ts';

const WORLD = `
title: Trial
map: |
  castle  bog    tower
  lane    yard   shop
  .       cellar .
start: yard
verbs: {rain: drizzle}
places:
  castle: A castle.
  bog: {text: A bog., danger: Squelch.}
  tower: {text: A tower., south: A wall.}
  lane: A lane.
  yard: A yard. A crow sits on the wall.
  shop: A shop.
  cellar: A cellar.
items:
  key: {in: yard}
  star: {in: yard}
  egg: {in: backpack}
  red ball: {in: shop}
  blue ball: {in: shop}
  salt and pepper: {in: cellar}
  Mr. Map: {in: cellar}
people:
  Toad: {in: yard, says: Hello.}
  Yoshi: {in: yard}
things:
  pipe: {in: yard}
  door: {in: yard}
events:
  unlock: {do: use key on door, text: Click.}
  feed: {do: give egg to Yoshi, text: Gulp.}
  end: {do: pray, after: [unlock, feed], text: Amen., wins: yes}
`;

/** What the last of some lines, divided by |, was understood as. */
function understood(lines) {
  const { frame } = quest(WORLD, lines.split('|'));
  expect(frame.ok, said(frame)).toBe(true);
  return frame.understood;
}

const ROWS = {
  'short forms': {
    n: 'north',
    l: 'look',
    i: 'inventory',
    'x pipe': 'look at pipe',
    'jump|again': 'jump',
    'take all': 'take all',
    'take key|use it': 'use key',
    pipe: 'look at pipe',
    '': 'look',
  },
  'synonyms and loose grammar': {
    'grab key': 'take key',
    'pick up key': 'take key',
    'pick the key up': 'take key',
    'look pipe': 'look at pipe',
    'talk toad': 'talk to toad',
    'use key on door': 'use key on door',
    'give yoshi the egg': 'give egg to yoshi',
    left: 'west',
    right: 'east',
    up: 'north',
    down: 'south',
    'put the egg down': 'drop egg',
  },
  'lead-ins and filler': {
    'please go north': 'north',
    'i want to get the star': 'take star',
    'can i jump': 'jump',
    'lets run east really fast': 'east',
    "I'm going to talk to Toad": 'talk to toad',
    'please, go west': 'west',
  },
  'questions and chat': {
    'where am i': 'look',
    'what do i do': 'hint',
    'what do i have': 'inventory',
    'where is toad': 'where is toad',
    'who am i': 'who am i',
    hi: 'talk to toad',
    thanks: 'thanks',
    'i am stuck': 'hint',
    'who is Toad?': 'look at toad',
  },
  places: { 'w|n|s|e|go to the castle': 'go to castle', 'w|go back': 'go back' },
  'several at once': {
    'take key and go north': 'take key. north',
    'w. n. look': 'west. north. look',
    'take key and star': 'take key. take star',
  },
  slips: {
    'TAKE   Key!!': 'take key',
    noth: 'north',
    'pik up key': 'take key',
    'yoos egg': 'use egg',
    dackpack: 'inventory',
    tak: 'take',
    takekey: 'take key',
    'back pack': 'inventory',
    'tok to tode': 'talk to toad',
    'take keys': 'take key',
  },
  'half a command': {
    'take|key': 'take key',
    'e|take ball|the red one': 'take red ball',
    'give yoshi|egg': 'give egg to yoshi',
  },
  'looser still': {
    'give Toad a hug': 'hug toad',
    'can i have a star': 'take star',
    'i think it is rain': 'rain',
    ouch: 'chat',
    'how many hearts do i have': 'health',
    'e|take blue ball|w|x door|e|grab it': 'take red ball',
  },
  'awkward names': {
    's|take salt and pepper': 'take salt and pepper',
    's|take Mr. Map': 'take mr. map',
  },
};

describe.each(Object.entries(ROWS))('%s', (_kind, row) => {
  it.each(Object.entries(row))('"%s" is "%s"', (lines, meaning) =>
    expect(understood(lines)).toBe(meaning),
  );
});

it('asks what, and which', () => {
  expect(said(quest(WORLD, ['take']).frame)).toContain('What do you want to take?');
  expect(said(quest(WORLD, ['e', 'take ball']).frame)).toContain('the red ball or the blue ball?');
});

it('walks only to a place that has been visited, and stops at danger', () => {
  const play = quest(WORLD);
  expect(play.send('go to the castle').ok).toBe(false);
  for (const line of ['n', 'e', 'w', 'undo', 'undo', 'e']) play.send(line);
  expect(play.frame.view).toMatchObject({ place: 'Tower', health: 2 });
  expect(play.send('go to the yard')).toMatchObject({
    ok: false,
    view: { place: 'Tower', health: 2 },
  });
  for (const line of ['w', 's', 'w']) play.send(line);
  expect(play.send('go to the tower')).toMatchObject({
    suggestions: ['north'],
    view: { place: 'Yard', health: 1 },
  });
});

it('stops a chain at its first refusal, and undoes a whole line at once', () => {
  const play = quest(WORLD);
  expect(play.send('take key, s, s, n')).toMatchObject({
    ok: true,
    turn: 2,
    view: { place: 'Cellar' },
  });
  play.send('look');
  expect(play.send('undo').view).toMatchObject({ place: 'Yard', backpack: ['egg'] });
  expect(play.send('undo').ok).toBe(false);
});

it('says what a correction was taken to mean', () => {
  expect(quest(WORLD, ['noth']).frame.text[0]).toBe('(I think "noth" means "north".)');
});

it('never corrects one known word into another', () => {
  const play = quest(WORLD);
  const { entries } = lexiconOf(readingOf(play.run.start.options.world).world);
  expect(entries.size).toBeGreaterThan(600);
  for (const word of [...entries.keys()].filter((_, index) => index % sample(1, 8) === 0)) {
    for (const line of [word, `look at ${word}`])
      expect(said(play.send(line)), line).not.toContain(`I think "${word}"`);
  }
  expect(understood('eat')).toBe('eat');
  expect(understood('walk')).toBe('go');
});

it('suggests when unsure, does nothing, and takes yes for an answer', () => {
  const play = quest(WORLD);
  const { ok, turn, understood, suggestions, text } = play.send('sart');
  expect({ ok, turn, understood }).toEqual({ ok: false, turn: 0, understood: null });
  expect(text[0]).toMatch(/^I do not understand "sart"\. Did you mean/);
  expect(suggestions.length).toBeLessThanOrEqual(3);
  for (const command of suggestions) expect(quest(WORLD, [command]).frame.ok, command).toBe(true);
  expect(play.send('yes').understood).toBe(quest(WORLD, [suggestions[0]]).frame.understood);
});

it('does not leave or start over on a guess', () => {
  expect(quest(WORLD, ['qiut']).frame).toMatchObject({ ok: false, suggestions: ['quit'] });
});

it('answers a line that means nothing with something to try', () => {
  for (const line of ['frobnicate the wug', 'kjhgfd', '%%%', '12345', 'constructor']) {
    const { ok, text, suggestions } = quest(WORLD, [line]).frame;
    expect(ok).toBe(false);
    expect(text[0]).toMatch(/^I do not understand.*(Try|Did you mean) "/);
    expect(quest(WORLD, [suggestions[0]]).frame.ok).toBe(true);
  }
});

it('has an answer for every verb: alone, with a thing and with a person', () => {
  const data = quest(WORLD).run.start.options.world;
  for (const [verb, { also }] of Object.entries(VERBS)) {
    for (const line of [verb, ...also].flatMap((words) => [
      words,
      `${words} pipe`,
      `${words} Toad`,
    ])) {
      const { understood, text } = quest(data, [line]).frame;
      expect(understood, line).not.toBeNull();
      expect(text[0], line).not.toMatch(/%|undefined|I think/);
    }
  }
});

it('answers for a noun that is only in the description, and is gentle with rudeness', () => {
  expect(quest(WORLD, ['look at the crow']).frame.text[0]).toBe('A crow sits on the wall.');
  expect(quest(WORLD, ['this is stupid']).frame.text[0]).toContain('kind words');
});

it.each([
  ['save Toad', 'free toad'],
  ['let Toad out', 'free toad'],
  ['save', 'save'],
  ['save game', 'save'],
])('takes "%s" for "%s"', (line, understood) => {
  expect(quest(WORLD).send(line).understood).toBe(understood);
});
