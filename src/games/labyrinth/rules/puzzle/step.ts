import type { Context } from '../../../../core/sim/contract.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Tuning } from '../../content/puzzle/table.ts';
import { flight, landingCave } from '../arrow.ts';
import { beside, cellAt, positionOf } from '../maze.ts';
import { advise, lossBy } from './advice.ts';
import { airAt, chartIn, cluesAt, isKnown, plainlySafe, routeTo, shotsAt } from './chart.ts';
import { layoutDrawn } from './drawn.ts';
import { layoutFor } from './generate.ts';
import { planOf, type Shot } from './plan.ts';
import {
  type Event,
  HINT_STAGES,
  type Input,
  type Options,
  type Slip,
  type State,
} from './types.ts';
import { countTold, hidden, summaryOf } from './view.ts';
import type { Puzzle } from './view-types.ts';

export function start({ grade, lesson }: Options, { dice, tuning }: Context<Puzzle>): State {
  const layout = grade
    ? layoutFor(grade, tuning, dice)
    : layoutDrawn(at(tuning.lessons, (lesson ?? 1) - 1).drawing);
  const state: State = {
    grade,
    lesson,
    rows: layout.rows,
    cols: layout.cols,
    exits: [...layout.exits],
    start: layout.start,
    otyughs: [...layout.otyughs],
    slain: [],
    pits: [...layout.pits],
    place: layout.start,
    smelt: layout.exits.map(() => null),
    marks: layout.exits.map(() => null),
    moves: 0,
    hints: 0,
    hintStage: 0,
    slip: null,
    isPractice: false,
    revealed: false,
    score: 0,
  };
  visit(state, [layout.start], tuning);
  return state;
}

/** Gives those that are new. */
function visit(state: State, cells: readonly number[], tuning: Tuning): number[] {
  const entered = cells.filter((cell) => state.smelt[cell] === null);
  const plan = planOf(state, tuning);
  for (const cell of entered) {
    state.smelt[cell] = airAt(plan, state, cell).stench;
    state.marks[cell] = null;
    state.hintStage = 0;
  }
  return entered;
}

function newsOf(
  state: State,
  entered: readonly number[],
  tuning: Tuning,
): Omit<Extract<Event, { kind: 'explored' }>, 'kind'> {
  const chart = chartIn(state, tuning);
  return {
    entered: entered.map((cell) => positionOf(state, cell)),
    clues: entered.flatMap((cell) => cluesAt(chart, cell)),
  };
}

function lose(state: State, slip: Slip, tuning: Tuning): Event {
  Object.assign(state, { slip, isPractice: true, hintStage: 0 });
  return { kind: 'lost', loss: lossBy(slip, chartIn(state, tuning)) };
}

/** A player who walks into harm is left on its threshold, from where practice can go on. */
function walk(state: State, to: number, tuning: Tuning): Event[] {
  const harm = state.otyughs.includes(to) ? 'eaten' : state.pits.includes(to) ? 'fell' : null;
  const route = (routeTo(chartIn(state, tuning), to) ?? []).filter((cell) => !harm || cell !== to);
  const entered = visit(state, route, tuning);
  state.place = route.at(-1) ?? state.place;
  state.moves += route.length - 1;
  const events: Event[] = [];
  if (route.length > 1) {
    const places = route.map((cell) => positionOf(state, cell));
    events.push({ kind: 'walked', route: places, ...newsOf(state, entered, tuning) });
  }
  return harm ? [...events, lose(state, { kind: harm, cave: to }, tuning)] : events;
}

function explore(state: State, tuning: Tuning): Event[] {
  const entered: number[] = [];
  for (let more = !state.slip; more; ) {
    const cells = visit(state, plainlySafe(chartIn(state, tuning)), tuning);
    entered.push(...cells);
    more = cells.length > 0;
  }
  return entered.length > 0 ? [{ kind: 'explored', ...newsOf(state, entered, tuning) }] : [];
}

function scoreOf({ grade, hints, isPractice }: State, tuning: Tuning): number {
  if (isPractice) return 0;
  if (!grade) return tuning.lessonPoints;
  const kept = Math.max(tuning.leastKept, 100 - hints * tuning.hintCost);
  return Math.round((tuning.grades[grade].points * kept) / 100);
}

function shoot(state: State, { direction, distance }: Omit<Shot, 'from'>, tuning: Tuning): Event[] {
  const through = flight(state, state.place, direction, distance).legs.map(({ cell }) =>
    positionOf(state, cell),
  );
  const shot: Event = {
    kind: 'shot',
    from: positionOf(state, state.place),
    direction,
    distance,
    through,
  };
  const cave = landingCave(state, state.place, direction, distance);
  if (cave === null || !state.otyughs.includes(cave))
    return [shot, lose(state, { kind: 'missed', cave }, tuning)];
  const before = chartIn(state, tuning).air;
  state.otyughs = state.otyughs.filter((other) => other !== cave);
  state.slain.push(cave);
  state.marks[cave] = null;
  state.hintStage = 0;
  const changes = chartIn(state, tuning).air.flatMap((air, cell) => {
    const was = before[cell]?.stench;
    return air && was && was !== air.stench
      ? { place: positionOf(state, cell), was, now: air.stench }
      : [];
  });
  const left = countTold(state, tuning);
  const events: Event[] = [shot, { kind: 'killed', place: positionOf(state, cave), left, changes }];
  if (left !== 0) return events;
  state.score = scoreOf(state, tuning);
  state.revealed = true;
  return [...events, { kind: 'solved', ...summaryOf(state) }];
}

/** Each stage counts as a hint. The last is said again for nothing, and so is the advice to explore. */
function hint(state: State, tuning: Tuning): Event[] {
  const advice = advise(chartIn(state, tuning));
  if (!advice) return [];
  if (advice.target && state.hintStage < HINT_STAGES) state.hints++;
  state.hintStage = advice.target ? Math.min(HINT_STAGES, state.hintStage + 1) : HINT_STAGES;
  return [{ kind: 'hinted', stage: state.hintStage, ...advice }];
}

/** What the mistake showed is pencilled in. */
function goOn(state: State, tuning: Tuning): Event[] {
  const { kind, cave = null } = state.slip ?? {};
  if (cave !== null && !isKnown(chartIn(state, tuning), cave))
    state.marks[cave] = kind === 'eaten' ? 'otyugh' : kind === 'fell' ? 'pit' : null;
  state.slip = null;
  return [{ kind: 'continued' }];
}

export function step(state: State, input: Input, { tuning }: Context<Puzzle>): Event[] {
  switch (input.kind) {
    case 'move':
      return walk(state, beside(state, state.place, input.direction), tuning);
    case 'go':
      return walk(state, cellAt(state, input.place), tuning);
    case 'explore':
      return [
        ...(input.place ? walk(state, cellAt(state, input.place), tuning) : []),
        ...explore(state, tuning),
      ];
    case 'shoot':
      return shoot(state, input, tuning);
    case 'kill': {
      const shot = at(shotsAt(chartIn(state, tuning), cellAt(state, input.place)), 0);
      return [...walk(state, shot.from, tuning), ...shoot(state, shot, tuning)];
    }
    case 'mark':
      state.marks[cellAt(state, input.place)] = input.mark;
      return [{ kind: 'marked', place: input.place, mark: input.mark }];
    case 'hint':
      return hint(state, tuning);
    case 'continue':
      return goOn(state, tuning);
    case 'reveal':
      state.revealed = true;
      return [{ kind: 'revealed', ...hidden(state) }];
  }
}
