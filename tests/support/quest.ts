import { parse } from 'yaml';
import { game } from '../../src/games/quest/index.ts';
import { readingOf } from '../../src/games/quest/rules/world/read.ts';
import { shippedWorld, WORLD_IDS } from '../../src/games/quest/shelf.ts';
import { begin, typist } from './runs.ts';

export const SHIPPED = await Promise.all(
  WORLD_IDS.map(async (id) => {
    const data = await shippedWorld(id);
    return { id, data, world: readingOf(data).world };
  }),
);

/** Undefined where its folder has been deleted. */
export const KINGDOM = SHIPPED.find(({ id }) => id === 'mushroom-kingdom');

/** Scores and bookmarks are kept by a world's content, so the first release's two cannot be reworded. */
export const LATER_WORLDS = SHIPPED.filter(
  ({ id }) => id !== 'mushroom-kingdom' && id !== 'moon-hiccups',
);

/** Typed play in a world, given as data or as the text of its file. */
export function quest(world, lines = [], seed = '1') {
  const data = typeof world === 'string' ? parse(world, { schema: 'failsafe' }) : world;
  const play = typist(begin(game, seed, { world: data }));
  for (const line of lines) play.send(line);
  return play;
}

export const said = (frame) => frame.text.join('\n');

/** Plays what each hint puts forward, and gives those commands. */
export function followHints(play, most = 400) {
  const lines = [];
  while (play.frame.status === 'playing' && lines.length < most) {
    lines.push(play.send('hint').suggestions[0]);
    if (!play.send(lines.at(-1)).ok) throw new Error(`The hint "${lines.at(-1)}" was refused.`);
  }
  return lines;
}
