import { Misuse } from '../../../core/base/problems.ts';
import type { AskedOptions } from '../../../core/sim/contract.ts';
import { numberOption, onlyOptions, wordOption } from '../../../core/sim/options.ts';
import { TRAP_KINDS } from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import { BADGES } from '../content/party.ts';
import { weaponsIn } from '../content/pools.ts';
import { EDITIONS } from '../content/tuning.ts';
import { MOST_TARGETS, MOST_TRAPS } from './range.ts';
import { MODES, type Options } from './settings.ts';

/** No edition is chosen yet, so a name from any will do. `format.options` checks the chosen one. */
const RANGE_POOLS = Object.values(EDITIONS.range).map(({ pools }) => pools);
const WEAPONS = [...new Set(RANGE_POOLS.flatMap(weaponsIn))];
const TARGETS = [...new Set(RANGE_POOLS.flatMap(({ monsters }) => monsters))];

const TRAPS = [...TRAP_KINDS, ...new Set(RANGE_POOLS.flatMap(({ gadgets = [] }) => gadgets))];

export const USUAL_TARGETS: readonly MonsterKind[] = ['skeleton', 'black-widow', 'giant'];

export function listOf(asked: unknown): unknown[] {
  return Array.isArray(asked)
    ? asked
    : String(asked)
        .split(',')
        .filter((name) => name.trim());
}

export function partyOption({ players: asked = 1 }: AskedOptions): { players?: number } {
  const players = numberOption('players', asked, 1, BADGES.length);
  return players > 1 ? { players } : {};
}

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['mode', 'players', 'weapon', 'targets', 'traps']);
  const mode = wordOption('mode', asked.mode ?? 'run', MODES);
  const party = partyOption(asked);
  if (mode !== 'range') {
    if (asked.traps !== undefined) throw new Misuse('--traps is for --mode range. Give both.');
    if (asked.weapon === undefined && asked.targets === undefined) return { mode, ...party };
    throw new Misuse(
      'The weapon and the targets are settings of the firing range. Add --mode range.',
    );
  }
  if (party.players)
    throw new Misuse('The range is for one. --players is for --mode campaign, run or easy.');
  const { weapon = 'm1911', targets = USUAL_TARGETS } = asked;
  const names = listOf(targets);
  const traps = [
    ...new Set(listOf(asked.traps ?? []).map((name) => wordOption('traps', name, TRAPS))),
  ];
  if (traps.length > MOST_TRAPS)
    throw new Misuse(`There are too many traps. Give 0 to ${MOST_TRAPS}.`);
  if (names.length > MOST_TARGETS)
    throw new Misuse(`There are too many targets. Give 0 to ${MOST_TARGETS}.`);
  return {
    mode,
    weapon: wordOption('weapon', weapon, WEAPONS),
    targets: names.map((name) => wordOption('targets', name, TARGETS)),
    ...(traps.length > 0 && { traps }),
  };
}
