import { idOf } from './names.ts';

/** With every `use` drawn out. */
export const MOST_SHAPES = 3000;

/** One shape of a drawing, as an SVG element. Every value is a number, a checked colour or a checked path. */
interface Shape {
  readonly tag: 'ellipse' | 'rect' | 'polygon' | 'polyline' | 'path' | 'g';
  readonly attributes: Readonly<Record<string, string | number>>;
  /** For a `g`, the other picture that is drawn inside it. */
  readonly uses?: string;
}

export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  /** `line` counts from 0. */
  readonly faults: readonly { readonly line: number; readonly message: string }[];
}

export const COLOURS: Readonly<Record<string, string>> = {
  black: '#2b2233',
  white: '#ffffff',
  grey: '#9aa0ad',
  gray: '#9aa0ad',
  red: '#e5352b',
  orange: '#ff8c1a',
  yellow: '#ffd92e',
  gold: '#f5b400',
  green: '#3cb043',
  lime: '#9be15d',
  blue: '#2456d6',
  sky: '#8fd8ff',
  purple: '#8a4fd0',
  pink: '#ff8fc7',
  brown: '#8a5426',
  sand: '#f5dc9a',
  peach: '#ffcf9f',
  none: 'none',
};

/** The letters of a picture made of dots. A full stop is clear. */
export const DOT_COLOURS: Readonly<Record<string, string>> = {
  k: 'black',
  w: 'white',
  e: 'grey',
  r: 'red',
  o: 'orange',
  y: 'yellow',
  g: 'green',
  l: 'lime',
  b: 'blue',
  s: 'sky',
  p: 'purple',
  i: 'pink',
  n: 'brown',
  a: 'sand',
};

/** How each kind of line is written, which is also what a mistake in one is answered with. */
const FORMS: Readonly<Record<string, string>> = {
  size: 'size WIDTH HEIGHT',
  pen: 'pen COLOUR WIDTH',
  circle: 'circle COLOUR X Y RADIUS',
  oval: 'oval COLOUR X Y ACROSS DOWN [TURN]',
  box: 'box COLOUR X Y WIDTH HEIGHT [ROUND]',
  shape: 'shape COLOUR X Y X Y X Y ...',
  line: 'line COLOUR WIDTH X Y X Y ...',
  path: 'path COLOUR M X Y ...',
  curve: 'curve COLOUR WIDTH M X Y ...',
  use: 'use PICTURE X Y [SCALE] [flip]',
};

const PATH = /^[Mm][\d\s.,MmLlHhVvCcSsQqTtAaZz-]+$/;

function colourOf(word: string): string | undefined {
  if (/^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(word)) return word;
  return Object.hasOwn(COLOURS, word.toLowerCase()) ? COLOURS[word.toLowerCase()] : undefined;
}

function numbersOf(words: readonly string[], least: number, most = least): number[] | undefined {
  const fits = words.length >= least && words.length <= most;
  return fits && words.every((word) => /^-?(?:\d{1,4}(?:\.\d*)?|\.\d+)$/.test(word))
    ? words.map(Number)
    : undefined;
}

function shapeOf(kind: string, colour: string, words: readonly string[]): Shape | undefined {
  const fill = { fill: colour };
  const stroke = {
    fill: 'none',
    stroke: colour,
    'stroke-width': numbersOf(words.slice(0, 1), 1)?.[0] ?? 1,
  };
  if (kind === 'path' || kind === 'curve') {
    const d = words.slice(kind === 'path' ? 0 : 1).join(' ');
    return PATH.test(d)
      ? { tag: 'path', attributes: { ...(kind === 'path' ? fill : stroke), d } }
      : undefined;
  }
  const counts = { circle: [3, 3], oval: [4, 5], box: [4, 5] }[kind] ?? [5, 400];
  const numbers = numbersOf(words, counts[0] ?? 0, counts[1]);
  if (!numbers) return undefined;
  const [x = 0, y = 0, across = 0, down = across, extra = 0] = numbers;
  if (kind === 'shape' || kind === 'line') {
    const points = numbers.slice(kind === 'shape' ? 0 : 1);
    if (points.length % 2 === 1) return undefined;
    const attributes = { ...(kind === 'shape' ? fill : stroke), points: points.join(' ') };
    return { tag: kind === 'shape' ? 'polygon' : 'polyline', attributes };
  }
  if (across < 0 || down < 0) return undefined;
  if (kind === 'box') {
    return {
      tag: 'rect',
      attributes: { ...fill, x, y, width: across, height: down, rx: Math.abs(extra) },
    };
  }
  const transform = `rotate(${extra} ${x} ${y})`;
  return { tag: 'ellipse', attributes: { ...fill, cx: x, cy: y, rx: across, ry: down, transform } };
}

