import * as effects from '../../src/games/traphouse/web/art/effects.ts';
import {
  HUD_ICON_IDS,
  hudIcon,
  PERK_ICON_IDS,
  perkIcon,
} from '../../src/games/traphouse/web/art/icons.ts';
import { MONSTER_KINDS, monsterFigure } from '../../src/games/traphouse/web/art/monsters.ts';
import { playerFigure } from '../../src/games/traphouse/web/art/player.ts';
import * as props from '../../src/games/traphouse/web/art/props.ts';
import { TILE, type TileSet } from '../../src/games/traphouse/web/art/tiles/tile-set.ts';
import { LOOKS, tileSet } from '../../src/games/traphouse/web/art/tiles.ts';
import * as traps from '../../src/games/traphouse/web/art/traps.ts';
import { WEAPON_IDS, weaponPicture } from '../../src/games/traphouse/web/art/weapons.ts';
import { Bitmap } from '../../src/ui/pixels/bitmap.ts';
import { noise } from '../../src/ui/pixels/patterns.ts';
import type { Gallery } from '../contact-sheet.ts';
import { palette, stand } from '../mock-room.ts';

type Entry = [name: string, picture: Bitmap];

const ROOM_COLUMNS = 13;
const ROOM_ROWS = 7;

/** Names every picture in a record of pictures and lists of pictures. */
function entries(prefix: string, record: object): Entry[] {
  return Object.entries(record).flatMap(([name, pictures]: [string, Bitmap | Bitmap[]]) =>
    [pictures].flat().map((picture, index): Entry => [`${prefix}/${name}${index}`, picture]),
  );
}

function frames(count: number, draw: (frame: number) => Bitmap): Bitmap[] {
  return Array.from({ length: count }, (_, frame) => draw(frame));
}

const PHASES = ['idle', 'warning', 'active'] as const;

const PROPS = {
  chest: [false, true].map(props.chestPicture),
  stairs: [false, true].map(props.stairsPicture),
  barrel: [false, true].map(props.barrelPicture),
  lever: [false, true].map(props.leverPicture),
  gate: (['across', 'along'] as const).map(props.gatePicture),
  torch: frames(3, props.torchPicture),
  ammo: props.ammoPicture(),
  potion: (['health', 'speed', 'stamina', 'attack', 'time'] as const).map(props.potionPicture),
};

const TRAPS = {
  spikes: PHASES.map(traps.spikesPicture),
  vent: PHASES.map(traps.ventPicture),
  flame: frames(3, traps.flamePicture),
  dartWall: (['north', 'south', 'east', 'west'] as const).flatMap((facing) =>
    [false, true].map((warning) => traps.dartWallPicture(facing, warning)),
  ),
  web: traps.webPicture(),
  mark: frames(2, traps.markPicture),
};

const EFFECTS = {
  bullet: (['light', 'heavy', 'pellet', 'tracer'] as const).map(effects.bulletPicture),
  missile: (['bone', 'web', 'fireball', 'hair', 'beam', 'dart', 'shock'] as const).map(
    effects.missilePicture,
  ),
  muzzleFlash: frames(2, effects.muzzleFlashPicture),
  casing: (['brass', 'shell'] as const).map(effects.casingPicture),
  spark: frames(3, effects.sparkPicture),
  puff: frames(4, effects.puffPicture),
  alert: effects.alertPicture(),
  crosshair: effects.crosshairPicture(),
  pointer: effects.pointerPicture(),
  scorch: effects.scorchPicture(),
  slash: ([20, 50] as const).map(effects.slashPicture),
  ward: frames(2, effects.wardPicture),
  blast: frames(6, effects.blastPicture),
};

function lineUp(room: Bitmap, pictures: readonly (Bitmap | Bitmap[])[], y: number): void {
  let left = 26;
  for (const picture of pictures.flat()) {
    stand(room, picture, left + Math.floor(picture.width / 2), y);
    left += picture.width + 3;
  }
}

