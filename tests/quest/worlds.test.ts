import { describe, expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { checkData } from '../../src/games/quest/authoring/check.ts';
import { BOX } from '../../src/games/quest/content/picture-box.ts';
import { followHints, KINGDOM, quest, SHIPPED, said } from '../support/quest.ts';
import { arranged, range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';

function standingIn(data, place, change = () => {}) {
  return typist(
    arranged(quest(data).run, (state) => {
      Object.assign(state, { place, visited: [place] });
      change(state);
    }),
  );
}

function textsOf({ intro, places, things, deeds }) {
  return [
    intro,
    ...[...places, ...things].flatMap(({ guises, replies }) => [
      ...guises.flatMap(({ text, says = [] }) => [text, ...says]),
      ...replies.values(),
    ]),
    ...places.flatMap(({ ways, danger }) => [
      danger,
      ...Object.values(ways).map(({ blocked }) => blocked),
    ]),
    ...deeds.flatMap(({ text, early, hint, goal }) => [text, early, hint, goal]),
  ].filter(Boolean);
}

/** Flesch and Kincaid's formula, with syllables counted as runs of vowels. */
function readingGrade(text) {
  const words = text.toLowerCase().match(/[a-z']+/g);
  const syllables = words.map((word) =>
    Math.max(1, word.replace(/(?<![aeiouyl])e$/, '').match(/[aeiouy]+/g)?.length ?? 1),
  );
  const sentences = text.split(/[.!?]+/).length - 1;
  return (
    (0.39 * words.length) / sentences +
    (11.8 * syllables.reduce((a, b) => a + b)) / words.length -
    15.59
  );
}

describe.each(SHIPPED)('$id', ({ data, world }) => {
  it('is proved to have no dead end', () => {
    expect(checkData(data)).toMatchObject({ verdict: 'proved', problems: [] });
  });

  it('is won by following hints after any 200 random commands', () => {
    let survivors = 0;
    // Each game of a long story takes seconds.
    const games = sample(world.deeds.length > 40 ? 3 : 40, 1);
    for (let seed = 0; survivors < games; seed++) {
      const dice = Dice.seeded(`child ${seed}`);
      const play = quest(data, [], seed);
      for (let turn = 0; turn < 200 && play.frame.status === 'playing'; turn++) {
        play.send(dice.pick(play.frame.choices).command);
      }
      if (play.frame.status === 'lost') continue;
      survivors++;
      followHints(play);
      expect(play.frame.status).toBe('won');
    }
  });

  it('is written for early readers', () => {
    const texts = textsOf(world);
    expect(texts.filter((text) => text.split(' ').length > 32)).toEqual([]);
    expect(readingGrade(texts.join(' '))).toBeLessThanOrEqual(3);
  });

  it('has a drawing in full colour for every place, item and character', () => {
    const shown = [...world.places, ...world.things.filter(({ kind }) => kind !== 'scenery')];
    const names = [
      world.player.picture,
      ...shown.flatMap(({ guises }) => guises.flatMap(({ picture }) => picture ?? [])),
    ];
    expect(names.filter((name) => !world.pictures.has(name) && !BOX.has(name))).toEqual([]);
  });

  it('answers a look at each noun of each description', () => {
    for (const [place, { guises, dark }] of world.places.entries()) {
      const light = ({ where, done }) => {
        if (dark?.without >= 0) where[dark.without] = -1;
        else if (dark) done[dark.until] = 1;
      };
      const phrases = guises[0].text.toLowerCase().match(/(?<=\b(?:a|an|the) )[a-z ]+/g) ?? [];
      for (const word of phrases.map((phrase) => phrase.split(' ')[0])) {
        expect(standingIn(data, place, light).send(`look at the ${word}`).ok, word).toBe(true);
      }
    }
  });

  it('teaches moving, taking and talking in the first three turns', () => {
    const play = quest(data);
    const lessons = range(3).map(
      () => play.send(/type: (.*)/.exec(play.frame.text.at(-1))[1]).events[0].kind,
    );
    expect(lessons).toEqual(['arrived', 'took', 'said']);
    expect(play.frame.text.at(-1)).toMatch(/^Goal: /);
  });
});

describe.skipIf(!KINGDOM)('the Mushroom Kingdom', () => {
  const { data, world } = KINGDOM ?? {};
  const hasMap = (frame) =>
    frame.view.map.every((line) => frame.text.includes(line)) && said(frame).includes('(@)');

  it('starts Mario on square 13 of 25, with 3 health and an empty backpack', () => {
    const { frame } = quest(data);
    expect([world.rows, world.cols, world.places.length]).toEqual([5, 5, 25]);
    expect(frame.view).toMatchObject({ square: 13, health: 3, backpack: [] });
    expect(said(frame)).toMatch(
      /unofficial fan work.*not connected with Nintendo.*Mario.*Bowser.*Princess Peach.*"help"/s,
    );
  });

  it('moves by the compass, with the description and an ASCII map each time', () => {
    for (const [direction, square] of Object.entries({ north: 8, south: 18, east: 14, west: 12 })) {
      const frame = quest(data, [direction]).frame;
      expect(frame.view.square).toBe(square);
      expect(frame.text).toContain(frame.view.description);
      expect(hasMap(frame)).toBe(true);
      expect(frame.view.map.join('')).toMatch(/^[ -~]+$/);
    }
    expect(hasMap(quest(data, ['map']).frame)).toBe(true);
    expect(new Set(world.places.map(({ guises }) => guises[0].text)).size).toBe(25);
  });

  it('blocks each of the twenty edges in words of its own', () => {
    const messages = [...world.places.entries()].flatMap(([place, { row, col }]) =>
      Object.entries({ north: row === 0, south: row === 4, west: col === 0, east: col === 4 })
        .filter(([, isEdge]) => isEdge)
        .map(([direction]) => {
          const frame = standingIn(data, place).send(direction);
          expect(frame).toMatchObject({ ok: false, view: { square: row * 5 + col + 1 } });
          return frame.text[0];
        }),
    );
    expect(new Set(messages).size).toBe(20);
  });

  it('signposts danger, which costs a heart that a mushroom gives back', () => {
    const play = quest(data, ['north', 'take mushroom']);
    expect(play.send('eat mushroom')).toMatchObject({ ok: false, view: { health: 3 } });
    expect(said(play.send('east'))).toContain('Danger to the north');
    expect(said(play.send('north'))).toContain('Health: 2 of 3. Backpack: Super Mushroom.');
    expect(play.send('use mushroom').view).toMatchObject({ health: 3, backpack: [] });
  });

  it('is lost kindly at 0, and can be undone or started again', () => {
    const lose = () => quest(data, ['n', 'e', 'n', 's', 'n', 's', 'n']);
    expect(lose().frame).toMatchObject({ status: 'lost', view: { health: 0 } });
    expect(said(lose().frame)).toMatch(/undo.*start again/);
    expect(lose().send('south').ok).toBe(false);
    expect(lose().send('undo')).toMatchObject({
      status: 'playing',
      view: { health: 1, square: 9 },
    });
    expect(lose().send('again')).toMatchObject({ status: 'playing', turn: 0, view: { health: 3 } });
  });

  it('leaves a dropped item where it fell', () => {
    const play = quest(data, ['south', 'take letter', 'north', 'drop letter', 'east', 'west']);
    expect(play.frame.view).toMatchObject({ backpack: [], items: ['letter'] });
  });

  it.each([
    ['Toad', ['north']],
    ['Luigi', ['west', 'west']],
  ])('has %s give five hints in a random order, with no repeat', (name, walk) => {
    const orders = range(10).map((seed) => {
      const play = quest(data, walk, seed);
      const lines = range(15).map(() => play.send(`talk to ${name}`).text[0]);
      for (const from of [0, 5, 10]) expect(new Set(lines.slice(from, from + 5)).size).toBe(5);
      expect(new Set(lines).size).toBe(5);
      return lines.join();
    });
    expect(new Set(orders).size).toBeGreaterThan(5);
  });

  it('has at least four people who talk', () => {
    const talkers = world.things.filter(
      ({ kind, shownBy }) => kind === 'person' && shownBy.length === 0,
    );
    const heard = talkers.filter(
      ({ home, name }) => standingIn(data, home).send(`talk to ${name}`).events[0].text,
    );
    expect(heard.length).toBeGreaterThanOrEqual(4);
  });

  it('has ten events in order, each of which uses nothing up if tried early', () => {
    const story = world.deeds.slice(0, 10);
    for (const [index, deed] of [...story.entries()].slice(1)) {
      expect(deed.after).toEqual([index - 1]);
      const play = standingIn(data, deed.at, (state) => {
        for (const item of deed.needs) state.where[item] = -1;
      });
      const { backpack } = play.frame.view;
      const { verb, things } = deed.phrases[0];
      const frame = play.send(
        `${verb} ${things.map((thing) => world.things[thing].name).join(' on ')}`,
      );
      expect(
        frame.events.map(({ kind }) => kind),
        deed.name,
      ).toEqual(['too-early']);
      expect(frame.view.backpack).toEqual(backpack);
    }
    const play = quest(data);
    followHints(play);
    expect(said(play.frame)).toContain('The game is complete.');
  });

  it('nudges first, and gives the command when asked again', () => {
    const play = quest(data);
    const [first, second] = [play.send('hint'), play.send('hint')];
    expect([first.suggestions[0], second.suggestions[0]]).toEqual(['north', 'north']);
    expect(said(first)).not.toContain('Type: north');
    expect(said(second)).toContain('Type: north');
  });

  it('undoes any number of turns', () => {
    const play = quest(data);
    const start = play.frame.view;
    const lines = followHints(play);
    for (const _line of lines) expect(play.send('undo').ok).toBe(true);
    expect(play.frame.view).toEqual(start);
  });
});
