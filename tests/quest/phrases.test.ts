import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { Dialogue } from '../../src/core/text/dialogue.ts';
import { game } from '../../src/games/quest/index.ts';
import { KINGDOM, quest, SHIPPED, said } from '../support/quest.ts';
import { begin } from '../support/runs.ts';

const WORLD = `
title: Trial
map: |
  lane  yard  hall
start: yard
places:
  lane: A lane.
  yard: {text: A yard., scenery: {fence: It is white.}}
  hall: A hall.
items:
  key: {in: yard}
  milk: {in: backpack}
people:
  Toad: {in: yard, says: Hello.}
  King: {in: hall, look: He is cross.}
  Queen: {in: hall, look: She is in a cage.}
  owl: {in: lane, says: What is 2 plus 3?}
things:
  far lamp: {in: yard}
  hole: {in: yard}
verbs: {five: 5}
events:
  fetch: {do: take far lamp, text: Got it.}
  tickle: {do: tickle Toad, text: Hee hee.}
  wish: {do: wish, at: yard, text: Ping.}
  feed: {do: give milk to Toad, text: Gulp.}
  sum: {do: five, at: lane, text: Right!}
  rescue: {do: free Queen, text: Free., wins: yes}
`;

const frameOf = (lines, world = WORLD) => quest(world, lines.split('|')).frame;

function dialogueFor(audience, lines) {
  const world = parse(WORLD, { schema: 'failsafe' });
  const dialogue = new Dialogue(begin(game, '1', { world }), { audience });
  return lines.map((line) => dialogue.send(line)).at(-1);
}

const ROWS = {
  'slips and homophones, by the whole phrase': {
    'i dont no what to do': 'hint',
    'wat do i do': 'hint',
    'wear is toad': 'where is toad',
    'were is the key': 'where is the key',
    'look in the whole': 'look at hole',
    'grab teh kee': 'take key',
    'go rite': 'east',
    'whats in my bak pak': 'inventory',
  },
  'orders and speech': {
    'toad get the lamp': 'take far lamp',
    'Toad, come with me': 'talk to toad',
    'toad drink this milk': 'give milk to toad',
    'why are you so small': 'talk to toad',
    'e|let her out': 'free queen',
    'e|Let her go, King!': 'free queen',
    'e|kick his butt': 'hit king',
  },
  'questions in other words': {
    'whats in my bag': 'inventory',
    'what am i holding': 'inventory',
    'how do i pick things up': 'help',
    'did i win': 'health',
    'what do i look like': 'who am i',
  },
  'talk about oneself, and interjections': {
    'I am 6 and a half': 'chat',
    'i have a hamster called nibbles': 'chat',
    'this game is fun': 'chat',
    wheeeee: 'chat',
    'uh oh': 'chat',
    'haha! take the key. yum': 'take key',
  },
  'everyday verbs': {
    'may i borrow the key': 'take key',
    'paint the fence': 'paint',
    'do ballet': 'dance',
    'have a nap': 'sleep',
    'put the key in my bag': 'take key',
    'w|e|keep going': 'east',
  },
  'trailing phrases': {
    'take the key so i can open things': 'take key',
    'hug toad to get the key': 'hug toad',
    'take the shiny old key because i need it': 'take key',
  },
  "a world's own words": {
    wish: 'wish',
    'tickle toad': 'tickle toad',
    'make a wish': 'wish',
  },
  'what a phone types': {
    'what‘s in my bag': 'inventory',
    'whatʼs in my bag': 'inventory',
    'take key。ｅａｓｔ': 'take key. east',
    'take key，east': 'take key. east',
    'go… east': 'east',
    'take\u00a0🔑': 'take key',
    '➡️': 'east',
    'take key ❤️': 'take key',
    '😀': 'chat',
  },
};

describe.each(Object.entries(ROWS))('%s', (_kind, row) => {
  it.each(Object.entries(row))('"%s" is "%s"', (lines, meaning) =>
    expect(frameOf(lines).understood).toBe(meaning),
  );
});

it.skipIf(!KINGDOM)('lets Baby Yoshi get the lamp', () => {
  const before = `n, e, stomp goomba, s, w, w, hit block, n, n, w, melt ice, s, s, e, s, s, w,
    give egg to yoshi, e, e`;
  const { view } = quest(KINGDOM.data, [before, 'baby yoshi get the lamp']).frame;
  expect(view.backpack).toContain('lamp');
});

it('says the last reply again, and does not play it again', () => {
  const play = quest(WORLD, ['tickle toad', 'haha', 'blarg']);
  const other = quest(WORLD, ['east']);
  for (const line of ['what just happened', 'can you say that agen', 'what?']) {
    expect(play.send(line).turn).toBe(1);
    expect(said(play.frame)).toContain('Hee hee.');
  }
  expect(said(other.send('say that again'))).toContain('A hall.');
});

