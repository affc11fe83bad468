// Works out what the clues prove. It is told only what a player has sensed.

import { at } from '../../../../kit/lookup.ts';
import type { Stench } from '../types.ts';
import type { Plan } from './plan.ts';
import { type Demand, type Fact, factsFrom, type Hazard, overlaps } from './together.ts';

export type Rule = 'no-stench' | 'no-breeze' | 'faint-is-far' | 'one-clue' | 'together' | 'count';

export interface Inference<Where = number> {
  readonly rule: Rule;
  /** Where its clues are. */
  readonly cells: readonly Where[];
  /** Empty for a rule that needs nothing else to be known. */
  readonly demands: readonly Demand<Where>[];
  readonly facts: readonly Fact<Where>[];
}

interface Clue {
  readonly cell: number;
  readonly kind: Demand['kind'];
}

const [NO, UNKNOWN, YES] = [-1, 0, 1];

export class Reasoner {
  readonly plan: Plan;
  private readonly known: Readonly<Record<Hazard, Int8Array>>;
  private readonly onInference: ((inference: Inference) => void) | undefined;
  /** Those that have more to say. */
  private clues: Clue[] = [];
  private readonly slain: number[] = [];

  constructor(plan: Plan, onInference?: (inference: Inference) => void) {
    const cells = plan.exits.length;
    this.plan = plan;
    this.onInference = onInference;
    this.known = { otyugh: new Int8Array(cells).fill(NO), pit: new Int8Array(cells).fill(NO) };
    for (const cave of plan.caves) this.known.otyugh[cave] = this.known.pit[cave] = UNKNOWN;
  }

  /** Undefined while it is not known. */
  holds(hazard: Hazard, cell: number): boolean | undefined {
    const known = this.known[hazard][cell];
    return known === UNKNOWN ? undefined : known === YES;
  }

  /** Whether it can be walked into. */
  isSafe(cell: number): boolean {
    if (this.slain.includes(cell)) return !this.plan.laws.deadBlock;
    return this.known.otyugh[cell] === NO && this.known.pit[cell] === NO;
  }

  /** For a cell that has been stood in. */
  clear(cell: number): void {
    this.known.otyugh[cell] = this.known.pit[cell] = NO;
  }

  /** One that still stinks goes on meeting the clues round it. */
  slay(cave: number): void {
    this.slain.push(cave);
    this.clear(cave);
    if (this.plan.laws.deadStink) this.known.otyugh[cave] = YES;
  }

  smell(cell: number, stench: Stench): void {
    const { near, far } = this.plan;
    if (stench !== 'strong')
      this.ruleOut(
        stench === 'none' ? 'no-stench' : 'faint-is-far',
        cell,
        'otyugh',
        at(near, cell),
      );
    if (stench === 'none') this.ruleOut('no-stench', cell, 'otyugh', at(far, cell));
    else this.clues.push({ cell, kind: stench });
  }

  /** The stench there has changed, and must be smelt again. */
  forgetStench(cell: number): void {
    this.clues = this.clues.filter((clue) => clue.cell !== cell || clue.kind === 'breeze');
  }

  feel(cell: number, breeze: boolean): void {
    if (breeze) this.clues.push({ cell, kind: 'breeze' });
    else this.ruleOut('no-breeze', cell, 'pit', at(this.plan.near, cell));
  }

  /** Takes each clue by itself, once. False if that taught nothing. */
  takeEachClue(): boolean {
    let hasLearnt = false;
    this.clues = this.clues.filter((clue) => {
      const demand = this.demandOf(clue);
      const facts = demand ? factsOfOne(demand) : [];
      if (demand && facts.length > 0) {
        this.learn({ rule: 'one-clue', cells: [clue.cell], demands: [demand], facts });
        hasLearnt = true;
      }
      return demand !== null && facts.length === 0;
    });
    return hasLearnt;
  }

