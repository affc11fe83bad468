import { capitalised } from '../../../../kit/prose.ts';
import type { Noise } from '../../content/deep/potions.ts';
import type { Input, Page, Refusal } from '../../rules/deep/types.ts';
import type { Move, PotionView, View } from '../../rules/deep/view-types.ts';

/** One line of the numbered menu. A choice keeps its number while it is shut, so that fingers can learn it. */
export interface Item {
  readonly key: number;
  readonly input: Input;
  readonly label: string;
  readonly detail: string;
  readonly shut: Refusal | null;
}

export const KEYS = {
  staff: 1,
  brace: 2,
  spells: 3,
  offers: 5,
  flee: 7,
  pack: 8,
  aim: 9,
  places: 9,
  back: 0,
} as const;

export function potionOf(view: View, noise: Noise): PotionView {
  return view.potions.find((potion) => potion.noise === noise) ?? { noise, known: null };
}

export function potionName({ noise, known }: PotionView): string {
  return known?.name ?? `the ${noise} potion`;
}

export function joined(...parts: (string | false | null)[]): string {
  return capitalised(parts.filter(Boolean).join('; '));
}

export function item(key: number, { input, shut }: Move, label: string, detail: string): Item {
  return { key, input, label, detail, shut };
}

export function opener(
  key: number,
  page: Page | null,
  label: string,
  detail = '',
  shut: Refusal | null = null,
): Item {
  return { key, input: { verb: 'open', page }, label, detail, shut };
}

/** A page of moves is shut only if all of them are. */
export function shutOf(moves: readonly Move[]): Refusal | null {
  const refusals = moves.map(({ shut }) => shut);
  return refusals.includes(null)
    ? null
    : (refusals.find((shut) => shut?.kind === 'short') ?? refusals[0] ?? null);
}

export function packOpener({ potions, fight }: View): Item {
  const carried = potions.map(({ noise, known }) => known?.name ?? noise).join(', ');
  return opener(KEYS.pack, 'pack', 'Pack', joined(carried, !fight && 'spells'));
}
