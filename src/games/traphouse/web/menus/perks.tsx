import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { pressCounts } from '../../../../ui/presses/press.ts';
import { digitOf } from '../../../../ui/use-keys.ts';
import { Icon } from '../hud/icon.tsx';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import { useMenuKeys } from './use-menu-keys.ts';

export function Perks({ match }: { readonly match: Match }): VNode {
  const { perks, level, player } = match.hud.value;
  useMenuKeys((event) => {
    const number = Number(digitOf(event));
    if (perks[number - 1] && pressCounts(`perk ${number}`)) match.takePerk(number);
    return perks[number - 1] !== undefined;
  });
  return (
    <Dialog title={`Take one perk down to floor ${level + 1}`} class="wide">
      <div class="perks">
        {perks.map(({ id, name, effect }, index) => {
          const owned = player.perks.find((perk) => perk.id === id)?.count;
          return (
            <button type="button" key={id} onClick={() => match.takePerk(index + 1)}>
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
