import type { Context } from '../../../../core/sim/contract.ts';
import { at } from '../../../../kit/lookup.ts';
import { dread, type Edit, mercy, type Rarity } from '../../content/campaign/ploys.ts';
import { sparedCardOf } from '../../content/campaign/table.ts';
import { isOver, NOBODY, villainOf } from '../battle/field.ts';
import { row } from '../scale.ts';
import { drawOwed, openTurn } from './battle.ts';
import { cardOf, copyOfBoard, lineupOf, removeOne } from './board.ts';
import { boutOn } from './bout.ts';
import { type March, wareCost } from './finds.ts';
import { editCard, gainCard, gainRelic } from './grimoire.ts';
import {
  befall,
  beginAct,
  boutOf,
  earn,
  fall,
  marchOn,
  moveOn,
  rest,
  travel,
  winBattle,
} from './march.ts';
import { closeTurn, makePlay } from './plays.ts';
import { react } from './reactions.ts';
import type { Battle, Board, Event, Input, Options, Scene, State } from './types.ts';
import type { Campaign } from './view-types.ts';

export function start(
  { character, tier, twists }: Options,
  { dice, tuning: table }: Context<Campaign>,
): State {
  const { health: hp, grimoire, figure: kind } = table.characters[character];
  const villain = {
    uid: 0,
    side: 'villain',
    kind,
    name: 'You',
    hp,
    maxHp: hp,
    statuses: {},
    phase: 0,
    step: 0,
    target: 0,
  } as const;
  const field = {
    fighters: [{ ...villain, statuses: {} }],
    mana: 0,
    gold: table.gold.start,
    depth: 1,
    heroPercent: 0,
    round: 0,
    nextUid: 1,
    focus: NOBODY,
  };
  const state: State = {
    board: {
      character,
      tier,
      ...(twists && { twists }),
      field,
      grimoire: [...grimoire],
      resting: [],
      relics: [],
      dread: 0,
      mercy: 0,
      isReprieved: false,
      due: [],
      battle: null,
    },
    act: 0,
    depth: 0,
    area: '',
    chart: { rows: [], trail: [] },
    scenes: [],
    slate: null,
    met: [],
    marks: [],
    battles: 0,
    score: 0,
    ending: null,
  };
  beginAct({ state, table, dice, news: [] });
  return state;
}

function lineUp(board: Board): void {
  if (board.battle) board.battle.lineup = lineupOf(board);
}

/** Plays the turn again from the slate, but for its last play. */
function takeBack({ state, table, dice, news }: March): void {
  const { slate } = state;
  if (!slate) return;
  slate.plays.pop();
  const board = copyOfBoard(slate.board);
  for (const play of slate.plays) {
    if (board.battle) makePlay(boutOn(board, table, dice), board.battle, play);
    lineUp(board);
  }
  state.board = board;
  if (slate.plays.length === 0) state.slate = null;
  news.push({ kind: 'undone' });
}

function fight(march: March, battle: Battle, input: Input): void {
  const { state } = march;
  const { field } = state.board;
  if (input.verb === 'end') {
    closeTurn(boutOf(march), battle);
    openTurn(boutOf(march), battle);
    state.slate = null;
  } else {
    state.slate ??= { board: copyOfBoard(state.board), plays: [] };
    state.slate.plays.push({ ...input });
    makePlay(boutOf(march), battle, input);
    if (battle.owed > 0 || isOver(field)) state.slate = null;
    drawOwed(boutOf(march), battle);
  }
}

function judge(march: March, hero: string, isSpared: boolean): void {
  const { table, news } = march;
  const { name } = row(table.heroes, hero);
  news.push({
    kind: isSpared ? 'spared' : 'finished',
    name,
    gold: isSpared ? 0 : earn(march, table.gold.finish),
  });
  befall(march, 'Verdict', [isSpared ? mercy(1) : dread(1)]);
  if (isSpared) gainCard(march, sparedCardOf(hero));
  react(boutOf(march), isSpared ? 'spare' : 'finish');
}

function buy(march: March, stall: Scene & { is: 'merchant' }, id: string): void {
  const { state, table } = march;
  const isCard = removeOne(stall.cards, id);
  removeOne(stall.relics, id);
  state.board.field.gold -= wareCost(
    state.board,
    table,
    isCard ? (cardOf(table, id).rarity as Rarity) : 'relic',
  );
  (isCard ? gainCard : gainRelic)(march, id);
}

/** The camp or the merchant has done its service. */
function served(march: March, deed: 'rest' | Edit): void {
  const { state, table } = march;
  const [scene] = state.scenes;
  if (scene?.is === 'merchant') {
    scene.erases = false;
    state.board.field.gold -= wareCost(state.board, table, 'erase');
  } else if (scene?.is === 'camp' && scene.done.push(deed) >= boutOf(march).setting.laws.campDeeds)
    state.scenes.shift();
}

function reply(march: March, event: string, index: number): void {
  const { state, table, news } = march;
  const { name, answers } = row(table.events, event);
  const { says, effects, leaves } = at(answers, index);
  news.push({ kind: 'told', text: says });
  if (leaves && !state.marks.includes(leaves)) state.marks.push(leaves);
  befall(march, name, effects);
}

function decide(march: March, scene: Scene, { verb, id = '' }: Input): void {
  const { scenes } = march.state;
  if (verb === 'open') scenes.unshift({ is: 'grimoire', edit: id as Edit, optional: true });
  else if (scene.is === 'merchant' && verb === 'buy') buy(march, scene, id);
  else if (verb === 'rest') {
    rest(march);
    served(march, 'rest');
  } else {
    scenes.shift();
    if (verb === 'leave') march.news.push({ kind: 'left' });
    else if (scene.is === 'verdict') judge(march, scene.hero, verb === 'spare');
    else if (scene.is === 'event') reply(march, scene.id, Number(id));
    else if (scene.is === 'grimoire') {
      editCard(march, scene.edit, id);
      if (scene.optional) served(march, scene.edit);
    } else (scene.is === 'cards' ? gainCard : gainRelic)(march, id);
  }
}

export function step(
  state: State,
  input: Input,
  { dice, tuning: table }: Context<Campaign>,
): Event[] {
  const march: March = { state, table, dice, news: [] };
  const [scene] = state.scenes;
  if (input.verb === 'undo') takeBack(march);
  else if (input.verb === 'onward') marchOn(march);
  else if (state.board.battle) fight(march, state.board.battle, input);
  else if (scene) decide(march, scene, input);
  else travel(march, Number(input.id));
  moveOn(march);
  // A relic can end a battle as it opens.
  while (state.board.battle && !state.ending && isOver(state.board.field)) {
    if (villainOf(state.board.field).hp === 0) fall(march);
    else winBattle(march, state.board.battle);
    moveOn(march);
  }
  lineUp(state.board);
  return march.news;
}
