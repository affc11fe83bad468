import type { MarkKind } from '../../text/hints.ts';
import { type Look, MARK_LOOKS } from './marks.ts';

const DARK = '#120f1d';
const BURST =
  'M0-46L13-27L36-33L30-11L47 5L26 15L25 39L4 30L-12 46L-20 24L-43 21L-31 0L-41-21L-18-25Z';
const RING = 'M-34 0a34 34 0 1 0 68 0a34 34 0 1 0-68 0';

/** A puzzle's signs. Each has a shape of its own, so that none relies on its colour. */
export const SIGNS = {
  strong: { colour: '#eaff9a', fill: '#6fd62e', path: BURST },
  faint: { colour: '#b8ff5a', fill: DARK, path: `${RING}M0 0h1` },
  breeze: { colour: '#8fdcff', path: 'M-42-16q21-24 42 0t42 0M-42 18q21-24 42 0t42 0' },
  'was-strong': { colour: '#b5abc9', fill: DARK, path: `${BURST}M-44 44L44-44` },
  'was-faint': { colour: '#b5abc9', fill: DARK, path: `${RING}M-44 44L44-44` },
  'otyugh-doubt': { colour: '#d9ff8a', path: 'M-22-20a23 22 0 1 1 22 24v10M0 40v1' },
  'pit-doubt': { colour: '#8fdcff', path: 'M-38-16q0 42 38 42t38-42M-46-16h16M30-16h16' },
  safe: { colour: '#ffffff', path: 'M-34 4L-10 30L36-30' },
  otyugh: { colour: '#ff8d95', path: 'M-32 34V-32L0 10L32-32V34' },
  pit: { colour: '#ffffff', fill: '#07060c', path: 'M-40-20q0 54 40 54t40-54Z' },
} as const satisfies Record<string, Look>;

/** Outlines round a whole cell, which leave its signs to be read. */
export const HINT_LOOKS: Readonly<Record<MarkKind, Look>> = {
  clue: MARK_LOOKS.clue,
  safe: { colour: '#5cf0a0', path: 'M-46 0a46 46 0 1 0 92 0a46 46 0 1 0-92 0' },
  otyugh: {
    colour: '#ff6b75',
    path: 'M-40 0a40 40 0 1 0 80 0a40 40 0 1 0-80 0M0-50v22M0 50v-22M-50 0h22M50 0h-22',
  },
  unsure: { colour: '#e7d4ff', path: 'M0-48L48 0L0 48L-48 0Z' },
  goal: { colour: '#ff6b75', path: 'M-44-44l20 20M44-44l-20 20M-44 44l20-20M44 44l-20-20' },
};

export const CURSOR: Look = { colour: '#ffffff', path: 'M-47-47H47V47H-47Z' };
