// What a player can look up at any time.

import { type Span, say } from '../../../../core/text/words.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { tiersIn } from '../../../../kit/tiers.ts';
import { twistsIn } from '../../../../kit/twists.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { tally } from '../../rules/kit.ts';
import { row } from '../../rules/scale.ts';
import { crowdWords } from '../effects.ts';
import { foeText, powerText, relicText, tableOf } from './describe.ts';
import { cardLine } from './labels.ts';
import { entryLines, mapLines } from './menu.ts';
import { RULES_IN_BRIEF, termsOf } from './terms.ts';

const TYPING =
  'Type a number. In a battle, "2 a" plays card 2 at hero a, and "spite farmer" does too. "peek 2" shows what it would do. s Strikes, x sacrifices, u takes back, e ends the turn. Also: hand, map, grimoire, relics, terms, "what burn", quit.';

function grimoireLines(view: View): string[] {
  const table = tableOf(view);
  const { grimoire, resting, battle } = view.plan;
  const nameOf = (id: string): string => cardOf(table, id).name;
  const piles = { Deck: battle?.deck, Discards: battle?.discard, Resting: resting };
  return [
    ...[...tally(grimoire)].map(
      ([id, count]) => `${nameOf(id)}${count > 1 ? ` ×${count}` : ''}: ${cardLine(id, view)}`,
    ),
    ...Object.entries(piles).flatMap(([name, pile]) =>
      pile?.length ? `${name}: ${crowdWords(pile.map(nameOf).sort())}.` : [],
    ),
  ];
}

/** The knack, the tiers, the twists, the relics and the pacts that are in force, by name. */
export function powersInForce(view: View): { readonly name: string; readonly text: string }[] {
  const table = tableOf(view);
  const character = table.characters[view.character];
  return [
    { name: character.knack, text: powerText(character, table) },
    ...tiersIn(view, table.tiers).map((tier) => ({
      name: tier.name,
      text: powerText(tier, table),
    })),
    ...twistsIn(view.plan, table.twists),
    ...view.plan.relics.map((id) => ({
      name: row(table.relics, id).name,
      text: relicText(id, table),
    })),
    ...(view.plan.battle?.pacts ?? []).map((id) => {
      const { name, pact = {} } = cardOf(table, id);
      return { name, text: powerText(pact, table) };
    }),
  ];
}

/** All of them would not fit a terminal, so only those on the field are explained at once. */
function termLines(view: View): string[] {
  const terms = termsOf(view);
  const isAbout = (term: string): boolean =>
    view.plan.field.fighters.some(({ statuses }) => Object.hasOwn(statuses, term));
  const names = Object.keys(terms);
  return [
    ...names.filter(isAbout).map((term) => `${capitalised(term)}: ${terms[term]}`),
    `Type "what" and any of: ${names.sort().join(', ')}.`,
  ];
}

const PAGES: Readonly<Record<string, (view: View) => string[]>> = {
  help: () => [...RULES_IN_BRIEF, TYPING],
  look: () => [],
  map: mapLines,
  hand: (view) => (view.hand.length > 0 ? entryLines(view) : ['You hold no cards.']),
  grimoire: grimoireLines,
  relics: (view) => powersInForce(view).map(({ name, text }) => `${name}: ${text}`),
  terms: termLines,
};

export function pageOf(word: string, view: () => View): Span[] | undefined {
  if (!Object.hasOwn(PAGES, word)) return undefined;
  return row(PAGES, word)(view()).map((text) => say(text, word === 'map' ? 'caption' : 'plain'));
}

/** A term, a card, a relic or a hero, by its name or the start of it. */
export function meaningsOf(name: string, view: View): Span[] {
  const table = tableOf(view);
  const all: (readonly [string, () => string])[] = [
    ...Object.entries(termsOf(view)).map(
      ([term, text]) => [capitalised(term), () => text] as const,
    ),
    ...Object.entries(table.cards).map(
      ([id, card]) => [card.name, () => cardLine(id, view)] as const,
    ),
    ...table.pools.relics.map(
      (id) => [row(table.relics, id).name, () => relicText(id, table)] as const,
    ),
    ...table.pools.heroes.map(
      (id) => [row(table.heroes, id).name, () => foeText(row(table.heroes, id), table)] as const,
    ),
  ];
  const exact = all.filter(([each]) => each.toLowerCase() === name);
  const found =
    exact.length > 0
      ? exact
      : all.filter(([each]) => ` ${each.toLowerCase()}`.includes(` ${name}`));
  return found.slice(0, 4).map(([each, text]) => say(`${each}: ${text()}`));
}
