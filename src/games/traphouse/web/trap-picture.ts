import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import type { TrapKind } from '../content/ids.ts';
import { pictures } from './pictures.ts';

/** A trap of the house, as it looks when it is sprung. */
export function trapPicture(kind: TrapKind): Bitmap {
  if (kind === 'spikes' || kind === 'vent') return pictures[kind]('active');
  if (kind === 'pit' || kind === 'oil') return pictures.ground(kind, 0b1111);
  if (kind === 'dart') return pictures.dartWall('south', true);
  return kind === 'barrel' ? pictures.barrel(false) : pictures.hazard(kind, 'active');
}
