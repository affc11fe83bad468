// What a program can do beyond typing: begin anew, ask for some fields, and clone.

import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/catalog.ts';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { Run } from '../../src/core/sim/run.ts';
import { Dialogue } from '../../src/core/text/dialogue.ts';
import { FIELDS } from '../../src/core/text/protocol.ts';
import { start } from '../../src/index.ts';
import { sandbox } from '../support/command.ts';
import { sample } from '../support/samples.ts';

/** Plays at random, and gives the lines. */
function wander(play, turns, seed = 'wander') {
  const dice = Dice.seeded(seed);
  const lines = [];
  while (lines.length < turns && play.frame.status === 'playing') {
    lines.push(dice.pick(play.frame.choices).command);
    play.send(lines.at(-1));
  }
  return lines;
}

describe.each(GAMES)('$id', (manifest) => {
  const { id } = manifest;

  it('answers {"new"} with the opening frame of that seed, and plays on as that seed does', async () => {
    const before = wander(await start(id, { seed: 1 }), 5);
    const after = wander(await start(id, { seed: 'two' }), 5);
    const frames = sandbox().frames([id, '--seed', '1'], [...before, '{"new":"two"}', ...after]);
    expect(frames.slice(before.length + 1)).toEqual(sandbox().frames([id, '--seed', 'two'], after));
  });

  it.each(['{"new":null}', '{"new":"1","ticks":2}', '{"new":"1"', `{"new":"${'x'.repeat(300)}"}`])(
    'says what is wrong with bad {"new"} line %#, and changes nothing',
    async (line) => {
      const play = await start(id, { seed: 'one' });
      wander(play, 1);
      const frame = play.send(line);
      expect(frame).toMatchObject({ ok: false, seed: 'one', turn: 1 });
      expect(frame.text[0]).toMatch(/seed|"SEED"/);
    },
  );

  it('gives each field alone as it is in a whole frame', async () => {
    const game = await manifest.load();
    const options = await optionsFor(game, {});
    const lines = [...wander(await start(id, { seed: 3 }), sample(300, 40)), 'hint', 'map', 'what'];
    const framesOf = (fields) => {
      const dialogue = new Dialogue(Run.begin(game, '3', options), { fields });
      return [dialogue.open(false), ...lines.map((line) => dialogue.send(line))].map(
        ({ frame }) => frame,
      );
    };
    const whole = framesOf(FIELDS);
    for (const field of FIELDS) {
      const pick = (frames) => frames.map((frame) => frame[field]);
      expect(pick(framesOf([field])), field).toEqual(pick(whole));
    }
  });

  it.skipIf(id === 'traphouse')('reads a choice alike when it must be parsed', async () => {
    for (const seed of [1, 2, 3]) {
      const [exact, loose] = [await start(id, { seed }), await start(id, { seed })];
      const dice = Dice.seeded(`${seed}`);
      for (let turn = 0; turn < sample(500, 60) && exact.frame.status === 'playing'; turn++) {
        const { command } = dice.pick(exact.frame.choices);
        expect(loose.send(` ${command.toUpperCase()}`), command).toEqual(exact.send(command));
      }
    }
  });

  it('has clones that play as the original would, apart from it, and as practice', async () => {
    const play = await start(id, { seed: 4 });
    wander(play, 3);
    const [twin, stray] = [play.clone(), play.clone()];
    expect(twin.frame).toEqual({ ...play.frame, practice: true });
    const replay = play.replay();
    wander(stray, 30, 'elsewhere');
    stray.frame.choices.length = 0;
    expect(play.replay()).toBe(replay);
    for (const line of wander(play, 30)) twin.send(line);
    expect(twin.frame).toEqual({ ...play.frame, practice: true });
    expect([play, twin].map((each) => JSON.parse(each.replay()).practice)).toEqual([false, true]);
    const box = sandbox();
    writeFileSync(box.path('twin.json'), twin.replay());
    expect(box.run(['replay', 'twin.json', '--verify']).stdout).toContain('Verified');
  });
});

it('keeps the settings for {"new"}, after an ending too', async () => {
  const play = await start('labyrinth', { seed: 1, rows: 7, cols: 9 });
  wander(play, 5000);
  expect(play.frame.status).not.toBe('playing');
  expect(play.send('{"new":8}')).toMatchObject({ seed: '8', turn: 0, view: { rows: 7, cols: 9 } });
});

it('takes {"new"} only under --json, where no daily counts', () => {
  const { stdout } = sandbox().run(['wizert', '--seed', '3'], ['north', '{"new":"3"}']);
  expect(stdout.match(/You are the Wizert/g)).toHaveLength(1);
});

it('gives a clone its own open question', async () => {
  const play = await start('labyrinth', { seed: 1 });
  const [way] = play.send('shoot').view.exits;
  const clone = play.clone();
  clone.send('look');
  expect(play.clone().send(way).suggestions[0]).toBe(`shoot ${way} 1`);
  expect(clone.send(way).understood).toBe(`move ${way}`);
});

it('prints only the fields that are named', () => {
  const words = ['wizert', '--seed', '3', '--fields', 'score, turn'];
  expect(sandbox().frames(words, ['north'])).toEqual(
    [0, 1].map((turn) => ({ turn, score: expect.any(Number) })),
  );
});

it.each([
  [['--json', '--fields', 'turn,veiw'], 'cannot have "veiw". Choose from: game, seed'],
  [['--json', '--fields', ''], 'has an empty name'],
  [['--fields', 'turn'], 'is for --json'],
])('refuses %j', (words, cause) => {
  const { status, stdout, stderr } = sandbox().run(['wizert', ...words]);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
});

it('exports only what is documented', () => {
  expect(readFileSync('dist/library/index.js', 'utf8').match(/^export .*/gm)).toEqual([
    'export { start };',
  ]);
});
