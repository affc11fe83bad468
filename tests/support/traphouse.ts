import { SkilledBot } from '../../src/games/traphouse/bots/skilled.ts';
import { game } from '../../src/games/traphouse/index.ts';
import { arranged, begin, typist } from './runs.ts';

/** Play by protocol lines, with every event noted beside the tick that it came on. */
export function shooter(run) {
  const play = typist(run);
  const log = [];
  const tick = (line = {}) => {
    const frame = play.send(line);
    if (!frame.ok) throw new Error(frame.text.join(' '));
    log.push(...frame.events.map((event) => ({ ...event, tick: frame.view.tick })));
    return frame.view;
  };
  return {
    play,
    tick,
    get view() {
      return play.frame.view;
    },
    get player() {
      return play.frame.view.player;
    },
    events: (kind) => log.filter((event) => event.kind === kind),
    hold(line, ticks) {
      for (let count = 0; count < ticks; count++) tick(line);
      return play.frame.view;
    },
    /** Holds a line until the test passes, and gives the number of ticks. */
    until(test, line = {}, most = 5000) {
      for (let count = 1; count <= most; count++) {
        if (test(tick(typeof line === 'function' ? line(play.frame.view) : line))) return count;
      }
      throw new Error(`It did not happen in ${most} ticks.`);
    },
  };
}

/** The firing range. `change` rearranges its state first. */
export function onRange(weapon = 'm1911', targets = [], change = () => {}, seed = 1) {
  return shooter(arranged(begin(game, seed, { mode: 'range', weapon, targets }), change));
}

/** One monster, awake, this far to the east. */
export function facing(kind, apart, change = () => {}, seed = 1) {
  const place = (state) => {
    Object.assign(state.monsters[0], { stance: 'chasing', x: state.players[0].x + apart });
    change(state, state.monsters[0]);
  };
  return onRange('m1911', [kind], place, seed);
}

/** A locked room as drawn: `@` is the player, and `s`, `w` and `g` a skeleton, a widow and a giant. */
export function room(drawing, change = () => {}, weapon = 'm1911') {
  const rows = drawing.trim().split(/\s+/);
  const KINDS = { s: 'skeleton', w: 'black-widow', g: 'giant' };
  const found = (pattern) =>
    rows.flatMap((line, row) =>
      [...line.matchAll(pattern)].map((match) => ({
        mark: match[0],
        x: (match.index + 2.5) * 40,
        y: (row + 2.5) * 40,
      })),
    );
  const monsters = found(/[swg]/g);
  return onRange(
    weapon,
    monsters.map(({ mark }) => KINDS[mark]),
    (state) => {
      const tiles = rows.map((line) => line.replace(/[@swg]/g, '.'));
      Object.assign(state.floor.rooms[0], {
        tiles,
        cols: tiles[0].length,
        rows: tiles.length,
        phase: 'fighting',
      });
      for (const [index, { x, y }] of monsters.entries())
        Object.assign(state.monsters[index], { x, y });
      const [{ x, y }] = found(/@/g);
      Object.assign(state.players[0], { x, y });
      state.items = [];
      change(state);
    },
  );
}

export const awake = (state) => {
  for (const monster of state.monsters) monster.stance = 'chasing';
};

/** Lets the bot play on until the test passes, and gives every event. */
export function botPlays(run, test, most = 60 * 60 * 20) {
  const bot = new SkilledBot(run.tuning);
  const log = [];
  let view = run.view();
  for (let count = 0; count < most && !view.killedBy; count++) {
    const { events } = run.play(bot.play(view));
    view = run.view();
    log.push(...events.map((event) => ({ ...event, tick: view.tick })));
    if (test(view, events)) return log;
  }
  throw new Error(`The bot did not get there: floor ${view.level}, killed by ${view.killedBy}.`);
}

export const gaps = (events) =>
  events.slice(1).map((event, index) => event.tick - events[index].tick);
export const angleOf = ({ vx, vy }) => (Math.atan2(vy, vx) * 180) / Math.PI;
