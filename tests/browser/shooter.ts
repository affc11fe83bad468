import { writeReplay } from '../../src/core/replay/replay.ts';
import { Run } from '../../src/core/sim/run.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { game } from '../../src/games/traphouse/index.ts';
import { IDLE } from '../../src/games/traphouse/rules/input.ts';
import { arranged, begin, STAMP } from '../support/runs.ts';
import { button, documents, expect, plantSave } from './arcade.ts';

/** A new range is never stored, so this opens a stored one, whose saves show what the controls did. */
export async function openRange(page) {
  const run = begin(game, 1, { mode: 'range', targets: 'skeleton' });
  await plantSave(page, 'traphouse', writeSave(run, STAMP));
  await expect(button(page, 'Pause')).toBeVisible();
}

/** Opens a run with the player in the middle of the first room of a kind. */
export async function openIn(page, kind, change = () => {}, mode = 'run', practice = false) {
  const start = { edition: 1, seed: '1', options: game.options({ mode }), practice };
  const run = arranged(Run.from(game, start), (state) => {
    const room = state.floor.rooms.find((each) => each.kind === kind);
    state.players[0].x = (room.col + room.cols / 2) * 40;
    state.players[0].y = (room.row + room.rows / 2) * 40;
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

export const cleared = (_, room) => Object.assign(room, { phase: 'clear' });

/** Opens a run whose player is killed by a bone after this many ticks. */
export function openDoomed(page, { ticks = 1, mode = 'run', practice = false } = {}) {
  const doom = (state) => {
    const { x, y } = state.players[0];
    state.players[0].hp = 1;
    state.score = 120;
    const bone = { kind: 'bone', owner: 'skeleton', damage: 5, range: 1400 };
    state.missiles = [{ ...bone, id: state.nextId++, x: x - 16 - ticks, y, vx: 1, vy: 0 }];
  };
  return openIn(page, 'spawn', doom, mode, practice);
}

/** Gives a way to put fingers on the screen, each as `[x, y]`. A finger that is left out has lifted. */
export async function fingers(page) {
  const screen = await page.context().newCDPSession(page);
  let down = [];
  return async (...places) => {
    const points = places.map(([x, y], id) => ({ x, y, id }));
    const lifted = down.slice(points.length);
    down = points;
    await screen.send('Input.dispatchTouchEvent', {
      type: lifted.length > 0 ? 'touchEnd' : 'touchStart',
      touchPoints: lifted.length > 0 ? lifted : points,
    });
  };
}

export async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Chooses WebGL, which a machine with no graphics card would not, and leaves the game paused. */
export async function drawByWebGl(page) {
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await button(page, 'Traphouse').click();
  await page.getByLabel('Drawing').selectOption('webgl');
  await page.keyboard.press('Escape');
}

/** Ten seconds in the first room. */
export function shortReplay() {
  const run = begin(game, 1);
  while (run.turn < 600) run.play({ ...IDLE, moveX: 100 * Number(run.turn < 20) });
  return writeReplay(run);
}

/** Stops the game's clock with no dialog, so that what passes in a moment stays to be measured. */
export function freeze(page) {
  return page.evaluate(() => {
    const request = requestAnimationFrame;
    const now = performance.now();
    window.requestAnimationFrame = (draw) => request(() => draw(now));
  });
}
