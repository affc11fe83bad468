import type { Content, Listing } from '../../../../core/text/content.ts';
import { tierListings } from '../../../../kit/tiers.ts';
import { twistListings } from '../../../../kit/twists.ts';
import { PLUS, type Table } from '../../content/campaign/table.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { row } from '../../rules/scale.ts';
import { crowdWords } from '../effects.ts';
import { deedsWords } from './deeds.ts';
import { cardText, foeText, powerText, relicText } from './describe.ts';

function cards(table: Table): Listing[] {
  const costed = (id: string): string => `${cardOf(table, id).cost} mana. ${cardText(id, table)}`;
  return Object.entries(table.cards)
    .filter(([id]) => !id.endsWith(PLUS))
    .map(([id, { name, rarity, kind }]) => ({
      kind: rarity === 'spared' ? 'ally' : rarity === 'token' ? 'token' : 'card',
      id,
      name,
      text: `A ${rarity} ${kind}, ${costed(id)}${rarity === 'token' ? '' : ` Improved: ${costed(id + PLUS)}`}`.replace(
        'A un',
        'An un',
      ),
    }));
}

export const content: Content<Campaign> = {
  list: (table): Listing[] => [
    ...Object.entries(table.characters).map(([id, character]) => ({
      kind: 'character',
      id,
      name: character.name,
      text: `${character.health} health. ${character.knack}: ${powerText(character, table)} Begins with ${crowdWords(character.grimoire.map((card) => cardOf(table, card).name))}.`,
    })),
    ...cards(table),
    ...table.pools.relics.map((id) => ({
      kind: 'relic',
      id,
      name: row(table.relics, id).name,
      text: relicText(id, table),
    })),
    ...table.pools.heroes.map((id) => {
      const hero = row(table.heroes, id);
      const text = `${hero.rank === 'elite' ? 'An elite. ' : ''}${foeText(hero, table)}`;
      return { kind: hero.rank === 'boss' ? 'boss' : 'enemy', id, name: hero.name, text };
    }),
    ...table.pools.events.map((id) => {
      const { name, answers, needs } = row(table.events, id);
      const text = answers
        .map(({ label, effects }) => `${label}: ${deedsWords(effects, table)}.`)
        .join(' ');
      return {
        kind: 'event',
        id,
        name,
        text: `${needs ? 'It follows from earlier choices. ' : ''}${text}`,
      };
    }),
    ...tierListings(table.tiers, (tier) => powerText(tier, table) || 'No added rule.'),
    ...twistListings(table.twists),
  ],
};
