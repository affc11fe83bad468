import { writeSave } from '../../src/core/storage/save.ts';
import { game } from '../../src/games/traphouse/index.ts';
import { arranged, begin, STAMP } from '../support/runs.ts';
import { button, documents, expect, plantSave } from './arcade.ts';

/** A new range is never stored, so this opens a stored one, whose saves show what the controls did. */
export async function openRange(page) {
  const run = begin(game, 1, { mode: 'range', targets: 'skeleton' });
  await plantSave(page, 'traphouse', writeSave(run, STAMP));
  await expect(button(page, 'Pause')).toBeVisible();
}

/** Opens a run with the player in the middle of the first room of a kind. */
export async function openIn(page, kind, change = () => {}, mode = 'run') {
  const run = arranged(begin(game, 1, { mode }), (state) => {
    const room = state.floor.rooms.find((each) => each.kind === kind);
    state.player.x = (room.col + room.cols / 2) * 40;
    state.player.y = (room.row + room.rows / 2) * 40;
    change(state, room);
  });
  await plantSave(page, 'traphouse', writeSave(run, STAMP));
  await expect(button(page, 'Pause')).toBeVisible();
}

/** The state in the page's latest save, which it writes every two seconds. */
export async function savedState(page) {
  const saves = Object.values(await documents(page, 'runs/')).map((text) => JSON.parse(text));
  return saves.sort((a, b) => b.savedAt - a.savedAt)[0]?.state;
}

export function expectState(page, pick) {
  return expect.poll(async () => {
    const state = await savedState(page);
    return state && pick(state);
  });
}

/** The state after at least another second of play. */
export async function laterState(page) {
  const { tick } = await savedState(page);
  await expectState(page, (state) => state.tick).toBeGreaterThan(tick + 180);
  return savedState(page);
}
