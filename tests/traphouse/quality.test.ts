import { expect, it } from 'vitest';
import { Governor } from '../../src/games/traphouse/web/stage/governor.ts';

function after(times, chosen = 'high') {
  const governor = new Governor();
  for (const ms of times) governor.noteDrawing(ms, chosen);
  return governor.allowed(chosen);
}

const frames = (count, ms) => Array(count).fill(ms);

it('lowers the quality a step at a time while drawing is slow, and keeps it there', () => {
  expect(after(frames(20, 12))).toBe('medium');
  expect(after([...frames(20, 12), ...frames(200, 2)])).toBe('medium');
  expect(after(frames(100, 12))).toBe('low');
  expect(after(frames(20, 12), 'medium')).toBe('low');
});

it('takes no notice of a few slow frames', () => {
  expect(after([...frames(5, 90), ...frames(35, 3)])).toBe('high');
});
