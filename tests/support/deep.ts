import { letBotPlay } from '../../src/core/sim/bot.ts';
import { EDITIONS } from '../../src/games/wizert/content/deep/table.ts';
import { game } from '../../src/games/wizert/deep.ts';
import { commandOf } from '../../src/games/wizert/text/deep/commands.ts';
import { itemsOf } from '../../src/games/wizert/text/deep/items.ts';
import { POLICIES } from './deep-policies.ts';
import { arranged, begin, typist } from './runs.ts';

/** Plays a run to its end by a policy, and counts what the balance tests ask about. */
export function playedBy(policy, seed, tier = 0, watch = () => {}) {
  const bots = {
    mostTurns: 3000,
    create: (_strategy, dice, _orders, table) => POLICIES[policy](table, dice),
  };
  const tally = { fights: 0, oneFireball: 0, cast: new Set() };
  let attacks = [];
  const run = letBotPlay(begin(game, seed, { tier }), bots, 'skilled', {}, (step) => {
    const { view, input, events } = step;
    watch(step);
    if (input.verb === 'cast') tally.cast.add(input.spell);
    if (!view.fight) attacks = [];
    else if (events.some(({ kind }) => kind === 'hurt')) attacks.push(input.spell ?? input.verb);
    if (
      !view.fight ||
      events.filter(({ kind }) => kind === 'felled').length < view.fight.foes.length
    )
      return;
    tally.fights++;
    tally.oneFireball += Number(attacks.join() === 'fireball');
  });
  return { run, ...tally, ...run.result(), carried: run.view().spells.map(({ id }) => id) };
}

/** The skilled bot's run just before the first step that passes a test, with that step's command. */
export function runBefore(isThere, seed = '1') {
  const steps = [];
  playedBy('skilled', seed, 0, (step) => steps.push(step));
  const index = steps.findIndex((step, index) =>
    isThere({ ...step, after: steps[index + 1]?.view }),
  );
  if (index < 0) throw new Error('The bot never comes to that.');
  const run = begin(game, seed);
  for (const { input } of steps.slice(0, index)) run.play(input);
  return { run, line: commandOf(steps[index].input, steps[index].view) };
}

/** The keys that choose an input from the numbered menu, through its pages if need be. */
function keysFor(input, run) {
  const isIt = (item) => JSON.stringify(item.input) === JSON.stringify(input);
  const tries = [{ run, keys: [] }];
  for (const { run: here, keys } of tries) {
    const items = itemsOf(here.view());
    const found = items.find(isIt);
    if (found) return [...keys, String(found.key)];
    for (const { key, input: step } of keys.length < 3 ? items : []) {
      if (step.verb !== 'open' && (step.verb !== 'aim' || input.verb !== 'aim')) continue;
      const next = here.copy();
      next.play(step);
      tries.push({ run: next, keys: [...keys, String(key)] });
    }
  }
  throw new Error(`No number chooses ${JSON.stringify(input)}.`);
}

/** Every key of a win by the skilled bot, with the turn that each leads to. */
export function winningKeys(seed) {
  const play = typist(begin(game, seed));
  const keys = [];
  playedBy('skilled', seed, 0, ({ input }) => {
    for (const key of keysFor(input, play.run)) keys.push({ key, frame: play.send(key) });
  });
  return keys;
}

const SIDES = { north: 0, south: 1, east: 2, west: 3 };

/**
 * A floor of 3 × 3 with every door open, the Wizert in the middle and the stairs in the north-west.
 * `rooms` fills the rooms beside him, by direction, and `corner` the one to the south-east.
 */
export function crossroads({ hero = {}, rooms = {}, ways = {}, tier = 0, ...more } = {}) {
  const run = arranged(begin(game, '1', { tier }), (state) => {
    const scenes = [
      'stairs',
      'boots',
      'coal',
      'laundry',
      'landing',
      'cheese',
      'pillar',
      'cart',
      'cage',
    ];
    const places = { north: 1, west: 3, here: 4, east: 5, south: 7, corner: 8, stairs: 0 };
    const all = scenes.map((scene, place) => ({
      scene,
      ways: [place > 2, place < 6, place % 3 < 2, place % 3 > 0].map((is) =>
        is ? 'open' : 'rock',
      ),
      lair: null,
      prize: place === 0 ? { kind: 'stairs', spell: 'lure', charm: 'sock', gift: 0 } : null,
      isSeen: place === 4,
    }));
    for (const [
      name,
      { foes, phase = 0, isAsleep = false, disguise = null, ...rest },
    ] of Object.entries(rooms))
      Object.assign(all[places[name]], rest, foes && { lair: { foes, phase, isAsleep, disguise } });
    for (const [name, way] of Object.entries(ways)) {
      all[4].ways[SIDES[name]] = way;
      all[places[name]].ways[SIDES[name] ^ 1] = way;
    }
    Object.assign(state.hero, { spells: ['fireball'] }, hero);
    Object.assign(
      state,
      {
        floor: { cols: 3, rooms: all, start: 4, stairs: 0 },
        place: 4,
        brews: [...EDITIONS[1].pools.potions],
      },
      more,
    );
  });
  const play = typist(run);
  return Object.assign(play, {
    lines: (lines) =>
      lines
        .split(', ')
        .map((line) => accepted(play, line))
        .at(-1),
  });
}

function accepted(play, line) {
  const frame = play.send(line);
  if (!frame.ok) throw new Error(`"${line}" was refused: ${frame.text[0]}`);
  return frame;
}

/** He has just walked in on these foes, the first of them at this beat of its rhythm. */
export function fightAgainst(foes, phase = 0, hero = {}, more = {}) {
  const play = crossroads({ hero, rooms: { east: { foes: foes.split(' '), phase } }, ...more });
  play.send('east');
  return play;
}
