import type { Listing } from '../../../core/text/content.ts';
import { at } from '../../../kit/lookup.ts';
import { capitalised, counted, listed } from '../../../kit/prose.ts';
import { SIDE_KINDS } from '../content/campaign/descent.ts';
import type { Design } from '../content/designs/design.ts';
import type { TrapKind } from '../content/ids.ts';
import { TRAP_KINDS } from '../content/ids.ts';
import type { TrapFigures, Tuning } from '../content/tuning.ts';
import { designOf } from '../rules/floors.ts';
import { DART_WALLS, TILES } from '../rules/tiles.ts';
import { isUnderfoot } from '../rules/trap-bites.ts';
import { duration, rounded } from './figures.ts';
import { TRAP_NOUNS } from './names.ts';

const PURPOSES: readonly (readonly [keyof Tuning['designs'], string])[] = [
  ['spawn', 'A safe room to start in'],
  ['fight', 'A room to fight in'],
  ['treasure', 'A side room that holds a chest'],
  ['stairs', 'A fight for the stairs'],
  ['boss', "A boss's arena"],
];

const SIDE_PURPOSES: Readonly<Record<string, string>> = {
  shop: 'A shop, which takes coins',
  shrine: 'A shrine, which gives perks for health',
  vault: 'A chest that takes a key',
  cursed: 'A rich chest that comes with a curse',
  secret: 'A chest behind a cracked wall',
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

/** The campaign's wings name their own rooms. */
function namesIn(kind: keyof Tuning['designs'], { pools, descent }: Tuning): readonly string[] {
  const wings = descent?.wings;
  if (!wings || kind === 'spawn') return pools.rooms[kind];
  if (kind === 'treasure') return [...pools.rooms.treasure, ...SIDE_KINDS];
  return wings.flatMap(
    ({ fights, stairs, bosses }) =>
      ({ fight: fights, stairs: [stairs], boss: bosses.map(({ arena }) => arena) })[kind],
  );
}

function roomsIn(tuning: Tuning): { id: string; purpose: string; design: Design }[] {
  return PURPOSES.flatMap(([kind, purpose]) =>
    namesIn(kind, tuning).map((id) => ({ id, purpose, design: designOf(kind, id, tuning) })),
  );
}

export function roomListings(tuning: Tuning): Listing[] {
  return roomsIn(tuning).map(({ id, purpose, design }) => {
    const traps = TRAP_KINDS.filter((trap) => countIn(design, trap) > 0).map((trap) =>
      counted(
        countIn(design, trap),
        trap === 'press' || trap === 'pit' || trap === 'oil' ? `${trap} tile` : TRAP_NOUNS[trap],
      ),
    );
    const size = `${at(design, 0).length} by ${design.length} tiles`;
    const text = `${SIDE_PURPOSES[id] ?? purpose}, ${size}, with ${listed(traps) || 'no traps'}.`;
    return { kind: 'room', id, name: roomName(id), text };
  });
}

function trapText(trap: TrapKind, { traps, hasElements }: Tuning, damageFactor = 1): string {
  if (trap === 'pit')
    return 'Nobody walks on it. A monster that is shoved into it is gone, unless it is very heavy or flies.';
  if (trap === 'oil')
    return 'It slows monsters. A flame runs along it, and a bullet lights a monster that is oiled.';
  const { player, monster, ailment, cycleTicks = traps.cycleTicks }: TrapFigures = traps[trap];
  const { warningTicks, barrel } = traps;
  return [
    `${rounded(player * damageFactor)} damage to you, and ${monster} to a monster${ailment ? `, which is left ${ailment}` : ''}.`,
    trap === 'barrel'
      ? `Bursts ${duration(barrel.fuseTicks)} after it is hit, and reaches ${barrel.radius} px.`
      : `Springs every ${duration(cycleTicks)}, after ${duration(warningTicks)} of warning.`,
    trap === 'coil' && 'Water carries its shock further.',
    hasElements &&
      trap !== 'barrel' &&
      `${isUnderfoot({ kind: trap }) ? 'Step on it' : 'Pass close by it'} while it rests, and it is yours.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The traps that any of the edition's rooms has. */
export function trapListings(tuning: Tuning, damageFactor: number): Listing[] {
  const rooms = roomsIn(tuning);
  const found = TRAP_KINDS.filter((id) => rooms.some(({ design }) => countIn(design, id) > 0));
  return found.map((id) => {
    return {
      kind: 'trap',
      id,
      name: capitalised(TRAP_NOUNS[id]),
      text: trapText(id, tuning, damageFactor),
    };
  });
}
