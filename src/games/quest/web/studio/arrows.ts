import type { Tilt } from '../../../../ui/gamepad.ts';

export const ARROWS: Readonly<Record<string, Tilt>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};
