import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Direction } from '../../../../kit/directions.ts';
import { wantsStillness } from '../../../../ui/appearance.ts';
import { useKeys } from '../../../../ui/use-keys.ts';
import { type Chart, chartOf } from '../../rules/chart.ts';
import type { Position } from '../../rules/maze.ts';
import type { Event, View } from '../../rules/types.ts';
import type { Mark } from '../../text/hints.ts';
import { Brush } from './brush.ts';
import { Camera } from './camera.ts';
import { paintCaves, paintContents, paintRock, paintTorchlight, paintWraps } from './caves.ts';
import { paintAim, paintRoute } from './flights.ts';
import { listenForGestures } from './gestures.ts';
import { paintMarks, paintRulers } from './guides.ts';
import { Show } from './show.ts';
import { sprites } from './sprites.ts';

const FRAME_MS = 220;
const ZOOM_STEP = 1.4;

/** A shot that is half entered. */
export type Aim = { readonly direction: Direction | null } | null;

interface Props {
  readonly view: View;
  readonly events: readonly Event[];
  readonly marks: readonly Mark[];
  readonly aim: Aim;
  /** The place may lie just outside the maze, beyond a wrapped exit. */
  onClick(place: Position): void;
}

function frameAt(now: number): number {
  return wantsStillness() ? 0 : Math.floor(now / FRAME_MS);
}

function paint(
  brush: Brush,
  { view, events, marks, aim }: Props,
  chart: Chart,
  show: Show,
  now: number,
): void {
  const frame = frameAt(now);
  const hero = show.hero(now);
  paintRock(brush, chart);
  paintCaves(brush, chart);
  if (view.revealed) paintRoute(brush, chart, view.revealed.route);
  paintContents(brush, chart, view, frame);
  if (!view.revealed) paintTorchlight(brush, hero, frame % 3);
  paintWraps(brush, chart);
  if (aim) paintAim(brush, chart, aim.direction, view.farthestShot);
  if (view.summary && view.summary.ending !== 'escaped') {
    brush.figure(sprites.grave(), { x: hero.x - 0.26, y: hero.y + 0.22 });
  } else {
    const mirrored = events.findLast((event) => 'direction' in event)?.direction === 'west';
    // Far out, the hero is kept large enough to find.
    const scale = show.heroScale(now) * Math.max(1.15, (36 * devicePixelRatio) / brush.size);
    brush.figure(sprites.hero((frame >> 1) % 2), hero, { mirrored, scale });
  }
  show.paint(brush, now);
  paintMarks(brush, marks);
  paintRulers(brush, chart, marks);
}

/** The map. Give it a new key for each run, so that its camera starts afresh. */
export function Board(props: Props): VNode {
  const { view, events, marks } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useRef(new Camera(view)).current;
  const chart = useMemo(() => chartOf(view), [view]);
  const cameFrom = useRef(chart.here);
  const show = useMemo(() => new Show(chart, cameFrom.current, events), [chart, events]);
  const latest = useRef({ props, chart, show });
  latest.current = { props, chart, show };
  cameFrom.current = chart.here;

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
      const { props, chart, show } = latest.current;
      // A still board is painted only as often as its flames flicker.
      const { x, y } = camera.toScreen({ x: 0, y: 0 });
      const look = `${[x, y, camera.zoom * 10, across, down].map(Math.round)} ${frameAt(now)} ${document.fonts.status}`;
      if (painted?.look === look && painted.props === props && show.isOver(now)) return;
      painted = { look, props };
      paint(new Brush(context, camera, devicePixelRatio), props, chart, show, now);
    };
    let request = 0;
    draw(performance.now());
    const stopListening = listenForGestures(element, camera, ({ x, y }) =>
      latest.current.props.onClick([Math.floor(y), Math.floor(x)]),
    );
    return () => {
      cancelAnimationFrame(request);
      stopListening();
    };
  }, [camera]);

  useLayoutEffect(
    () =>
      camera.follow(
        view,
        marks.map(({ place }) => place),
      ),
    [camera, view, marks],
  );
  const zoom = (factor: number): void => camera.stepZoom(factor);
  useKeys(({ key }) => {
    const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[key];
    if (factor) zoom(factor);
    return factor !== undefined;
  });

  return (
    <>
      <canvas ref={canvas} role="img" aria-label="The map. The menu has it in words." />
      <div class="zoom" data-controls>
        <button type="button" aria-label="Zoom in" onClick={() => zoom(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoom(1 / ZOOM_STEP)}>
          −
        </button>
      </div>
    </>
  );
}
