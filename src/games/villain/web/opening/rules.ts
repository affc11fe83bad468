// The only part of the opening page that needs the campaign's rules, and so is fetched by itself.

import { newestEdition, tuningFor } from '../../../../core/sim/editions.ts';
import { game } from '../../campaign.ts';
import type { CharacterId } from '../../content/campaign/roster.ts';
import { powerText } from '../../text/campaign/describe.ts';

const options = game.options({});
const table = tuningFor(game, newestEdition(game, options), options);

export function knackWords(id: CharacterId): string {
  const character = table.characters[id];
  return `${character.knack}. ${powerText(character, table)}`;
}

export function tierWords(tier: number): string {
  if (tier === 0) return 'The march with no added rule.';
  return `${powerText(table.tiers[tier] ?? {}, table)}${tier > 1 ? ' All lower tiers hold too.' : ''}`;
}
