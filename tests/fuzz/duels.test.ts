import { describe, expect, it } from 'vitest';
import { loadMode, MODES } from '../../src/catalog.ts';
import { challengeOf, fieldsOf } from '../../src/core/records/challenge.ts';
import { duelOf, ownOutcome, proofOf, readDuel } from '../../src/core/records/duel.ts';
import { addressOf, asSent } from '../../src/core/records/link-ends.ts';
import { duelName, keepRival, outcomeOf, readRival } from '../../src/core/records/rivals.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { shorten } from '../../src/core/sim/recording.ts';
import { linkOfText } from '../../src/core/storage/link.ts';
import { duelLines } from '../../src/terminal/duels.ts';
import { readAddress } from '../../src/ui/address.ts';
import { openRun } from '../../src/ui/open-run.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { reloaded } from '../support/runs.ts';
import { botRun } from '../support/sessions.ts';
import {
  customOf,
  expectAtLeast,
  holds,
  NASTY_TEXTS,
  refusal,
  SEEDS,
  spliced,
  wander,
} from './fuzzing.ts';

const SCRAPS = ['', '', '0', '9', '.', ',', ' ', '\n', '*9', '/', '-'];
const DAYS = ['2027-03-01', '2027-02-29', '0000-00-00', '0001-01-01', '9999-99-99'];

/** One that is soon over, and quick to make. */
const BRIEF = { labyrinth: { grade: 'easy' }, traphouse: { players: 2, tier: 10 } };

describe.each(MODES.filter(({ mode }) => mode))('$manifest.heading', async (of) => {
  const { manifest, mode } = of;
  const [given, game] = [await manifest.load(), await loadMode(of)];
  const isTicked = manifest.pace !== 'turns';
  const settingsOf = (seed) => ({ mode, ...customOf(game, seed), ...BRIEF[manifest.id] });

  it('a changed duel is verified, claimed or refused, and what is kept can be read', async () => {
    const run = await botRun(manifest.id, 1, settingsOf(1), isTicked ? 'naive' : 'random');
    const { challenge: _, ...fields } = await duelOf(run, 'Ada', await proofOf(run));
    const played = shorten(run.recording.inputs).join('\n');
    const shares = await holds(isTicked ? 8 : 40, SEEDS, async (seed) => {
      const dice = Dice.seeded(`duel ${seed}`);
      const name = dice.pick(Object.keys(fields));
      const beat = spliced(fields.beat, seed, SCRAPS);
      const proving = async (claim, inputs) => ({
        beat: claim,
        proof: await linkOfText(`${claim}\n${inputs}`, 1e6),
      });
      const edits = [
        () => ({ [name]: dice.pick(NASTY_TEXTS) }),
        () => ({ [name]: spliced(fields[name], seed, SCRAPS) }),
        () => ({ from: spliced('Ada', seed) }),
        () => fieldsOf(settingsOf(seed)),
        () => proving(beat, played),
        () => proving(fields.beat, spliced(played, seed, SCRAPS)),
      ];
      const edit = await edits[seed % edits.length]();
      const sent = asSent(addressOf(manifest.id, { ...fields, ...edit })).fields;
      const duel = await readDuel(given, sent, { now: 1 }).catch(refusal);
      if (!duel) return 'refused';
      const [{ store }, kept] = [memoryProfile(), duelName(manifest.id, duel.start)];
      await keepRival(store, kept, duel.rival);
      expect(await readRival(store, kept)).toEqual(duel.rival);
      duelLines(manifest, duel, ownOutcome(duel, []) ?? outcomeOf(run));
      if (!duel.rival.inputs) return duel.isBelied ? 'belied' : 'claimed';
      expect(duel.rival.outcome).toMatchObject(run.result());
      return 'verified';
    });
    expectAtLeast(shares, { verified: 0.1, belied: 0.1 });
  });

  it('a daily or a custom run begins or is refused, and its own link begins it again', async () => {
    const open = (address) => openRun(memoryProfile(), given, readAddress(address).request);
    const shares = await holds(30, SEEDS, async (seed) => {
      const dice = Dice.seeded(`link ${seed}`);
      const day = `daily-${dice.pick(DAYS)}${dice.pick(['', `.${mode}`, '.x'])}`;
      const fields = fieldsOf(
        dice.pick([
          { ...settingsOf(seed), seed },
          { ...settingsOf(seed), daily: 'today' },
          { ...settingsOf(seed), seed: day },
          { mode, ...BRIEF[manifest.id], daily: dice.pick(['today', ...NASTY_TEXTS]) },
        ]),
      );
      const name = dice.pick([...Object.keys(fields), ...manifest.flags.map((flag) => flag.name)]);
      const value = dice.pick([
        () => spliced(fields[name] ?? '', seed, SCRAPS),
        () => dice.pick(NASTY_TEXTS),
        () => String(dice.between(0, 11)),
        () => fields[name]?.toUpperCase(),
      ])();
      const address = addressOf(manifest.id, fieldsOf({ ...fields, [name]: value }));
      const { slot } = (await open(address).catch(refusal)) ?? {};
      if (!slot) return 'refused';
      const again = await open(addressOf(manifest.id, await challengeOf(slot.run)));
      expect(again.slot.run.hash()).toBe(slot.run.hash());
      reloaded(wander(slot.run, seed, 3));
      return 'begun';
    });
    expectAtLeast(shares, { begun: 0.15 });
  });
});
