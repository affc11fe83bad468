import { at } from '../../../../kit/lookup.ts';
import { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import { bulletPicture, missilePicture, muzzleFlashPicture, sparkPicture } from './effects.ts';
import { monsterFigure } from './monsters.ts';
import { playerFigure } from './player.ts';
import { barrelPicture, chestPicture, torchPicture } from './props.ts';
import { TILE } from './tiles/tile-set.ts';
import { tileSet } from './tiles.ts';
import { spikesPicture } from './traps.ts';
import { weaponPicture } from './weapons.ts';

const COLS = 10;
const ROWS = 6;

/** A last stand in the manor, put together from the game's own sprites. */
export function titlePicture(): Bitmap {
  const { floors, wallFaces, cover } = tileSet('manor');
  const scene = new Bitmap(COLS * TILE, ROWS * TILE);
  const stand = (picture: Bitmap, x: number, foot: number): Bitmap =>
    scene.stamp(picture, x - (picture.width >> 1), foot - picture.height);
  const hang = (picture: Bitmap, x: number, y: number): Bitmap =>
    stand(picture, x, y + (picture.height >> 1));

  for (let tile = 0; tile < COLS * ROWS; tile++) {
    const [col, row] = [tile % COLS, Math.floor(tile / COLS)];
    const set = row === 0 ? wallFaces : floors;
    scene.stamp(
      at(set, Math.floor(noise(col, row, 3) * (row === 0 ? set.length : 3))),
      col * TILE,
      row * TILE,
    );
  }
  for (const col of [3, 4]) scene.stamp(spikesPicture('active'), col * TILE, 5 * TILE);
  for (const x of [40, 100]) hang(torchPicture(0), x, 8);
  stand(at(cover, 0), 12, 36);
  stand(chestPicture(false), 68, 38);
  stand(monsterFigure('demon').windUp.mirrored(), 164, 66);
  stand(monsterFigure('zombie').windUp.mirrored(), 114, 54);
  stand(monsterFigure('skeleton').windUp.mirrored(), 112, 86);
  stand(monsterFigure('skeleton').remains, 84, 92);
  stand(monsterFigure('giant').windUp.mirrored(), 178, 114);
  stand(monsterFigure('black-widow').strike.mirrored(), 134, 110);
  stand(barrelPicture(false), 16, 112);
  stand(at(playerFigure().walk, 0), 34, 80);
  hang(weaponPicture('ak47').picture, 45, 74);
  hang(muzzleFlashPicture(0), 64, 72);
  for (const x of [80, 95]) hang(bulletPicture('heavy'), x, 72);
  hang(sparkPicture(1), 107, 72);
  hang(missilePicture('fireball').mirrored(), 88, 50);
  return scene;
}
