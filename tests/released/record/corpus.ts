// Records a corpus. Of the many stretches that a plan offers, it keeps those that show something new.

import { tableIdOf } from '../../../src/core/records/tables.ts';
import { writeReplay } from '../../../src/core/replay/replay.ts';
import { Dice } from '../../../src/core/sim/dice.ts';
import { newestEdition, tuningFor } from '../../../src/core/sim/editions.ts';
import { shorten } from '../../../src/core/sim/recording.ts';
import { Run } from '../../../src/core/sim/run.ts';
import { readSave, resumeSave, writeSave } from '../../../src/core/storage/save.ts';
import { STAMP } from '../../support/runs.ts';
import { notingOdds } from '../odds.ts';
import { sweepOf } from '../sweep.ts';
import { traceOf } from '../trace.ts';
import { useOf, watchUses } from '../uses.ts';
import { begun, playOut, stateOf } from './plays.ts';

/** It loads the save too, so that none is recorded that this build could not open. */
function opened(game, save) {
  return resumeSave(game, readSave(save), []);
}

/** Plays a stretch, and gives its inputs up to a little after the last that showed anything new. */
function newsIn(mode, play, listed, seen) {
  const { run } = play;
  const { format, rules } = run.game;
  const dice = Dice.seeded(play.name);
  const inputs = [];
  let kept = 0;
  const note = (signs) => {
    for (const sign of signs.filter((each) => !seen.has(each))) {
      seen.add(sign);
      kept = inputs.length + (mode.tail ?? 0);
    }
  };
  const tryWrong = () => {
    for (const text of mode.wrong(run, dice)) {
      const refusal = rules.refuse(stateOf(run), format.readInput(text), run.tuning);
      const sign = `refused ${text.match(/^[a-z]*/)} ${refusal?.kind ?? refusal}`;
      if (refusal === null || seen.has(sign)) continue;
      inputs.push(`!${text}`);
      note([sign]);
    }
  };
  watchUses(run, (uses, step) => {
    inputs.push(format.writeInput(step.input));
    note(uses.filter((use) => listed.has(use)));
    note([...step.events.map(({ kind }) => `told ${kind}`), ...mode.signs(step)]);
  });
  playOut(play, () => {
    if (run.isFinished || run.turn % format.stepsPerCheck === 0) tryWrong();
  });
  return play.isWhole ? inputs : inputs.slice(0, kept);
}

function caseOf(name, run, inputs, kinds) {
  const shares = new Set();
  const play = run.play.bind(run);
  run.play = (input, edition) => {
    const outcome = play(input, edition);
    for (const { kind } of outcome.events ?? []) kinds.add(kind);
    return outcome;
  };
  const trace = notingOdds(shares, () => traceOf(run, inputs));
  const ends = writeSave(run, STAMP);
  opened(run.game, ends);
  return { name, inputs: shorten(inputs), trace, shares: [...shares], ends: JSON.parse(ends) };
}

function stretchesOf(mode, listed, kinds) {
  const seen = new Set();
  const unused = () => listed.filter((use) => !seen.has(use));
  const cases = [];
  for (const play of mode.stretches(mode, unused)) {
    const begins = writeSave(play.run, STAMP);
    const inputs = newsIn(mode, play, new Set(listed), seen);
    if (inputs.length === 0) continue;
    const recorded = caseOf(play.name, opened(mode.game, begins), inputs, kinds);
    cases.push({ ...recorded, begins: JSON.parse(begins) });
  }
  if (unused().length > 0) throw new Error(`${mode.name} never uses: ${unused().join(', ')}.`);
  return cases;
}

/** Games from their seeds, which only the whole sample plays. */
function wholeGamesOf(mode, kinds) {
  return (mode.traced?.(mode) ?? []).map(({ settings, seed, ...play }) => {
    const name = `seed ${seed} of ${JSON.stringify(settings)}`;
    const run = playOut({ name, run: begun(mode, seed, settings), ...play });
    return {
      ...caseOf(name, begun(mode, seed, settings), run.recording.inputs, kinds),
      settings: { ...mode.settings, ...settings },
      replay: JSON.parse(writeReplay(run)),
      isLarge: true,
    };
  });
}

function setupOf({ game, settings: usual }, more) {
  const settings = { ...usual, ...more };
  const options = game.options(settings);
  return { settings, options, edition: newestEdition(game, options) };
}

/** Settings that change no table add none. */
function tablesOf({ game }, setups) {
  const tables = new Map();
  for (const { options, edition } of setups) {
    const table = tuningFor(game, edition, options);
    const key = JSON.stringify([options.mode, table]);
    if (!tables.has(key)) tables.set(key, { name: game.labelOf(options), edition, options, table });
  }
  return [...tables.values()];
}

/** Each sweep is of a few seeds for the quick sample, and of many more for the whole one. */
function blocksOf(mode) {
  return mode.sweeps(mode).flatMap(([more, few, many]) => {
    const { settings, options, edition } = setupOf(mode, more);
    const begin = (seed) => Run.begin(mode.game, seed, options, edition);
    return [
      { first: 1000, count: few, isLarge: false },
      { first: 2000, count: many, isLarge: true },
    ]
      .filter(({ count }) => count > 0)
      .map((block) => ({
        ...block,
        settings,
        edition,
        fields: sweepOf(begin, block.first, block.count),
      }));
  });
}

export function corpusOf(mode) {
  const { game, id, settings, content } = mode;
  const setups = mode.variants(mode).map((more) => setupOf(mode, more));
  const lists = (mode.listedIn?.(mode) ?? [{}]).map((more) => {
    const { options, edition } = setupOf(mode, more);
    const listings = content.list(tuningFor(game, edition, options), options);
    return { options, edition, uses: listings.map((each) => useOf(each, options)) };
  });
  const kinds = new Set();
  const listed = lists.flatMap(({ uses }) => uses);
  const cases = [...stretchesOf(mode, listed, kinds), ...wholeGamesOf(mode, kinds)];
  return {
    id,
    mode: settings.mode,
    tables: tablesOf(mode, setups),
    scoreTables: setups.map(({ settings, options }) => ({
      settings,
      label: game.labelOf(options),
      table: tableIdOf(game, options),
    })),
    lists,
    kinds: [...kinds].sort(),
    cases,
    blocks: blocksOf(mode),
  };
}
