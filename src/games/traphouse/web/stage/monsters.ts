import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import type { Ailment } from '../../content/effects.ts';
import { distance, type Point } from '../../rules/geometry.ts';
import type { Threat } from '../../rules/threats.ts';
import type { MonsterView, View } from '../../rules/view-types.ts';
import { ART_PIXEL, pictures } from '../pictures.ts';
import { cycle, DANGER, type Frame, mix } from './frame.ts';
import type { Bounds } from './layer.ts';
import { telegraphsOf } from './telegraphs.ts';
import { disc, flashOf, gilded, ring, shadow, speck } from './textures.ts';

const FLASH_TICKS = 5;
/** Under steady fire a monster would otherwise be a white shape, and its wind-ups unseen. */
const FLASH_EVERY = 20;
/** A longer step than this is a blink, which must not be smoothed into a dash. */
const LONGEST_STEP = 60;
/** A monster climbs out of its mark for this last share of its rising. */
const CLIMB = 0.3;
const WARD = '#c77dff';
const POINTER_MARGIN = 16;

export class Monsters {
  /** When each last flashed. */
  private readonly hits = new Map<number, number>();

  hit(id: number, time: number): void {
    if (!this.hits.has(id)) this.hits.set(id, time);
  }

  draw(frame: Frame, before: View, bounds: Bounds): void {
    const { view, time } = frame;
    for (const [id, at] of this.hits) if (time - at > FLASH_EVERY) this.hits.delete(id);
    const earlier = new Map(before.monsters.map((monster) => [monster.id, monster]));
    const boss = view.monsters.find(({ warded }) => warded);
    for (const mark of view.marks) drawMark(frame, mark);
    for (const monster of view.monsters) {
      const was = earlier.get(monster.id) ?? monster;
      const place =
        distance(was, monster) > LONGEST_STEP ? monster : mix(was, monster, frame.between);
      for (const threat of telegraphsOf(monster, view, frame.tuning))
        drawThreat(frame, threat, monster.progress);
      drawMonster(
        frame,
        monster,
        place,
        time - (this.hits.get(monster.id) ?? -FLASH_EVERY) <= FLASH_TICKS,
      );
      if (boss && monster.minion) drawTether(frame, place, boss);
    }
    for (const monster of [...view.marks, ...view.monsters]) drawPointer(frame, monster, bounds);
  }
}

function pictureOf({ kind, stance, progress, id }: MonsterView, time: number): Bitmap {
  const figure = pictures.monster(kind);
  if (stance === 'down') return figure.remains;
  if (stance === 'winding') return figure.windUp;
  if (
    stance === 'leaping' ||
    stance === 'streaming' ||
    (stance === 'recovering' && progress < 0.55)
  )
    return figure.strike;
  // A mimic's idle frames are its disguise.
  return stance === 'chasing' || stance === 'burrowing' || (kind === 'mimic' && stance !== 'asleep')
    ? cycle(figure.walk, time + id * 3, 7)
    : cycle(figure.idle, time + id * 7, 24);
}

function drawMonster(frame: Frame, monster: MonsterView, { x, y }: Point, isHit: boolean): void {
  const { floor, standing, air, lighting, time } = frame;
  const { radius, stance, progress } = monster;
  const isStopped = monster.ailments.includes('frozen') || monster.ailments.includes('held');
  const plain = pictureOf(monster, isStopped ? 0 : time);
  const picture = monster.champion ? gilded(plain) : plain;
  const foot = y + radius * 0.95;
  const isAboutToMove = (stance === 'winding' || stance === 'down') && progress > 0.6;
  const tremble = isAboutToMove ? cycle([-2, 2], time, 2) : 0;
  const squash = isHit ? 1.12 : 1;
  floor.put(shadow(Math.round(radius * 0.55)), x, foot - 3);
  // A flash is drawn over the darkness, or it would be grey.
  (isHit ? air : standing).stand(isHit ? flashOf(picture) : picture, x + tremble, foot, {
    scaleX: (monster.facesWest ? -1 : 1) * squash,
    scaleY: 1 / squash,
  });
  if (stance === 'winding' || stance === 'down')
    air.stand(pictures.alert(), x, foot - picture.height * ART_PIXEL - 2);
  if (monster.warded) air.put(pictures.ward(cycle([0, 1], time, 12)), x, foot - picture.height);
  if (frame.tuning.breeds[monster.kind].phases)
    lighting.shine(x, y, 170, 0.9, monster.kind === 'demon' ? '#ff4020' : undefined);
  if (monster.guard)
    floor.put(pictures.slash(20), x, y, {
      rotation: Math.atan2(monster.guard.y, monster.guard.x),
      scaleX: 0.75,
      scaleY: 0.75,
      alpha: 0.6,
    });
  for (const ailment of monster.ailments)
    drawAilment(frame, ailment, { x, y: foot }, picture.height * ART_PIXEL);
}

