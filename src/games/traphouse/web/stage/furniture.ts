import { at } from '../../../../kit/lookup.ts';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import { rarityOf } from '../../content/records.ts';
import { TILE } from '../../content/units.ts';
import type { Rarity } from '../../content/weapons.ts';
import { centreOf, tileCentre } from '../../rules/geometry.ts';
import { DART_WALLS, TILES } from '../../rules/tiles.ts';
import type { TrapPhase } from '../../rules/trap-timing.ts';
import type { RoomView } from '../../rules/view-types.ts';
import { ART_PIXEL, pictures } from '../pictures.ts';
import { drawElements, drawHazard } from './elements.ts';
import { cycle, DANGER, type Frame } from './frame.ts';
import type { Bounds } from './layer.ts';
import { disc, highlighted, ring, shadow } from './textures.ts';

const RARITY_LIGHTS: Readonly<Record<Rarity, string>> = {
  default: '#c8c8d8',
  uncommon: '#6fe07a',
  rare: '#6db8ff',
  epic: '#d68aff',
};

/** All that stands or lies in the rooms, and does not walk. */
export function drawFurniture(frame: Frame, { left, top, right, bottom }: Bounds): void {
  const { view, floor, standing } = frame;
  const phases = new Map(view.traps.map(({ col, row, phase }) => [`${col},${row}`, phase]));
  for (const room of view.rooms) {
    const isSeen =
      room.col * TILE < right &&
      (room.col + room.cols) * TILE > left &&
      (room.row - 1) * TILE < bottom &&
      (room.row + room.rows) * TILE > top;
    if (!isSeen) continue;
    room.tiles.forEach((line, down) => {
      for (const { 0: tile, index } of line.matchAll(/[^.#]/g)) {
        const [col, row] = [room.col + index, room.row + down];
        const phase = phases.get(`${col},${row}`) ?? 'idle';
        if (!drawHazard(frame, room, tile, col, row, phase)) drawTile(frame, tile, col, row, phase);
      }
    });
    drawCentrepiece(frame, room);
  }
  for (const gate of view.gates) {
    for (let index = 0; index < gate.cols * gate.rows; index++) {
      const { x, y } = tileCentre(
        gate.col + (index % gate.cols),
        gate.row + Math.floor(index / gate.cols),
      );
      standing.stand(pictures.gate(gate.cols > 1 ? 'across' : 'along'), x, y + TILE / 2);
    }
  }
  for (const web of view.webs)
    floor.put(pictures.web(), web.x, web.y, { alpha: Math.min(1, web.ticks / 40) });
  if (view.lever) {
    const pulled = view.monsters.some(({ stance }) => stance !== 'asleep');
    standing.stand(pictures.lever(pulled), view.lever.x, view.lever.y + TILE / 2);
  }
  drawItems(frame);
  if (frame.tuning.hasElements) drawElements(frame);
}

function drawTile(frame: Frame, tile: string, col: number, row: number, phase: TrapPhase): void {
  const { view, floor, standing, air, lighting, time } = frame;
  const { x, y } = tileCentre(col, row);
  const foot = y + TILE / 2;
  const facing = DART_WALLS[tile];
  if (facing) standing.stand(pictures.dartWall(facing, phase === 'warning'), x, foot);
  else if (tile === TILES.spikes) floor.put(pictures.spikes(phase), x, y);
  else if (tile === TILES.vent) {
    floor.put(pictures.vent(phase), x, y);
    if (phase === 'active') air.stand(pictures.flame(cycle([0, 1, 2], time + x, 4)), x, foot - 8);
    if (phase !== 'idle') lighting.shine(x, y, phase === 'active' ? 90 : 45, 0.8, '#ff7020');
  } else if (tile === TILES.barrel) drawBarrel(frame, x, y);
  else {
    const { cover } = pictures.tiles(view.look);
    floor.put(shadow(12), x, foot - 2);
    standing.stand(at(cover, Math.floor(noise(col >> 1, row >> 1, 7) * cover.length)), x, foot);
  }
}

function drawBarrel({ view, floor, standing, time }: Frame, x: number, y: number): void {
  const fuse = view.fuses.find((each) => each.x === x && each.y === y);
  floor.put(shadow(11), x, y + 16);
  standing.stand(
    pictures.barrel(fuse !== undefined && cycle([true, false], time, 10)),
    x,
    y + TILE / 2,
  );
  if (!fuse) return;
  const radius = Math.round(fuse.radius / ART_PIXEL);
  floor.put(disc(radius, DANGER), x, y, { alpha: 0.22 });
  floor.put(ring(radius, DANGER), x, y);
}

function centrepieceOf({ kind, chest, stirs }: RoomView, time: number): Bitmap | undefined {
  if (kind === 'shop' || kind === 'shrine') return pictures.prop(kind === 'shop' ? 'pedlar' : kind);
  if (stirs) return cycle(pictures.monster('mimic').idle, time, 50);
  if (chest === 'shut' && (kind === 'vault' || kind === 'cursed')) return pictures.prop(kind);
  return chest ? pictures.chest(chest === 'open') : undefined;
}

function drawCentrepiece({ view, floor, standing, lighting, time }: Frame, room: RoomView): void {
  const { x, y } = centreOf(room);
  const pulse = 8 * Math.sin(time / 12);
  for (const flight of room.stairs ? (view.campaign?.stairs ?? [{ x, y }]) : []) {
    floor.put(pictures.stairs(room.stairs === 'open'), flight.x, flight.y);
    if (room.stairs === 'open') lighting.shine(flight.x, flight.y, 120 + pulse, 1, '#ffc247');
  }
  const picture = centrepieceOf(room, time);
  if (picture) standing.stand(picture, x, y + (room.chest ? 16 : -4));
  if (picture && room.chest !== 'open') lighting.shine(x, y, 120 + pulse, 1, '#ffc247');
}

function drawItems({ view, tuning, floor, standing, air, lighting, time }: Frame): void {
  for (const { id, loot, x, y, hunter } of view.items) {
    const picture = pictures.loot(loot);
    const isOffered = view.players.some(
      ({ prompt }) => prompt?.kind === 'item' && prompt.x === x && prompt.y === y,
    );
    const rarity = rarityOf(loot, tuning);
    floor.put(shadow(6), x, y + 14);
    standing.put(
      isOffered ? highlighted(picture) : picture,
      x,
      y - 3 + 3 * Math.sin(time / 14 + id),
      { depth: y },
    );
    if (hunter !== null) air.put(pictures.badge(hunter, 'small'), x + 16, y + 14);
    lighting.shine(x, y, 50, 0.8, rarity ? RARITY_LIGHTS[rarity] : undefined);
  }
}
