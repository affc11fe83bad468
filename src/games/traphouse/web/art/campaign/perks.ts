import { ARMS_PERKS } from './perks-arms.ts';
import { CURSE_PERKS } from './perks-curses.ts';
import { HUNTER_PERKS } from './perks-hunter.ts';
import { TRAP_PERKS } from './perks-traps.ts';

/** Each drawing fits 16 x 16 before it gains its outline. */
export const CAMPAIGN_PERKS = { ...ARMS_PERKS, ...TRAP_PERKS, ...HUNTER_PERKS, ...CURSE_PERKS };
