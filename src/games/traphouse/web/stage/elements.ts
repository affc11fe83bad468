// The campaign's additions to a room: its hazards, puddles, set traps, shells, prices and tells.

import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { CLEAR, paint } from '../../../../ui/pixels/bitmap.ts';
import type { Tuning } from '../../content/tuning.ts';
import { TILE } from '../../content/units.ts';
import { LANDING_TICKS } from '../../rules/campaign/gadgets.ts';
import type { RoomKind } from '../../rules/floor-types.ts';
import type { Point } from '../../rules/geometry.ts';
import { beyond, distance, heading, tileCentre, tilesNear } from '../../rules/geometry.ts';
import { TILES } from '../../rules/tiles.ts';
import { isUnderfoot } from '../../rules/trap-bites.ts';
import type { TrapPhase } from '../../rules/trap-timing.ts';
import type { RoomView, View } from '../../rules/view-types.ts';
import { ART_PIXEL, pictures } from '../pictures.ts';
import type { Frame } from './frame.ts';
import { cycle, DANGER, radians } from './frame.ts';
import type { Layer } from './layer.ts';
import { drawThreat } from './monsters.ts';
import { disc, ring, speck } from './textures.ts';

/** Whatever is the hunters' own, as red is for whatever will hurt them. */
export const OURS = '#3dffd0';

const GROUNDS: Readonly<Record<string, 'pit' | 'water' | 'oil'>> = {
  [TILES.pit]: 'pit',
  [TILES.water]: 'water',
  [TILES.oil]: 'oil',
};
const HAZARDS: Readonly<Record<string, 'jet' | 'press' | 'saw' | 'coil'>> = {
  [TILES.jet]: 'jet',
  [TILES.press]: 'press',
  [TILES.saw]: 'saw',
  [TILES.coil]: 'coil',
};
const MAP_ICONS: Readonly<Partial<Record<RoomKind, Parameters<typeof pictures.prop>[0]>>> = {
  shop: 'mapShop',
  shrine: 'mapShrine',
  vault: 'mapLock',
  cursed: 'mapCurse',
};
const POOL_FADE_TICKS = 40;
const THROW_HEIGHT = 22;

/** Marks at a tile's corners, so that a trap is known to be ours without its colour. */
const BRACKETS = paint(20, 20, (x, y) => {
  const [across, down] = [Math.min(x, 19 - x), Math.min(y, 19 - y)];
  return Math.min(across, down) === 0 && Math.max(across, down) < 5 ? 'I' : CLEAR;
});

/** False for a tile that is none of the campaign's. */
export function drawHazard(
  { floor, standing }: Frame,
  room: RoomView,
  tile: string,
  col: number,
  row: number,
  phase: TrapPhase,
): boolean {
  const [ground, hazard] = [GROUNDS[tile], HAZARDS[tile]];
  const { x, y } = tileCentre(col, row);
  if (ground) {
    const isEdge = (across: number, down: number): number =>
      Number(room.tiles[row - room.row + down]?.[col - room.col + across] !== tile);
    floor.put(
      pictures.ground(
        ground,
        isEdge(0, -1) + 2 * isEdge(1, 0) + 4 * isEdge(0, 1) + 8 * isEdge(-1, 0),
      ),
      x,
      y,
    );
  } else if (hazard) {
    const stands = hazard === 'coil' || (hazard === 'press' && phase === 'active');
    (stands ? standing : floor).stand(pictures.hazard(hazard, phase), x, y + TILE / 2);
  }
  return Boolean(ground ?? hazard);
}

function tint(floor: Layer, col: number, row: number, colour: string, alpha: number): void {
  const side = TILE / ART_PIXEL;
  floor.put(speck(colour), col * TILE, row * TILE, {
    anchorX: 0,
    anchorY: 0,
    scaleX: side,
    scaleY: side,
    alpha,
  });
}

function drawClaims({ view, tuning, floor, air, time }: Frame): void {
  for (const { kind, col, row, phase, hunter } of view.traps) {
    const { x, y } = tileCentre(col, row);
    if (hunter !== null) {
      tint(floor, col, row, OURS, 0.22);
      (isUnderfoot({ kind }) ? floor : air).put(BRACKETS, x, y, {
        alpha: 0.8 + 0.2 * Math.sin(time / 8),
      });
    } else if (kind === 'coil' && phase === 'warning') drawShock(floor, view, { x, y }, tuning);
  }
}

