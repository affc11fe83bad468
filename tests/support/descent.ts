import { Dice } from '../../src/core/sim/dice.ts';
import { game } from '../../src/games/traphouse/campaign.ts';
import { addMonster } from '../../src/games/traphouse/rules/arrivals.ts';
import { campaignFloor } from '../../src/games/traphouse/rules/campaign/floors.ts';
import { centreOf } from '../../src/games/traphouse/rules/geometry.ts';
import { fullGun } from '../../src/games/traphouse/rules/player.ts';
import { arranged, begin } from './runs.ts';
import { shooter } from './traphouse.ts';

export const TABLE = begin(game).tuning;
export const FIRE = { hold: ['fire'] };

const STRIP = '.'.repeat(21);
/** The hunter, with this drawn to the east of him, in the middle of an open hall. */
export const hall = (east = '') =>
  [...Array(5).fill(STRIP), `.....@${east}`.padEnd(21, '.'), ...Array(5).fill(STRIP)].join(' ');

/**
 * A locked room as drawn. `@` is the hunter, and each digit is that one of `monsters`, from 1: a
 * kind, or a kind with changes. They sleep unless `awake`. The hunter faces east.
 */
export function staged(
  drawing,
  { monsters = [], awake = false, hunter = {}, gun, settings, change = () => {} } = {},
) {
  const rows = drawing.trim().split(/\s+/);
  const placeOf = (mark) => {
    const row = rows.findIndex((line) => line.includes(mark));
    return { x: (rows[row].indexOf(mark) + 2.5) * 40, y: (row + 2.5) * 40 };
  };
  const run = begin(game, 1, settings);
  return shooter(
    arranged(run, (state) => {
      const tiles = rows.map((line) => line.replace(/[@\d]/g, '.'));
      const area = { col: 2, row: 2, cols: tiles[0].length, rows: tiles.length };
      const room = { ...state.floor.rooms[0], ...area, tiles, kind: 'fight', phase: 'fighting' };
      state.floor = { cols: area.cols + 4, rows: area.rows + 4, rooms: [room], corridors: [] };
      const [player] = state.players;
      for (const each of state.players) Object.assign(each, placeOf('@'));
      Object.assign(player, hunter);
      player.guns[1] = fullGun(gun ?? 'm14', player, run.tuning);
      player.gunSlot = gun ? 1 : 0;
      const world = { state, tuning: run.tuning, dice: Dice.seeded('staged') };
      for (const [index, each] of monsters.entries()) {
        const { kind, ...more } = typeof each === 'string' ? { kind: each } : each;
        const stance = awake ? 'chasing' : 'asleep';
        const monster = addMonster(world, kind, placeOf(String(index + 1)), stance);
        Object.assign(monster, { restTicks: 0 }, more);
      }
      change(state, room);
    }),
  );
}

/** Awake, so that it can be shoved, but it does nothing and does not die. */
export const dummy = (kind = 'skeleton', more = {}) => ({
  kind,
  hp: 5000,
  maxHp: 5000,
  stance: 'recovering',
  timer: 9000,
  ...more,
});

export const stateOf = (run) => run.play.run.snapshot().state;

export const damageBy = (run, by) =>
  run.events('hit').flatMap((hit) => (hit.by === by ? hit.damage : []));

/** A new campaign, with the hunter in the first room of a kind that its seeds give. */
export function visiting(kind, change = () => {}, { route = 'front', level = 1, settings } = {}) {
  for (let seed = 1; seed < 200; seed++) {
    const run = begin(game, seed, settings);
    const { houseSeed } = run.snapshot().state;
    const floor = campaignFloor(houseSeed, level, route, run.tuning, run.tuning.descent);
    const room = floor.rooms.find(typeof kind === 'string' ? (each) => each.kind === kind : kind);
    if (!room) continue;
    const play = shooter(
      arranged(run, (state) => {
        Object.assign(state, { floor, level });
        for (const player of state.players) {
          Object.assign(player, centreOf(room));
          if (kind === 'fight') player.y = (room.row + 1.5) * 40;
        }
        change(state, room);
      }),
    );
    play.tick();
    return play;
  }
  throw new Error(`No seed has a ${kind} room.`);
}
