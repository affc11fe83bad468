import type { Tune } from '../../../../ui/sound/note.ts';
import type { MonsterKind } from '../../content/kinds.ts';
import type { Figure } from '../art/figure.ts';
import type { TileSet } from '../art/tiles/tile-set.ts';
import type { MonsterSounds } from '../sound/throats.ts';

/** The art and sound that one wing adds to what the endless game has. */
export interface WingPack {
  readonly figures: Readonly<Partial<Record<MonsterKind, () => Figure>>>;
  readonly voices: Readonly<Partial<Record<MonsterKind, MonsterSounds>>>;
  readonly tiles?: () => TileSet;
  readonly tune?: Tune;
  readonly bossTune?: Tune;
  readonly ambient?: Tune;
}
