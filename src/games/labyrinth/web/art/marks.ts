import type { MarkKind } from '../../text/hints.ts';

export interface Look {
  readonly colour: string;
  readonly fill?: string;
  /** An SVG path in a square of 100 round the origin. */
  readonly path: string;
}

const RING = 'M-40 0a40 40 0 1 0 80 0a40 40 0 1 0-80 0';

export const MARK_LOOKS: Readonly<Record<MarkKind, Look>> = {
  safe: { colour: '#5cf0a0', path: `${RING}M-18 2l12 13l24-27` },
  otyugh: { colour: '#ff6b75', path: 'M0-40L44 38H-44ZM0-10V12M0 25v1' },
  unsure: { colour: '#ffffff', path: 'M0-44L44 0L0 44L-44 0ZM-10-10a10 10 0 1 1 10 10v6M0 19v1' },
  clue: { colour: '#ffc247', path: 'M-42-18V-42H-18M18-42H42V-18M42 18V42H18M-18 42H-42V18' },
  goal: { colour: '#7fe3ff', path: 'M-22 40V-40L34-20L-22 0' },
};
