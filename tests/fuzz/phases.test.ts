import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gameOf } from '../../src/archive/stored-run.ts';
import { marksOf } from '../../src/core/records/reviewing.ts';
import { Playback, readReplay, writeReplay } from '../../src/core/replay/replay.ts';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { Dice } from '../../src/core/sim/dice.ts';
import { readSave, resumeSave, writeSave } from '../../src/core/storage/save.ts';
import { Dialogue } from '../../src/core/text/dialogue.ts';
import { FIELDS } from '../../src/core/text/protocol.ts';
import { sample as some } from '../../src/kit/chance.ts';
import { begin, range, reloaded, STAMP, typist } from '../support/runs.ts';
import {
  customOf,
  expectAtLeast,
  graft,
  holds,
  mutate,
  NASTY_TEXTS,
  SEEDS,
  spliced,
  unlessRefused,
  wander,
} from './fuzzing.ts';
import { PHASES } from './phases.ts';

const BUTTONS = ['fire', 'melee', 'reload', 'dodge', 'swap', 'use', 'drink', 'skill', 'trap'];
const QUERIES = ['help', 'map', 'look', 'hint', 'status', 'grimoire', 'relics', 'pack', 'clues'];
const WORDS = [...QUERIES, ...'yes no undo all at to on and , . ? 0 1 2 3 99 -1 1.5'.split(' ')];
const SCRAPS = ['', '0', '1', '9', '-', ' ', ',', '/', '*2', '@', '+', 'c1', 'g1', 'k1', 'k4'];

function sticksFor({ players }, dice) {
  const hunter = () => ({
    move: [dice.between(-1, 1), dice.between(-1, 1)],
    aim: dice.between(0, 359),
    hold: some(dice, BUTTONS, 3),
  });
  return { players: players.map(hunter), ticks: 15 };
}

