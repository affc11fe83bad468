import type { Direction } from '../../../../kit/directions.ts';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { remembered, toCanvas } from '../../../../ui/pixels/canvas.ts';
import { bedrockPicture, cellPicture, shadePicture } from '../art/cells.ts';
import * as features from '../art/features.ts';
import * as figures from '../art/figures.ts';
import { PALETTE } from '../art/palette.ts';

function sprite<Keys extends (string | number)[]>(
  draw: (...keys: Keys) => Bitmap,
): (...keys: Keys) => HTMLCanvasElement {
  return remembered((...keys: Keys) => toCanvas(draw(...keys), PALETTE));
}

export const sprites = {
  cell: sprite((variant: number, ...exits: Direction[]) => cellPicture(exits, variant)),
  bedrock: sprite(bedrockPicture),
  shade: sprite(shadePicture),
  pit: sprite(features.pitPicture),
  exit: sprite(features.exitPicture),
  camp: sprite(features.campPicture),
  stench: sprite(features.stenchPicture),
  breeze: sprite(features.breezePicture),
  gem: sprite(features.gemPicture),
  arrow: sprite(features.arrowPicture),
  quiver: sprite(features.quiverPicture),
  burst: sprite(features.burstPicture),
  hero: sprite(figures.heroPicture),
  otyugh: sprite(figures.otyughPicture),
  thief: sprite(figures.thiefPicture),
  shadow: sprite(figures.shadowPicture),
  grave: sprite(figures.gravePicture),
};