/** Its circle, and all the water that will carry it. */
function drawShock(floor: Layer, view: View, coil: Point, { traps }: Tuning): void {
  const { radius, waterRadius } = traps.coil;
  const room = view.rooms.find(({ id }) => id === view.room);
  floor.put(disc(radius / ART_PIXEL, DANGER), coil.x, coil.y, { alpha: 0.22 });
  floor.put(ring(radius / ART_PIXEL, DANGER), coil.x, coil.y);
  for (const { col, row } of tilesNear(coil, waterRadius + TILE / 2)) {
    if (room?.tiles[row - room.row]?.[col - room.col] === TILES.water)
      tint(floor, col, row, DANGER, 0.35);
  }
  for (const pool of view.pools) {
    if (pool.kind === 'water' && distance(pool, coil) < waterRadius + pool.radius)
      floor.put(disc(Math.round(pool.radius / ART_PIXEL), DANGER), pool.x, pool.y, { alpha: 0.35 });
  }
}

function drawPools({ view, tuning, ground, floor, standing, lighting, time }: Frame): void {
  for (const { x, y, kind, radius, hostile, age } of view.pools) {
    const size = Math.round(radius / ART_PIXEL);
    const alpha = Math.min(
      kind === 'fire' ? 0.7 : 0.85,
      (tuning.elements.poolTicks[kind] - age) / POOL_FADE_TICKS,
    );
    ground.put(pictures.pool(kind, size), x, y, { alpha });
    if (kind !== 'fire') continue;
    floor.put(ring(size, hostile ? DANGER : OURS), x, y);
    lighting.shine(x, y, 2 * radius, 0.6, '#ff7020');
    if (hostile && age < tuning.elements.fire.kindleTicks) continue;
    for (let tongue = 0; tongue < radius / 22; tongue++) {
      const place = beyond(
        { x, y },
        heading(tongue * 1373 + x),
        radius * 0.7 * Math.sqrt(tongue / (radius / 22)),
      );
      standing.stand(pictures.flame(cycle([0, 1, 2], time + place.x, 4)), place.x, place.y + 8, {
        scaleX: 0.7,
        scaleY: 0.7,
        alpha,
      });
    }
  }
}

function drawGadgets({ view, floor, standing }: Frame): void {
  for (const { kind, x, y, aim, age, sprung } of view.gadgets) {
    const height = THROW_HEIGHT * Math.max(0, 1 - age / LANDING_TICKS) ** 2;
    floor.put(ring(12, OURS), x, y, { alpha: 0.7 });
    const picture = pictures.gadget(kind, sprung);
    if (kind === 'spring') floor.put(picture, x, y - height, { rotation: radians(aim) });
    else standing.put(picture, x, y - height - 4, { depth: y - 8 });
  }
}

/** Each ware has its price under it, and each flight of stairs what it leads to over it. */
function drawSigns({
  view: { campaign },
  tuning,
  floor,
  standing,
  air,
  lighting,
  time,
}: Frame): void {
  for (const { x, y } of campaign?.cracks ?? []) {
    standing.put(pictures.prop('crack'), x, y);
    lighting.shine(x, y, 50 + 10 * Math.sin(time / 15), 0.8);
  }
  for (const { x, y, cost, denial, loot, route } of campaign?.offers ?? []) {
    if (cost && loot) {
      floor.put(pictures.prop('plinth'), x, y + 16);
      air.put(
        cost.in === 'health' ? pictures.icon('heart') : pictures.prop('coin'),
        x - 16,
        y + 40,
      );
      air.put(pictures.figures(String(cost.amount), denial ? '4' : 'y'), x - 6, y + 40, {
        anchorX: 0,
      });
    }
    const { rooms = [], heals } = (route && tuning.descent?.routes[route]) || {};
    const icons = [...(heals ? [pictures.icon('heart')] : []), ...rooms.map(mapIconOf)];
    for (const [index, icon] of icons.entries())
      air.put(icon, x + (index - (icons.length - 1) / 2) * 22, y - 44);
  }
}

export function mapIconOf(kind: RoomKind): Bitmap {
  const own = MAP_ICONS[kind];
  return own ? pictures.prop(own) : pictures.icon('chest');
}

export function drawElements(frame: Frame): void {
  for (const draw of [drawPools, drawClaims, drawGadgets, drawSigns]) draw(frame);
  for (const { x, y, radius, progress } of frame.view.shells) {
    drawThreat(frame, { shape: 'circle', x, y, radius }, progress);
    frame.air.put(pictures.missile('orb'), x, y - 260 * (1 - progress * progress), {
      alpha: Math.min(1, 2 * progress),
    });
  }
}
