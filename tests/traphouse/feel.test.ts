import { expect, it } from 'vitest';
import { BREEDS } from '../../src/games/traphouse/content/monsters.ts';
import { BLADES, GUNS } from '../../src/games/traphouse/content/weapons.ts';
import { assisted, NEAR_THE_AIM } from '../../src/games/traphouse/web/controls/assist.ts';
import { pictures } from '../../src/games/traphouse/web/pictures.ts';
import { Footsteps } from '../../src/games/traphouse/web/sound/footsteps.ts';
import { MONSTER_SOUNDS } from '../../src/games/traphouse/web/sound/monsters.ts';
import { WEAPON_SOUNDS } from '../../src/games/traphouse/web/sound/weapons.ts';
import { keysOf } from '../../src/kit/lookup.ts';
import { Ticker } from '../../src/ui/ticker.ts';
import { range } from '../support/runs.ts';
import { onRange } from '../support/traphouse.ts';

it.each([30, 60, 144, 240])('plays 600 ticks in ten seconds at %i Hz', (hertz) => {
  const ticker = new Ticker(60);
  const times = [...range(10 * hertz).map((frame) => (frame * 1000) / hertz), 10_000.5];
  expect(times.reduce((sum, time) => sum + ticker.due(time), 0)).toBe(600);
});

it('plays no burst after a hidden minute', () => {
  const ticker = new Ticker(60);
  ticker.due(0);
  expect(ticker.due(60_000)).toBeLessThanOrEqual(6);
});

it('gives each weapon and monster a picture and a sound of its own', () => {
  const kinds = keysOf(BREEDS);
  const all = [
    ...keysOf({ ...GUNS, ...BLADES }).flatMap((id) => [pictures.loot(id), WEAPON_SOUNDS[id]]),
    ...kinds.flatMap((kind) => [pictures.monster(kind).idle[0], MONSTER_SOUNDS[kind].death]),
  ];
  expect(new Set(all.filter(Boolean).map((each) => JSON.stringify(each))).size).toBe(44);
});

it('overlaps old footsteps with new for half a second, and cuts them on stopping', () => {
  const steps = [];
  let now = 0;
  const footsteps = new Footsteps((gait) => {
    const step = { gait, at: now, cut: false };
    steps.push(step);
    return () => (step.cut = true);
  });
  for (; now < 120; now++) footsteps.tick(now < 50 ? 'walk' : 'sprint');
  const times = (gait) => steps.filter((step) => step.gait === gait).map(({ at }) => at);
  expect(times('walk')).toEqual([0, 16, 32, 48, 64]);
  expect(times('sprint')[0]).toBe(50);
  expect(steps.some(({ cut }) => cut)).toBe(false);
  footsteps.tick(null);
  expect(steps.at(-1).cut).toBe(true);
});

it('assists an aim that is near a monster, and no other', () => {
  const { view } = onRange('m1911', ['skeleton']);
  expect(assisted({ x: 1, y: 0.2 }, view, NEAR_THE_AIM)).toEqual({ x: 1, y: 0 });
  expect(assisted({ x: 0, y: 1 }, view, NEAR_THE_AIM)).toEqual({ x: 0, y: 1 });
});