it.each(['oogle boogle', 'poiuy', 'hjk hjk hjk', 'zorp the toad'])(
  'does not understand "%s"',
  (line) => expect(frameOf(line).text[0]).toMatch(/^I do not understand/),
);

it.each(['start', 'begin', 'lets start', 'start the game'])('"%s" never restarts', (line) => {
  expect(frameOf(`take key|${line}`)).toMatchObject({ seed: '1', understood: 'look' });
  expect(frameOf(`e|free queen|${line}`)).toMatchObject({ seed: '1', status: 'won' });
});

it('asks a person before starting again', () => {
  expect(dialogueFor('page', ['take key', 'start again']).question).toBeDefined();
});

describe('a number', () => {
  it('plays no choice whose number is not on show', () => {
    expect(dialogueFor('page', ['1']).frame).toMatchObject({ ok: false, turn: 0 });
    expect(dialogueFor('plain terminal', ['1']).frame).toMatchObject({ ok: false, turn: 0 });
    expect(dialogueFor('terminal', ['8']).frame).toMatchObject({ ok: false, turn: 0 });
    expect(dialogueFor('terminal', ['1']).frame.understood).toBe('east');
    expect(dialogueFor('program', ['１']).frame.understood).toBe('east');
  });

  it('plays no secret, whose number the terminal leaves out', () => {
    const wish = 1 + frameOf('look').choices.findIndex(({ command }) => command === 'wish');
    expect(wish).toBeLessThanOrEqual(7);
    expect(dialogueFor('program', [`${wish}`]).frame.understood).toBe('wish');
    expect(dialogueFor('terminal', [`${wish}`]).frame).toMatchObject({ ok: false, turn: 0 });
  });

  it.each(['program', 'terminal', 'page'])('answers a sum, in the %s', (audience) => {
    const asked = ['west', 'talk to owl'];
    expect(said(dialogueFor(audience, [...asked, '1', '5']).frame)).toContain('Right!');
    expect(dialogueFor(audience, [...asked, '1']).frame.view.place).toBe('Lane');
  });
});

const worldWith = (name, more = '') => `
title: Trial
map: yard
start: yard
places: {yard: A yard.}
items: {"${name}": {in: yard}}
${more || 'events: {end: {do: pray, text: Amen., wins: yes}}'}`;

it.each([
  ['מַפְתֵּחַ', 'מפתח'],
  ['מפתח', 'מַפְתֵּחַ'],
  ['열쇠', '열쇠'.normalize('NFD')],
  ['φακός', 'ΦΑΚΟΣ'],
  ['φακός', 'φακοσ'],
  ['Işık', 'ışık'],
  ['ışık', 'IŞIK'],
  ['İncir', 'incir'],
  ['चाबी', 'चा\u200dबी'],
  ['café', 'cafe\u0301'],
  ['Straße', 'STRASSE'],
  ['key', 'k\u200bey'],
  ['red key', 'red\u200bkey'],
  ['🥨 snack', '🥨'],
])('takes %s when it is typed as %s, with no guessing', (name, typed) => {
  const frame = frameOf(`take ${typed}`, worldWith(name));
  expect(frame.view.backpack).toEqual([name]);
  expect(said(frame)).not.toContain('I think');
});

it('quotes an unknown word in whole letters', () => {
  expect(frameOf('바나나').text[0]).toContain('"바나나"');
  expect(frameOf(`x${'𠮷𠀋'.repeat(20)}`).text[0].isWellFormed()).toBe(true);
});

it.each(['paint', 'borrow', 'start', 'yum', 'thank', 'repeat'])(
  'gives way to a world\'s own verb "%s"',
  (verb) => {
    const more = `verbs: {${verb}: zork}\nevents: {end: {do: ${verb} cup, text: Done., wins: yes}}`;
    expect(frameOf(`${verb} the cup`, worldWith('cup', more)).status).toBe('won');
  },
);

it.each(['bag', 'clue', 'paint', 'toilet', 'ballet', 'guy', 'order'])(
  'gives way to a thing called "%s"',
  (name) =>
    expect(frameOf(`look at the ${name}`, worldWith(name)).understood).toBe(`look at ${name}`),
);

it.each(SHIPPED)('echoes each choice of $id as it is worded', ({ data }) => {
  const play = quest(data);
  const path = [];
  while (play.frame.status === 'playing') {
    const { choices } = play.frame;
    const view = play.run.view();
    for (const { command } of choices) {
      const memory = game.words.memory(play.run.start.options, play.run.tuning, 'page');
      expect(game.words.read(command, view, memory, false).understood, `${path}`).toBe(command);
    }
    path.push(play.send('hint').suggestions[0]);
    expect(play.send(path.at(-1)).ok).toBe(true);
  }
});
