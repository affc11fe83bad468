import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkText, STARTER } from '../../src/games/quest/authoring/index.ts';
import { followHints, quest, said } from '../support/quest.ts';
import { range, reloaded } from '../support/runs.ts';

const TOLL = readFileSync('src/games/quest/authoring/starters/toll-bridge.yaml', 'utf8');

/** A hall and a yard. Each part is a line of its own, from line 5. */
const world = ({ places = '', items = '', things = '', events = '', people = '' }) => `title: Test
map: hall yard
start: hall
places: {yard: A yard., ${places.includes('hall:') ? '' : 'hall: A hall.,'}
  ${places}}
items: {${items}}
things: {${things}}
people: {${people}}
events: {finish: {do: sleep, at: yard, text: Zzz., wins: yes},
  ${events}}`;
const LINES = { places: 5, items: 6, things: 7, events: 10 };

describe('stairs', () => {
  const STAIRS = world({ places: 'hall: {text: A hall., up: attic}, attic: An attic.' });

  it.each([
    'up',
    'u',
    'go upstairs',
    'climb up',
    'climb the ladder',
    'use the stairs',
    'go up the stairs',
  ])('are climbed by "%s", and lead back', (line) => {
    const play = quest(STAIRS);
    expect(said(play.frame)).toContain('You can go up from here.');
    expect(play.send(line).view.place).toBe('Attic');
    expect(play.send('down').view.place).toBe('Hall');
  });

  it('take "up" from the compass only in a world that has them', () => {
    expect(said(quest(STAIRS, ['east', 'up']).frame)).toContain('There is no way up from here.');
    expect(quest(STARTER, ['up']).frame.understood).toBe('north');
  });
});

describe('several of a kind', () => {
  const COINS = world({
    items: 'coin: {in: [hall, hall, yard], points: 1}, leaf: {plural: leaves}',
    people: 'ogre: {in: yard}',
    events:
      'pay: {do: give coins to ogre, uses up: three coins, gives: 2 leaves, text: Ta., early: More!}',
  });

  it('are counted, taken one or all at a time, and spent', () => {
    const play = quest(COINS);
    expect(said(play.frame)).toContain('You see 2 coins.');
    expect(play.send('take coin').view).toMatchObject({ backpack: ['coin'], items: ['coin'] });
    expect(said(play.send('take coin'))).toContain('You have 2 coins now.');
    expect(play.send('drop the coins').view.items).toEqual(['coin', 'coin']);
    play.send('take 1 coins, east');
    expect(said(play.send('give coin to ogre'))).toContain('More!');
    play.send('west, take all, east');
    expect(said(play.send('give 3 coins to the ogre'))).toContain('Backpack: 2 leaves.');
    expect(play.frame.view).toMatchObject({ score: 3, bestScore: 3, items: [] });
  });

  it('leave an item or a place with such a name as it was', () => {
    const text = world({
      places: 'hall: {text: A hall., name: "Hall, Upper"}',
      items: '3 pigs: {in: "Hall, Upper"}',
      events: 'count: {do: sing, needs: 3 pigs, text: Oink.}',
    });
    expect(quest(text).frame.view.items).toEqual(['3 pigs']);
    expect(said(quest(text, ['sing']).frame)).toContain('Oink.');
  });
});

describe('an item in a thing', () => {
  const parts = { items: 'ring: {in: chest}, key: {in: yard}', things: 'chest: {in: hall}' };

  it.each(['open chest', 'search the chest', 'look in chest'])('is found by "%s"', (line) => {
    const play = quest(world(parts));
    expect(play.send('take ring').ok).toBe(false);
    expect(play.send(line).view.items).toEqual(['ring']);
    expect(play.frame.view.sights[0].picture).toBe('open chest');
  });

  it('waits for the event that unlocks the thing', () => {
    const play = quest(
      world({ ...parts, events: 'unlock: {do: use key on chest, text: Click., early: Locked.}' }),
    );
    expect(said(play.send('open chest'))).toContain('Locked.');
    expect(play.send('search chest').view.items).toEqual([]);
    expect(play.send('east, take key, west, open chest').view.items).toEqual(['ring']);
  });
});

it('an event that repeats heals each time, scores once, and gives again what was used up', () => {
  const play = quest(
    world({
      items: 'water: {}',
      events:
        'fill: {do: dig, gives: water, heals: 1, points: 5, repeats: yes, text: Gush.}, spill: {do: pour water, uses up: water, hurts: 1, repeats: yes, text: Oops.}',
    }),
  );
  for (const _ of range(4)) {
    expect(play.send('dig').view).toMatchObject({ health: 3, score: 5, backpack: ['water'] });
    expect(play.send('pour water').view).toMatchObject({ health: 2, backpack: [] });
  }
});

