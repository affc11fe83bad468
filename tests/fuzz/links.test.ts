import fc from 'fast-check';
import { expect, it } from 'vitest';
import { manifestOf } from '../../src/catalog.ts';
import { Problem } from '../../src/core/base/problems.ts';
import { challengeOf } from '../../src/core/records/challenge.ts';
import { duelOf, proofOf, readDuel } from '../../src/core/records/duel.ts';
import { outcomeOf } from '../../src/core/records/rivals.ts';
import { linkOfText, textOfLink } from '../../src/core/storage/link.ts';
import { addressOf, readAddress } from '../../src/ui/address.ts';
import { openRun } from '../../src/ui/open-run.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { reloaded } from '../support/runs.ts';
import { botRun } from '../support/sessions.ts';
import { holds, NASTY_TEXTS, refusal, VARIANTS } from './fuzzing.ts';

it.each(VARIANTS)(
  'a link to $id, $mode starts a game or is refused, and stores nothing',
  async ({ id, fresh }) => {
    const game = await manifestOf(id).load();
    const names = fc.constantFrom(
      'seed',
      'run',
      'edition',
      'mode',
      'rows',
      'otyughs',
      'world',
      'link',
      'weapon',
      'targets',
      'character',
      'tier',
      'twists',
      'kit',
      'daily',
      'challenge',
      ...NASTY_TEXTS,
    );
    const values = fc.oneof(
      fc.constantFrom(
        '1',
        '2',
        '25',
        'fair',
        'range',
        'copy',
        'campaign',
        'deep',
        'daily-9999-99-99',
        '{}',
        'a: b\n',
        ...NASTY_TEXTS,
      ),
      fc.string(),
    );
    await holds(60, fc.array(fc.tuple(names, values), { maxLength: 3 }), async (fields) => {
      const place = memoryProfile();
      const opened = await openRun(
        place,
        game,
        readAddress(`#/${id}?${new URLSearchParams(fields)}`).request,
      ).catch(refusal);
      if (opened) expect(reloaded(opened.slot.run).turn).toBe(0);
      expect(place.store.documents.size).toBe(0);
    });

    const address = addressOf(id, await challengeOf(fresh('a seed')));
    for (let cut = address.indexOf('?') + 2; cut < address.length; cut++) {
      await expect(
        openRun(memoryProfile(), game, readAddress(address.slice(0, cut)).request),
      ).rejects.toThrow(Problem);
    }
  },
);

it('a packed text comes back whole, and a changed one is refused or is the same', async () => {
  await holds(
    150,
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.nat(),
    fc.constantFrom('', 'A', '_', '%', '='),
    async (text, at, letter) => {
      const link = await linkOfText(`text ${text}`, 1000);
      expect(await textOfLink(link, 1000)).toBe(`text ${text}`);
      const changed = [...link].with(at % link.length, letter).join('');
      expect([undefined, `text ${text}`]).toContain(await textOfLink(changed, 1000).catch(refusal));
    },
  );
});

it('a duel is verified with its own result, claimed, or refused', async () => {
  const run = await botRun('wizert', 1, { mode: 'rabid' });
  const { challenge: _, ...fields } = await duelOf(run, 'Ada', await proofOf(run));
  const texts = fc.oneof(fc.constantFrom(...NASTY_TEXTS), fc.string());
  const lines = fc.oneof(texts, fc.constantFrom(...run.recording.inputs, 'attack*99999999999'));
  const edits = fc.dictionary(fc.constantFrom(...Object.keys(fields), 'twists'), texts, {
    maxKeys: 2,
  });
  await holds(100, fc.tuple(edits, fc.option(fc.array(lines))), async ([edit, inputs]) => {
    const proof = inputs && (await linkOfText([fields.beat, ...inputs].join('\n'), 1e6));
    const asked = { ...fields, ...(proof && { proof }), ...edit };
    const duel = await readDuel(run.game, asked, { now: 1 }).catch(refusal);
    if (duel?.rival.inputs) expect([inputs, duel.rival.outcome]).toEqual([null, outcomeOf(run)]);
  });
});
