import type { Editions } from '../../../../core/sim/contract.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { percentOf, scaled, scaledMove } from '../../rules/scale.ts';
import { hit, move } from '../effects.ts';
import type { Summon } from '../summons.ts';
import { ACTS, GROUPS, ROWS } from './acts.ts';
import type { Card, Cards, Grade } from './cards/card.ts';
import { chandlerCards } from './cards/chandler.ts';
import { keeperCards } from './cards/keeper.ts';
import { leechCards } from './cards/leech.ts';
import { mummerCards } from './cards/mummer.ts';
import { sharedCards } from './cards/shared.ts';
import { TOKENS } from './cards/tokens.ts';
import { CHARACTERS, ENDINGS } from './characters.ts';
import { SEQUELS } from './events/sequels.ts';
import { WAYSIDE } from './events/wayside.ts';
import { BOSSES } from './heroes/bosses.ts';
import { CROWN_HEROES } from './heroes/crown.ts';
import type { Foes } from './heroes/hero.ts';
import { SHIRE_HEROES } from './heroes/shires.ts';
import { WORKS_HEROES } from './heroes/works.ts';
import { BASE_LAWS } from './powers.ts';
import { RELICS } from './relics.ts';
import { TIERS } from './tiers.ts';
import { TWISTS } from './twists.ts';

/** It ends the id and the name of an improved card. */
export const PLUS = '+';
const IMPROVED_ALLY_PERCENT = 140;

const plain: Grade = (value) => value;
const improved: Grade = (_, value) => value;

const HEROES: Foes = { ...SHIRE_HEROES, ...CROWN_HEROES, ...WORKS_HEROES, ...BOSSES };

export const sparedCardOf = (hero: string): string => `spared${capitalised(hero)}`;
export const turnedKindOf = (summon: string): string => `turned ${summon}`;

function sparedCards(n: Grade): Cards {
  const percent = n(100, IMPROVED_ALLY_PERCENT);
  const cards: Record<string, Card> = {};
  for (const [id, { name, ally }] of Object.entries(HEROES)) {
    if (!ally) continue;
    const beast = {
      health: percentOf(ally.health, percent),
      moves: ally.moves.map((each) => scaledMove(each, percent)),
      sacrifice: scaled(ally.sacrifice, percent),
    };
    cards[sparedCardOf(id)] = {
      name,
      kind: 'summon',
      rarity: 'spared',
      cost: ally.cost,
      picture: id,
      effects: [],
      beast,
    };
  }
  return cards;
}

function bothGrades(make: (n: Grade) => Cards): Cards {
  const better = Object.entries(make(improved)).map(([id, card]) => [
    id + PLUS,
    { ...card, name: card.name + PLUS },
  ]);
  return { ...make(plain), ...Object.fromEntries(better) };
}

const SETS = [sharedCards, keeperCards, chandlerCards, leechCards, mummerCards, sparedCards];
const CARDS: Cards = Object.assign({}, ...SETS.map(bothGrades), TOKENS);

/** A summon's kind is the id of its card. */
const SUMMONS: Record<string, Summon> = {};
const TURNED: Record<string, Foes[string]> = {};
for (const [id, { name, cost, beast }] of Object.entries(CARDS)) {
  if (!beast) continue;
  SUMMONS[id] = { ...beast, name, mana: cost, price: 0 };
  const zeal = { ...move('Zeal', hit(4 + 2 * cost)), seeks: 'villain' } as const;
  TURNED[turnedKindOf(id)] = { name, health: beast.health, moves: [zeal] };
}

/** In the order that they are written, which an edition must therefore keep. */
function findable(own: (n: Grade) => Cards): string[] {
  const cards = Object.entries({ ...own(plain), ...sharedCards(plain) });
  return cards.filter(([, { rarity }]) => rarity !== 'starter').map(([id]) => id);
}

const EVENTS = { ...WAYSIDE, ...SEQUELS };

const FIRST = {
  edition: 1,
  cards: CARDS,
  summons: SUMMONS,
  heroes: { ...HEROES, ...TURNED } as Foes,
  relics: RELICS,
  events: EVENTS,
  groups: GROUPS,
  acts: ACTS,
  rows: ROWS,
  characters: CHARACTERS,
  endings: ENDINGS,
  tiers: TIERS,
  twists: TWISTS,
  laws: BASE_LAWS,
  pools: {
    cards: {
      keeper: findable(keeperCards),
      chandler: findable(chandlerCards),
      leech: findable(leechCards),
      mummer: findable(mummerCards),
    },
    heroes: Object.keys(HEROES),
    relics: Object.keys(RELICS),
    events: Object.keys(EVENTS),
  },

  mostInHand: 9,
  mostSlots: 5,
  mostHeroes: 4,
  leastCards: 5,
  earlyBattles: 2,
  bossFuryLater: 4,
  /** Each dread takes this much from the health that heroes begin with, up to the most. */
  dreadPercent: { each: 2, most: 20 },
  /** How much stronger heroes are on each round of the acts after the ending, times its number squared. */
  onwardPercent: 250,
  weights: {
    battle: { common: 5, uncommon: 4, rare: 1 },
    elite: { common: 2, uncommon: 4, rare: 3 },
    boss: { uncommon: 1, rare: 3 },
  },
  /** The chance that a card is found improved, for each act after the first. */
  improvedPercent: 15,
  gold: { start: 40, battle: 16, elite: 35, boss: 70, finish: 22 },
  prices: { common: 40, uncommon: 60, rare: 90, relic: 120, erase: 55 },
  stock: { cards: 4, relics: 2 },
};

export type Table = typeof FIRST;

export const EDITIONS: Editions<Table> = { 1: FIRST };
