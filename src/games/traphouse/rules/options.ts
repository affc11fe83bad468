import { Misuse } from '../../../core/base/problems.ts';
import type { AskedOptions } from '../../../core/sim/contract.ts';
import { onlyOptions, wordOption } from '../../../core/sim/options.ts';
import type { MonsterKind } from '../content/monsters.ts';
import { weaponsIn } from '../content/pools.ts';
import { EDITIONS } from '../content/tuning.ts';
import { MOST_TARGETS } from './range.ts';
import { MODES, type Options } from './state.ts';

/** No edition is chosen yet, so a name from any will do. `format.options` checks the chosen one. */
const RANGE_POOLS = Object.values(EDITIONS.range).map(({ pools }) => pools);
const WEAPONS = [...new Set(RANGE_POOLS.flatMap(weaponsIn))];
const TARGETS = [...new Set(RANGE_POOLS.flatMap(({ monsters }) => monsters))];

export const USUAL_TARGETS: readonly MonsterKind[] = ['skeleton', 'black-widow', 'giant'];

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['mode', 'weapon', 'targets']);
  const mode = wordOption('mode', asked.mode ?? 'run', MODES);
  if (mode !== 'range') {
    if (asked.weapon === undefined && asked.targets === undefined) return { mode };
    throw new Misuse(
      'The weapon and the targets are settings of the firing range. Add --mode range.',
    );
  }
  const { weapon = 'm1911', targets = USUAL_TARGETS } = asked;
  const names = Array.isArray(targets)
    ? targets
    : String(targets)
        .split(',')
        .filter((name) => name.trim());
  if (names.length > MOST_TARGETS)
    throw new Misuse(`There are too many targets. Give 0 to ${MOST_TARGETS}.`);
  return {
    mode,
    weapon: wordOption('weapon', weapon, WEAPONS),
    targets: names.map((name) => wordOption('targets', name, TARGETS)),
  };
}
