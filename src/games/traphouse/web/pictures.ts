import { keysOf } from '../../../kit/lookup.ts';
import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import type { MissileKind } from '../content/attacks.ts';
import type { GadgetId } from '../content/campaign/gadgets.ts';
import type { CharacterId } from '../content/campaign/hunters.ts';
import type { LootId, WeaponId } from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import type { Look } from '../content/pools.ts';
import { isBlade, isGadget, isGun, isPerk, isPotion, RECORDS } from '../content/records.ts';
import type { TrapPhase } from '../rules/trap-timing.ts';
import { badgeOf } from '../text/party.ts';
import { GADGET_PICTURES } from './art/campaign/gadgets.ts';
import { groundPicture, HAZARD_PICTURES, poolPicture } from './art/campaign/hazards.ts';
import { HUNTER_FIGURES } from './art/campaign/hunters.ts';
import { PROP_PICTURES, SKILL_PICTURES } from './art/campaign/props.ts';
import { MISSILE_PICTURES, SHOT_PICTURES } from './art/campaign/shots.ts';
import { figuresPicture } from './art/digits.ts';
import * as effects from './art/effects.ts';
import type { Figure } from './art/figure.ts';
import { hudIcon, perkIcon } from './art/icons.ts';
import { MONSTER_KINDS, monsterFigure } from './art/monsters.ts';
import { badgePicture, plaquePicture } from './art/party.ts';
import { playerFigure } from './art/player.ts';
import * as props from './art/props.ts';
import type { TileSet } from './art/tiles/tile-set.ts';
import { LOOKS, tileSet } from './art/tiles.ts';
import * as traps from './art/traps.ts';
import { WEAPON_IDS, weaponPicture } from './art/weapons.ts';
import { packOf, packWith } from './wings/wings.ts';

/** The width of one pixel of art, in the pixels that the rules measure by. */
export const ART_PIXEL = 2;

function lootPicture(id: LootId): Bitmap {
  if (isGun(id, RECORDS) || isBlade(id, RECORDS)) return weaponOf(id).picture;
  if (isPotion(id, RECORDS)) return props.potionPicture(id);
  if (isGadget(id, RECORDS)) return GADGET_PICTURES[id](false);
  if (isPerk(id, RECORDS)) return perkIcon(id);
  if (id === 'heart' || id === 'key') return PROP_PICTURES[id]();
  return id === 'refill' ? props.ammoPicture().outlined('y') : props.ammoPicture();
}

function isAmong<Id extends string>(ids: readonly Id[], id: string): id is Id {
  return ids.some((each) => each === id);
}

/** A shot that nobody holds has no picture of its own gun. */
function weaponOf(id: WeaponId): ReturnType<typeof weaponPicture> {
  return weaponPicture(isAmong(WEAPON_IDS, id) ? id : 'm1911');
}

function figureOf(kind: MonsterKind): Figure {
  const figure = isAmong(MONSTER_KINDS, kind)
    ? monsterFigure(kind)
    : packWith(kind)?.figures[kind]?.();
  if (!figure) throw new Error(`The wing of the ${kind} has not been fetched.`);
  return figure;
}

function tilesOf(look: Look): TileSet {
  const tiles = isAmong(LOOKS, look) ? tileSet(look) : packOf(look)?.tiles?.();
  if (!tiles) throw new Error(`The ${look} has not been fetched.`);
  return tiles;
}

export type ShotLook = Parameters<typeof effects.bulletPicture>[0] | keyof typeof SHOT_PICTURES;

/** Every picture, painted when it is first asked for. */
export const pictures = {
  player: remembered((id: CharacterId) => (id === 'rook' ? playerFigure() : HUNTER_FIGURES[id]())),
  badge: remembered((seat: number, size: 'large' | 'small') => badgePicture(badgeOf(seat), size)),
  plaque: remembered((seat: number) => plaquePicture(badgeOf(seat))),
  monster: remembered(figureOf),
  weapon: remembered(weaponOf),
  loot: remembered(lootPicture),
  tiles: remembered(tilesOf),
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
  bullet: remembered((look: ShotLook) =>
    isAmong(keysOf(SHOT_PICTURES), look) ? SHOT_PICTURES[look]() : effects.bulletPicture(look),
  ),
  missile: remembered((kind: MissileKind) =>
    isAmong(keysOf(MISSILE_PICTURES), kind)
      ? MISSILE_PICTURES[kind]()
      : effects.missilePicture(kind),
  ),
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
  hazard: remembered((kind: keyof typeof HAZARD_PICTURES, phase: TrapPhase) =>
    HAZARD_PICTURES[kind](phase),
  ),
  ground: remembered(groundPicture),
  pool: remembered(poolPicture),
  gadget: remembered((id: GadgetId, isSprung: boolean) => GADGET_PICTURES[id](isSprung)),
  prop: remembered((id: keyof typeof PROP_PICTURES) => PROP_PICTURES[id]()),
  skill: remembered((id: keyof typeof SKILL_PICTURES) => SKILL_PICTURES[id]()),
  figures: remembered(figuresPicture),
};
