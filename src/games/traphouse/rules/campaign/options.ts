import { Misuse } from '../../../../core/base/problems.ts';
import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { booleanOption, onlyOptions, wordOption } from '../../../../core/sim/options.ts';
import { at, keysOf } from '../../../../kit/lookup.ts';
import { tierOption } from '../../../../kit/tiers.ts';
import { twistsOption } from '../../../../kit/twists.ts';
import type { CharacterId } from '../../content/campaign/hunters.ts';
import { CHARACTERS } from '../../content/campaign/hunters.ts';
import { TIERS } from '../../content/campaign/tiers.ts';
import { TWISTS } from '../../content/campaign/twists.ts';
import { listOf, partyOption } from '../options.ts';
import type { CampaignOptions } from '../settings.ts';

const CAST = keysOf(CHARACTERS);

/** Those who are not named are whoever is not in the party yet. */
function friendsOf(first: CharacterId, players: number, asked: unknown): CharacterId[] {
  const friends = listOf(asked ?? []).map((name) => wordOption('friends', name, CAST));
  if (friends.length >= players)
    throw new Misuse('--friends names too many. Give --players too, which counts every hunter.');
  while (friends.length < players - 1) friends.push(spareCharacter([first, ...friends]));
  return friends;
}

function spareCharacter(taken: readonly CharacterId[]): CharacterId {
  return at(
    CAST.filter((id) => !taken.includes(id)),
    0,
  );
}

export function options(asked: AskedOptions): CampaignOptions {
  onlyOptions(asked, ['mode', 'character', 'tier', 'assist', 'players', 'friends', 'twists']);
  const character = wordOption('character', asked.character ?? 'rook', CAST);
  const { players } = partyOption(asked);
  const friends = friendsOf(character, players ?? 1, asked.friends);
  return {
    mode: wordOption('mode', asked.mode ?? 'campaign', ['campaign']),
    character,
    tier: tierOption(asked.tier, TIERS),
    assist: booleanOption('assist', asked.assist ?? false),
    ...(players && { players, friends }),
    ...twistsOption(asked.twists, TWISTS),
  };
}
