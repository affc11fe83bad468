import type { VNode } from 'preact';
import type { View } from '../../rules/deep/view-types.ts';
import { conditions } from '../../text/deep/menu.ts';
import { Meter } from '../vitals.tsx';
import { Icon, potionIcon } from './icon.tsx';

export function Vitals({
  view,
  onPack,
}: {
  readonly view: View;
  readonly onPack: () => void;
}): VNode {
  const { hp, maxHp, mp, maxMp, floor, floors, spells, potions, charms } = view;
  const carried = [
    ...spells.map(({ id }) => id),
    ...potions.map(potionIcon),
    ...charms.map(({ id }) => id),
  ];
  return (
    <section class="wellbeing" aria-label="The Wizert">
      <Meter label="HP" value={hp} most={maxHp} kind="health" />
      <Meter label="MP" value={mp} most={maxMp} kind="magic" />
      <p class="notice">{[`Floor ${floor} of ${floors}`, ...conditions(view)].join(', ')}</p>
      <button type="button" class="carried" aria-label="What you carry" onClick={onPack}>
        {carried.map((id, index) => (
          <Icon key={index} id={id} />
        ))}
      </button>
    </section>
  );
}
