import type { VNode } from 'preact';
import { lockOn } from '../core/records/locks.ts';
import type { Lock } from '../core/sim/contract.ts';

interface Props {
  readonly id: string;
  readonly tiers: readonly { readonly name: string }[];
  readonly tier: number;
  readonly shut: readonly Lock[];
  readonly onPick: (tier: number) => void;
}

/** A locked tier can be chosen, so that its rule can be read. */
export function TierSelect({ id, tiers, tier, shut, onPick }: Props): VNode {
  return (
    <select
      id={id}
      value={tier}
      onChange={({ currentTarget }) => onPick(Number(currentTarget.value))}
    >
      {tiers.map(({ name }, each) => (
        <option key={name} value={each}>
          {each}: {name}
          {lockOn(shut, { tier: each }) && ' (locked)'}
        </option>
      ))}
    </select>
  );
}
