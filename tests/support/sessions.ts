import { expect } from 'vitest';
import { GAME_IDS, manifestOf } from '../../src/catalog.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { setupFor } from '../../src/core/sim/editions.ts';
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
  const { game, options } = await setupFor(await manifestOf(id).load(), asked);
  const run = Run.begin(game, seed, options);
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