it('an event on taking holds the item fast until it can happen', () => {
  const play = quest(
    world({
      items: 'pan: {in: hall}, glove: {in: yard}',
      events: 'lift: {do: take pan, needs: glove, text: Got it., early: Too hot.}',
    }),
  );
  expect(said(play.send('take pan'))).toContain('Too hot.');
  expect(play.send('take all').view.backpack).toEqual([]);
  expect(said(play.send('east, take glove, west, grab the pan'))).toContain('Got it.');
  expect(said(play.send('take pan'))).toContain('You have the pan');
  expect(said(play.send('drop pan, take pan'))).not.toContain('Got it.');
});

it('a switch opens one way and shuts another, and scores once', () => {
  const play = quest(
    world({
      places:
        'hall: {text: A hall., east: {unless: flip}, up: {to: attic, until: flip}}, attic: An attic.',
      events: 'flip: {do: knock, at: hall, text: On., off: Off., points: 5}',
    }),
  );
  const open = (frame) =>
    frame.view.exits.filter((exit) => exit.open).map(({ direction }) => direction);
  expect(range(3).map(() => open(play.send('knock')))).toEqual([['up'], ['east'], ['up']]);
  expect(reloaded(play.run).view().score).toBe(5);
  expect(said(play.send('knock'))).toContain('Off.');
});

it('the dark hides what is there, and nothing can be dropped in it', () => {
  const play = quest(
    world({
      places: 'hall: {text: A hall., dark: lamp}',
      items: 'lamp: {in: yard}, gem: {in: hall}',
    }),
  );
  expect(said(play.frame)).toContain('too dark');
  expect(play.send('take gem').ok).toBe(false);
  expect(said(play.send('where is gem'))).toContain('not found');
  expect(play.send('east, take lamp, west').view).toMatchObject({
    items: ['gem'],
    description: 'A hall.',
  });
  expect(said(play.send('drop lamp'))).toContain('lose it in the dark');
});

describe('talk with answers', () => {
  it('lists them only once the person has been spoken to', () => {
    const play = quest(TOLL, ['east']);
    expect(JSON.stringify(play.frame.choices)).not.toContain('catch');
    expect(said(play.send('talk to troll'))).toContain("1. Here you are\n2. You can't catch me");
    expect(
      reloaded(play.run)
        .view()
        .answers.every(({ isAsked }) => isAsked),
    ).toBe(true);
  });

  it.each(['2', "You can't catch me!", 'say you cant catch me', 'catch me', 'you cant cach me'])(
    'takes "%s" for one, here a sad ending that Undo takes back',
    (line) => {
      const play = quest(TOLL, ['east', 'talk to troll', line]);
      expect(play.frame).toMatchObject({ status: 'lost', view: { health: 3 } });
      expect(said(play.frame)).toMatch(/Ending 1 of 2: Smelly Socks\nOh no! That is a sad end/);
      expect(play.send('undo').status).toBe('playing');
      followHints(play);
      expect(said(play.frame)).toContain('Ending 2 of 2: Cake for Two');
    },
  );

  it('ends with an answer, unless that leads to another', () => {
    const events = ['a: {answer: Red', 'b: {answer: Blue', 'c: {answer: Navy, after: b'].map(
      (each) => `${each}, do: talk to ogre, text: Oh.}`,
    );
    const text = world({ people: 'ogre: {in: hall}', events: events.join() });
    expect(said(quest(text, ['talk', 'red']).frame)).not.toContain('What do you say?');
    expect(said(quest(text, ['talk', 'blue']).frame)).toContain('1. Red\n2. Navy');
  });

  it.each(['west', 'take coin', 'hint', 'look'])('leaves "%s" its meaning', (line) => {
    expect(quest(TOLL, ['east', 'talk to troll', line]).frame.understood).toBe(line);
  });
});

it('of two places with one name, the nearest other is meant', () => {
  const text = `title: T\nmap: a b c d\nstart: a\nevents: {end: {do: sing, text: La., wins: yes}}
places: {a: {text: One., name: Lane}, b: Two., c: {text: Three., name: Lane}, d: Four.}`;
  const play = quest(text, ['e, e, e']);
  expect(range(2).map(() => play.send('go to lane').view.description)).toEqual(['Three.', 'One.']);
});

