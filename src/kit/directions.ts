export const DIRECTIONS = ['north', 'south', 'east', 'west'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** North is row − 1. */
export const STEPS: Readonly<Record<Direction, { readonly row: number; readonly col: number }>> = {
  north: { row: -1, col: 0 },
  south: { row: 1, col: 0 },
  east: { row: 0, col: 1 },
  west: { row: 0, col: -1 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  south: 'north',
  east: 'west',
  west: 'east',
};

export function isDirection(word: string): word is Direction {
  return word === 'north' || word === 'south' || word === 'east' || word === 'west';
}
