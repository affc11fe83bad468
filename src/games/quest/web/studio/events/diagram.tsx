import type { VNode } from 'preact';
import { shortened } from '../../../../../core/base/limits.ts';
import { at } from '../../../../../kit/lookup.ts';
import { listed } from '../../../../../kit/prose.ts';
import { needsOf } from '../../../authoring/needs.ts';
import type { World } from '../../../rules/world/world.ts';

const BOX = { width: 150, height: 28, across: 162, down: 56 };
const MOST_EVENTS = 200;

/** Each event lies below all that it needs. In a ring, the one that was met first is on top. */
function rowsOf(needs: readonly number[][]): number[] {
  const rows = new Map<number, number>();
  const rowOf = (deed: number): number => {
    if (!rows.has(deed)) {
      rows.set(deed, -1);
      rows.set(deed, Math.max(-1, ...at(needs, deed).map(rowOf)) + 1);
    }
    return rows.get(deed) ?? 0;
  };
  return needs.map((_, deed) => rowOf(deed));
}

/** Which event needs which. */
export function Diagram({ world }: { readonly world: World }): VNode {
  if (world.deeds.length > MOST_EVENTS) return <p>There are too many events to draw.</p>;
  const needs = needsOf(world);
  const rows = rowsOf(needs);
  const isLoose = (deed: number): boolean =>
    at(needs, deed).length === 0 &&
    !needs.some((list) => list.includes(deed)) &&
    !at(world.deeds, deed).wins;
  const drawn = [...needs.keys()].filter((deed) => !isLoose(deed));
  const loose = [...needs.keys()].filter(isLoose).map((deed) => at(world.deeds, deed).name);
  const spots = rows.map((row, deed) => ({
    x: 4 + BOX.across * drawn.filter((other) => other < deed && rows[other] === row).length,
    y: 4 + BOX.down * row,
  }));
  const [width, height] = [
    Math.max(0, ...drawn.map((deed) => at(spots, deed).x)) + BOX.across,
    Math.max(0, ...spots.map(({ y }) => y)) + BOX.down,
  ];
  const words = drawn.map(
    (deed) =>
      `${at(world.deeds, deed).name} needs ${listed(at(needs, deed).map((need) => at(world.deeds, need).name)) || 'nothing'}.`,
  );
  return (
    <>
      <p>
        Each arrow goes to an event that cannot happen without the one before. A gold event wins.
      </p>
      <svg class="diagram" width={width} height={height} role="img" aria-label={words.join(' ')}>
        {drawn.flatMap((deed) =>
          at(needs, deed).map((need) => {
            const [from, to] = [at(spots, need), at(spots, deed)];
            const [x1, y1, x2, y2] = [
              from.x + BOX.width / 2,
              from.y + BOX.height,
              to.x + BOX.width / 2,
              to.y,
            ];
            const d = `M${x1} ${y1}C${x1} ${y1 + 20} ${x2} ${y2 - 24} ${x2} ${y2}m-5 -7l5 7l5 -7`;
            return <path key={`${need} ${deed}`} class={from.y >= to.y ? 'ring' : ''} d={d} />;
          }),
        )}
        {drawn.map((deed) => {
          const { name, wins } = at(world.deeds, deed);
          const { x, y } = at(spots, deed);
          return (
            <g key={deed} class={wins ? 'wins' : ''}>
              <rect x={x} y={y} width={BOX.width} height={BOX.height} rx={8} />
              <text x={x + BOX.width / 2} y={y + 19}>
                {shortened(name, 21)}
              </text>
            </g>
          );
        })}
      </svg>
      {loose.length > 0 && <p>These stand alone: {listed(loose)}.</p>}
    </>
  );
}
