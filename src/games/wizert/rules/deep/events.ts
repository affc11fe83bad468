import type { Direction } from '../../../../kit/directions.ts';
import type { Charm } from '../../content/deep/charms.ts';
import type { FoeId, Traits } from '../../content/deep/foe.ts';
import type { Noise, PotionId } from '../../content/deep/potions.ts';
import type { Casting, Craft, Effect, SpellId } from '../../content/deep/spells.ts';
import type { Bane, Lesson, Scene } from './types.ts';

/** Something small that happens to a foe, or that it does. Some have an `amount`. */
export type Hap =
  | 'broken'
  | 'staggered'
  | 'frozen'
  | 'unfrozen'
  | 'hurried'
  | 'turned'
  | 'exposed'
  | 'dazed'
  | 'beguiled'
  | 'soothed'
  | 'baffled'
  | 'walled'
  | 'stung'
  | 'healed'
  | 'roused'
  | 'drained'
  | 'pilfered'
  | 'summoned'
  | 'angered'
  | 'burst'
  | 'rose'
  | 'cornered';

export type Source = 'staff' | 'fire' | 'spell' | 'sting' | 'charm' | 'rebound' | 'friend';

export type Stat = 'hp' | 'mp' | 'maxHp' | 'maxMp' | 'keys' | 'whet' | 'ward' | 'alarm';

interface OfFoe {
  readonly foe: FoeId;
  readonly name: string;
}

export interface SpellFacts extends Casting {
  readonly id: SpellId;
  readonly name: string;
  readonly isHoned: boolean;
}

export interface Summary {
  readonly isWon: boolean;
  readonly floor: number;
  readonly floorName: string;
  readonly bane: (Bane & { readonly name: string }) | null;
  readonly mp: number;
  readonly potions: number;
  readonly felled: number;
  readonly spells: readonly string[];
  readonly score: number;
}

export type Event =
  | {
      readonly kind: 'descended';
      readonly floor: number;
      readonly name: string;
      readonly hp: number;
      readonly alarm: number;
      readonly girth: number;
      readonly boss: string | null;
      readonly isMpKept?: true;
    }
  | {
      readonly kind: 'entered';
      readonly scene: Scene;
      readonly door: Direction | null;
      readonly isNew: boolean;
      readonly steps: number;
    }
  | {
      readonly kind: 'met';
      readonly foe: FoeId;
      readonly record: Traits;
      readonly isBoss: boolean;
      readonly count: number;
      readonly isNew: boolean;
      readonly disguise: string | null;
      readonly cameBy: Direction | null;
    }
  | { readonly kind: 'cast'; readonly spell: SpellId; readonly name: string; readonly cost: number }
  | { readonly kind: 'crafted'; readonly craft: Craft | 'lullAll' | 'unlockAll' | 'nameAll' }
  | {
      readonly kind:
        | 'braced'
        | 'fled'
        | 'unlocked'
        | 'woke'
        | 'tiptoed'
        | 'wasted'
        | 'halted'
        | 'creaked';
    }
  | ({
      readonly kind: 'hurt';
      readonly by: Source;
      readonly damage: number;
      readonly hp: number;
    } & OfFoe)
  | ({ readonly kind: 'befell'; readonly hap: Hap; readonly amount: number } & OfFoe)
  | ({ readonly kind: 'chanted'; readonly chant: string } & OfFoe)
  | ({ readonly kind: 'felled'; readonly falls: string } & OfFoe)
  | ({
      readonly kind: 'struck';
      readonly blow: string;
      readonly damage: number;
      readonly stopped: number;
    } & OfFoe)
  | { readonly kind: 'changed'; readonly stat: Stat; readonly by: number }
  | {
      readonly kind: 'found';
      readonly noise: Noise;
      readonly name: string | null;
      readonly isTaken: boolean;
    }
  | {
      readonly kind: 'drank' | 'threw' | 'studied';
      readonly noise: Noise;
      readonly potion: PotionId;
      readonly name: string;
      readonly effects: readonly Effect[];
      readonly isNew: boolean;
    }
  | { readonly kind: 'bargained'; readonly scene: Scene; readonly tale: string }
  | { readonly kind: 'learned' | 'honed' | 'forgot'; readonly spell: SpellFacts }
  | { readonly kind: 'charmed'; readonly charm: Charm }
  | { readonly kind: 'lesson'; readonly lesson: Lesson }
  | ({ readonly kind: 'ended' } & Summary);
