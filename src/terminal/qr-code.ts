import { encode } from 'uqr';

/** A scanner needs this many light squares all round. */
const MARGIN = 4;
/** Black on white from the 256 colours, which a terminal's theme leaves alone. */
const INK = '\x1b[38;5;16;48;5;231m';
const NO_INK = '\x1b[0m';
/** By whether the upper square is dark, plus two if the lower one is. */
const BLOCKS = ' ▀▄█';

export interface QrCode {
  readonly width: number;
  readonly rows: readonly string[];
}

/** Each character holds two squares, one above the other, which makes them about square. */
export function qrCodeOf(text: string): QrCode {
  const { data, size } = encode(text, { border: MARGIN, ecc: 'L', boostEcc: true });
  const rows = data.flatMap((upper, row) => {
    if (row % 2 === 1) return [];
    const lower = data[row + 1] ?? [];
    const blocks = upper.map((isDark, col) => BLOCKS[Number(isDark) + (lower[col] ? 2 : 0)]);
    return `${INK}${blocks.join('')}${NO_INK}`;
  });
  return { width: size, rows };
}
