/** Measured beside a peer. */
export const COMPARISONS = ['turns', 'text', 'maze', 'tick', 'start'] as const;

/** Measured against a target of their own. */
export const FIGURES = ['dungeon', 'crowds', 'long-runs', 'heap', 'page', 'heavy'] as const;

export type Name = (typeof COMPARISONS | typeof FIGURES)[number];
