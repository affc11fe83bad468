// What a new player typed, and others of each kind.

import { describe, expect, it } from 'vitest';
import { BOX } from '../../src/games/quest/content/picture-box.ts';
import { PROPS } from '../../src/games/quest/content/props.ts';
import { PROPS_BY_SCENE } from '../../src/games/quest/content/props-by-scene.ts';
import { echoOf } from '../../src/games/quest/text/echo.ts';
import { galleryFor } from '../../src/games/quest/web/studio/pictures/gallery.ts';
import { guessedPicture } from '../../src/games/quest/web/studio/pictures/guess.ts';
import { quest, SHIPPED } from '../support/quest.ts';

const after = (id, lines) =>
  quest(SHIPPED.find((each) => each.id.includes(id)).data, lines.split('; ')).frame;

describe('what is in the picture', () => {
  it.each([...PROPS_BY_SCENE])('is answered in any story with a %s', (picture, props) => {
    expect(BOX.has(picture)).toBe(true);
    const play = quest(`
title: Props
map: spot
start: spot
places: {spot: {text: Well., picture: ${picture}}}
events: {end: {do: xyzzy, text: Hooray!, wins: yes}}`);
    const unanswered = props.split(' ').flatMap((first) => {
      const [names, prop] = Object.entries(PROPS).find(([key]) => key.split(' ')[0] === first);
      const answers = {
        'look at': prop.look,
        open: prop.open ?? prop.look,
        take: prop.take ?? 'a hole in the picture',
        eat: prop.eat ?? 'with jam on',
      };
      return Object.entries(answers)
        .map(([verb, answer]) => [
          `${verb} the ${verb === 'look at' ? names.split(' ').at(-1) : first}`,
          answer,
        ])
        .filter(([line, answer]) => !play.send(line).text[0].includes(answer))
        .map(([line]) => line);
    });
    expect(unanswered).toEqual([]);
  });

  it.each([
    ['mammoth', 'take boots', 'Squelch!'],
    ['mammoth', 'go in the door', 'Just a door'],
    ['mammoth', 'e; open frige', 'sprout'],
    ['mammoth', 'up; e; eat bubbles', 'jam on'],
    ['moon', 'e; eat pumpkin', 'sniff'],
    ['pearl', 's; w; take desk', 'hole in the picture'],
  ])('in the %s story answers "%s"', (id, lines, answer) => {
    expect(after(id, lines).text.join(' ')).toContain(answer);
  });

  it('is not there in another place', () => {
    expect(after('mammoth', 'open fridge').text[0]).toBe('You do not see the fridge here.');
  });
});

describe('a slip', () => {
  it.each([
    ['moon', 'e; e; knock; n; tork to snail', 'talk to snail'],
    ['moon', 'e; tawk to gran', 'talk to gran'],
    ['moon', 'talk to the teacher', 'talk to teacher'],
    ['mammoth', 'were are the duks', 'where are the ducks'],
    ['mammoth', 'where is soap', 'where is the soap'],
    ['mammoth', 'wheres gran', 'where is gran'],
  ])('in the %s story, "%s" is read as "%s"', (id, lines, understood) => {
    expect(after(id, lines).understood).toBe(understood);
  });

  it.each(['torx to snail', 'toox to snail', 'giv duk', 'poke the teacher'])(
    '"%s" is offered only commands in their standard spelling',
    (line) => {
      const before = 'e; take lamp; e; knock; n';
      for (const command of after('moon', `${before}; ${line}`).suggestions)
        expect(after('moon', `${before}; ${command}`)).toMatchObject({ understood: command });
    },
  );

  it('is never echoed as an inner word', () => {
    expect(echoOf(after('mammoth', 'mump have a baf').understood)).toBe('');
    expect(echoOf(after('mammoth', 'east then bag').understood)).toBe('east. backpack');
  });
});

it.each([
  ['mammoth', 'e; w; go outside', 'Garden'],
  ['mammoth', 'w; e; up; w; go outside', 'Garden'],
  ['mammoth', 'w; go outside', 'Garden'],
  ['mammoth', 'w; go in the house', 'Hall'],
  ['mammoth', 'e; go in the cellar', 'Cellar'],
  ['mammoth', 'up; go into the bedroom', 'Bedroom'],
  ['moon', 'e; w; go outside', 'Garden'],
  ['pearl', 'n; w; e; go outside', 'Hall Gate'],
  ['pearl', 'n; go in the tearoom', 'Tearoom'],
  ['pearl', 'n; up; go in the bathroom', 'Bathroom'],
])('in the %s story, "%s" ends in the %s', (id, lines, place) => {
  expect(after(id, lines).view.place).toBe(place);
});

it.each([
  ['people', 'Mrs. Patel', 'woman'],
  ['people', 'Mr Bell', 'man'],
  ['people', 'Mr Fox', 'fox'],
  ['people', 'Sam', 'smiley'],
  ['items', 'hamster', 'mouse'],
  ['things', 'hamster cage', 'cage'],
  ['items', 'key to the door', 'key'],
  ['items', 'goldfish', 'fish'],
  ['items', 'string', 'question'],
  ['places', 'my school', 'classroom'],
])('among %s the studio draws "%s" as %s', (use, name, picture) => {
  expect(guessedPicture(name, use, galleryFor({}, use))).toBe(picture);
});
