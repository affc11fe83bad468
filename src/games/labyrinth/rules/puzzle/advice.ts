// The easiest sure move with its proof, and the proof that a move was wrong. Both see only the chart.

import { at } from '../../../../kit/lookup.ts';
import { type Position, positionOf } from '../maze.ts';
import { type Chart, cluesOn, isKnown, plainlySafe, reachOf, shotsAt, stenchIn } from './chart.ts';
import { type Inference, Reasoner } from './reasoner.ts';
import type { Hazard } from './together.ts';
import type { Advice, Loss, Slip } from './types.ts';

/** Reasons from a chart, and keeps how each fact was found. */
class Enquiry {
  readonly reasoner: Reasoner;
  private readonly chart: Chart;
  private readonly inferences: Inference[] = [];

  constructor(chart: Chart) {
    const reasoner = new Reasoner(chart.plan, (inference) => this.inferences.push(inference));
    const visited = chart.air.flatMap((air, cell) =>
      air ? { cell, breeze: air.breeze, stench: stenchIn(chart, cell) } : [],
    );
    this.chart = chart;
    this.reasoner = reasoner;
    for (const { cell } of visited) reasoner.clear(cell);
    for (const cave of chart.slain) reasoner.slay(cave);
    // Clean air first, since it makes the shortest proofs.
    for (const isClean of [true, false])
      for (const { cell, stench } of visited)
        if (stench && (stench === 'none') === isClean) reasoner.smell(cell, stench);
    for (const { cell, breeze } of visited) reasoner.feel(cell, breeze);
  }

  /** Takes the easiest step, again and again, until `answer` gives one. */
  until<Answer>(answer: () => Answer | undefined): Answer | undefined {
    const { reasoner } = this;
    for (;;) {
      const found = answer();
      if (found !== undefined) return found;
      if (reasoner.takeEachClue()) continue;
      const easiest =
        smallest(reasoner.combinations(2)) ??
        smallest(reasoner.byCount(this.chart.otyughsLeft)) ??
        smallest(reasoner.combinations(3));
      if (!easiest) return undefined;
      reasoner.learn(easiest);
    }
  }

  /** The inferences that settle these hazards for a cave, and all that they rest on. */
  proofOf(cave: number, hazards: readonly Hazard[]): Inference<Position>[] {
    const { plan } = this.chart;
    /** The caves that are wanted of each inference, by its index. */
    const needed = new Map<number, number[]>();
    const need = (cell: number, hazard: Hazard, before: number): void => {
      const index = this.inferences.findIndex(({ facts }) =>
        facts.some((fact) => fact.cave === cell && (fact.hazard === hazard || fact.holds)),
      );
      if (index < 0 || index >= before) return;
      const { rule, demands } = at(this.inferences, index);
      // What clean air rules out is on the map already, so it is told only of the cave itself.
      if (cell !== cave && rule.startsWith('no-')) return;
      const caves = needed.get(index);
      needed.set(index, [...(caves ?? []), cell]);
      if (caves) return;
      for (const { cell: clue, kind } of demands) {
        const far = kind === 'breeze' ? [] : at(plan.far, clue);
        const near = kind === 'faint' ? [] : at(plan.near, clue);
        for (const other of [...near, ...far])
          need(other, kind === 'breeze' ? 'pit' : 'otyugh', index);
      }
      for (const other of rule === 'count' ? plan.caves : [])
        if (this.reasoner.holds('otyugh', other)) need(other, 'otyugh', index);
    };
    for (const hazard of hazards) need(cave, hazard, this.inferences.length);
    return [...needed]
      .sort(([a], [b]) => a - b)
      .map(([index, caves]) => {
        const { facts, ...rest } = at(this.inferences, index);
        return this.placed({ ...rest, facts: facts.filter((fact) => caves.includes(fact.cave)) });
      });
  }

  private placed({ rule, cells, demands, facts }: Inference): Inference<Position> {
    const place = (cell: number): Position => positionOf(this.chart.plan, cell);
    return {
      rule,
      cells: cells.map(place),
      demands: demands.map(({ cell, near, far, ...rest }) => ({
        ...rest,
        cell: place(cell),
        near: near.map(place),
        far: far.map(place),
      })),
      facts: facts.map(({ cave, ...rest }) => ({ ...rest, cave: place(cave) })),
    };
  }
}

function smallest(inferences: Inference[]): Inference | undefined {
  const caves = ({ demands }: Inference): number =>
    demands.reduce((sum, { near, far }) => sum + near.length + far.length, 0);
  return inferences.sort((a, b) => caves(a) - caves(b))[0];
}

/** Undefined only for a chart that no puzzle gives. */
export function advise(chart: Chart): Advice | undefined {
  if (plainlySafe(chart).length > 0)
    return { input: { kind: 'explore', place: null }, target: null, proof: [] };
  const { plan } = chart;
  const enquiry = new Enquiry(chart);
  const { reasoner } = enquiry;
  const reach = reachOf(chart);
  const adviceOn = (cave: number): Advice | never[] => {
    const place = positionOf(plan, cave);
    if (reasoner.holds('otyugh', cave) && shotsAt(chart, cave).length > 0)
      return {
        input: { kind: 'kill', place },
        target: place,
        proof: enquiry.proofOf(cave, ['otyugh']),
      };
    if (!reasoner.isSafe(cave) || !at(plan.beside, cave).some((cell) => reach.has(cell))) return [];
    const proof = enquiry.proofOf(cave, ['otyugh', 'pit']);
    return { input: { kind: 'explore', place }, target: place, proof };
  };
  const unknown = plan.caves.filter((cave) => !isKnown(chart, cave));
  return enquiry.until(
    () => unknown.flatMap(adviceOn).sort((a, b) => a.proof.length - b.proof.length)[0],
  );
}

export function lossBy({ kind, cave }: Slip, chart: Chart): Loss {
  const place = cave === null ? null : positionOf(chart.plan, cave);
  if (cave === null || isKnown(chart, cave)) return { kind, cave: place, proof: [], guess: null };
  const hazard = kind === 'fell' ? 'pit' : 'otyugh';
  const enquiry = new Enquiry(chart);
  const isSettled = enquiry.until(() => enquiry.reasoner.holds(hazard, cave)) !== undefined;
  const advice = isSettled ? undefined : advise(chart);
  const clues = cluesOn(chart, cave).map((cell) => positionOf(chart.plan, cell));
  return {
    kind,
    cave: place,
    proof: isSettled ? enquiry.proofOf(cave, [hazard]) : [],
    guess: advice ? { clues, advice } : null,
  };
}
