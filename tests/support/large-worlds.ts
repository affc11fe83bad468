import { range } from './runs.ts';

/** A comb of corridors. Each door shuts off a tooth that holds a later key, so doors open in many orders. */
export function combWorld(rows, cols, keys, door = 'until') {
  const name = (row, col) => `r${row}c${col}`;
  const world = {
    title: 'Comb',
    map: range(rows)
      .map((row) =>
        range(cols)
          .map((col) => name(row, col))
          .join(' '),
      )
      .join('\n'),
    start: name(0, 0),
    places: {},
    items: {},
    things: {},
    events: {},
  };
  for (const row of range(rows)) {
    for (const col of range(cols)) {
      world.places[name(row, col)] =
        row > 0 ? { text: 'A room.', east: 'A wall.' } : { text: 'A hall.' };
    }
  }
  for (const key of range(keys)) {
    const [depth, col] = [Math.floor(key / cols), key % cols];
    const place = name(depth, col);
    world.items[`key ${key}`] = { in: name(depth, (col + 1) % cols) };
    if (door === 'without') {
      world.places[place].south = { without: `key ${key}` };
      continue;
    }
    world.places[place].south = { until: `open ${key}` };
    world.things[`door ${key}`] = { in: place };
    world.events[`open ${key}`] = {
      do: `use key ${key} on door ${key}`,
      'uses up': `key ${key}`,
      text: 'Click.',
    };
  }
  world.events.finish = {
    do: 'sing',
    at: name(rows - 1, (keys - 1) % cols),
    text: 'Done.',
    wins: true,
  };
  return world;
}
