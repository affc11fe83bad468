import type { VNode } from 'preact';
import { capitalised } from '../../../../kit/prose.ts';
import { useFocusWithin } from '../../../../ui/use-focus.ts';
import type { StopKind } from '../../content/campaign/acts.ts';
import { SCREEN_ICONS } from '../../content/campaign/icons.ts';
import { actOf } from '../../rules/campaign/chart.ts';
import type { MapStop, View } from '../../rules/campaign/view-types.ts';
import { row } from '../../rules/scale.ts';
import { labelOf, noteOf } from '../../text/campaign/labels.ts';
import { mapLines } from '../../text/campaign/menu.ts';
import { News } from './news.tsx';
import { Backdrop, Emblem, Figure } from './pictures.tsx';
import type { SceneProps } from './props.ts';
import { useDigits } from './use-digits.ts';

const STOP_FIGURES: Partial<Record<StopKind, string>> = {
  event: 'signpost',
  merchant: 'pedlar',
  camp: 'campfire',
  treasure: 'chest',
};

export function StopPicture({ kind, hero }: Pick<MapStop, 'kind' | 'hero'>): VNode {
  const figure = hero ?? STOP_FIGURES[kind];
  return figure ? <Figure id={figure} /> : <Emblem icon={SCREEN_ICONS.battle} mood="steel" />;
}

interface Spot {
  readonly stop: MapStop;
  readonly step: number;
  readonly lane: number;
  /** Percentages of the way along the march, and across it. */
  readonly along: number;
  readonly across: number;
  readonly state: 'trodden' | 'ahead' | 'missed';
}

/** A boss takes this many rows' room. */
const BOSS_ROOM = 1.6;

function spotsOf({ rows, trail }: View['map']): Spot[][] {
  const roomOf = (stops: readonly MapStop[]): number => (stops.length > 1 ? 1 : BOSS_ROOM);
  const whole = rows.reduce((sum, stops) => sum + roomOf(stops), 0);
  let passed = 0;
  let reachable: readonly number[] | undefined;
  return rows.map((stops, step) => {
    const along = ((passed + roomOf(stops) / 2) / whole) * 100;
    const taken = trail[step];
    const spots = stops.map((stop, lane): Spot => {
      const isOnWay = taken === undefined ? (reachable?.includes(lane) ?? true) : taken === lane;
      const state = !isOnWay ? 'missed' : taken === undefined ? 'ahead' : 'trodden';
      const wander = stops.length > 1 ? Math.sin(step * 1.7 + lane * 2.3) * 3 : 0;
      return {
        stop,
        step,
        lane,
        along,
        state,
        across: ((lane + 0.5) / stops.length) * 100 + wander,
      };
    });
    passed += roomOf(stops);
    reachable = spots.flatMap(({ stop, state }) => (state === 'missed' ? [] : stop.ways));
    return spots;
  });
}

function Roads({ spots }: { readonly spots: readonly Spot[][] }): VNode {
  return (
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {spots.flat().flatMap((from) =>
        from.stop.ways.map((way) => {
          const to = spots[from.step + 1]?.[way];
          if (!to) return null;
          const middle = (from.along + to.along) / 2;
          const path = `M${from.along} ${from.across}C${middle} ${from.across} ${middle} ${to.across} ${to.along} ${to.across}`;
          return (
            <g key={path} class={from.state === 'missed' ? 'missed' : to.state}>
              <path d={path} class="verge" />
              <path d={path} />
            </g>
          );
        }),
      )}
    </svg>
  );
}

interface ChartProps extends Pick<SceneProps, 'view' | 'table' | 'lookUp'> {
  /** Without it, the map is only to be looked at. */
  readonly choose?: SceneProps['choose'];
}

export function Chart({ view, table, lookUp, choose }: ChartProps): VNode {
  const spots = spotsOf(view.map);
  const { trail } = view.map;
  const place = ({ stop, step, lane, along, across, state }: Spot): VNode => {
    const { kind, hero } = stop;
    const isHere = state === 'trodden' && step === trail.length - 1;
    const option =
      choose && step === trail.length
        ? view.options.find(({ input }) => input.id === String(lane))
        : undefined;
    const name = hero ? row(table.heroes, hero).name : capitalised(kind);
    const looks = {
      class: `stop is-${kind} ${state}${option ? ' open' : ''}${isHere ? ' here' : ''}`,
      style: { '--along': `${along}%`, '--across-map': `${across}%` },
    };
    const inside = (
      <>
        {isHere ? <Figure id={view.self.figure} /> : <StopPicture kind={kind} hero={hero} />}
        {(state === 'ahead' || isHere) && <span class="name">{isHere ? 'You' : name}</span>}
      </>
    );
    const key = `${step} ${lane}`;
    if (option) {
      const label = `${labelOf(option, view)}. ${noteOf(option, view)}`;
      return (
        <button
          type="button"
          key={key}
          {...looks}
          aria-label={label}
          title={label}
          onClick={() => choose?.(option)}
        >
          {inside}
        </button>
      );
    }
    return hero && state === 'ahead' ? (
      <button
        type="button"
        key={key}
        {...looks}
        aria-label={`About the ${kind}, ${name}`}
        onClick={() => lookUp({ is: 'hero', id: hero })}
      >
        {inside}
      </button>
    ) : (
      <span key={key} {...looks} aria-hidden="true">
        {inside}
      </span>
    );
  };
  return (
    <div class="chart" data-given={view.depth}>
      <Roads spots={spots} />
      {spots.flat().map(place)}
      <p class="unseen">{mapLines(view).join(' ')}</p>
    </div>
  );
}

export function MapScreen(props: SceneProps): VNode {
  const { view, table, choose } = props;
  const within = useFocusWithin<HTMLDivElement>(String(view.depth));
  useDigits(view.options, choose);
  return (
    <div class="atlas">
      <Backdrop id={view.area} />
      <header>
        <h2>{actOf(view.act, table).name}</h2>
        <News {...props} />
      </header>
      <div class="lands" ref={within}>
        <Chart {...props} />
      </div>
    </div>
  );
}
