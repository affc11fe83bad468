// How each hunter of a party is told from the rest.

import { at, keysOf } from '../../../kit/lookup.ts';
import { CHARACTERS } from '../content/campaign/hunters.ts';
import type { PlayerView } from '../rules/view-types.ts';
import { badgeOf } from '../text/party.ts';
import { PALETTE } from './art/palette.ts';
import { BADGE_DRAWINGS } from './art/party.ts';
import type { PlayerFigure } from './art/player.ts';
import { pictures } from './pictures.ts';

/** As a character of the palette. */
export function inkOf(seat: number): string {
  return BADGE_DRAWINGS[badgeOf(seat)].colour;
}

export function colourOf(seat: number): string {
  return PALETTE[inkOf(seat)] ?? '';
}

/** In the endless game hunters have no character, and each seat borrows the look of one. */
export function figureOf({
  seat,
  character,
}: Pick<PlayerView, 'seat' | 'character'>): PlayerFigure {
  return pictures.player(character ?? at(keysOf(CHARACTERS), seat));
}
