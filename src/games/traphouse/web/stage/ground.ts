import type { Texture } from 'pixi.js';
import { at } from '../../../../kit/lookup.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import type { Look } from '../../content/pools.ts';
import { TILE } from '../../content/units.ts';
import type { Area, Point } from '../../rules/geometry.ts';
import { TILES } from '../../rules/tiles.ts';
import type { View } from '../../rules/view-types.ts';
import { ART_PIXEL, pictures } from '../pictures.ts';
import { cycle, type Frame } from './frame.ts';
import { blankCanvas, canvasOf, textureFrom } from './textures.ts';

const SIDE = TILE / ART_PIXEL;
const TORCH_EVERY = 4;
const RIMS: Readonly<Record<Look, string>> = {
  manor: '#6b4a5e',
  crypt: '#4f7078',
  cistern: '#3f62a0',
  furnace: '#7a4438',
  works: '#8a6a2c',
};
const FIRELIGHT: Readonly<Record<Look, string>> = {
  manor: '#ffa040',
  crypt: '#ffc070',
  cistern: '#70d0ff',
  furnace: '#ff6a20',
  works: '#ffd060',
};

type IsFloor = (col: number, row: number) => boolean;

interface Patch extends Point {
  readonly texture: Texture;
  readonly torches: readonly Point[];
}

/** Floors and walls, painted once for each room and corridor as it comes to be known. */
export class Ground {
  private patches = new Map<string, Patch>();
  private known = '';

  draw({ view, ground, floor, lighting, time }: Frame): void {
    this.learn(view);
    for (const { texture, x, y, torches } of this.patches.values()) {
      ground.put(texture, x, y, { anchorX: 0, anchorY: 0 });
      for (const torch of torches) {
        const phase = time + torch.x;
        floor.put(pictures.torch(cycle([0, 1, 2], phase, 7)), torch.x, torch.y);
        const flicker = 8 * Math.sin(phase / 5) + 6 * Math.sin(phase / 2.3);
        lighting.shine(torch.x, torch.y, 150 + flicker, 0.8, FIRELIGHT[view.look]);
      }
    }
  }

  destroy(): void {
    for (const patch of this.patches.values()) patch.texture.destroy(true);
  }

  private learn(view: View): void {
    const known = `${view.level} ${view.retries} ${view.rooms.length}`;
    if (known === this.known) return;
    this.known = known;
    const isFloor = floorTest(view);
    const earlier = this.patches;
    this.patches = new Map();
    // A corridor is painted again once the room at its far end is known, to open that end.
    for (const area of [...view.corridors, ...view.rooms]) {
      const ends = [
        isFloor(area.col - 1, area.row),
        isFloor(area.col + area.cols, area.row),
        isFloor(area.col, area.row - 1),
        isFloor(area.col, area.row + area.rows),
      ];
      // And a room is, once a secret door has opened in its wall.
      const doors = view.corridors.filter((corridor) => touches(corridor, area)).length;
      const key = [view.level, area.col, area.row, ...ends, view.campaign && doors].join();
      this.patches.set(
        key,
        earlier.get(key) ?? paintPatch(area, view.look, isFloor, 'tiles' in area),
      );
      earlier.delete(key);
    }
    for (const patch of earlier.values()) patch.texture.destroy(true);
  }
}

function touches(one: Area, other: Area): boolean {
  return (
    one.col <= other.col + other.cols &&
    other.col <= one.col + one.cols &&
    one.row <= other.row + other.rows &&
    other.row <= one.row + one.rows
  );
}

/** Cover and traps stand on floor, and are drawn over it. */
function floorTest({ rooms, corridors }: View): IsFloor {
  const holds = (area: Area, col: number, row: number): boolean =>
    col >= area.col && row >= area.row && col < area.col + area.cols && row < area.row + area.rows;
  return (col, row) => {
    const room = rooms.find((each) => holds(each, col, row));
    if (room) return room.tiles[row - room.row]?.[col - room.col] !== TILES.wall;
    return corridors.some((corridor) => holds(corridor, col, row));
  };
}