describe('a key that is misused is given its line, the cause and the fix', () => {
  const coin = { items: 'coin: {in: [hall, yard]}' };
  const event = (keys, rest = {}) => ({ ...rest, events: `e: {text: Hm., ${keys}}` });
  it.each([
    [
      'places',
      { places: 'hall: {text: H., up: yrad}' },
      /no place called "yrad".*Did you mean "yard"/,
    ],
    ['places', { places: 'hall: {text: H., down: hall}' }, /place that they are in.*Name another/],
    [
      'places',
      { places: 'hall: {text: H., up: yard}, loft: {text: L., up: yard}' },
      /Other stairs lead up.*say where "down" leads/,
    ],
    ['places', { places: 'hall: {text: H., up: {until: finish}}' }, /needs "to".*which place/],
    ['places', { places: 'hall: {text: H., dark: yes}' }, /Nothing lights.*"dark: lamp"/],
    [
      'places',
      { places: 'hall: {text: H., east: {until: finish, unless: finish}}' },
      /opens and shuts.*Keep/,
    ],
    [
      'places',
      { ...coin, places: 'hall: {text: H., east: {without: 2 coins}}' },
      /can count.*Take the number off/,
    ],
    [
      'items',
      { items: 'coin: {in: bag}, bag: {in: hall}' },
      /Only a thing can hold.*Name a place or a thing/,
    ],
    ['items', { items: 'coin: {in: [hall, yadr]}' }, /"yadr".*Did you mean "yard"/],
    [
      'items',
      { items: `coin: {in: [${range(21).map(() => 'hall')}]}` },
      /21 of "coin".*limit is 20.*List fewer/,
    ],
    [
      'items',
      {
        items: range(26)
          .map((each) => `i${each}: {in: [${range(20).map(() => 'hall')}]}`)
          .join(),
      },
      /more than 500 items.*Have fewer/,
    ],
    [
      'items',
      { items: 'fig: {in: [hall, yard], heals: 1, grows back: yes}' },
      /cannot grow back.*name of its own/,
    ],
    [
      'items',
      event('do: take key}, f: {do: sing, gives: key, text: La.', { items: 'key: {in: hall}' }),
      /An event gives "key".*Use "shows"/,
    ],
    ['events', event('do: sing, needs: 3 coins', coin), /"3 coins".*has only 2.*List a place/],
    ['events', event('do: sing, uses up: 0 coins', coin), /"0 coins".*from 1 to 20/],
    ['events', event('do: sing, needs: 99999999999 coins', coin), /from 1 to 20/],
    ['events', event('do: take coin', coin), /several of "coin".*Under "at"/],
    [
      'events',
      event('do: take key', { items: 'key: {in: backpack}' }),
      /lies in no place.*Say which place/,
    ],
    [
      'events',
      event('do: take key, repeats: yes', { items: 'key: {in: hall}' }),
      /happens once.*Take "repeats" out/,
    ],
    ['events', event('do: sing, repeats: often'), /"repeats" cannot be "often".*yes or no/],
    ['events', event('do: sing, loses: yes, wins: yes'), /both win and lose.*Keep/],
    ['events', event('do: sing, ending: Oh'), /Only an ending has a name.*Add "wins: yes"/],
    ['events', event('do: sing, off: No., hurts: 1'), /switch cannot have this "hurts".*Move it/],
    ['events', event('do: sing, answer: Yes'), /said to someone.*"talk to"/],
    [
      'events',
      event('do: sing, repeats: yes}, f: {do: sing, after: e, text: La.'),
      /share a command.*"unless"/,
    ],
  ])('%#: in %s', (part, parts, message) => {
    const { verdict, problems } = checkText(world(parts));
    expect(verdict).toBe('invalid');
    expect(problems).toContainEqual({
      line: LINES[part],
      column: expect.any(Number),
      message: expect.stringMatching(message),
    });
  });
});

describe("a beginner's slip", () => {
  const messages = (text) =>
    checkText(text).problems.map(({ line, message }) => `${line}: ${message}`);

  it('of leaving "start" inside the map is one mistake, about spaces', () => {
    expect(messages(STARTER.replace('start:', '  start:'))).toEqual([
      expect.stringMatching(/^11: "start:" has spaces before it/),
    ]);
  });

  it('of a space in a name on the map is told of the dash', () => {
    const all = messages(
      STARTER.replace('  orchard: The', '  art room: The').replace(
        'garden  orchard',
        'garden  art room',
      ),
    );
    expect(all.join()).toContain('join the words with a dash: art-room');
    expect(all.join()).not.toContain('Did you mean "art room"');
  });

  it.each([
    ['in: orchard', 'in:orchard'],
    ['    in: orchard\n    look: It is red and shiny.', '    {look: Red., in:orchard}'],
    ['pond: The pond', 'pond:The pond'],
  ])('of no space after a colon is told so: %s', (right, wrong) => {
    const line = STARTER.slice(0, STARTER.indexOf(right)).split('\n').length;
    expect(messages(STARTER.replace(right, wrong))).toContainEqual(
      expect.stringMatching(`^${line}: There is no space after`),
    );
  });
});
