import { expect, it } from 'vitest';
import { KINGDOM, LATER_WORLDS, quest, SHIPPED } from '../support/quest.ts';
import { arranged } from '../support/runs.ts';

it.each(LATER_WORLDS)(
  'the map of $id has whole words of each name, and fits',
  ({ data, world }) => {
    const { run } = quest(data);
    const visited = [...world.places.keys()];
    const names = world.places.flatMap(({ name }) => name.split(' '));
    for (const place of visited) {
      const { map } = arranged(run, (state) => Object.assign(state, { place, visited })).view();
      const words = map.join(' ').match(/\w+/g) ?? [];
      expect(words.filter((word) => !names.includes(word))).toEqual([]);
      expect(Math.max(...map.map(({ length }) => length))).toBeLessThanOrEqual(51);
    }
  },
);

it.each(SHIPPED.filter((each) => each !== KINGDOM))(
  'the map of $id draws upstairs above downstairs',
  ({ world: { places } }) => {
    const upsideDown = places.filter(({ ways, row }) => places[ways.up?.to]?.row >= row);
    expect(upsideDown.map(({ id }) => id)).toEqual([]);
  },
);

it('shortens a long name to a whole word, and marks a word that is cut', () => {
  const world = `
title: School
map: classroom science-lab playground hall
start: classroom
places: {classroom: A., science lab: B., playground: C., hall: D.}
events: {end: {do: dance, text: Hooray!, wins: yes}}`;
  expect(quest(world, ['e', 'e', 'e']).frame.view.map[1]).toBe(
    '|Classroom  Lab   Playgrou.  (@)  |',
  );
});
