/** Colours as `#rrggbb` or `#rrggbbaa`, each under the one character that stands for it. */
export type Palette = Readonly<Record<string, string>>;

/** A palette character, or a pattern that gives one for each place. `.` paints nothing. */
export type Ink = string | ((x: number, y: number) => string);

export type Point = readonly [x: number, y: number];

export const CLEAR = '.';

/** A picture of palette characters. Coordinates are whole pixels, and the edges clip. */
export class Bitmap {
  readonly width: number;
  readonly height: number;
  private readonly cells: string[];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.cells = new Array<string>(width * height).fill(CLEAR);
  }

  at(x: number, y: number): string {
    return (this.holds(x, y) && this.cells[y * this.width + x]) || CLEAR;
  }

  dot(x: number, y: number, ink: Ink): this {
    const column = Math.round(x);
    const row = Math.round(y);
    if (!this.holds(column, row)) return this;
    const colour = typeof ink === 'string' ? ink : ink(column, row);
    if (colour !== CLEAR) this.cells[row * this.width + column] = colour;
    return this;
  }

  rect(left: number, top: number, width: number, height: number, ink: Ink): this {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.dot(x, y, ink);
    }
    return this;
  }

  line(fromX: number, fromY: number, toX: number, toY: number, ink: Ink): this {
    const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1));
    for (let step = 0; step <= steps; step++) {
      this.dot(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps, ink);
    }
    return this;
  }

  ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, ink: Ink): this {
    for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
      for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++) {
        const reach = Math.hypot((x - centreX) / (radiusX + 0.4), (y - centreY) / (radiusY + 0.4));
        if (reach <= 1) this.dot(x, y, ink);
      }
    }
    return this;
  }

  /** Fills the pixels whose centres lie inside the corners. */
  polygon(corners: readonly Point[], ink: Ink): this {
    for (let y = 0; y < this.height; y++) {
      const edges = crossings(corners, y + 0.5);
      for (let pair = 0; pair < edges.length; pair += 2) {
        const left = Math.round(edges[pair] ?? 0);
        this.rect(left, y, Math.round(edges[pair + 1] ?? 0) - left, 1, ink);
      }
    }
    return this;
  }

  /** Paints another picture over this one, with its top left corner here. */
  stamp(picture: Bitmap, left: number, top: number): this {
    const ink: Ink = (x, y) => picture.at(x - Math.round(left), y - Math.round(top));
    return this.rect(left, top, picture.width, picture.height, ink);
  }

  /** A copy that faces the other way. */
  mirrored(): Bitmap {
    return paint(this.width, this.height, (x, y) => this.at(this.width - 1 - x, y));
  }

  /** A copy with some colours exchanged for others. */
  recoloured(swaps: Readonly<Record<string, string>>): Bitmap {
    return paint(this.width, this.height, (x, y) => swaps[this.at(x, y)] ?? this.at(x, y));
  }

  /** A copy one pixel larger on each side, with a line round whatever is painted. */
  outlined(colour: string): Bitmap {
    const silhouette = paint(this.width, this.height, (x, y) =>
      this.at(x, y) === CLEAR ? CLEAR : colour,
    );
    return new Bitmap(this.width + 2, this.height + 2)
      .stamp(silhouette, 0, 1)
      .stamp(silhouette, 2, 1)
      .stamp(silhouette, 1, 0)
      .stamp(silhouette, 1, 2)
      .stamp(this, 1, 1);
  }

  toRgba(palette: Palette): Uint8ClampedArray<ArrayBuffer> {
    const channels = new Map(Object.entries(palette).map(([key, hex]) => [key, rgba(hex)]));
    const bytes = new Uint8ClampedArray(this.cells.length * 4);
    this.cells.forEach((cell, index) => {
      if (cell === CLEAR) return;
      const colour = channels.get(cell);
      if (!colour) throw new Error(`The palette has no colour "${cell}".`);
      bytes.set(colour, index * 4);
    });
    return bytes;
  }

  private holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
}

/** A new picture filled with one ink. */
export function paint(width: number, height: number, ink: Ink): Bitmap {
  return new Bitmap(width, height).rect(0, 0, width, height, ink);
}

/** A picture from rows of palette characters. Indentation is ignored, and short rows end clear. */
export function grid(drawing: string): Bitmap {
  const rows = drawing.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return paint(width, rows.length, (x, y) => rows[y]?.[x] ?? CLEAR);
}

function crossings(corners: readonly Point[], y: number): number[] {
  return corners
    .flatMap(([fromX, fromY], index) => {
      const [toX, toY] = corners[(index + 1) % corners.length] ?? [fromX, fromY];
      if (fromY <= y === toY <= y) return [];
      return [fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)];
    })
    .sort((a, b) => a - b);
}

function rgba(hex: string): number[] {
  const digits = hex.slice(1).padEnd(8, 'f');
  return [0, 2, 4, 6].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}
