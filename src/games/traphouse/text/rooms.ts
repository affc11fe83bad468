import type { Listing } from '../../../core/text/content.ts';
import { at } from '../../../kit/lookup.ts';
import { capitalised, counted, listed } from '../../../kit/prose.ts';
import type { Design } from '../content/designs/design.ts';
import type { Tuning } from '../content/tuning.ts';
import { designOf } from '../rules/floors.ts';
import type { Plot } from '../rules/layout.ts';
import { TRAP_KINDS, type TrapKind } from '../rules/state.ts';
import { DART_WALLS, TILES } from '../rules/tiles.ts';
import { duration, rounded } from './figures.ts';

const PURPOSES: readonly (readonly [Plot['kind'], string])[] = [
  ['spawn', 'A safe room to start in'],
  ['fight', 'A room to fight in'],
  ['treasure', 'A side room that holds a chest'],
  ['stairs', 'A fight for the stairs'],
  ['boss', "A boss's arena"],
];

const TRAP_NOUNS: Readonly<Record<TrapKind, string>> = {
  spikes: 'spike trap',
  vent: 'fire vent',
  dart: 'dart wall',
  barrel: 'barrel',
};

/** A room's name is its id in words, but an id has no apostrophe. */
const POSSESSIVE_NAMES: Readonly<Record<string, string>> = {
  servantsPassage: "Servants' passage",
  needlesEye: "Needle's eye",
  misersVault: "Miser's vault",
};

function roomName(id: string): string {
  return POSSESSIVE_NAMES[id] ?? capitalised(id.replace(/[A-Z]/g, ' $&').toLowerCase());
}

function countIn(design: Design, trap: TrapKind): number {
  const isTrap = (tile: string): boolean =>
    trap === 'dart' ? tile in DART_WALLS : tile === TILES[trap];
  return [...design.join('')].filter(isTrap).length;
}

function roomsIn(tuning: Tuning): { id: string; purpose: string; design: Design }[] {
  return PURPOSES.flatMap(([kind, purpose]) =>
    tuning.pools.rooms[kind].map((id) => ({ id, purpose, design: designOf(kind, id, tuning) })),
  );
}

export function roomListings(tuning: Tuning): Listing[] {
  return roomsIn(tuning).map(({ id, purpose, design }) => {
    const traps = TRAP_KINDS.filter((trap) => countIn(design, trap) > 0).map((trap) =>
      counted(countIn(design, trap), TRAP_NOUNS[trap]),
    );
    const size = `${at(design, 0).length} by ${design.length} tiles`;
    const text = `${purpose}, ${size}, with ${listed(traps) || 'no traps'}.`;
    return { kind: 'room', id, name: roomName(id), text };
  });
}

function trapTiming(trap: TrapKind, { traps }: Tuning): string {
  const { cycleTicks, warningTicks, barrel } = traps;
  return trap === 'barrel'
    ? `Bursts ${duration(barrel.fuseTicks)} after it is hit, and reaches ${barrel.radius} px.`
    : `Springs every ${duration(cycleTicks)}, after ${duration(warningTicks)} of warning.`;
}

/** The traps that any of the edition's rooms has. */
export function trapListings(tuning: Tuning, damageFactor: number): Listing[] {
  const rooms = roomsIn(tuning);
  const found = TRAP_KINDS.filter((id) => rooms.some(({ design }) => countIn(design, id) > 0));
  return found.map((id) => {
    const { player, monster } = tuning.traps[id];
    const harm = `${rounded(player * damageFactor)} damage to you, and ${monster} to a monster.`;
    const text = `${harm} ${trapTiming(id, tuning)}`;
    return { kind: 'trap', id, name: capitalised(TRAP_NOUNS[id]), text };
  });
}
