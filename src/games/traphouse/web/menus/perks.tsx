import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../ui/dialog.tsx';
import { DECIDING_MS, pressCounts } from '../../../../ui/presses/press.ts';
import { digitOf } from '../../../../ui/use-keys.ts';
import { Icon } from '../hud/icon.tsx';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import { useMenuKeys } from './use-menu-keys.ts';

export function Perks({ match }: { readonly match: Match }): VNode {
  const { perks, level, player } = match.hud.value;
  const [shownAt] = useState(() => performance.now());
  // Space dodges and the digits drink, so either may be on its way down as the perks come up.
  const take = (number: number): void => {
    if (performance.now() - shownAt >= DECIDING_MS) match.takePerk(number);
  };
  useMenuKeys((event) => {
    const number = Number(digitOf(event));
    if (perks[number - 1] && pressCounts(`perk ${number}`)) take(number);
    return perks[number - 1] !== undefined;
  });
  return (
    <Dialog title={`Take one perk down to floor ${level + 1}`} class="wide">
      <div class="perks" data-controls data-outcome>
        {perks.map(({ id, name, effect }, index) => {
          const owned = player.perks.find((perk) => perk.id === id)?.count;
          return (
            <button type="button" key={id} onClick={() => take(index + 1)}>
              <Icon of={pictures.perk(id)} />
              <span>
                <b>
                  <kbd>{index + 1}</kbd> {name}
                </b>
                {effect}
                {owned && <small>You have {owned} already</small>}
              </span>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
