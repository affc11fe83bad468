import { Bitmap, grid, type Ink } from '../pixels/bitmap.ts';
import { points, symmetric } from '../pixels/brushes.ts';
import { ramp } from '../pixels/patterns.ts';
import { figure } from './shapes.ts';

interface CabinetDesign {
  /** Four colours, from dark to light, which replace the frame's 2, 3, 4 and 5. */
  readonly body: string;
  /** Three colours, from dark to light, which replace the frame's E, g and y. */
  readonly trim: string;
  readonly material: Ink;
  /** Two colours, dark then light, for one button and for what the screen casts on the deck. */
  readonly light: string;
  readonly screen: Bitmap;
  /** Shown on both sides of the coin door. */
  readonly emblem: Bitmap;
  /** The topper and whatever else is fixed to the outside. */
  readonly ornaments: Bitmap;
}

export function blankCabinet(): Bitmap {
  return new Bitmap(72, 128);
}

export function blankHalf(): Bitmap {
  return new Bitmap(36, 128);
}

export function blankScreen(): Bitmap {
  return new Bitmap(56, 48);
}

const STICK = figure(`
  .RRR.
  RwoRR
  RooRR
  RRRRr
  .rrr.
  ..7..
  ..6..
  ..6..
  44544`);

const BUTTON = grid(`
  .000.
  0woo0
  0ooo0
  0RRR0
  .000.`);

const COIN_DOOR = symmetric(
  grid(`
    gyyyyyyyy
    g11111111
    g1ROOOR12
    g1OY0YO12
    g1OY0YO12
    g1OY0YO12
    g1RoooR12
    g21111122
    g22222222
    g25555522
    g24000422
    g24444422
    g22222226
    g22222220
    EEEEEEEEE`),
).outlined('0');

/** The left half of the woodwork, in the grey and brass that each design replaces. */
function carcass(): Bitmap {
  const half = blankHalf();
  // The hood round the marquee.
  half.rect(2, 14, 34, 22, '0').rect(3, 15, 33, 20, '4').rect(3, 15, 33, 1, '5');
  half.rect(3, 34, 33, 1, '2').rect(4, 16, 32, 18, 'g').rect(4, 16, 32, 1, 'y');
  half.rect(5, 17, 31, 16, 'E');
  for (let x = 8; x < 36; x += 6) half.dot(x, 17, 'Y').dot(x, 32, 'Y');
  // The side panel, whose edging follows the deck outwards.
  half.rect(3, 36, 1, 52, '0').rect(4, 36, 1, 52, 'g').rect(4, 36, 1, 4, 'E');
  half.polygon(points('3,86 36,86 36,103 0,103 0,95'), '0');
  const deck = ramp('455', (_, y) => (97 - y) / 8);
  half.polygon(points('5,87 36,87 36,97 1,97'), deck);
  half.line(4, 86, 1, 96, 'g').rect(1, 97, 35, 1, 'y').rect(1, 98, 35, 3, '3');
  half.rect(1, 101, 35, 1, 'E').rect(1, 98, 1, 3, 'g');
  for (let x = 5; x < 36; x += 4) half.dot(x, 99, 'g');
  // The base, in the deck's shadow, and its plinth.
  half.rect(4, 103, 1, 20, '0').rect(5, 103, 1, 20, 'g').rect(5, 103, 1, 4, 'E');
  half.rect(6, 103, 30, 1, '0').rect(6, 104, 30, 2, '2');
  half.rect(2, 122, 34, 6, '0').rect(3, 123, 33, 1, 'g').rect(3, 124, 33, 2, '3');
  return half.rect(3, 126, 33, 1, '2').rect(3, 123, 6, 4, 'E').rect(3, 123, 6, 1, 'y');
}

function fitScreen(cabinet: Bitmap, screen: Bitmap, light: string): void {
  cabinet.rect(7, 36, 58, 50, '0').stamp(screen, 8, 37);
  cabinet.rect(9, 86, 54, 1, light.charAt(0)).rect(20, 86, 32, 1, light.charAt(1));
  // Rounded corners make it a glass tube.
  const corner = new Bitmap(28, 48).rect(0, 0, 2, 1, '0').rect(0, 47, 2, 1, '0');
  cabinet.stamp(symmetric(corner.dot(0, 1, '0').dot(0, 46, '0')), 8, 37);
}

function fitControls(cabinet: Bitmap, light: string): void {
  cabinet.stamp(STICK, 14, 85);
  ['Ro', 'gy', light].forEach((colours, index) => {
    cabinet.stamp(BUTTON.recoloured(swapsFor('Ro', colours)), 41 + index * 7, 91 - index);
  });
  cabinet.rect(28, 91, 3, 1, 'w').rect(28, 92, 3, 1, '0');
  cabinet.rect(33, 91, 3, 1, 'w').rect(33, 92, 3, 1, '0');
}

function swapsFor(from: string, to: string): Record<string, string> {
  return Object.fromEntries([...from].map((colour, index) => [colour, to.charAt(index)]));
}

export function assemble(design: CabinetDesign): Bitmap {
  const { emblem } = design;
  const cabinet = blankCabinet().rect(5, 36, 62, 87, design.material);
  const colours = swapsFor('2345Egy', design.body + design.trim);
  cabinet.stamp(symmetric(carcass()).recoloured(colours), 0, 0);
  fitScreen(cabinet, design.screen, design.light);
  fitControls(cabinet, design.light);
  cabinet.stamp(COIN_DOOR.recoloured(swapsFor('Egy', design.trim)), 26, 104);
  const emblemLeft = 16 - Math.floor(emblem.width / 2);
  const emblemTop = 114 - Math.ceil(emblem.height / 2);
  cabinet.stamp(symmetric(blankHalf().stamp(emblem, emblemLeft, emblemTop)), 0, 0);
  // The marquee goes on last, so that no ornament can cover the game's name.
  return cabinet.stamp(design.ornaments, 0, 0).rect(6, 18, 60, 14, '0');
}