/** All that a player could ask of a save that has loaded. */
function expectPlayable(run, seed) {
  const dice = Dice.seeded(`play ${seed}`);
  const play = typist(run);
  const { drawing } = run.game;
  if (seed % 3 === 0) play.send('undo');
  for (const step of range(4)) {
    const { view, text, choices } = play.frame;
    expect(text.join()).not.toMatch(/undefined|NaN|\[object/);
    drawing?.panel(view, 80, 24);
    drawing?.picture?.(play.send(dice.pick(QUERIES)), 80);
    // An ending may be played on from, but another run would show nothing of this one.
    const onward = play.frame.choices.filter(({ command }) => !/again/.test(command));
    if (run.isFinished && onward.length > 0) play.send(dice.pick(onward).command);
    else if (!run.isFinished) expect(choices).not.toEqual([]);
    if (play.run !== run) break;
    if (drawing || step % 2 === 0) wander(run, seed + step, 2);
    if (!drawing) play.send(sticksFor(view, dice));
    else play.send('help');
  }
  expect(reloaded(run).turn).toBe(run.turn);
}

async function fateOf(game, save, seed) {
  const run = await unlessRefused(() => resumeSave(game, readSave(JSON.stringify(save)), []));
  if (!run) return 'refused';
  expectPlayable(run, seed);
  return 'loaded';
}

describe.each(PHASES)('$id, $mode', ({ id, mode, game, bots, saves, missing }) => {
  const anySave = fc.noBias(fc.constantFrom(...saves.keys()));

  it('is saved in each of its phases, and each such save loads', () => {
    expect(missing).toEqual([]);
    for (const save of saves) resumeSave(game, readSave(save), []);
  });

  it('a changed save of any phase is refused, or else shows and plays on', async () => {
    const shares = await holds(120, anySave, anySave, SEEDS, (index, other, seed) => {
      const save = JSON.parse(saves[index]);
      const donor = JSON.parse(saves[other]);
      if (seed % 10 === 0) graft(save.options, donor.options, seed);
      else if (seed % 2 === 0) graft(save.state, donor.state, seed);
      else mutate(save.state, seed);
      return fateOf(game, save, seed);
    });
    expectAtLeast(shares, { loaded: 0.15, refused: 0.15 });
  });

  it('any line is answered in any phase, and a refused one changes nothing', async () => {
    const manner = fc.constantFrom(
      { audience: 'terminal' },
      { fields: FIELDS },
      { fields: ['ok'] },
    );
    const shares = await holds(15, anySave, SEEDS, manner, (index, seed, manner) => {
      const dice = Dice.seeded(`lines ${seed}`);
      const run = resumeSave(game, readSave(saves[index]), []);
      const [dialogue, first] = [new Dialogue(run, manner), run.turn];
      for (const step of range(12)) {
        const view = run.view();
        const offered = game.words.choices(view);
        const { command, label } = dice.pick(offered);
        const known = offered.flatMap((each) => `${each.command} ${each.label}`.split(' '));
        const word = () => dice.pick(dice.pick([known, known, WORDS, NASTY_TEXTS]));
        const typed = [
          () => label,
          () => `${command} ${word()}`,
          () => range(3).map(word).join(' '),
        ];
        const sent = [
          () => JSON.stringify(mutate(JSON.parse(command), seed + step)),
          () => JSON.stringify(mutate(sticksFor(view, dice), seed + step)),
          () => JSON.stringify({ ...sticksFor(view, dice), ...JSON.parse(command) }),
        ];
        const line = dice.pick([
          ...(game.drawing ? typed : sent),
          () => command,
          () => spliced(command, seed + step, SCRAPS),
          () => spliced('{"new":[]}', seed + step),
        ])();
        const before = run.hash();
        const { frame, lines, leaving } = dialogue.send(line);
        if (dialogue.run !== run || leaving) break;
        if (frame.ok) continue;
        expect(lines, line).not.toEqual([]);
        expect(run.hash(), line).toBe(before);
      }
      reloaded(run);
      return run.turn > first ? 'played' : 'idle';
    });
    expectAtLeast(shares, { played: 0.2 });
  });

  it('a changed input is refused, or else is played and can be stored', async () => {
    const shares = await holds(60, anySave, SEEDS, (index, seed) => {
      const run = resumeSave(game, readSave(saves[index]), []);
      const { readInput, writeInput } = game.format;
      const other = seed % 3 > 0 && !run.isFinished ? index : seed % saves.length;
      const donor = resumeSave(game, readSave(saves[other]), []);
      const { lastInput } = letBotPlay(donor, { ...bots, mostTurns: donor.turn + 1 }, 'random');
      if (!lastInput) return 'over';
      const written = writeInput(lastInput);
      const text = seed % 3 ? spliced(`${written} `, seed, SCRAPS).trimEnd() : written;
      const [input, before] = [readInput(text), run.hash()];
      if (input === undefined) return 'unread';
      const outcome = run.play(input);
      if (!outcome.ok) {
        expect(game.words.explain(outcome.refusal)).not.toEqual([]);
        expect(run.hash()).toBe(before);
        return 'refused';
      }
      expect(writeInput(readInput(writeInput(input)))).toBe(writeInput(input));
      for (const event of outcome.events) game.words.tell(event, run.start.options);
      typist(reloaded(run));
      return 'played';
    });
    expectAtLeast(shares, { played: 0.05 });
  });

  it('a changed replay or recording, with twists or a party, is refused or ends the same', async () => {
    const twisted = game.custom && customOf(game, 3);
    const settings = {
      mode,
      ...twisted,
      ...(id === 'traphouse' && { players: 2 }),
      ...(twisted?.grade && { grade: 'easy' }),
    };
    const mostTurns = id === 'traphouse' ? 130 : 15;
    const run = letBotPlay(begin(game, 1, settings), { ...bots, mostTurns }, 'skilled');
    const shares = await holds(15, SEEDS, async (seed) => {
      const replay = JSON.parse(writeReplay(run));
      const at = seed % replay.inputs.length;
      if (seed % 3 === 0) mutate(replay, seed);
      else if (seed % 3 === 1)
        graft(replay.options, JSON.parse(saves[seed % saves.length]).options, seed);
      else replay.inputs[at] = spliced(replay.inputs[at], seed, SCRAPS);
      const chunk = JSON.stringify({ from: 0, inputs: replay.inputs, checks: replay.checks });
      const resumed = resumeSave(game, readSave(writeSave(run, STAMP)), [chunk]);
      expect((resumed.recording ?? run.recording).inputs).toEqual(run.recording.inputs);
      const playback = await unlessRefused(
        () => new Playback(game, readReplay(JSON.stringify(replay))),
      );
      const ended = playback && (await unlessRefused(() => playback.finish()));
      if (!ended) return playback ? 'stopped' : 'refused';
      expect(ended.result()).toEqual(run.result());
      await marksOf(ended);
      return 'ended';
    });
    expectAtLeast(shares, { stopped: 0.1 });
  });
});

it("a changed save of the first release's Traphouse is refused, or else is migrated and plays", async () => {
  const folder = 'tests/released/format-1/saves';
  const saves = readdirSync(folder)
    .filter((name) => /^traphouse.*json$/.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  const anySave = fc.noBias(fc.constantFrom(...saves.keys()));
  const shares = await holds(100, anySave, anySave, SEEDS, async (index, other, seed) => {
    const save = JSON.parse(saves[index]);
    if (seed % 10 === 0) Object.assign(save, { format: 2, stateVersion: seed % 3 });
    else if (seed % 2 === 0) graft(save.state, JSON.parse(saves[other]).state, seed);
    else mutate(save.state, seed);
    return fateOf(await gameOf(save), save, seed);
  });
  expectAtLeast(shares, { loaded: 0.15, refused: 0.15 });
});
