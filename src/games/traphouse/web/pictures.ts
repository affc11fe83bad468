import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { isBlade, isGun, isPotion, RECORDS } from '../content/records.ts';
import type { LootId } from '../content/tuning.ts';
import * as effects from './art/effects.ts';
import { hudIcon, perkIcon } from './art/icons.ts';
import { monsterFigure } from './art/monsters.ts';
import { playerFigure } from './art/player.ts';
import * as props from './art/props.ts';
import { tileSet } from './art/tiles.ts';
import * as traps from './art/traps.ts';
import { weaponPicture } from './art/weapons.ts';

/** The width of one pixel of art, in the pixels that the rules measure by. */
export const ART_PIXEL = 2;

function lootPicture(id: LootId): Bitmap {
  if (isGun(id, RECORDS) || isBlade(id, RECORDS)) return weaponPicture(id).picture;
  if (isPotion(id, RECORDS)) return props.potionPicture(id);
  return id === 'refill' ? props.ammoPicture().outlined('y') : props.ammoPicture();
}

/** Every picture, painted when it is first asked for. */
export const pictures = {
  player: remembered(playerFigure),
  monster: remembered(monsterFigure),
  weapon: remembered(weaponPicture),
  loot: remembered(lootPicture),
  tiles: remembered(tileSet),
  chest: remembered(props.chestPicture),
  stairs: remembered(props.stairsPicture),
  barrel: remembered(props.barrelPicture),
  lever: remembered(props.leverPicture),
  gate: remembered(props.gatePicture),
  torch: remembered(props.torchPicture),
  spikes: remembered(traps.spikesPicture),
  vent: remembered(traps.ventPicture),
  flame: remembered(traps.flamePicture),
  dartWall: remembered(traps.dartWallPicture),
  web: remembered(traps.webPicture),
  mark: remembered(traps.markPicture),
  bullet: remembered(effects.bulletPicture),
  missile: remembered(effects.missilePicture),
  muzzleFlash: remembered(effects.muzzleFlashPicture),
  casing: remembered(effects.casingPicture),
  slash: remembered(effects.slashPicture),
  spark: remembered(effects.sparkPicture),
  puff: remembered(effects.puffPicture),
  blast: remembered(effects.blastPicture),
  scorch: remembered(effects.scorchPicture),
  ward: remembered(effects.wardPicture),
  alert: remembered(effects.alertPicture),
  crosshair: remembered(effects.crosshairPicture),
  pointer: remembered(effects.pointerPicture),
  icon: remembered(hudIcon),
  perk: remembered(perkIcon),
};
