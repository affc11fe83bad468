import type { Preferences } from '../../../../core/storage/preferences.ts';
import { wantsContrast } from '../../../../ui/appearance.ts';
import { preferences } from '../../../../ui/preferences.ts';
import { governor } from './governor.ts';

interface Quality {
  readonly hasDarkness: boolean;
  /** Whether lights tint what is round them. */
  readonly hasGlow: boolean;
  readonly mostLitter: number;
  readonly mostSparks: number;
}

const QUALITIES: Readonly<Record<Preferences['quality'], Quality>> = {
  high: { hasDarkness: true, hasGlow: true, mostLitter: 160, mostSparks: 220 },
  medium: { hasDarkness: true, hasGlow: false, mostLitter: 60, mostSparks: 90 },
  low: { hasDarkness: false, hasGlow: false, mostLitter: 15, mostSparks: 30 },
};

/** Darkness and tints lower the contrast, so they give way to that setting too. */
export function quality(): Quality {
  const chosen = QUALITIES[governor.allowed(preferences.peek().quality)];
  return wantsContrast() ? { ...chosen, hasDarkness: false, hasGlow: false } : chosen;
}
