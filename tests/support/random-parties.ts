// Parties of people who pull different ways, with the checks that must hold on each of their ticks.

import { Dice } from '../../src/core/sim/dice.ts';
import { CampaignBot } from '../../src/games/traphouse/bots/campaign/skilled.ts';
import { flailing } from '../../src/games/traphouse/bots/index.ts';
import { Partner } from '../../src/games/traphouse/bots/party.ts';
import { SkilledBot } from '../../src/games/traphouse/bots/skilled.ts';
import { centreOf, isInside, tileOf } from '../../src/games/traphouse/rules/geometry.ts';
import { IDLE, tickOf } from '../../src/games/traphouse/rules/input.ts';
import { floorFor } from '../../src/games/traphouse/rules/levels.ts';
import { terrainSeenIn } from '../../src/games/traphouse/rules/terrain.ts';
import { viewFrom } from '../../src/games/traphouse/rules/view.ts';
import { Framing } from '../../src/games/traphouse/web/stage/framing.ts';
import { party } from './party.ts';
import { arranged, range, reloaded } from './runs.ts';

const SCREENS = [
  [360, 640, 2],
  [390, 844, 3],
  [750, 340, 2],
  [1024, 768, 1],
  [1280, 720, 1],
  [3840, 2160, 1],
];
const CAST = ['rook', 'bodkin', 'ladle', 'wisp'];
/** Three minutes with no blow landed, room found or thing taken. */
const STALL_TICKS = 3 * 3600;
const PROGRESS = ['hit', 'locked', 'cleared', 'opened', 'died', 'perks-offered'];
const REBUILDS = ['entered', 'locked', 'cleared', 'blast', 'secret-found', 'arrived'];
/** A hunter's figure and badge, from his centre. */
const FIGURE = { x: 20, y: 68 };

/** By turns he makes for whatever he likes, mashes the controls, and puts them down. */
function person(seat, bot, dice) {
  const [own, mashing] = [new Partner(bot, (other) => other === seat), flailing(dice)];
  let [mood, until] = ['own', 0];
  return {
    next(view) {
      const meant = own.next(view);
      if (view.tick >= until) {
        mood = dice.pick(['own', 'own', 'own', 'mashing', 'idle']);
        until = view.tick + dice.between(60, 600);
      }
      if (mood === 'own' || view.perks.length > 0) return meant;
      return mood === 'idle' ? IDLE : mashing.play(view);
    },
  };
}

function setOut(seed, dice) {
  const size = dice.between(2, 4);
  const mode = dice.pick(['campaign', 'campaign', 'run', 'easy']);
  const [character, ...friends] = range(size).map(() => dice.pick(CAST));
  const own = { character, friends, tier: dice.between(0, 10), assist: dice.chance(0.3) };
  const run = party(size, { mode, seed, ...(mode === 'campaign' && own) });
  return arranged(run, (state) => {
    state.level = dice.between(1, 10);
    if (state.progress) state.progress.route = dice.pick(Object.keys(run.tuning.descent.routes));
    state.floor = floorFor(state, run.tuning);
    for (const player of state.players) {
      for (const _ of range(state.level)) player.perks[dice.pick(run.tuning.pools.perks)] = 1;
      // Enough for most to see the stairs, and for some to fall on the way.
      player.perks['tough-hide'] = dice.between(1, 6 * state.level);
      Object.assign(player, centreOf(state.floor.rooms[0]), {
        hp: 60 + 15 * player.perks['tough-hide'],
      });
    }
  });
}

/** Plays a random party through one floor, to the next or to an ending. It throws at the first fault. */
export function playRandomParty(seed) {
  const dice = Dice.seeded(`party ${seed}`);
  const run = setOut(seed, dice);
  const { tuning } = run;
  let view = run.view();
  const { level } = view;
  const people = view.players.map(({ seat }) => seat === 0 || dice.chance(0.6));
  const hands = people.map((isPerson, seat) => {
    const bot = tuning.descent ? new CampaignBot(tuning) : new SkilledBot(tuning);
    return isPerson ? person(seat, bot, dice) : new Partner(bot, (other) => people[other]);
  });
  const [framing, screen] = [new Framing(), dice.pick(SCREENS)];
  framing.fit(...screen);
  const counts = { ticks: 0, died: 0, revived: 0, 'drawn-in': 0 };
  const fail = (fault) => {
    throw new Error(`Party ${seed}, tick ${view.tick}: ${fault}.`);
  };
  let terrain = null;
  for (let movedAt = 0; view.level === level && !run.isFinished; counts.ticks++) {
    const seen = view;
    const { ok, events, refusal } = run.play(
      tickOf(hands.map((hand, seat) => hand.next(viewFrom(seen, seat)))),
    );
    if (!ok) fail(`refused with ${refusal}`);
    view = run.view();
    for (const { kind } of events) if (kind in counts) counts[kind]++;
    if (events.some(({ kind }) => PROGRESS.includes(kind))) movedAt = view.tick;
    if (view.tick - movedAt > STALL_TICKS) fail('it has stalled');
    if (events.some(({ kind }) => REBUILDS.includes(kind))) terrain = null;
    const room = view.rooms.find(({ id }) => id === view.room);
    const isLocked = view.gates.length > 0;
    const centre = framing.hold(view.players, isLocked ? centreOf(room) : undefined, 1, true);
    terrain ??= terrainSeenIn(view);
    for (const player of view.players) {
      if (isLocked && !isInside(player, room)) fail('someone is outside a locked room');
      if (terrain.isSolid(tileOf(player.x), tileOf(player.y))) fail('someone is inside a wall');
      for (const [index, axis] of ['x', 'y'].entries())
        if (Math.abs(player[axis] - centre[axis]) + FIGURE[axis] > screen[index] / framing.zoom)
          fail('someone is off the screen');
    }
    if (view.tick % 1500 === 0 && reloaded(run).hash() !== run.hash()) fail('its save differs');
  }
  return { ...counts, status: run.result().status };
}
