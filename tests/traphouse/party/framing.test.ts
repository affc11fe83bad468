import { expect, it } from 'vitest';
import { Camera } from '../../../src/games/traphouse/web/stage/camera.ts';
import { Framing } from '../../../src/games/traphouse/web/stage/framing.ts';
import { parted } from '../../../src/games/traphouse/web/stage/parting.ts';
import { range } from '../../support/runs.ts';

const apart = (x) => [
  { x: 0, y: 0 },
  { x, y: 0 },
];

it('draws back by whole pixels for a party that parts, and closes in only after the fight', () => {
  const framing = new Framing();
  framing.fit(1280, 800, 1);
  const settle = (places, arena) => {
    for (const _ of range(240)) framing.hold(places, arena, 1, true);
    return framing.zoom;
  };
  const arena = { x: 0, y: 0 };
  expect([
    settle(apart(50), arena),
    settle(apart(800), arena),
    settle(apart(50), arena),
    settle(apart(50)),
  ]).toEqual([3, 2, 2, 3]);
});

it.each([2, 2.625, 3])('shows 13 tiles across an upright phone at a ratio of %d', (ratio) => {
  const framing = new Framing();
  framing.fit(390, 844, ratio);
  expect(framing.spanAt(framing.zoom, 'x')).toBeGreaterThanOrEqual(13 * 20 - 5);
});

it('keeps a lone hunter clear of the edges, however the fight pulls', () => {
  const camera = new Camera(1);
  const hunter = { x: 0, y: 0 };
  camera.framing.fit(844, 390, 1);
  camera.follow(hunter, { x: 0, y: -150 }, 600);
  expect(camera.toScreen(hunter).y).toBeCloseTo(0.7 * 390, -1);
});

it('parts the badges of hunters who stand on one spot', () => {
  const xs = parted(Array(4).fill({ x: 0, y: 0 })).map(({ x }) => x);
  for (const index of range(3)) expect(xs[index + 1] - xs[index]).toBeGreaterThan(34);
});
