// Ways of playing the Deep for a feat. Most are the skilled bot with something kept from it.

import { letBotPlay } from '../../../src/core/sim/bot.ts';
import { Explorer } from '../../../src/games/wizert/bots/deep/explorer.ts';
import { botOf, planning, skilled } from '../../../src/games/wizert/bots/deep/skilled.ts';
import { game } from '../../../src/games/wizert/deep.ts';
import { begin } from '../../support/runs.ts';

const LAST_FLOOR = 8;

/** Plays from a seed until the run ends, or has gone below `floors`. */
export function played(policy, seed, settings = {}, floors = LAST_FLOOR) {
  const run = begin(game, seed, settings);
  const bots = {
    mostTurns: 3000,
    create: () => policy(run.tuning, run),
    isDone: ({ floor }) => floor > floors,
  };
  return letBotPlay(run, bots, 'skilled');
}

const isAtBoss = ({ fight, scene, floor }, wanted = 3) =>
  fight && scene === 'stairs' && floor === wanted;
const openMoves = ({ moves }) => moves.filter(({ shut }) => !shut);

function shown(change) {
  return (table) => {
    const bot = skilled(table);
    return { next: (view, events) => bot.next(change(view), events) };
  };
}

export { skilled };

export const sober = shown((view) => ({ ...view, potions: [] }));

export const fireless = shown((view) =>
  view.fight ? { ...view, spells: view.spells.filter(({ id }) => id !== 'fireball') } : view,
);

export const browsing = shown((view) =>
  view.holds === 'feature'
    ? { ...view, offers: [], moves: view.moves.filter(({ input }) => input.verb !== 'take') }
    : view,
);

export const drumming = shown((view) => (isAtBoss(view) ? { ...view, spells: [] } : view));

/** It plans afresh after any move that `stunt` has made for it. */
function withStunt(table, stunt, explorer = new Explorer(table)) {
  let fighting = planning(table);
  return botOf(explorer, (view, fight, price) => {
    const input = stunt(view);
    if (input) fighting = planning(table);
    return input ?? fighting(view, fight, price);
  });
}

export const tippling = (table) =>
  withStunt(
    table,
    (view) =>
      (isAtBoss(view) && openMoves(view).find(({ input }) => input.verb === 'drink')?.input) ||
      undefined,
  );

/** It holds every HP dear against the Hush, by thinking that it has only one. */
export const spotless = shown((view) =>
  isAtBoss(view, LAST_FLOOR) ? { ...view, hp: 1, maxHp: 1 } : view,
);

/** It fights only where that is the one way down. */
export function hurried(table) {
  const explorer = new Explorer(table);
  explorer.judge.hpLost = () => 999;
  return botOf(explorer, planning(table));
}

/** It learns each spell with a second use that it can, and casts it at the first chance. */
export function handy(table) {
  const explorer = new Explorer(table);
  const worthOf = explorer.judge.offerWorth.bind(explorer.judge);
  explorer.judge.offerWorth = (view, offer, ...rest) =>
    worthOf(view, offer, ...rest) + (offer.spell?.craft && !offer.spell.isHoned ? 200 : 0);
  const [next, tried] = [explorer.next.bind(explorer), new Set()];
  explorer.next = (view) => {
    const cast = openMoves(view).find(
      ({ input }) => input.verb === 'cast' && !tried.has(input.spell),
    );
    tried.add(cast?.input.spell);
    return cast?.input ?? next(view);
  };
  return botOf(explorer, planning(table));
}

/** It lets the first boss wear it down, until some win would leave it with `hp`. */
export const leaving = (hp) => (table, run) => {
  const search = (from, depth) => {
    for (const { input } of depth > 0 ? openMoves(from.outline()) : []) {
      const next = from.copy();
      next.play(input);
      const view = next.outline();
      const rest = view.fight ? search(next, depth - 1) : view.hp === hp ? [] : undefined;
      if (rest) return [input, ...rest];
    }
    return undefined;
  };
  return withStunt(table, (view) => {
    if (!isAtBoss(view) || view.fight.foes.length > 1 || view.enemy.hp > 14) return undefined;
    return search(run, view.hp > 14 ? 0 : 3)?.[0] ?? { verb: 'brace' };
  });
};

/** It hurries, and lets sleepers lie. */
export function tiptoeing(table) {
  const bot = hurried(table);
  return { next: (view, events) => bot.next({ ...view, sleepers: [] }, events) };
}
