import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { gemPicture, pitPicture, quiverPicture } from './features.ts';
import { otyughPicture, shadowPicture, thiefPicture } from './figures.ts';

/** By the ids of the content list. */
export const PORTRAITS: Readonly<Record<string, () => Bitmap>> = {
  otyugh: () => otyughPicture('unhurt', 0),
  thief: () => thiefPicture(0),
  shadow: () => shadowPicture(0),
  pit: pitPicture,
  arrow: quiverPicture,
  ruby: () => gemPicture('ruby'),
  emerald: () => gemPicture('emerald'),
  diamond: () => gemPicture('diamond'),
};
