import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { keysOf } from '../../../../kit/lookup.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { BREEDS, type MonsterKind } from '../../content/monsters.ts';
import type { WeaponId } from '../../content/weapons.ts';
import { USUAL_TARGETS, WEAPON_IDS } from '../../rules/options.ts';
import { lootEffect, lootName } from '../../text/names.ts';
import { Icon } from '../hud/icon.tsx';
import { pictures } from '../pictures.ts';

/** Scherik stays a secret, for those who know to ask for him by name. */
const TARGETS = keysOf(BREEDS).filter((kind) => kind !== 'scherik');

interface Props {
  readonly onBegin: (asked: AskedOptions) => void;
  readonly onClose: () => void;
}

export function RangeMenu({ onBegin, onClose }: Props): VNode {
  const [weapon, setWeapon] = useState<WeaponId>('m1911');
  const [targets, setTargets] = useState(USUAL_TARGETS);
  const toggle = (kind: MonsterKind): void =>
    setTargets(TARGETS.filter((each) => (each === kind) !== targets.includes(each)));
  return (
    <Dialog title="Firing range" class="wide" onClose={onClose}>
      <fieldset class="picker">
        <legend>Weapon: {lootEffect(weapon)}</legend>
        {WEAPON_IDS.map((id) => (
          <button type="button" key={id} aria-pressed={id === weapon} onClick={() => setWeapon(id)}>
            <Icon of={pictures.loot(id)} />
            {lootName(id)}
          </button>
        ))}
      </fieldset>
      <fieldset class="picker targets">
        <legend>Targets</legend>
        {TARGETS.map((kind) => (
          <button
            type="button"
            key={kind}
            aria-pressed={targets.includes(kind)}
            onClick={() => toggle(kind)}
          >
            <Icon of={pictures.monster(kind).windUp} />
            {BREEDS[kind].name}
          </button>
        ))}
      </fieldset>
      <div class="actions">
        <Button main first onPick={() => onBegin({ mode: 'range', weapon, targets })}>
          Enter the range
        </Button>
        <Button onPick={onClose}>Back</Button>
      </div>
    </Dialog>
  );
}
