import { CELL, cellPicture, shadePicture } from '../../src/games/labyrinth/web/art/cells.ts';
import { duelBackdrop, fighterPicture } from '../../src/games/labyrinth/web/art/duel.ts';
import {
  arrowPicture,
  breezePicture,
  burstPicture,
  campPicture,
  exitPicture,
  gemPicture,
  pitPicture,
  quiverPicture,
  stenchPicture,
} from '../../src/games/labyrinth/web/art/features.ts';
import {
  gravePicture,
  heroPicture,
  otyughPicture,
  shadowPicture,
  thiefPicture,
} from '../../src/games/labyrinth/web/art/figures.ts';
import { PALETTE } from '../../src/games/labyrinth/web/art/palette.ts';
import { DIRECTIONS } from '../../src/kit/directions.ts';
import { Bitmap, paint } from '../../src/ui/pixels/bitmap.ts';
import type { Gallery } from '../contact-sheet.ts';

/** Each cell is the initials of its exits. Capitals are the ways into an unexplored cell. */
const MAZE = [
  'e sew ew sw se sew W',
  'se nsew sw nse nsew nw s',
  'ns n ne nsw ne sew nw',
  'ne ew w N - ne W',
];

const CONTENTS: [row: number, col: number, layers: Bitmap[]][] = [
  [0, 0, [campPicture()]],
  [0, 1, [breezePicture(0), quiverPicture()]],
  [0, 2, [arrowPicture()]],
  [0, 3, [stenchPicture('faint', 0)]],
  [0, 5, [shadowPicture(0)]],
  [1, 1, [pitPicture()]],
  [1, 2, [breezePicture(1)]],
  [1, 3, [stenchPicture('strong', 0), breezePicture(2), heroPicture(0)]],
  [1, 4, [stenchPicture('strong', 1), otyughPicture('unhurt', 0)]],
  [1, 5, [stenchPicture('strong', 2)]],
  [1, 6, [exitPicture()]],
  [2, 0, [thiefPicture(0)]],
  [2, 1, [gemPicture('diamond')]],
  [2, 3, [stenchPicture('faint', 1), gemPicture('emerald')]],
  [2, 5, [otyughPicture('dead', 0)]],
  [3, 0, [heroPicture(1)]],
  [3, 2, [gravePicture()]],
];

function maze(): Bitmap {
  const picture = paint(7 * CELL, MAZE.length * CELL, 'k');
  MAZE.forEach((line, row) => {
    line.split(' ').forEach((cell, col) => {
      const exits = DIRECTIONS.filter((side) => cell.toLowerCase().includes(side.charAt(0)));
      if (exits.length === 0) return;
      const explored = cell === cell.toLowerCase();
      const layers = explored ? [cellPicture(exits, (row * 3 + col) % 4)] : exits.map(shadePicture);
      for (const layer of layers) picture.stamp(layer, col * CELL, row * CELL);
    });
  });
  for (const [row, col, layers] of CONTENTS) {
    for (const layer of layers) lay(picture, layer, (col + 0.5) * CELL, (row + 0.5) * CELL);
  }
  return picture;
}

const palette: Record<string, string> = { ...PALETTE };
const blends = new Map<string, string>();

/** A bitmap holds one colour a pixel, so each mixture that a canvas would make joins the palette. */
function blend(under: string, over: string): string {
  const [top, bottom] = [palette[over], palette[under]];
  if (top?.length !== 9 || !bottom) return over;
  const byte = (hex: string, start: number): number =>
    Number.parseInt(hex.slice(start, start + 2), 16);
  const share = byte(top, 7) / 255;
  const mixed = [1, 3, 5].map((start) =>
    Math.round(byte(top, start) * share + byte(bottom, start) * (1 - share)),
  );
  const key = blends.get(under + over) ?? String.fromCharCode(0x100 + blends.size);
  blends.set(under + over, key);
  palette[key] = `#${mixed.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  return key;
}

function lay(on: Bitmap, layer: Bitmap, centreX: number, centreY: number): Bitmap {
  const [left, top] = [centreX - (layer.width >> 1), centreY - (layer.height >> 1)];
  return on.rect(left, top, layer.width, layer.height, (x, y) =>
    blend(on.at(x, y), layer.at(x - left, y - top)),
  );
}

function inCave(layer: Bitmap): Bitmap {
  return lay(
    paint(CELL, CELL, 'k').stamp(cellPicture(['west'], 1), 0, 0),
    layer,
    CELL / 2,
    CELL / 2,
  );
}

const whole = maze();
const pictures: Record<string, Bitmap> = {
  maze: whole,
  'maze-small': new Bitmap(149, 85).rect(0, 0, 149, 85, (x, y) => whole.at(x * 3, y * 3)),
};
for (const frame of [0, 1, 2, 3]) {
  pictures[`air-faint-${frame}`] = inCave(stenchPicture('faint', frame));
  pictures[`air-strong-${frame}`] = inCave(stenchPicture('strong', frame));
  pictures[`air-breeze-${frame}`] = inCave(breezePicture(frame));
}
for (const frame of [0, 1]) {
  pictures[`figure-hero-${frame}`] = heroPicture(frame);
  pictures[`figure-thief-${frame}`] = thiefPicture(frame);
  pictures[`figure-shadow-${frame}`] = shadowPicture(frame);
  pictures[`figure-otyugh-${frame}`] = otyughPicture('unhurt', frame);
}
pictures['figure-wounded'] = otyughPicture('wounded', 0);
pictures['figure-dead'] = otyughPicture('dead', 0);
pictures['figure-grave'] = gravePicture();
for (const kind of ['ruby', 'emerald', 'diamond'] as const)
  pictures[`thing-${kind}`] = gemPicture(kind);
pictures['thing-arrow'] = arrowPicture();
pictures['thing-quiver'] = quiverPicture();
for (const frame of [0, 1, 2]) pictures[`thing-burst-${frame}`] = burstPicture(frame);
pictures.duel = lay(
  lay(duelBackdrop(), fighterPicture('hero', 'punch'), 58, 42),
  fighterPicture('shadow', 'ready'),
  104,
  42,
);
for (const who of ['hero', 'shadow'] as const) {
  for (const pose of ['ready', 'punch', 'kick', 'dash', 'evade', 'down'] as const) {
    pictures[`duel-${who}-${pose}`] = fighterPicture(who, pose);
  }
}

export const gallery: Gallery = { palette, pictures };
