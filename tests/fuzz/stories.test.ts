import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Problem } from '../../src/core/base/problems.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { manuscriptOf } from '../../src/games/quest/authoring/editing/manuscript.ts';
import { rewritten } from '../../src/games/quest/authoring/editing/rewrite.ts';
import { publish, STARTER } from '../../src/games/quest/authoring/index.ts';
import { inspect, playableWorld, worldInFile } from '../../src/games/quest/authoring/inspect.ts';
import { readSource } from '../../src/games/quest/authoring/source.ts';
import { game } from '../../src/games/quest/index.ts';
import { keepPlace, runOf } from '../../src/games/quest/web/player/bookmark.ts';
import { titleOf } from '../../src/games/quest/web/studio/drafts.ts';
import { arranged, begin, range, reloaded, typist } from '../support/runs.ts';
import { richWorld } from '../support/small-worlds.ts';
import { anyEdit } from './edits.ts';
import {
  expectAtLeast,
  graft,
  holds,
  mutate,
  NASTY_TEXTS,
  refusal,
  SEEDS,
  spliced,
  unlessRefused,
  wander,
} from './fuzzing.ts';

const BRIDGE = readFileSync('src/games/quest/authoring/starters/toll-bridge.yaml', 'utf8');
const WORLD = playableWorld(BRIDGE, null);
const SCRAPS = [...NASTY_TEXTS, ':', '- ', '\n', '"', '[', '{}', '&a ', '*a', '? ', '|', ' # x'];

it('an edit to any text that the studio opens is made exactly, or is refused', async () => {
  const shares = await holds(40, SEEDS, (seed) => {
    const dice = Dice.seeded(`edits ${seed}`);
    let text = dice.pick([
      () => spliced(dice.pick([STARTER, BRIDGE]), seed, SCRAPS),
      () => JSON.stringify(mutate(richWorld(seed), seed)),
      () => JSON.stringify(mutate(structuredClone(WORLD), seed)),
    ])();
    let fate = 'refused';
    titleOf(text);
    for (const _ of range(3)) {
      const { data, findings } = inspect(text).source;
      if (!data || findings.length > 0) return 'unopened';
      try {
        const story = anyEdit(manuscriptOf(data), dice);
        text = rewritten(text, story);
        expect(manuscriptOf(readSource(text).data)).toEqual(story);
        fate = 'edited';
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
      }
    }
    return fate;
  });
  expectAtLeast(shares, { edited: 0.5 });
});

it('a changed published story gives back its own world, or is refused', async () => {
  const page = await publish(BRIDGE, WORLD, async (name) =>
    readFileSync(`dist/web/${name}`, 'utf8'),
  );
  const source = /name="catacade-source" content="[^"]*"/.exec(page)[0];
  const [before, after] = page.split(source);
  const shares = await holds(50, SEEDS, async (seed) => {
    const parts = [before.slice(0, 60), before.slice(60), source, after];
    const at = seed % 2 === 0 ? 2 : (seed >> 1) % 2;
    parts[at] = spliced(parts[at], seed, [...SCRAPS, '\r\n', '  ']);
    const world = await worldInFile(parts.join(''), 'story.html').catch(refusal);
    if (world) expect(world).toEqual(WORLD);
    return world ? 'read' : 'refused';
  });
  expectAtLeast(shares, { read: 0.1, refused: 0.1 });
});

it('a published story opens and plays, whatever its bookmark holds', async () => {
  let kept = '';
  vi.stubGlobal('localStorage', { getItem: () => kept, setItem: (_, text) => (kept = text) });
  onTestFinished(() => vi.unstubAllGlobals());
  const shares = await holds(50, SEEDS, (seed) => {
    kept = '';
    runOf(WORLD);
    keepPlace(wander(begin(game, seed, { world: WORLD }), seed, 8));
    const bookmark = JSON.parse(kept);
    const inputs = spliced(bookmark.inputs.join('\n'), seed, [...SCRAPS, '+ ', ', key', ': 2']);
    kept = JSON.stringify(
      seed % 2 ? mutate(bookmark, seed) : { ...bookmark, inputs: inputs.split('\n') },
    );
    const run = runOf(WORLD);
    const fate = run.turn > 0 ? 'resumed' : 'begun';
    typist(run).send('undo');
    keepPlace(wander(run, seed, 3));
    expect(runOf(WORLD).hash()).toBe(run.hash());
    return fate;
  });
  expectAtLeast(shares, { resumed: 0.4 });
});

it('a changed save of a world with the newer keys is refused, or else plays on', async () => {
  const shares = await holds(40, SEEDS, async (seed) => {
    const world = richWorld(seed);
    if (inspect(JSON.stringify(world)).findings.length > 0) return 'unsound';
    const [played, other] = [5, 15].map((lines) =>
      wander(begin(game, seed, { world }), seed + lines, lines),
    );
    const change = (state) =>
      seed % 2 ? mutate(state, seed) : graft(state, other.snapshot().state, seed);
    const run = await unlessRefused(() => arranged(played, change));
    if (!run) return 'refused';
    const play = typist(run);
    for (const line of ['look', 'map', 'hint', '1', 'backpack']) play.send(line);
    reloaded(wander(run, seed, 5));
    return 'loaded';
  });
  expectAtLeast(shares, { loaded: 0.1, refused: 0.1 });
});
