// What has been picked up in a battle, and what it would do to whom.

import type { Table } from '../../content/campaign/table.ts';
import { lineupOf } from '../../rules/campaign/board.ts';
import { type Preview, previewOf } from '../../rules/campaign/forecast.ts';
import type { Option } from '../../rules/campaign/types.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { playsOfCard } from '../../text/campaign/menu.ts';

/** A card by its place in the hand, or a free action. */
export type Held = number | 'strike' | 'sacrifice';

export function optionsFor(held: Held, view: View): Option[] {
  if (typeof held === 'string') return view.options.filter(({ input }) => input.verb === held);
  const card = view.hand[held];
  return card ? playsOfCard(card, view) : [];
}

export function openFor(held: Held, view: View): Option[] {
  return optionsFor(held, view).filter(({ shut }) => !shut);
}

/** The play that needs no choice of target, if there is one. */
export function soleFor(held: Held, view: View): Option | undefined {
  const [only, other] = openFor(held, view);
  return other ? undefined : only;
}

export interface Aim {
  readonly option: Option;
  readonly preview: Preview;
}

export function aimsFor(held: Held, view: View, table: Table): Aim[] {
  return openFor(held, view).map((option) => ({
    option,
    preview: previewOf(view.plan, table, option.input),
  }));
}

export function aimAt(aims: readonly Aim[], uid: number | undefined): Aim | undefined {
  return uid === undefined ? undefined : aims.find(({ option }) => option.input.target === uid);
}

/** The uids that the target keys stand for. A hero keeps its key when others fall, as it does its letter. */
export function keyedLine(isFriendly: boolean, view: View): number[] {
  return isFriendly ? view.party.map(({ uid }) => uid) : lineupOf(view.plan);
}
