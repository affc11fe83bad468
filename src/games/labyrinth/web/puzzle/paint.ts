import { at } from '../../../../kit/lookup.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import { flight } from '../../rules/arrow.ts';
import { cellAt, type Position, positionOf } from '../../rules/maze.ts';
import { chartOf, cluesOn, shotsAt } from '../../rules/puzzle/chart.ts';
import type { View } from '../../rules/puzzle/view-types.ts';
import { isSame, pencilAt } from '../../text/puzzle/phrases.ts';
import { marksIn } from '../../text/puzzle/proofs.ts';
import { suspectAt } from '../../text/puzzle/survey.ts';
import type { Look } from '../art/marks.ts';
import { CURSOR, HINT_LOOKS, SIGNS } from '../art/signs.ts';
import { type Brush, middleOf } from '../board/brush.ts';
import type { Point } from '../board/camera.ts';
import { paintRock } from '../board/caves.ts';
import { AIM_COLOUR, courseOf } from '../board/flights.ts';
import { paintRulers } from '../board/guides.ts';
import type { Show } from '../board/show.ts';
import { sprites } from '../board/sprites.ts';
import { frameAt } from '../board/surface.tsx';

const UNVISITED = '#0c092084';
const LINKED = '#ffe9a838';

function shifted({ x, y }: Point, across: number, down: number): Point {
  return { x: x + across, y: y + down };
}

/** One sign stands in the middle, and two stand side by side. */
function paintSigns(brush: Brush, middle: Point, signs: readonly Look[], size: number): void {
  for (const [index, sign] of signs.entries()) {
    const across = (index - (signs.length - 1) / 2) * 0.42;
    brush.sign(shifted(middle, across, 0), sign, signs.length > 1 ? Math.min(size, 0.42) : size);
  }
}

function paintGround(brush: Brush, view: View): void {
  const { air } = chartOf(view);
  paintRock(brush, view);
  for (const [cell, { row, col, exits }] of view.map.entries()) {
    const middle = middleOf([row, col]);
    if (!brush.shows(middle)) continue;
    brush.tile(sprites.cell(Math.floor(noise(col, row) * 4), ...exits), middle);
    if (!air[cell] && !view.summary) brush.tint(middle, UNVISITED);
  }
}

/** The Otyughs and pits that are no secret. */
function paintHazards(
  brush: Brush,
  { slain, revealed, loss }: View,
  frame: number,
  isShooting: boolean,
): void {
  const met = (kind: string): Position[] => (loss?.kind === kind && loss.cave ? [loss.cave] : []);
  for (const place of revealed?.pits ?? met('fell')) brush.tile(sprites.pit(), middleOf(place));
  for (const place of revealed?.otyughs ?? met('eaten'))
    brush.figure(sprites.otyugh('unhurt', (frame >> 1) % 2), middleOf(place));
  for (const place of slain) {
    const isAlive = isShooting && !loss && place === slain.at(-1);
    brush.figure(sprites.otyugh(isAlive ? 'unhurt' : 'dead', 0), middleOf(place), {
      scale: isAlive ? 1 : 0.75,
    });
  }
}

function paintClues(brush: Brush, view: View): void {
  for (const { row, col, stench, breeze, was } of view.cells) {
    const middle = middleOf([row, col]);
    const signs = [
      ...(stench === 'none' ? [] : [SIGNS[stench]]),
      ...(breeze ? [SIGNS.breeze] : []),
    ];
    // The hunter stands in the middle, so they go to his feet.
    const isHere = isSame([row, col], [view.row, view.col]);
    paintSigns(brush, shifted(middle, 0, isHere ? 0.26 : 0), signs, isHere ? 0.42 : 0.54);
    if (was && was !== 'none') brush.sign(shifted(middle, -0.34, -0.34), SIGNS[`was-${was}`], 0.22);
  }
  const isShown = (place: Position): boolean =>
    pencilAt(view, place) !== undefined ||
    (view.loss?.kind !== 'missed' && isSame(place, view.loss?.cave));
  const doubted = view.laws.noDoubtSigns ? [] : view.suspects;
  for (const { place, otyugh, pit } of doubted.filter(({ place }) => !isShown(place))) {
    const signs = [
      ...(otyugh ? [SIGNS['otyugh-doubt']] : []),
      ...(pit ? [SIGNS['pit-doubt']] : []),
    ];
    paintSigns(brush, middleOf(place), signs, 0.42);
  }
  for (const { place, mark } of view.revealed ? [] : view.marks)
    brush.sign(middleOf(place), SIGNS[mark], 0.5);
}

/** The caves of a chosen clue, or the clues of a chosen cave, each with its steps away. */
function linksOf(view: View, cursor: Position): { place: Position; steps: number }[] {
  const chart = chartOf(view);
  const cell = cellAt(view, cursor);
  const places = suspectAt(view, cursor)
    ? cluesOn(chart, cell).map((other) => positionOf(view, other))
    : view.clues.flatMap((clue) => (isSame(cursor, clue.cell) ? [...clue.near, ...clue.far] : []));
  const beside = at(chart.plan.beside, cell);
  return [...new Set(places.map((place) => cellAt(view, place)))].map((other) => ({
    place: positionOf(view, other),
    steps: beside.includes(other) ? 1 : 2,
  }));
}

function paintShots(brush: Brush, view: View, cursor: Position): void {
  const chart = chartOf(view);
  const { plan } = chart;
  if (!suspectAt(view, cursor)?.canShoot) return;
  // Each is marked where it is loosed. Only the one that Shoot takes has its flight, or they would tangle.
  for (const [index, { from, direction, distance }] of shotsAt(
    chart,
    cellAt(view, cursor),
  ).entries()) {
    const course = courseOf(plan, from, flight(plan, from, direction, distance).legs);
    if (index === 0) brush.trail(course, AIM_COLOUR, true);
    if (course[1]) brush.chevron(course[1], direction, index === 0 ? 0.1 : 0.06, AIM_COLOUR);
  }
}

export function paint(
  brush: Brush,
  view: View,
  cursor: Position | null,
  show: Show,
  now: number,
): void {
  const frame = frameAt(now);
  const marks = marksIn(view);
  const links = cursor ? linksOf(view, cursor) : [];
  paintGround(brush, view);
  for (const { place } of links) brush.tint(middleOf(place), LINKED);
  paintHazards(brush, view, frame, show.isShooting(now));
  if (cursor) paintShots(brush, view, cursor);
  brush.figure(sprites.hero((frame >> 1) % 2), shifted(show.hero(now), 0, -0.08), { scale: 1.15 });
  if (!view.summary) paintClues(brush, view);
  for (const { kind, place } of marks)
    brush.outline(middleOf(place), HINT_LOOKS[kind].path, HINT_LOOKS[kind].colour);
  if (cursor) brush.outline(middleOf(cursor), CURSOR.path, CURSOR.colour);
  for (const { place, steps } of links)
    brush.badge(shifted(middleOf(place), 0.33, -0.33), String(steps), '#ffe9a8');
  show.paint(brush, now);
  paintRulers(brush, view, cursor ? [...marks, { kind: 'goal', place: cursor }] : marks);
}
