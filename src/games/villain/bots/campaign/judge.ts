// How good a board is for the villain, in points of the villain's own health.

import type { Table } from '../../content/campaign/table.ts';
import { villainOf } from '../../rules/battle/field.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import type { Board } from '../../rules/campaign/types.ts';
import { row } from '../../rules/scale.ts';
import type { Fighter } from '../../rules/types.ts';
import { beastPace, foePace, powerWorth } from './worth.ts';

/** What a point of damage to a hero is worth. */
const DAMAGE = 0.5;
const MANA = 2.2;
const CARD = 1.6;
const WON = 60;
const DEAD = -10_000;

function ailing({ statuses: { burn = 0, poison = 0 } }: Fighter, turns: number): number {
  const bites = Math.min(poison, turns);
  return 1.6 * burn + bites * (poison - (bites - 1) / 2);
}

function heroCost(hero: Fighter, turns: number, table: Table): number {
  const { might = 0, chill = 0, curse = 0, thorns = 0, shield = 0 } = hero.statuses;
  const pace = foePace(row(table.heroes, hero.kind));
  const left = Math.max(hero.hp * 0.15, hero.hp + shield * 0.5 - 0.8 * ailing(hero, turns));
  // A hero is worth felling for the blows that it will never strike.
  const menace = (pace + might) * (0.7 + (0.6 * left) / hero.maxHp);
  return (
    DAMAGE * left +
    menace +
    thorns +
    might * turns * 0.3 -
    Math.min(2, chill) * pace * 0.15 -
    Math.min(2, curse) * 2.5
  );
}

function summonWorth(summon: Fighter, turns: number, table: Table): number {
  const { beast, rarity } = cardOf(table, summon.kind);
  const pace = (beast ? beastPace(beast) : 0) + (summon.statuses.might ?? 0) * DAMAGE;
  const stay = Math.min(1, 0.45 + summon.hp / 14);
  return pace * stay * (turns + (rarity === 'token' ? 0 : 2.5)) + summon.hp * 0.25;
}

/** `wantsYield` is what it is worth that the hero who wavers has yielded. */
export function judge(board: Board, table: Table, wantsYield: number): number {
  const { field, battle } = board;
  const villain = villainOf(field);
  if (villain.hp === 0) return DEAD;
  let health = 0;
  for (const { side, hp } of field.fighters) if (side === 'hero') health += hp;
  const turns = Math.min(7, health / (10 + 2 * board.grimoire.length));
  let worth =
    villain.hp - Math.max(0, 25 - villain.hp) * 0.6 + villain.maxHp * 0.7 + field.gold * 0.05;
  worth +=
    (battle?.yielded ? wantsYield : 0) - board.resting.length * 3 - (board.isReprieved ? 40 : 0);
  for (const fighter of field.fighters) {
    if (fighter.side === 'hero') worth -= heroCost(fighter, turns, table);
    else if (fighter.side === 'summon') worth += summonWorth(fighter, turns, table);
  }
  if (health === 0 || !battle) return worth + WON;
  const { might = 0, thorns = 0, shield = 0, curse = 0, chill = 0 } = villain.statuses;
  worth +=
    turns * (might * 1.3 + thorns * 0.6) +
    shield * 0.5 -
    ailing(villain, turns) * 0.7 -
    curse * 3 -
    chill;
  // Mana beyond what a hand can use is seldom spent.
  worth += MANA * (Math.min(field.mana, 5) + 0.4 * Math.max(0, field.mana - 5)) * 0.7;
  worth += battle.discount * MANA * 0.6 + battle.echoes * 3;
  for (const id of battle.pacts) worth += powerWorth(cardOf(table, id).pact ?? {}) * turns;
  for (const pile of [battle.hand, battle.discard, battle.deck])
    for (const id of pile) if (cardOf(table, id).kind === 'junk') worth -= turns * 0.4;
  return worth;
}

/** Cards that a play draws are worth little with no mana left to play them. */
export function drawWorth(owed: number, mana: number): number {
  return Math.min(owed, 4) * CARD * (mana > 0 ? 1.2 : 0.3);
}
