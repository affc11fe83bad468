import type { Bitmap } from '../../../../../ui/pixels/bitmap.ts';
import { type Drawing, Puppet } from '../figures/puppet.ts';
import { FIGURE_IDS, figurePicture, finished } from '../figures.ts';
import * as beasts from './beasts.ts';
import * as elites from './elites.ts';
import * as heroes from './heroes.ts';
import { lamplighter } from './lamplighter.ts';
import * as places from './places.ts';
import * as villains from './villains.ts';

interface Troupe {
  readonly drawings: Readonly<Record<string, Drawing>>;
  readonly size: readonly [width: number, height: number];
  readonly facesLeft: boolean;
}

const TROUPES: readonly Troupe[] = [
  { drawings: { ...villains, ...beasts }, size: [38, 42], facesLeft: false },
  { drawings: { ...heroes }, size: [38, 42], facesLeft: true },
  { drawings: { ...elites }, size: [46, 50], facesLeft: true },
  { drawings: { lamplighter }, size: [54, 58], facesLeft: true },
  { drawings: { ...places }, size: [54, 58], facesLeft: false },
];

export type CampaignFigureId =
  | keyof (typeof villains & typeof beasts & typeof heroes & typeof elites & typeof places)
  | 'lamplighter';

export const CAMPAIGN_FIGURE_IDS = TROUPES.flatMap(({ drawings }) =>
  Object.keys(drawings),
) as CampaignFigureId[];

/** Any figure, of the campaign or of the raids. The outline adds 2 to the size of its troupe. */
export function campaignFigurePicture(id: string): Bitmap {
  for (const { drawings, size, facesLeft } of TROUPES) {
    const draw = Object.hasOwn(drawings, id) && drawings[id];
    if (!draw) continue;
    const picture = finished(draw(new Puppet(...size)));
    return facesLeft ? picture.mirrored() : picture;
  }
  const known = FIGURE_IDS.find((each) => each === id);
  if (!known) throw new Error(`There is no figure "${id}".`);
  return figurePicture(known);
}
