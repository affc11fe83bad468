import { readFileSync, writeFileSync } from 'node:fs';
import { manifestOf } from '../../../src/catalog.ts';
import { optionsFor } from '../../../src/core/sim/contract.ts';
import { keepPlace } from '../../../src/games/quest/web/player/bookmark.ts';
import { begin, typist } from '../../support/runs.ts';
import { withCommand } from './command.ts';
import { EVERY_KEY } from './plans/worlds.ts';

const LINES_BEFORE_LEAVING = 6;

/** What a published page keeps in the browser. */
function bookmarkOf(run) {
  const kept = {};
  globalThis.localStorage = { setItem: (name, text) => Object.assign(kept, { name, text }) };
  keepPlace(run);
  delete globalThis.localStorage;
  return { ...kept, turn: run.turn, check: run.check() };
}

/** A story as the real command publishes it, with a way to win it and a bookmark part way. */
export function story() {
  return withCommand(async ({ run, path }) => {
    writeFileSync(path('story.yaml'), EVERY_KEY);
    run(['world', 'publish', 'story.yaml', 'story.html']);
    const { walkthrough } = JSON.parse(run(['world', 'check', 'story.yaml', '--json']));
    const game = await manifestOf('quest').load();
    const play = typist(begin(game, 'left', await optionsFor(game, { world: EVERY_KEY })));
    for (const line of walkthrough.slice(0, LINES_BEFORE_LEAVING)) play.send(line);
    const bookmark = bookmarkOf(play.run);
    for (const line of walkthrough.slice(LINES_BEFORE_LEAVING)) play.send(line);
    return {
      source: EVERY_KEY,
      page: readFileSync(path('story.html'), 'utf8'),
      schema: JSON.parse(run(['world', 'schema'])),
      walkthrough,
      result: play.run.result(),
      bookmark,
    };
  });
}
