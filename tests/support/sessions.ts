import { expect } from 'vitest';
import { GAME_IDS, manifestOf } from '../../src/catalog.ts';
import { Reviewer } from '../../src/core/records/reviewer.ts';
import { Scorer } from '../../src/core/records/scoring.ts';
import { Session } from '../../src/core/records/session.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { setupFor } from '../../src/core/sim/editions.ts';
import { inMode } from '../../src/core/sim/modes.ts';
import { Run } from '../../src/core/sim/run.ts';
import { listRuns } from '../../src/core/storage/listing.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';

/** Plays lines that must all be accepted, in a run that is kept. */
export async function playOn(slot, lines) {
  const typed = new TypedPlay(slot);
  await typed.open(slot.isStored);
  for (const line of lines) expect((await typed.send(line)).frame.ok, line).toBe(true);
  return typed.session.slot;
}

export async function playNew(profile, id, lines, { seed = '3', ...asked } = {}) {
  const { game, options, edition } = await setupFor(await manifestOf(id).load(), asked);
  const run = Run.begin(game, seed, options, edition);
  return playOn(SaveSlot.create(profile, run), lines);
}

export const runsOf = async ({ store }) => (await listRuns(store, GAME_IDS)).runs;

/** A world that is won by "ring bell", and has a coin to the west. */
export function tinyWorld(title, extra = '') {
  return `title: ${title}
start: yard
map: |
  shed yard
places:
  shed: A shed.${extra}
  yard: A yard.
items:
  coin: {in: shed, points: 5}
things:
  bell: {in: yard}
events:
  out: {do: ring bell, text: You are let out., wins: yes}
`;
}

/** Plays a run's inputs again in a session that keeps it, with scores and the logbook listening. */
export async function keep(profile, played, { practice = false, id = undefined } = {}) {
  const run = Run.from(played.game, { ...played.start, practice });
  const earnings = [];
  const subscribers = [new Scorer(() => {}), new Reviewer((each) => earnings.push(each))];
  const session = new Session(SaveSlot.create(profile, run, id), subscribers);
  for (const text of played.recording.inputs) session.play(run.game.format.readInput(text));
  await session.save();
  return { session, feats: earnings.flatMap(({ feats }) => feats.map(({ id }) => id)), earnings };
}

/** A bot's game, to its end. */
export async function botRun(id, seed, asked = {}, strategy = 'skilled') {
  const manifest = inMode(manifestOf(id), asked.mode);
  const { game, options } = await setupFor(await manifest.load(), asked);
  return letBotPlay(Run.begin(game, String(seed), options), await manifest.loadBots(), strategy);
}