function drawAilment(
  { floor, air, time }: Frame,
  ailment: Ailment,
  { x, y }: Point,
  height: number,
): void {
  const drip = (time / 2 + x) % 12;
  if (ailment === 'burning')
    air.stand(pictures.flame(cycle([0, 1, 2], time, 4)), x, y - 6, {
      scaleX: 0.7,
      scaleY: 0.7,
      alpha: 0.8,
    });
  else if (ailment === 'frozen') air.stand(pictures.prop('ice'), x, y + 2);
  else if (ailment === 'dazed')
    air.stand(pictures.prop('stars'), x, y - height, { scaleX: cycle([1, -1], time, 8) });
  else if (ailment === 'held') air.stand(pictures.gadget('snare', true), x, y + 4);
  else if (ailment === 'wet') air.put(pictures.prop('drop'), x + 12, y - height + drip);
  else
    floor.put(pictures.pool(ailment === 'oiled' ? 'oil' : 'water', 9), x, y - 4, { scaleY: 0.5 });
}

function drawMark(
  { floor, standing, lighting, time }: Frame,
  { kind, x, y, radius, progress }: MonsterView,
): void {
  const scale = radius > 20 ? 2 : 1;
  floor.put(pictures.mark(cycle([0, 1], time, 8)), x, y + radius / 2, {
    scaleX: scale,
    scaleY: scale,
    alpha: Math.min(1, 0.4 + 3 * progress),
  });
  lighting.shine(x, y, 60 * scale, 0.7, '#ff40a0');
  const risen = (progress - (1 - CLIMB)) / CLIMB;
  if (risen > 0)
    standing.stand(pictures.monster(kind).windUp, x, y + radius * 0.95, { scaleY: risen });
}

/** The outline is where the attack will fall, and the fill reaches it as it does. */
export function drawThreat({ floor }: Frame, threat: Threat, progress: number): void {
  const { x, y } = threat;
  const radius = Math.round(threat.radius / ART_PIXEL);
  if (threat.shape !== 'lane') {
    const colour = threat.shape === 'circle' ? DANGER : WARD;
    floor.put(disc(radius, colour), x, y, { alpha: 0.18 });
    floor.put(disc(radius, colour), x, y, { alpha: 0.4, scaleX: progress, scaleY: progress });
    floor.put(ring(radius, colour), x, y);
    return;
  }
  const lane = {
    anchorX: 0,
    rotation: Math.atan2(threat.dy, threat.dx),
    scaleY: 2 * radius,
  };
  floor.put(speck(DANGER), x, y, { ...lane, scaleX: threat.length / ART_PIXEL, alpha: 0.3 });
  floor.put(speck(DANGER), x, y, {
    ...lane,
    scaleX: (progress * threat.length) / ART_PIXEL,
    alpha: 0.5,
  });
}

/** Motes that stream from a minion to the boss show what keeps the ward up. */
function drawTether({ air, time }: Frame, from: Point, boss: Point): void {
  const motes = Math.ceil(distance(from, boss) / 26);
  for (let mote = 0; mote < motes; mote++) {
    const { x, y } = mix(from, boss, (mote + ((time / 14) % 1)) / motes);
    air.put(speck(WARD), x, y, { scaleX: 2, scaleY: 2, alpha: 0.85 });
  }
}

/** Nothing attacks unannounced from off the screen. */
function drawPointer(
  { air, focus }: Frame,
  monster: MonsterView,
  { left, top, right, bottom }: Bounds,
): void {
  const isSeen = monster.x > left && monster.x < right && monster.y > top && monster.y < bottom;
  if (isSeen || monster.stance === 'asleep') return;
  const x = Math.min(right - POINTER_MARGIN, Math.max(left + POINTER_MARGIN, monster.x));
  const y = Math.min(bottom - POINTER_MARGIN, Math.max(top + POINTER_MARGIN, monster.y));
  const scale = monster.stance === 'winding' ? 2 : 1;
  air.put(pictures.pointer(), x, y, {
    rotation: Math.atan2(monster.y - focus.y, monster.x - focus.x),
    scaleX: scale,
    scaleY: scale,
  });
}
