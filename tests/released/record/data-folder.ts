// A data folder as the real command leaves it, and that folder as an export and as an archive.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { manifestOf } from '../../../src/catalog.ts';
import { optionsFor } from '../../../src/core/sim/contract.ts';
import { Dice } from '../../../src/core/sim/dice.ts';
import { setupFor } from '../../../src/core/sim/editions.ts';
import { Run } from '../../../src/core/sim/run.ts';
import { draftLedger, versionLedger } from '../../../src/core/storage/drafts.ts';
import { preferenceLedger } from '../../../src/core/storage/preferences.ts';
import { writeSave } from '../../../src/core/storage/save.ts';
import { keepStory } from '../../../src/core/storage/stories.ts';
import { FileStore } from '../../../src/terminal/file-store.ts';
import { memoryProfile } from '../../support/memory-store.ts';
import { typist } from '../../support/runs.ts';
import { exported } from '../../support/transfer.ts';
import { filesIn } from '../frozen.ts';
import { holdingsOf } from '../holdings.ts';
import { MORNING, withCommand } from './command.ts';
import { brawling } from './plans/hunting.ts';
import { playOut } from './plays.ts';

/** Small enough that the export must be an archive, and a party's recording go in pieces. */
const LONGEST_LINE = 24_000;

const SETTINGS = {
  ...{ effectsVolume: 0.5, musicVolume: 0, textSize: 115, highContrast: true },
  ...{ reducedMotion: true, shake: 0.25, quality: 'low', aimAssist: true, speed: 85 },
  ...{ renderer: 'canvas', taught: ['move'], met: ['traphouse lobber'], seats: ['keys', 0, 'bot'] },
  keys: { 'labyrinth hint': { code: 'KeyJ', name: 'J' } },
  looks: { wizert: 'moonlit' },
};

/** What only the page makes, which comes to a data folder in an export. */
async function fromThePage(source) {
  const profile = memoryProfile();
  const { world } = await optionsFor(await manifestOf('quest').load(), { world: source });
  await keepStory(profile.store, world);
  await draftLedger(profile.store).update(() => [{ id: 'ferry', text: source, savedAt: MORNING }]);
  await preferenceLedger(profile.store).update(() => SETTINGS);
  return (await exported(profile)).text;
}

async function writeParty(path) {
  const asked = { mode: 'campaign', players: 2, assist: true };
  const { game, options } = await setupFor(await manifestOf('traphouse').load(), asked);
  const next = brawling(Dice.seeded('party'));
  const run = playOut({ run: Run.begin(game, '1', options), next, steps: 4000 });
  writeFileSync(path, writeSave(run, { id: 'party', revision: 1, savedAt: MORNING }));
  writeFileSync(`${path}.recording`, run.recording.chunkFrom(0));
}

/** The lines that end a game, chosen at random. */
async function linesToEnd(id, seed, asked) {
  const { game, options } = await setupFor(await manifestOf(id).load(), asked);
  const play = typist(Run.begin(game, seed, options));
  const dice = Dice.seeded('lines');
  const lines = [];
  while (!play.run.isFinished) {
    lines.push(dice.pick(game.words.choices(play.run.view())).command);
    play.send(lines.at(-1));
  }
  return lines;
}

async function play({ run, path }, { source, walkthrough }, { duels }) {
  writeFileSync(path('page.json'), await fromThePage(source));
  writeFileSync(path('story.yaml'), source);
  await writeParty(path('party.json'));
  run(['import', 'page.json']);
  run(['import', 'party.json']);
  run(['locks', 'off']);
  const endings = {
    wizert: { mode: 'deep', kit: 'quack', tier: 1, twists: 'winks' },
    villain: { mode: 'campaign', character: 'leech', tier: 3 },
    labyrinth: { mode: 'puzzle', lesson: 1 },
  };
  for (const [id, asked] of Object.entries(endings)) {
    const flags = Object.entries(asked).flatMap(([name, value]) => [`--${name}`, String(value)]);
    run([id, '--seed', '3', ...flags], await linesToEnd(id, '3', asked));
  }
  // A score with no run must name its table, which takes an export of format 2.
  run(['history', 'labyrinth', '--delete-all', '--yes']);
  run(['labyrinth', '--mode', 'puzzle', '--daily'], ['hint', 'explore']);
  // The undo leaves an ending behind, and the two runs share their world.
  run(['quest', '--world', 'story.yaml', '--seed', '1'], [...walkthrough, 'undo']);
  run(['quest', '--world', 'story.yaml', '--seed', '2'], walkthrough.slice(0, 4));
  run(['duel', `https://arcade.example/${duels[0].link}`, '--name', 'Ibrahim'], ['1']);
  run(['history']);
}

/** A stamp holds a file's time and inode, which would differ from one recording to the next. */
function withoutStamps(text) {
  return text.replace(/"stamp":"[\d.]+ (\d+) \d+"/g, '"stamp":"0 $1 0"');
}

/** The command makes one only past 64 MB, so this calls what it would call. */
async function archiveOf(store) {
  const { text } = await exported({ store, host: { now: () => MORNING } }, LONGEST_LINE);
  return gzipSync(text);
}

export function dataFolder(story, links) {
  return withCommand(async (command) => {
    const { run, home, path } = command;
    await play(command, story, links);
    const store = new FileStore(home);
    // Only the studio keeps versions, and they are not exported.
    const text = story.source.replace('Pickle Ferry', 'Ferry');
    await versionLedger(store).update(() => [{ id: 'ferry', text, savedAt: MORNING - 1 }]);
    run(['export', 'export.json']);
    const read = (name) => withoutStamps(readFileSync(join(home, name), 'utf8'));
    return {
      files: Object.fromEntries(filesIn(home).map((name) => [name, read(name)])),
      export: readFileSync(path('export.json'), 'utf8'),
      history: run(['history', '--json']),
      holdings: await holdingsOf(store),
      archive: await archiveOf(store),
    };
  });
}