function paintPatch(area: Area, look: Look, isFloor: IsFloor, hasTorches: boolean): Patch {
  // One tile of wall all round, and above the north wall its top.
  const first = { col: area.col - 1, row: area.row - 2 };
  const context = blankCanvas((area.cols + 2) * SIDE, (area.rows + 3) * SIDE);
  const torches: Point[] = [];
  context.translate(-first.col * SIDE, -first.row * SIDE);
  for (let row = first.row; row <= area.row + area.rows; row++) {
    for (let col = first.col; col <= area.col + area.cols; col++) {
      const isFace = !isFloor(col, row) && isFloor(col, row + 1);
      const hasTorch =
        isFace &&
        (col - area.col) % TORCH_EVERY === 2 &&
        (row === area.row - 1 || noise(col, row) < 0.4);
      if (hasTorch && hasTorches) torches.push({ x: (col + 0.5) * TILE, y: (row + 0.4) * TILE });
      if (isFloor(col, row)) paintFloor(context, col, row, look, isFloor);
      else if (isFace) paintFace(context, col, row, look, hasTorch);
      else paintTop(context, col, row, look, isFloor);
    }
  }
  return {
    texture: textureFrom(context.canvas),
    x: first.col * TILE,
    y: first.row * TILE,
    torches,
  };
}

function paintFloor(
  context: CanvasRenderingContext2D,
  col: number,
  row: number,
  look: Look,
  isFloor: IsFloor,
): void {
  const { floors, decals } = pictures.tiles(look);
  const [x, y] = [col * SIDE, row * SIDE];
  const variant = Math.floor(noise(col, row, 1) * 3) + (noise(col, row, 2) < 0.12 ? 3 : 0);
  context.drawImage(canvasOf(at(floors, variant)), x, y);
  if (noise(col, row, 3) < 0.05) {
    const decal = canvasOf(at(decals, Math.floor(noise(col, row, 4) * decals.length)));
    context.drawImage(decal, x + ((SIDE - decal.width) >> 1), y + ((SIDE - decal.height) >> 1));
  }
  context.fillStyle = '#00000040';
  if (!isFloor(col, row - 1)) for (const depth of [2, 5]) context.fillRect(x, y, SIDE, depth);
  if (!isFloor(col - 1, row)) context.fillRect(x, y, 3, SIDE);
}

function paintFace(
  context: CanvasRenderingContext2D,
  col: number,
  row: number,
  look: Look,
  plain: boolean,
): void {
  const variant =
    Math.floor(noise(col, row, 5) * 2) + (!plain && noise(col, row, 6) < 0.25 ? 2 : 0);
  context.drawImage(canvasOf(at(pictures.tiles(look).wallFaces, variant)), col * SIDE, row * SIDE);
  context.fillStyle = RIMS[look];
  context.fillRect(col * SIDE, row * SIDE, SIDE, 1);
}

/** The top of a wall is dark, with a pale rim wherever it drops to a floor or a face. */
function paintTop(
  context: CanvasRenderingContext2D,
  col: number,
  row: number,
  look: Look,
  isFloor: IsFloor,
): void {
  const [x, y] = [col * SIDE, row * SIDE];
  const drops = (across: number, down: number): boolean =>
    isFloor(col + across, row + down) || isFloor(col + across, row + down + 1);
  if (![-1, 0, 1].some((across) => drops(across, -1) || drops(across, 1))) return;
  context.drawImage(canvasOf(pictures.tiles(look).wallTop), x, y);
  context.fillStyle = RIMS[look];
  if (drops(-1, 0)) context.fillRect(x, y, 3, SIDE);
  if (drops(1, 0)) context.fillRect(x + SIDE - 3, y, 3, SIDE);
  if (drops(0, -1)) context.fillRect(x, y, SIDE, 3);
  if (drops(0, 1)) context.fillRect(x, y + SIDE - 3, SIDE, 3);
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      if (drops(across, down))
        context.fillRect(x + (across > 0 ? SIDE - 3 : 0), y + (down > 0 ? SIDE - 3 : 0), 3, 3);
    }
  }
}
