import { game } from '../../src/games/villain/campaign.ts';
import { EDITIONS } from '../../src/games/villain/content/campaign/table.ts';
import { arranged, begin, typist } from './runs.ts';

export const TABLE = EDITIONS[1];

function fighter(side, uid, given) {
  const { kind, ...more } = typeof given === 'string' ? { kind: given } : given;
  const { name, health } = (side === 'hero' ? TABLE.heroes : TABLE.summons)[kind];
  const blank = { statuses: {}, phase: 0, step: 0, target: 0 };
  return { uid, side, kind, name, hp: health, maxHp: health, ...blank, ...more };
}

/** The first turn of a battle, set out as asked. Summons have uids from 10, and heroes from 20. */
export function battle({
  character = 'keeper',
  tier = 0,
  hand = [],
  summons = [],
  heroes = ['boar'],
  mana = 3,
  gold = 40,
  villain = {},
  board = {},
  piles = {},
  group = undefined,
  run = begin(game, 1, { character, tier }),
} = {}) {
  run.play({ verb: 'go', id: '0' });
  return typist(
    arranged(run, (state) => {
      const { field, battle } = state.board;
      field.fighters = [
        { ...field.fighters[0], ...villain },
        ...summons.map((each, index) => fighter('summon', 10 + index, each)),
        ...heroes.map((each, index) => fighter('hero', 20 + index, each)),
      ];
      Object.assign(field, { mana, gold, nextUid: 30 });
      const rank = TABLE.heroes[field.fighters[1 + summons.length].kind].rank ?? 'battle';
      Object.assign(
        battle,
        { hand, rank, waverer: -1, lineup: heroes.map((_, index) => 20 + index) },
        { stood: Object.fromEntries(field.fighters.map(({ uid, hp }) => [uid, hp])) },
        piles,
      );
      Object.assign(state.board, board);
      if (group) state.scenes[0].group = group;
    }),
  );
}

/** Outside a battle, with these scenes to come. */
export function roadside(scenes, change = () => {}, settings = {}) {
  return typist(
    arranged(begin(game, 1, settings), (state) => {
      state.scenes = scenes;
      change(state);
    }),
  );
}

export const withSummons = (state, ...summons) => {
  const { field, grimoire } = state.board;
  field.fighters.push(...summons.map((each, index) => fighter('summon', 10 + index, each)));
  for (const { kind } of field.fighters.slice(1)) if (!grimoire.includes(kind)) grimoire.push(kind);
  field.nextUid = 30;
};
