import { afterEach, expect, it, vi } from 'vitest';
import { Pad } from '../../src/ui/gamepad.ts';

afterEach(() => vi.unstubAllGlobals());

/** A pad with no standard mapping. It gives a way to hold it at a time, and see what is read. */
function unmapped(id) {
  const pad = new Pad();
  return (now, axes, ...pressed) => {
    const buttons = [0, 1].map((index) => ({ pressed: pressed.includes(index) }));
    vi.stubGlobal('navigator', {
      getGamepads: () => [{ id, index: 0, mapping: '', axes, buttons }],
    });
    pad.poll(now);
    return pad;
  };
}

it('takes no trigger for a stick, at rest or pulled, and finds the stick beyond it', () => {
  const hold = unmapped('triggers');
  for (const [now, trigger] of [-1, 0, 1, 0, -1].entries())
    expect(hold(now * 100, [0, 0, trigger, 0, 0, -1]).isInUse).toBe(false);
  expect(hold(500, [0, 0, -1, 0, 1, -1]).aim).toEqual({ x: 0, y: 1 });
});

it('trusts a stick that was pushed when it was first seen, once it has rested', () => {
  const hold = unmapped('pushed');
  expect(hold(0, [1, 0, 0, 0]).move.x).toBe(0);
  hold(1000, [0, 0, 0, 0]);
  expect(hold(1100, [1, 0, 0, 0]).move.x).toBe(1);
});

it('takes no switch that is left on for a press', () => {
  const hold = unmapped('switch');
  expect(hold(0, [], 0).isInUse).toBe(false);
  hold(1, []);
  expect(hold(2, [], 0).wasPressed('a')).toBe(true);
});

it('reads nothing where gamepads are forbidden', () => {
  vi.stubGlobal('navigator', {
    getGamepads() {
      throw new Error('Forbidden');
    },
  });
  const pad = new Pad();
  pad.poll();
  expect(pad.isInUse).toBe(false);
});