  /** All that any two clues, or any three, would teach just now. Nothing is learnt yet. */
  combinations(size: 2 | 3): Inference[] {
    const open = this.clues.flatMap((clue) => this.demandOf(clue) ?? []);
    const found: Inference[] = [];
    const consider = (...demands: Demand[]): void => {
      const facts = factsFrom(demands);
      if (facts.length > 0)
        found.push({ rule: 'together', cells: demands.map(({ cell }) => cell), demands, facts });
    };
    for (const [first, a] of open.entries()) {
      for (let second = first + 1; second < open.length; second++) {
        const b = at(open, second);
        const links = Number(overlaps(a, b));
        if (size === 2 && links > 0) consider(a, b);
        for (const c of size === 3 ? open.slice(second + 1) : [])
          if (links + Number(overlaps(a, c)) + Number(overlaps(b, c)) >= 2) consider(a, b, c);
      }
    }
    return found;
  }

  /** What the count of those left would teach, once at most one of them is still to be found. */
  byCount(left: number | null): Inference[] {
    if (left === null) return [];
    const { otyugh } = this.known;
    const found = this.plan.caves.filter(
      (cave) => otyugh[cave] === YES && !this.slain.includes(cave),
    );
    const unfound = left - found.length;
    const noneBut = (demands: Demand[], spared: readonly number[]): Inference[] => {
      const facts = this.plan.caves
        .filter((cave) => otyugh[cave] === UNKNOWN && !spared.includes(cave))
        .map((cave): Fact => ({ cave, hazard: 'otyugh', holds: false }));
      return facts.length > 0
        ? [{ rule: 'count', cells: demands.map(({ cell }) => cell), demands, facts }]
        : [];
    };
    if (unfound !== 1) return unfound === 0 ? noneBut([], []) : [];
    return this.clues
      .flatMap((clue) => (clue.kind !== 'breeze' && this.demandOf(clue)) || [])
      .flatMap((demand) =>
        noneBut([demand], [...demand.near, ...(demand.needs === 1 ? demand.far : [])]),
      );
  }

  learn(inference: Inference): void {
    this.onInference?.(inference);
    for (const { cave, hazard, holds } of inference.facts) {
      if (holds) this.clear(cave);
      this.known[hazard][cave] = holds ? YES : NO;
    }
  }

  private ruleOut(rule: Rule, cell: number, hazard: Hazard, caves: readonly number[]): void {
    const known = this.known[hazard];
    for (const cave of caves) {
      if (known[cave] !== UNKNOWN) continue;
      this.onInference?.({
        rule,
        cells: [cell],
        demands: [],
        facts: [{ cave, hazard, holds: false }],
      });
      known[cave] = NO;
    }
  }

  /** Null once the clue is met, whatever the caves that are left may hold. */
  private demandOf({ cell, kind }: Clue): Demand | null {
    const known = this.known[kind === 'breeze' ? 'pit' : 'otyugh'];
    const [near, far]: [number[], number[]] = [[], []];
    let needs = { faint: 1, strong: 2, breeze: 0 }[kind];
    for (const cave of at(this.plan.near, cell)) {
      if (known[cave] === YES) return null;
      if (known[cave] === UNKNOWN) near.push(cave);
    }
    for (const cave of kind === 'breeze' ? [] : at(this.plan.far, cell)) {
      if (known[cave] === YES) needs--;
      if (known[cave] === UNKNOWN) far.push(cave);
    }
    const isMet = kind === 'faint' ? far.length === 0 : kind === 'strong' && needs <= 0;
    return isMet ? null : { cell, kind, near, far: far.length < needs ? [] : far, needs };
  }
}

function factsOfOne({ kind, near, far, needs }: Demand): Fact[] {
  const all = (caves: readonly number[], hazard: Hazard, holds: boolean): Fact[] =>
    caves.map((cave) => ({ cave, hazard, holds }));
  if (kind === 'breeze') return near.length === 1 ? all(near, 'pit', true) : [];
  if (needs === 0) return all(far, 'otyugh', false);
  if (near.length === 0 && far.length === needs) return all(far, 'otyugh', true);
  return near.length === 1 && far.length === 0 ? all(near, 'otyugh', true) : [];
}
