import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { wantsStillness } from '../../../../ui/appearance.ts';
import { useKeys } from '../../../../ui/use-keys.ts';
import type { Position } from '../../rules/maze.ts';
import { Brush } from './brush.ts';
import type { Camera } from './camera.ts';
import type { Subject } from './framing.ts';
import { listenForGestures } from './gestures.ts';
import type { Show } from './show.ts';

const FRAME_MS = 220;
export const ZOOM_STEP = 1.4;

interface Props {
  readonly camera: Camera;
  readonly subject: Subject;
  readonly show: Show;
  paint(brush: Brush, now: number): void;
  /** The place may lie outside the maze. */
  onClick(place: Position): void;
}

export function frameAt(now: number): number {
  return wantsStillness() ? 0 : Math.floor(now / FRAME_MS);
}

/** The canvas of a board, which pans and zooms. */
export function Surface(given: Props): VNode {
  const { camera, subject } = given;
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(given);
  latest.current = given;

  useLayoutEffect(() => {
    const element = canvas.current;
    const context = element?.getContext('2d');
    if (!element || !context) return undefined;
    let painted: { readonly look: string; readonly props: Props } | undefined;
    const draw = (now: number): void => {
      request = requestAnimationFrame(draw);
      const { width, height } = element.getBoundingClientRect();
      const [across, down] = [
        Math.round(width * devicePixelRatio),
        Math.round(height * devicePixelRatio),
      ];
      if (element.width !== across || element.height !== down || camera.screen.width === 0) {
        [element.width, element.height] = [across, down];
        const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
        camera.resize({ width, height, rem });
      }
      camera.glide(wantsStillness() ? 1 : 0.2);
      const props = latest.current;
      // A still board is painted only as often as its flames flicker.
      const { x, y } = camera.toScreen({ x: 0, y: 0 });
      const look = `${[x, y, camera.zoom * 10, across, down].map(Math.round)} ${frameAt(now)} ${document.fonts.status}`;
      if (painted?.look === look && painted.props === props && props.show.isOver(now)) return;
      painted = { look, props };
      props.paint(new Brush(context, camera, devicePixelRatio), now);
    };
    let request = 0;
    draw(performance.now());
    const stopListening = listenForGestures(element, camera, ({ x, y }) =>
      latest.current.onClick([Math.floor(y), Math.floor(x)]),
    );
    return () => {
      cancelAnimationFrame(request);
      stopListening();
    };
  }, [camera]);

  useLayoutEffect(() => camera.follow(subject), [camera, subject]);
  useKeys(({ key }) => {
    const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[key];
    if (factor) camera.stepZoom(factor);
    return factor !== undefined;
  });

  return <canvas ref={canvas} role="img" aria-label="The map. The menu has it in words." />;
}
