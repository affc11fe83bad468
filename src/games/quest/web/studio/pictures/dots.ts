// A picture as rows of letters, and what a brush does to it.

export type Dots = readonly string[];

export interface Dot {
  readonly x: number;
  readonly y: number;
}

function painted(rows: Dots, dots: readonly Dot[], letter: string): Dots {
  const cells = rows.map((row) => [...row]);
  for (const { x, y } of dots) if (cells[y]?.[x]) cells[y].splice(x, 1, letter);
  return cells.map((row) => row.join(''));
}

/** A quick hand skips dots, so each is joined to the last. */
export function stroked(rows: Dots, from: Dot, to: Dot, letter: string): Dots {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  const line = Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
  return painted(rows, line, letter);
}

export function flooded(rows: Dots, start: Dot, letter: string): Dots {
  const old = rows[start.y]?.[start.x];
  const patch = new Map(old === undefined ? [] : [[`${start.x} ${start.y}`, start]]);
  for (const { x, y } of patch.values()) {
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ])
      if (rows[next.y]?.[next.x] === old) patch.set(`${next.x} ${next.y}`, next);
  }
  return painted(rows, [...patch.values()], letter);
}
