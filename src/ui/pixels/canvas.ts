import type { Bitmap, Palette } from './bitmap.ts';

export function drawOn(
  canvas: HTMLCanvasElement,
  bitmap: Bitmap,
  palette: Palette,
): HTMLCanvasElement {
  canvas.width = bitmap.width;
  canvas.height = bitmap.height;
  canvas.getContext('2d')?.putImageData(new ImageData(bitmap.toRgba(palette), bitmap.width), 0, 0);
  return canvas;
}

export function toCanvas(bitmap: Bitmap, palette: Palette): HTMLCanvasElement {
  return drawOn(document.createElement('canvas'), bitmap, palette);
}

/** For a CSS background. */
export function toImageUrl(bitmap: Bitmap, palette: Palette): string {
  return `url(${toCanvas(bitmap, palette).toDataURL()})`;
}

/** Paints each picture once, when it is first asked for. */
export function remembered<Keys extends (string | number | boolean)[], Made>(
  make: (...keys: Keys) => Made,
): (...keys: Keys) => Made {
  const made = new Map<Keys[number] | undefined, Made>();
  return (...keys) => {
    // It is asked hundreds of times a frame, mostly by one key.
    const name = keys.length > 1 ? keys.join('/') : keys[0];
    let picture = made.get(name);
    if (picture === undefined) {
      picture = make(...keys);
      made.set(name, picture);
    }
    return picture;
  };
}
