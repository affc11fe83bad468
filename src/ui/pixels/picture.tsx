import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bitmap, Palette } from './bitmap.ts';
import { drawOn } from './canvas.ts';

interface Props {
  readonly bitmap: Bitmap;
  readonly palette: Palette;
  /** Without one, the picture is decoration and a screen reader passes over it. */
  readonly label?: string;
  readonly class?: string;
}

/** A bitmap in the page. Each of its pixels is `--pixel` wide, which the surroundings set. */
export function Picture({ bitmap, palette, label, class: kind = '' }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) drawOn(canvas.current, bitmap, palette);
  }, [bitmap, palette]);
  return (
    <canvas
      ref={canvas}
      class={`picture ${kind}`}
      style={{ '--across': bitmap.width }}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    />
  );
}
