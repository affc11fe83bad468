import type { FoeId } from './foe.ts';

/** The rules that tiers change. */
export interface Hardships {
  /** Foes begin a fight as if their rhythm had gone round this many times. */
  readonly grudge: number;
  /** The MP left over at the stairs that heal 1 HP, or 0 if none do. */
  readonly mpToMend: number;
  /** It hunts on every floor but the first, besides the floor's own roamer. */
  readonly stalker: FoeId | null;
  readonly spellsCarried: number;
  /** It stands beside each boss. */
  readonly escort: FoeId | null;
}

export interface Tier {
  readonly name: string;
  readonly changes: Partial<Hardships>;
}

export const NO_HARDSHIP: Hardships = {
  grudge: 0,
  mpToMend: 3,
  stalker: null,
  spellsCarried: 4,
  escort: null,
};

/** Each keeps the rules of those before it. */
export const TIERS: readonly Tier[] = [
  { name: 'The Deep', changes: {} },
  { name: 'Cold Stairs', changes: { mpToMend: 0 } },
  { name: 'A Smaller Hat', changes: { spellsCarried: 3 } },
  { name: 'Loose Hounds', changes: { stalker: 'hound' } },
  { name: 'Accompanists', changes: { escort: 'moth' } },
  { name: 'Old Grudges', changes: { grudge: 2 } },
];
