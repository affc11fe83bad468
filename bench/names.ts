/** Measured beside a peer. A bare `text` or `turns` is Wizert's. */
export const COMPARISONS = [
  'text-villain',
  'text-campaign',
  'text-quest',
  'text-labyrinth',
  'text-deep',
  'text',
  'turns-villain',
  'turns-campaign',
  'turns-quest',
  'turns-labyrinth',
  'turns-deep',
  'turns',
  'maze',
  'tick',
  'start',
] as const;

/** Measured against a target of their own. */
export const FIGURES = [
  'dungeon',
  'puzzles',
  'worlds',
  'crowds',
  'undo',
  'long-runs',
  'heap',
  'page',
  'feel',
  'frames',
  'heavy',
] as const;

export type Name = (typeof COMPARISONS | typeof FIGURES)[number];
