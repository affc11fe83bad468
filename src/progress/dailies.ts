import { loadMode, type Mode } from '../catalog.ts';
import { dailyAsked } from '../core/records/daily.ts';
import type { AskedOptions, Twist } from '../core/sim/contract.ts';
import { twistsOf } from '../core/sim/twists.ts';

/** A day's challenge, as it is told beforehand. */
export interface Billing {
  readonly seed: string;
  readonly asked: AskedOptions;
  /** Its character, kit or grade. Every daily is at the first tier, so that is not told. */
  readonly choices: readonly { readonly label: string; readonly name: string }[];
  readonly twists: readonly Twist[];
}

export async function billingOf(mode: Mode, day: string): Promise<Billing> {
  const game = await loadMode(mode);
  const { seed, asked } = await dailyAsked(game, mode.manifest.daily || {}, day);
  const options = game.options(asked);
  const choices = (game.custom?.choices ?? [])
    .filter(({ setting }) => setting !== 'tier')
    .map(({ setting, label, values }) => {
      const chosen = values.find(({ value }) => value === Reflect.get(options, setting));
      return { label, name: (chosen ?? values[0])?.name ?? '' };
    });
  return { seed, asked, choices, twists: twistsOf(game, options) };
}
