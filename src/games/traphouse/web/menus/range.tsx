import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { useMore } from '../../../../ui/use-more.ts';
import type { MonsterKind } from '../../content/monsters.ts';
import { weaponsIn } from '../../content/pools.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { WeaponId } from '../../content/weapons.ts';
import { USUAL_TARGETS } from '../../rules/options.ts';
import { lootEffect } from '../../text/loot.ts';
import { lootName } from '../../text/names.ts';
import { Icon } from '../hud/icon.tsx';
import { pictures } from '../pictures.ts';

interface Props {
  readonly tuning: Tuning;
  readonly onBegin: (asked: AskedOptions) => void;
  readonly onClose: () => void;
}

export function RangeMenu({ tuning, onBegin, onClose }: Props): VNode {
  // Scherik stays a secret, for those who know to ask for him by name.
  const offered = tuning.pools.monsters.filter((kind) => kind !== 'scherik');
  const [weapon, setWeapon] = useState<WeaponId>('m1911');
  const [targets, setTargets] = useState(USUAL_TARGETS);
  const pickers = useMore<HTMLDivElement>();
  const toggle = (kind: MonsterKind): void =>
    setTargets(offered.filter((each) => (each === kind) !== targets.includes(each)));
  return (
    <Dialog title="Firing range" class="wide range" onClose={onClose}>
      <div class="pickers" ref={pickers}>
        <fieldset class="picker">
          <legend>Weapon: {lootEffect(weapon, tuning)}</legend>
          {weaponsIn(tuning.pools).map((id) => (
            <button
              type="button"
              key={id}
              aria-pressed={id === weapon}
              onClick={() => setWeapon(id)}
            >
              <Icon of={pictures.loot(id)} />
              {lootName(id, tuning)}
            </button>
          ))}
        </fieldset>
        <fieldset class="picker targets">
          <legend>Targets</legend>
          {offered.map((kind) => (
            <button
              type="button"
              key={kind}
              aria-pressed={targets.includes(kind)}
              onClick={() => toggle(kind)}
            >
              <Icon of={pictures.monster(kind).windUp} />
              {tuning.breeds[kind].name}
            </button>
          ))}
        </fieldset>
      </div>
      <div class="actions">
        <Button main first onPick={() => onBegin({ mode: 'range', weapon, targets })}>
          Enter the range
        </Button>
        <Button onPick={onClose}>Back</Button>
      </div>
    </Dialog>
  );
}
