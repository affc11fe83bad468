// A battle from its deal to its last blow: all of it that needs the dice.

import type { Group } from '../../content/campaign/acts.ts';
import type { Table } from '../../content/campaign/table.ts';
import { enter, isOver, living, NOBODY, villainOf } from '../battle/field.ts';
import { aim } from '../battle/round.ts';
import { percentOf, row } from '../scale.ts';
import { type Bout, cardOf, freshTurn, removeOne, showNewMoves } from './board.ts';
import { react } from './reactions.ts';
import type { Battle, Board } from './types.ts';

/** The grimoire, less the summons that stand or rest. */
function deckOf({ grimoire, resting, field }: Board): string[] {
  const deck = [...grimoire];
  for (const id of [...resting, ...living(field, 'summon').map(({ kind }) => kind)])
    removeOne(deck, id);
  return deck;
}

export function newBattle(board: Board, { heroes }: Group, table: Table): Battle {
  return {
    rank: row(table.heroes, heroes[0] ?? '').rank ?? 'battle',
    deck: deckOf(board),
    hand: [],
    table: [],
    discard: [],
    pacts: [],
    lineup: [],
    stood: {},
    staggered: [],
    turn: freshTurn(),
    stirred: {},
    losses: 0,
    owed: 0,
    echoes: 0,
    discount: 0,
    waverer: NOBODY,
    yielded: null,
  };
}

function dreadPercentOf({ dread }: Pick<Board, 'dread'>, { dreadPercent }: Table): number {
  return Math.min(dreadPercent.most, dread * dreadPercent.each);
}

export function drawOwed(bout: Bout, battle: Battle): void {
  const { dice, table, field } = bout;
  const names: string[] = [];
  for (
    ;
    battle.owed > 0 && battle.hand.length < table.mostInHand && !isOver(field);
    battle.owed--
  ) {
    if (battle.deck.length === 0) {
      if (battle.discard.length === 0) break;
      battle.deck = battle.discard.splice(0);
      react(bout, 'shuffle');
    }
    const [id = ''] = battle.deck.splice(dice.between(0, battle.deck.length - 1), 1);
    battle.hand.push(id);
    names.push(cardOf(table, id).name);
  }
  battle.owed = 0;
  showNewMoves(bout.field);
  if (names.length > 0) bout.news.push({ kind: 'drew', names });
}

export function openTurn(bout: Bout, battle: Battle): void {
  const heroes = living(bout.field, 'hero');
  showNewMoves(bout.field);
  if (isOver(bout.field)) return;
  for (const hero of heroes) aim(bout, hero);
  battle.stood = Object.fromEntries(heroes.map(({ uid, hp }) => [uid, hp]));
  battle.staggered = [];
  bout.news.push({ kind: 'turn', round: bout.field.round });
  battle.owed += bout.setting.laws.hand;
  drawOwed(bout, battle);
}

export function openBattle(bout: Bout, battle: Battle, group: Group): void {
  const { field, dice, table, board, setting } = bout;
  field.round = 1;
  field.mana = Math.min(setting.laws.regen, setting.laws.mostMana);
  const heroes = group.heroes.map((kind) => enter(bout, 'hero', kind));
  for (const hero of heroes) {
    const { moves, rank } = row(table.heroes, hero.kind);
    hero.hp = Math.max(1, percentOf(hero.hp, 100 - dreadPercentOf(board, table)));
    hero.maxHp = hero.hp;
    // A cycle's last move is its worst, and no battle opens on one.
    if (!rank) hero.step = dice.between(0, Math.max(0, moves.length - 2));
  }
  if (group.wavers) battle.waverer = heroes[0]?.uid ?? NOBODY;
  bout.news.push({ kind: 'battle', heroes: heroes.map(({ name }) => name), rank: battle.rank });
  react(bout, 'battle');
  openTurn(bout, battle);
}

/** The summons stay, with their wounds and nothing else. */
export function clearField({ board, field, table, setting }: Bout): void {
  const { tokensStay, summonsLeave } = setting.laws;
  const stays = (kind: string): boolean =>
    cardOf(table, kind).rarity === 'token' ? tokensStay > 0 : summonsLeave === 0;
  field.fighters = [villainOf(field), ...living(field, 'summon').filter(({ kind }) => stays(kind))];
  for (const fighter of field.fighters) Object.assign(fighter, { statuses: {}, step: 0 });
  Object.assign(field, { round: 0, mana: 0, focus: NOBODY });
  board.battle = null;
}
