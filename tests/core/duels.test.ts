import { describe, expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { DOCUMENT_BYTES } from '../../src/core/base/limits.ts';
import { Problem } from '../../src/core/base/problems.ts';
import { duelOf, makesDuel, ownOutcome, proofOf, readDuel } from '../../src/core/records/duel.ts';
import { addressOf, asSent } from '../../src/core/records/link-ends.ts';
import {
  compareOutcomes,
  duelName,
  keepRival,
  outcomeOf,
  readRival,
} from '../../src/core/records/rivals.ts';
import { scoreLedger } from '../../src/core/records/scores.ts';
import { Run } from '../../src/core/sim/run.ts';
import { linkOfText, textOfLink } from '../../src/core/storage/link.ts';
import { contentsOf, memoryProfile } from '../support/memory-store.ts';
import { botRun, keep } from '../support/sessions.ts';
import { carry } from '../support/transfer.ts';

const fieldsOf = async (run, name = 'Ada') =>
  asSent(addressOf(run.game.id, await duelOf(run, name, await proofOf(run)))).fields;
const read = async (run, fields) =>
  readDuel(await manifestOf(run.game.id).load(), fields, { now: 1 });

describe.each([
  ['wizert', { mode: 'rabid' }, 'skilled'],
  ['wizert', { mode: 'deep', twists: 'chinks' }, 'naive'],
  ['labyrinth', {}, 'skilled'],
  ['labyrinth', { mode: 'puzzle', grade: 'easy' }, 'skilled'],
  ['villain', { mode: 'daily' }, 'naive'],
  ['villain', { mode: 'campaign' }, 'naive'],
  ['traphouse', { mode: 'campaign', tier: 10 }, 'random'],
])('a duel at %s, %j', async (id, asked, strategy) => {
  const run = await botRun(id, 1, asked, strategy);
  const fields = await fieldsOf(run);

  it('is verified, and is the same game', async () => {
    expect(await makesDuel(run)).toBe(true);
    const { rival, start, isBelied } = await read(run, fields);
    expect([rival.name, rival.outcome, isBelied]).toEqual(['Ada', outcomeOf(run), false]);
    expect(rival.inputs).not.toBeNull();
    expect(duelName(id, start)).toBe(duelName(id, run.start));
  });

  it('is not verified once its result is edited, even inside its proof', async () => {
    const [, ...inputs] = (await textOfLink(fields.proof, DOCUMENT_BYTES)).split('\n');
    const parts = fields.beat.split('.');
    const edits = [
      parts[0] === 'won' ? 'lost' : 'won',
      ...parts.slice(1, 4).map((part) => Number(part) + 1),
    ];
    for (const [place, edit] of edits.entries()) {
      const beat = parts.with(place, edit).join('.');
      const forged = await linkOfText([beat, ...inputs].join('\n'), DOCUMENT_BYTES);
      for (const proof of [fields.proof, forged])
        expect(await read(run, { ...fields, beat, proof })).toMatchObject({
          isBelied: true,
          rival: { inputs: null },
        });
    }
    for (const edit of [
      { beat: parts.with(4, 50).join('.') },
      { beat: parts.with(5, 1).join('.') },
      { seed: 'other' },
    ])
      expect((await read(run, { ...fields, ...edit })).rival.inputs).toBeNull();
  });
});

const run = await botRun('wizert', 1, { mode: 'rabid' });

it('is only claimed without its proof', async () => {
  const { proof: _, ...fields } = await fieldsOf(run);
  expect(await read(run, fields)).toMatchObject({ isBelied: false, rival: { inputs: null } });
});

it('is seen to be cut, wherever that is', async () => {
  const address = addressOf('wizert', await duelOf(run, 'Ada', await proofOf(run)));
  // A last "-" or "_" is often taken for punctuation, and is put back.
  const end = address.length - Number(/[-_]$/.test(address));
  for (let cut = address.indexOf('='); cut < end; cut++)
    expect(asSent(address.slice(0, cut)).seal).toBe('broken');
});

it.each([
  '',
  'won',
  'won.1.1.1.100',
  'won.1e3.1.1.100.0',
  'best.1.1.1.100.0',
  'won.-1.1.1.100.0',
  'won.1.1.1.100.2',
])('refuses the result "%s"', async (beat) =>
  expect(read(run, { ...(await fieldsOf(run)), beat })).rejects.toThrow(Problem),
);

it('is no duel before the end', async () => {
  expect(await makesDuel(Run.from(run.game, run.start))).toBe(false);
});

it('goes by score, then by winning, then by the quicker win', () => {
  const order = [
    { score: 9, status: 'lost', turns: 9 },
    { score: 5, status: 'won', turns: 3 },
    { score: 5, status: 'won', turns: 4 },
    { score: 5, status: 'lost', turns: 1 },
  ];
  expect(order.toReversed().sort((a, b) => compareOutcomes(b, a))).toEqual(order);
  expect(compareOutcomes(order[3], { ...order[3], turns: 8 })).toBe(0);
});

it("is measured against the player's first result, and travels in an export once", async () => {
  const [home, away] = [memoryProfile(), memoryProfile()];
  const first = await botRun('wizert', 1, { mode: 'rabid' }, 'random');
  await keep(home, await botRun('wizert', 1));
  await keep(home, first);
  await keep(home, run);
  const duel = await read(run, await fieldsOf(run, 'x'.repeat(99)));
  expect(duel.rival.name).toHaveLength(24);
  expect(ownOutcome(duel, await scoreLedger(home.store).read())).toMatchObject(outcomeOf(first));

  const name = duelName('wizert', duel.start);
  await keepRival(home.store, name, duel.rival);
  await carry(home, away);
  const once = contentsOf(away);
  await carry(home, away);
  expect(contentsOf(away)).toEqual(once);
  expect(await readRival(away.store, name)).toEqual(duel.rival);
});