function useOf(name: string, words: readonly string[]): Shape | undefined {
  const flipped = words.at(-1) === 'flip';
  const numbers = numbersOf(flipped ? words.slice(0, -1) : words, 2, 3);
  if (!numbers) return undefined;
  const [x, y, scale = 1] = numbers;
  const transform = `translate(${x} ${y}) scale(${flipped ? -scale : scale} ${scale})`;
  return { tag: 'g', attributes: { transform }, uses: idOf(name) };
}

function dotsOf(rows: readonly string[]): Drawing {
  const shapes = Object.entries(DOT_COLOURS).flatMap(([letter, colour]): Shape[] => {
    const d = rows
      .flatMap((row, y) => [...row].map((dot, x) => (dot === letter ? `M${x} ${y}h1v1h-1z` : '')))
      .join('');
    return d ? [{ tag: 'path', attributes: { d, fill: COLOURS[colour] ?? 'none' } }] : [];
  });
  const letters = Object.keys(DOT_COLOURS).join(' ');
  const faults = rows.flatMap((row, line) => {
    const stray = [...row].find((dot) => dot !== '.' && !Object.hasOwn(DOT_COLOURS, dot));
    return stray
      ? [
          {
            line,
            message: `"${stray}" is not the letter of a colour. Use a full stop, or one of: ${letters}.`,
          },
        ]
      : [];
  });
  return {
    width: rows.reduce((most, row) => Math.max(most, row.length), 1),
    height: rows.length,
    shapes,
    faults,
  };
}

/** A drawing while its lines are being read. */
interface Easel {
  width: number;
  height: number;
  pen: Shape['attributes'];
  readonly shapes: Shape[];
}

/** Gives what is wrong with the line, if anything is. */
function drawLine(easel: Easel, source: string): string | undefined {
  const [first = '', second = '', ...words] = source.split(/[\s,]+/);
  const kind = first.toLowerCase();
  if (kind === '' || kind.startsWith('#')) return undefined;
  if (!Object.hasOwn(FORMS, kind))
    return `"${first}" is not a shape. Use one of: ${Object.keys(FORMS).join(', ')}.`;
  const misshapen = `Write this line as: ${FORMS[kind]}`;
  if (kind === 'size') {
    const [width = 0, height = 0] = numbersOf([second, ...words], 2) ?? [];
    if (width <= 0 || height <= 0) return misshapen;
    Object.assign(easel, { width, height });
    return undefined;
  }
  const colour = kind === 'use' ? 'none' : colourOf(second);
  if (!colour)
    return `"${second}" is not a colour. Use a code like #ff8800, or one of: ${Object.keys(COLOURS).join(', ')}.`;
  if (kind === 'pen') {
    const width = numbersOf(words, 0, 1);
    easel.pen = { stroke: colour, 'stroke-width': width?.[0] ?? 1 };
    return width ? undefined : misshapen;
  }
  const shape = kind === 'use' ? useOf(second, words) : shapeOf(kind, colour, words);
  if (!shape) return misshapen;
  easel.shapes.push(
    shape.uses ? shape : { ...shape, attributes: { ...easel.pen, ...shape.attributes } },
  );
  return undefined;
}

/** Reads a drawing: one shape a line, or else rows of coloured dots. */
export function readDrawing(text: string): Drawing {
  const lines = text
    .trimEnd()
    .split('\n')
    .map((line) => line.trim());
  if (lines.every((line) => !line.includes(' ')))
    return dotsOf(lines.map((line) => line.toLowerCase()));
  const easel: Easel = { width: 100, height: 100, pen: {}, shapes: [] };
  const faults = lines.flatMap((source, line) => {
    const message = drawLine(easel, source);
    return message === undefined ? [] : [{ line, message }];
  });
  return { width: easel.width, height: easel.height, shapes: easel.shapes, faults };
}