function tileAt(tiles: TileSet, column: number, row: number): Bitmap | undefined {
  if (row === 0) return tiles.wallTop;
  if (row === 1) return tiles.wallFaces[[0, 1, 2, 0, 0, 3][column % 6] ?? 0];
  const variants = noise(column, row, 1) < 0.25 ? 6 : 3;
  return tiles.floors[Math.floor(noise(column, row) * variants)];
}

function bareRoom(tiles: TileSet, rows: number): Bitmap {
  const room = new Bitmap(ROOM_COLUMNS * TILE, rows * TILE);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < ROOM_COLUMNS; column++) {
      stand(room, tileAt(tiles, column, row), (column + 0.5) * TILE, (row + 1) * TILE);
    }
  }
  return room;
}

function trappedRoom(tiles: TileSet): Bitmap {
  const room = bareRoom(tiles, 10);
  const spiders = (['black-widow', 'huntsman', 'tarantula'] as const).flatMap((kind) =>
    monsterFigure(kind).idle.slice(0, 1),
  );
  for (const [index, torch] of PROPS.torch.entries()) stand(room, torch, 10 + index * 60, 36);
  for (const x of [210, 230, 250]) stand(room, props.gatePicture('across'), x, 60);
  for (const y of [80, 100, 120]) stand(room, props.gatePicture('along'), 10, y);
  lineUp(room, [props.stairsPicture(true), PROPS.chest, PROPS.potion, PROPS.ammo], 84);
  lineUp(
    room,
    [TRAPS.spikes, TRAPS.vent, traps.flamePicture(0), PROPS.barrel, traps.markPicture(0)],
    118,
  );
  lineUp(room, [EFFECTS.bullet, EFFECTS.missile, EFFECTS.crosshair, EFFECTS.alert], 142);
  lineUp(room, [spiders, TRAPS.web, EFFECTS.scorch, traps.dartWallPicture('west', false)], 194);
  return room;
}

function mockRoom(tiles: TileSet, monsters: typeof MONSTER_KINDS): Bitmap {
  const room = bareRoom(tiles, ROOM_ROWS);
  for (const [index, decal] of tiles.decals.entries()) stand(room, decal, 25 + index * 50, 135);
  for (const [index, cover] of tiles.cover.entries()) stand(room, cover, 30 + index * 40, 80);
  stand(room, playerFigure().idle[0], 25, 115);
  stand(room, weaponPicture('m1911').picture, 32, 113);
  for (const [index, kind] of monsters.entries()) {
    stand(room, monsterFigure(kind).idle[0]?.mirrored(), 75 + index * 48, 118);
    if (kind === 'demon') stand(room, effects.wardPicture(0), 75 + index * 48, 123);
  }
  return room;
}

const rooms = LOOKS.map((look, place): Entry => {
  const monsters = MONSTER_KINDS.filter((_, index) => index % LOOKS.length === place);
  return [`room/${look}`, mockRoom(tileSet(look), monsters)];
});

export const gallery: Gallery = {
  palette,
  pictures: Object.fromEntries([
    ...entries('player', playerFigure()),
    ...MONSTER_KINDS.flatMap((kind) => entries(kind, monsterFigure(kind))),
    ...WEAPON_IDS.map((id): Entry => [`weapon/${id}`, weaponPicture(id).picture]),
    ...LOOKS.flatMap((look) => entries(`tiles/${look}`, tileSet(look))),
    ...entries('prop', PROPS),
    ...entries('trap', TRAPS),
    ...entries('effect', EFFECTS),
    ...HUD_ICON_IDS.map((id): Entry => [`icon/${id}`, hudIcon(id)]),
    ...PERK_ICON_IDS.map((id): Entry => [`icon/perk/${id}`, perkIcon(id)]),
    ...rooms,
    ...LOOKS.map((look): Entry => [`room/trapped/${look}`, trappedRoom(tileSet(look))]),
  ]),
};
