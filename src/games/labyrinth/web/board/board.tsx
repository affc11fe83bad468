import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Direction } from '../../../../kit/directions.ts';
import { type Chart, chartOf } from '../../rules/chart.ts';
import type { Position } from '../../rules/maze.ts';
import type { Event, View } from '../../rules/types.ts';
import type { Mark } from '../../text/hints.ts';
import type { Brush } from './brush.ts';
import { Camera } from './camera.ts';
import { paintCaves, paintContents, paintRock, paintTorchlight, paintWraps } from './caves.ts';
import { paintAim, paintRoute } from './flights.ts';
import { subjectOf } from './framing.ts';
import { paintMarks, paintRulers } from './guides.ts';
import { Show } from './show.ts';
import { sprites } from './sprites.ts';
import { frameAt, Surface, ZOOM_STEP } from './surface.tsx';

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
  const subject = useMemo(
    () =>
      subjectOf(
        view,
        marks.map(({ place }) => place),
      ),
    [view, marks],
  );
  const camera = useRef(new Camera(subject)).current;
  const chart = useMemo(() => chartOf(view), [view]);
  const cameFrom = useRef(chart.here);
  const show = useMemo(() => new Show(chart, cameFrom.current, events), [chart, events]);
  cameFrom.current = chart.here;

  return (
    <>
      <Surface
        camera={camera}
        subject={subject}
        show={show}
        paint={(brush, now) => paint(brush, props, chart, show, now)}
        onClick={props.onClick}
      />
      <div class="zoom" data-controls>
        <button type="button" aria-label="Zoom in" onClick={() => camera.stepZoom(ZOOM_STEP)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => camera.stepZoom(1 / ZOOM_STEP)}>
          −
        </button>
      </div>
    </>
  );
}
