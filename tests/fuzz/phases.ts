// Saves of each separate mode and of parties, taken from a bot's play whenever it shows something new.

import { manifestOf } from '../../src/catalog.ts';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { gameFor, inMode } from '../../src/core/sim/modes.ts';
import { writeSave } from '../../src/core/storage/save.ts';
import { TABLE, visiting } from '../support/descent.ts';
import { fallen, partyIn } from '../support/party.ts';
import { arranged, begin, range, STAMP, typist } from '../support/runs.ts';
import { customOf, IS_LONG, wander } from './fuzzing.ts';

/** The names of those fields that hold something. */
const inUse = (fields) =>
  Object.entries(fields).flatMap(([name, value]) => (value && value.length !== 0 ? name : []));

function deep(game, { bot, stroll, say }) {
  say(begin(game, 1), ['pack']);
  bot(begin(game, 1), 'skilled');
  for (const seed of range(IS_LONG ? 6 : 2)) {
    const run = () => begin(game, seed, customOf(game, seed));
    stroll(bot(run(), 'skilled', 40 * seed + 20), 60);
  }
  bot(begin(game, 2), 'random');
}

function puzzle(game, { bot, stroll, say }) {
  for (const seed of range(IS_LONG ? 6 : 2)) {
    const grade = seed % 2 === 0 ? 'easy' : 'normal';
    const run = bot(begin(game, seed, { ...customOf(game, seed), grade }), 'skilled', 2);
    bot(run.copy(), 'skilled');
    say(bot(run, 'random'), ['continue', 'hint', 'hint', 'mark 1 1 pit', 'mark 2 2 safe']);
    stroll(run, 20);
  }
  say(begin(game, 1, { lesson: 5 }), ['explore', 'hint', 'hint', 'hint']);
  say(bot(begin(game, 1, { lesson: 5 }), 'random'), ['reveal']);
}

function campaign(game, { bot, stroll }) {
  bot(begin(game, 1), 'skilled');
  for (const seed of range(IS_LONG ? 4 : 1))
    stroll(bot(begin(game, seed, customOf(game, seed)), 'skilled', 60 * seed + 60), 40);
  bot(begin(game, 2), 'random');
}

/** A bot takes seconds to go down ten floors, so these are put in the room. */
function house(game, { bot, say }) {
  const arrive = (kind, level, change = () => {}) => {
    const settings = { ...customOf(game, level), players: 1 + (level % 4), assist: level % 3 > 0 };
    return visiting(kind, change, { level, settings }).play.run;
  };
  const rich = ({ progress }) => Object.assign(progress, { coins: 90, keys: 2 });
  const doomed = ({ players }) => {
    for (const player of players) player.hp = 1;
  };
  for (const level of IS_LONG ? [2, 4, 6, 8, 10] : [6]) bot(arrive('boss', level), 'skilled', 500);
  for (const level of IS_LONG ? [1, 3, 5, 7, 9] : [5]) bot(arrive('fight', level), 'skilled', 500);
  bot(arrive('treasure', 4, rich), 'skilled', 200);
  bot(arrive('fight', 5, doomed), 'random', 2000);
  const won = ({ floor, room, progress }) => {
    Object.assign(floor.rooms[room], { waves: [], phase: 'clear' });
    progress.isWon = true;
  };
  say(arranged(arrive('spawn', 10), won), ['help', { loop: true }]);
  const choosing = ({ players }) => {
    for (const player of players) player.offer = TABLE.pools.perks.slice(0, 3);
  };
  say(arranged(arrive('spawn', 1), choosing), ['help', { players: [{ perk: 1 }, {}] }]);
  bot(begin(game, 1, { ...customOf(game, 1), players: 3 }), 'skilled', 300);
}

function parties(game, { bot }) {
  const bereft = ({ players }) => Object.assign(players[1], fallen(20));
  bot(partyIn('treasure', 3, bereft, { mode: 'easy' }), 'skilled', 600);
  bot(begin(game, 1, { mode: 'range', traps: 'spikes' }), 'random', 100);
  bot(begin(game, 1, { mode: 'run', players: 2 }), 'skilled', 600);
}

function houseTraits(state) {
  const { floor, room, players, monsters, progress } = state;
  const { kind, phase } = floor.rooms[room];
  return [
    ...[state, ...players, progress ?? {}].flatMap(inUse),
    ...monsters.flatMap(({ kind, attack, stance }) => [kind, attack, stance]),
    `${kind} ${phase}`,
  ];
}

const RECIPES = [
  {
    id: 'wizert',
    mode: 'deep',
    play: deep,
    traitsOf: (state) => [
      ...[state, ...(state.fight?.foes ?? [])].flatMap(inUse),
      ...(state.fight?.foes.map(({ id }) => id) ?? []),
      state.page?.split('-')[0],
      state.fight ? undefined : state.floor.rooms[state.place].prize?.kind,
      `depth ${state.depth}`,
    ],
    needs: ['fight', 'pack', 'stairs', 'feature', 'potion', 'depth 2', 'bane', 'isWon'],
  },
  {
    id: 'labyrinth',
    mode: 'puzzle',
    play: puzzle,
    traitsOf: (state) => [
      ...inUse(state),
      state.slip?.kind,
      `hint ${state.hintStage}`,
      state.otyughs.length === 0 && 'solved',
      state.isPractice && !state.slip && 'practising',
    ],
    needs: ['slain', 'slip', 'practising', 'hint 2', 'revealed', 'solved', 'lesson'],
  },
  {
    id: 'villain',
    mode: 'campaign',
    play: campaign,
    traitsOf: ({ scenes, board, slate, ending, act }) => [
      scenes[0]?.is ?? 'map',
      ...inUse({ slate, ...board, ...board.battle }),
      board.battle?.rank,
      ending?.status,
      `act ${act}`,
    ],
    needs: [
      'map',
      'battle',
      'slate',
      'boss',
      'verdict',
      'cards',
      'relics',
      'event',
      'merchant',
      'camp',
      'grimoire',
      'lost',
      'won',
    ],
  },
  {
    id: 'traphouse',
    mode: 'campaign',
    play: house,
    traitsOf: houseTraits,
    needs: ['boss fighting', 'items', 'gadgets', 'missiles', 'offer', 'ghost', 'killedBy', 'isWon'],
  },
  {
    id: 'traphouse',
    mode: 'easy',
    play: parties,
    traitsOf: houseTraits,
    needs: ['ghost', 'checkpoint', 'fight fighting', 'range clear'],
  },
];

async function gather({ id, mode, play, traitsOf, needs }) {
  const manifest = inMode(manifestOf(id), mode);
  const [game, bots] = [await gameFor(await manifest.load(), { mode }), await manifest.loadBots()];
  const [seen, saves] = [new Set(), []];
  const note = (run) => {
    const known = seen.size;
    for (const trait of traitsOf(run.snapshot().state)) seen.add(trait);
    if (seen.size > known) saves.push(writeSave(run, STAMP));
    return run;
  };
  play(game, {
    bot: (run, strategy, mostTurns = bots.mostTurns) =>
      letBotPlay(note(run), { ...bots, mostTurns }, strategy, {}, () => note(run)),
    stroll: (run, lines) => range(lines).reduce((each, seed) => note(wander(each, seed, 1)), run),
    say(run, lines) {
      const typed = typist(run);
      for (const line of lines) note(typed.send(line) && run);
    },
  });
  return { id, mode, game, bots, saves, missing: needs.filter((trait) => !seen.has(trait)) };
}

export const PHASES = await Promise.all(RECIPES.map(gather));
