import { DIRECTIONS, type Direction } from '../../../kit/directions.ts';

/** From each other word for a verb to the verb. */
export function verbsOf(
  table: Readonly<Record<string, readonly string[]>>,
): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(table).flatMap(([verb, others]) =>
      others.map((other) => [other, verb] as const),
    ),
  );
}

export function directionOf(word: string | undefined): Direction | undefined {
  return DIRECTIONS.find((direction) => word === direction || word === direction[0]);
}
