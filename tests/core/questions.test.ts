import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { beginRun } from '../../src/core/records/begin.ts';
import { scoresOrNone } from '../../src/core/records/scores.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { optionsFor } from '../../src/core/sim/contract.ts';
import { Run } from '../../src/core/sim/run.ts';
import { dailySeed } from '../../src/core/sim/seed.ts';
import { firstTriesUnderWay } from '../../src/core/storage/listing.ts';
import { Dialogue } from '../../src/core/text/dialogue.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { runsOf } from '../support/sessions.ts';

async function underWay(id, audience) {
  const game = await manifestOf(id).load();
  const dialogue = new Dialogue(Run.begin(game, '3', await optionsFor(game, {})), { audience });
  dialogue.send(dialogue.open(false).frame.choices[0].command);
  return dialogue;
}

describe.each([
  ['labyrinth', 'restart'],
  ['labyrinth', 'reset'],
  ['quest', 'restart'],
])('%s: %s', (id, line) => {
  it('acts at once for a program', async () => {
    expect((await underWay(id, 'program')).send(line)).toMatchObject({
      began: true,
      question: undefined,
    });
  });

  it.each(['terminal', 'page'])('waits for a yes in the %s', async (audience) => {
    const dialogue = await underWay(id, audience);
    const { run } = dialogue;
    for (const answer of ['no', 'N', 'look', '']) {
      expect(dialogue.send(line).question.text).toMatch(/\?/);
      expect(dialogue.send(answer)).toMatchObject({ began: false, question: undefined });
      dialogue.send('yes');
      expect(dialogue.run).toBe(run);
    }
    dialogue.send(line);
    expect(dialogue.send('Ｙｅｓ!')).toMatchObject({ began: true, frame: { turn: 0 } });
  });
});

it.each(['wizert', 'labyrinth', 'quest', 'villain'])(
  'no word ends a game of %s that a person is playing, unasked',
  async (id) => {
    const words = [
      'again',
      'restart',
      'reset',
      'new',
      'new game',
      'start',
      'begin',
      'lets start',
      'start again',
      'play again',
      'rabid',
      'classic',
    ];
    for (const word of words)
      expect((await underWay(id, 'page')).send(word).began, word).toBe(false);
  },
);

it("gives up a daily's first try at a reset, for a pipe too, and keeps its run as practice", async () => {
  const profile = memoryProfile();
  const game = await manifestOf('labyrinth').load();
  const start = { edition: 1, seed: dailySeed(profile.host.today()), options: game.options({}) };
  const play = new TypedPlay((await beginRun(profile, game, start)).slot);
  await play.send((await play.open(false)).frame.choices[0].command);
  expect(await firstTriesUnderWay(profile.store)).toHaveLength(1);
  expect((await play.send('reset')).frame).toMatchObject({ ok: true, practice: true });
  expect(await scoresOrNone(profile.store)).toMatchObject([{ givenUp: true, turns: 1 }]);
  expect(await firstTriesUnderWay(profile.store)).toEqual([]);
  expect(await runsOf(profile)).toMatchObject([{ practice: true, turn: 1 }]);
  expect(await beginRun(profile, game, start)).toMatchObject({
    resumed: false,
    slot: { run: { start: { practice: true } } },
  });
});
