import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { manifestOf } from '../src/catalog.ts';
import type { Score } from '../src/core/records/scores.ts';
import { scoreOf } from '../src/core/records/scoring.ts';
import { letBotPlay } from '../src/core/sim/bot.ts';
import { type AskedOptions, optionsFor } from '../src/core/sim/contract.ts';
import { Run } from '../src/core/sim/run.ts';
import { writeDocument } from '../src/core/storage/document.ts';
import { runName } from '../src/core/storage/names.ts';
import { writeSave } from '../src/core/storage/save.ts';
import { BUTTONS, IDLE } from '../src/games/traphouse/rules/input.ts';
import { at } from '../src/kit/lookup.ts';

const TWENTY_MINUTES = 72_000;
const BEGAN = 1_798_000_000_000;

const MIXED: readonly (readonly [id: string, asked: AskedOptions])[] = [
  ['wizert', {}],
  ['wizert', { mode: 'rabid' }],
  ['labyrinth', {}],
  ['labyrinth', { mode: 'fair' }],
  ['villain', { mode: 'daily' }],
  ['quest', {}],
  ['quest', { world: 'moon-hiccups' }],
];

async function played(
  id: string,
  asked: AskedOptions,
  seed: string,
  mostTurns: number,
): Promise<Run> {
  const manifest = manifestOf(id);
  const game = await manifest.load();
  const run = Run.begin(game, seed, await optionsFor(game, asked));
  const bots = await manifest.loadBots?.();
  if (!bots) return letBotPlay(run, { mostTurns: 60, create: () => undefined }, 'random');
  const play = (): Run => letBotPlay(run, { ...bots, mostTurns }, 'skilled');
  while (play().turn < mostTurns && id === 'traphouse')
    run.play({ ...IDLE, buttons: BUTTONS.retry });
  return run;
}

/** A data folder as the first release would have left it: copies of real games, under many ids. */
export async function writeHeavyFolder(
  home: string,
  mixedRuns: number,
  longRuns: number,
): Promise<void> {
  const mixed = await Promise.all(
    ['1', '2', '3'].flatMap((seed) => MIXED.map(([id, asked]) => played(id, asked, seed, 5000))),
  );
  const long =
    longRuns > 0 ? [await played('traphouse', { mode: 'easy' }, '2', TWENTY_MINUTES)] : [];
  const recordings = new Map(
    [...mixed, ...long].map((run) => [run, run.recording?.chunkFrom(0) ?? '']),
  );
  const scores: Omit<Score, 'table'>[] = [];
  for (let index = 0; index < mixedRuns + longRuns; index++) {
    const run = index < longRuns ? at(long, 0) : at(mixed, index % mixed.length);
    const savedAt = BEGAN + index * 1000;
    const id = `${savedAt.toString(36)}-heavyrun`;
    const path = join(home, `${runName(run.game.id, id)}.json`);
    const text = writeSave(run, { id, revision: run.turn + 1, savedAt });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    writeFileSync(`${path}.previous`, text);
    writeFileSync(`${path}.recording`, recordings.get(run) ?? '');
    const score = (run.isFinished || index < longRuns) && scoreOf({ run, id, at: savedAt });
    if (!score) continue;
    const { table: _table, ...released } = score;
    scores.push(released);
  }
  writeFileSync(
    join(home, 'scores.json'),
    writeDocument('scores', { revision: 1, content: scores }, 1),
  );
}
