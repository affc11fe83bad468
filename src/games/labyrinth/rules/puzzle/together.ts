// What several clues say together, found by trying every way to place Otyughs in their caves.

export type Hazard = 'otyugh' | 'pit';

export interface Fact<Where = number> {
  readonly cave: Where;
  readonly hazard: Hazard;
  readonly holds: boolean;
}

/** What a clue still asks of the caves that are not yet known. */
export interface Demand<Where = number> {
  readonly cell: Where;
  /**
   * `faint`: exactly `needs` Otyughs in `far`. `strong`: one in `near`, or at least `needs` in `far`.
   * `breeze`: a pit in `near`.
   */
  readonly kind: 'faint' | 'strong' | 'breeze';
  readonly near: readonly Where[];
  readonly far: readonly Where[];
  readonly needs: number;
}

function countOf(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

export function overlaps(one: Demand, other: Demand): boolean {
  const isShared = (cave: number): boolean => other.near.includes(cave) || other.far.includes(cave);
  return one.near.some(isShared) || one.far.some(isShared);
}

/** Clues that all ask for more of the same can always be met together, so they add nothing. */
function canClash(demands: readonly Demand[]): boolean {
  return demands.some(({ kind }) => kind === 'faint' || kind !== demands[0]?.kind);
}

export function factsFrom(demands: readonly Demand[]): Fact[] {
  if (!canClash(demands)) return [];
  const caves: number[] = [];
  const bitsOf = (some: readonly number[]): number =>
    some.reduce((bits, cave) => {
      const place = caves.indexOf(cave);
      return bits | (1 << (place < 0 ? caves.push(cave) - 1 : place));
    }, 0);
  const stenches = demands
    .filter(({ kind }) => kind !== 'breeze')
    .map(({ kind, near, far, needs }) => ({
      isFaint: kind === 'faint',
      near: bitsOf(near),
      far: bitsOf(far),
      needs,
    }));
  const smelt = caves.length;
  const breezes = demands.filter(({ kind }) => kind === 'breeze').map(({ near }) => bitsOf(near));

  let [ever, always, pits] = [0, -1, -1];
  const place = (index: number, otyughs: number): void => {
    const open = (1 << smelt) - (1 << index);
    for (const { isFaint, near, far, needs } of stenches) {
      if (isFaint && countOf(otyughs & far) > needs) return;
      if (((otyughs | open) & near) === 0 && countOf((otyughs | open) & far) < needs) return;
    }
    // A cave holds one hazard at most, so each breeze must be left a cave for its pit.
    if (breezes.some((near) => (near & ~otyughs) === 0)) return;
    if (index < smelt) {
      place(index + 1, otyughs);
      place(index + 1, otyughs | (1 << index));
      return;
    }
    ever |= otyughs;
    always &= otyughs;
    pits &= breezes.reduce(
      (sure, near) => (countOf(near & ~otyughs) === 1 ? sure | (near & ~otyughs) : sure),
      0,
    );
  };
  place(0, 0);

  const facts: Fact[] = [];
  for (const [index, cave] of caves.entries()) {
    const bit = 1 << index;
    if (pits & bit) facts.push({ cave, hazard: 'pit', holds: true });
    else if (always & bit) facts.push({ cave, hazard: 'otyugh', holds: true });
    else if (index < smelt && !(ever & bit)) facts.push({ cave, hazard: 'otyugh', holds: false });
  }
  return facts;
}
