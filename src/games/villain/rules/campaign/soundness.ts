// What a well-formed state must be besides, for play to go on from it.

import { Dice } from '../../../../core/sim/dice.ts';
import type { Table } from '../../content/campaign/table.ts';
import { copyOfBoard, lineupOf } from './board.ts';
import { boutOn } from './bout.ts';
import { optionsOf } from './menus.ts';
import { makePlay } from './plays.ts';
import { refuse } from './refuse.ts';
import type { Board, Chart, State } from './types.ts';

export function isSoundBoard({ field, battle, character }: Board, table: Table): boolean {
  const { fighters, nextUid, round } = field;
  const fit = fighters.every(({ side, kind, uid, hp, maxHp, phase }, index) => {
    const records = side === 'hero' ? table.heroes : table.summons;
    const isKnown =
      side === 'villain'
        ? kind === table.characters[character].figure
        : Object.hasOwn(records, kind);
    const phases = side === 'hero' ? (table.heroes[kind]?.phases?.length ?? 0) : 0;
    const isPlaced = (side === 'villain') === (index === 0) && (side !== 'hero' || battle !== null);
    return isKnown && isPlaced && uid < nextUid && hp <= maxHp && phase <= phases;
  });
  if (
    !fit ||
    fighters.length === 0 ||
    new Set(fighters.map(({ uid }) => uid)).size < fighters.length
  )
    return false;
  const waverer = fighters.find(({ uid }) => uid === battle?.waverer);
  const mayYield =
    !waverer || (waverer.side === 'hero' && Boolean(table.heroes[waverer.kind]?.ally));
  return mayYield && round > 0 === (battle !== null);
}

export function isSoundChart({ rows, trail }: Chart, table: Table): boolean {
  const leadsOn = rows.every(
    (stops, index) =>
      stops.length > 0 &&
      stops.length <= (table.rows[index]?.length ?? 1) &&
      stops.every(
        ({ ways }) =>
          ways.every((lane) => rows[index + 1]?.[lane]) &&
          ways.length > 0 === index + 1 < rows.length,
      ),
  );
  return (
    rows.length > table.rows.length && leadsOn && trail.every((lane, index) => rows[index]?.[lane])
  );
}

/** Undo makes all but the last play again without asking. None of them rolls the dice. */
function canBeTakenBack(state: State, table: Table): boolean {
  const { slate } = state;
  if (!slate) return true;
  const board = copyOfBoard(slate.board);
  return slate.plays.slice(0, -1).every((play) => {
    const { battle } = board;
    if (!battle || refuse({ ...state, board }, play, table)) return false;
    makePlay(boutOn(board, table, Dice.seeded('')), battle, play);
    battle.lineup = lineupOf(board);
    return true;
  });
}

/** A merchant is paid only once the card is chosen, and does not ask again whether he can be. */
function wasOpened(state: State, table: Table): boolean {
  const [scene, ...scenes] = state.scenes;
  if (scene?.is !== 'grimoire' || !scene.optional) return true;
  return (
    scenes.length > 0 && !refuse({ ...state, scenes }, { verb: 'open', id: scene.edit }, table)
  );
}

export function fitsItsScreen(state: State, table: Table): boolean {
  const { board, scenes, ending, slate, chart } = state;
  const isFighting = board.battle !== null;
  if ((scenes[0]?.is === 'battle') !== isFighting || (slate && !(isFighting && slate.board.battle)))
    return false;
  if ((board.field.fighters[0]?.hp === 0) !== (ending?.status === 'lost')) return false;
  if (scenes.length === 0 && chart.trail.length === chart.rows.length) return false;
  if (!canBeTakenBack(state, table) || !wasOpened(state, table)) return false;
  return ending !== null || optionsOf(state, table).length > 0;
}
