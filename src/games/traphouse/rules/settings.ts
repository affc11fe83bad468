import type { Twisted } from '../../../kit/twists.ts';
import type { GadgetId } from '../content/campaign/gadgets.ts';
import type { CharacterId } from '../content/campaign/hunters.ts';
import type { TrapKind, WeaponId } from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';

export const MODES = ['run', 'easy', 'range'] as const;

export type Mode = (typeof MODES)[number] | 'campaign';

export interface RangeOptions {
  readonly mode: 'range';
  readonly weapon: WeaponId;
  readonly targets: readonly MonsterKind[];
  readonly traps?: readonly (TrapKind | GadgetId)[];
}

/** A hunter alone has no `players`, so that his options, tables and links are those of the release. */
interface EndlessOptions {
  readonly mode: 'run' | 'easy';
  readonly players?: number;
}

export interface CampaignOptions extends Twisted {
  readonly mode: 'campaign';
  readonly players?: number;
  readonly character: CharacterId;
  /** The characters of the other seats, in order. */
  readonly friends?: readonly CharacterId[];
  readonly tier: number;
  readonly assist: boolean;
}

export type Options = EndlessOptions | RangeOptions | CampaignOptions;

/** Whether damage is halved, and a floor can be begun again. */
export function isGentle({ mode, assist }: { mode: Mode; assist?: boolean }): boolean {
  return mode === 'easy' || assist === true;
}

export function partySize(options: Options): number {
  return ('players' in options && options.players) || 1;
}
