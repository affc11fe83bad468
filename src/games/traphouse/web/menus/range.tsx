import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { useLater } from '../../../../ui/use-later.ts';
import { useMore } from '../../../../ui/use-more.ts';
import type { WeaponId } from '../../content/ids.ts';
import { TRAP_KINDS } from '../../content/ids.ts';
import type { MonsterKind } from '../../content/kinds.ts';
import { weaponsIn } from '../../content/pools.ts';
import { isGadget } from '../../content/records.ts';
import type { Tuning } from '../../content/tuning.ts';
import { USUAL_TARGETS } from '../../rules/options.ts';
import { MOST_TRAPS } from '../../rules/range.ts';
import { lootEffect } from '../../text/loot.ts';
import { lootName, TRAP_NOUNS } from '../../text/names.ts';
import { Icon } from '../hud/icon.tsx';
import { hasMet } from '../met.ts';
import { pictures } from '../pictures.ts';
import { trapPicture } from '../trap-picture.ts';
import { fetchWings } from '../wings/wings.ts';

interface Props {
  readonly tuning: Tuning;
  readonly onBegin: (asked: AskedOptions) => void;
  readonly onClose: () => void;
}

export function RangeMenu({ tuning, onBegin, onClose }: Props): VNode {
  // Scherik stays a secret, for those who know to ask for him by name.
  const stock = tuning.rack ?? tuning.pools;
  const strangers = tuning.pools.monsters.filter(
    (kind) => !stock.monsters.includes(kind) && hasMet(kind),
  );
  const hasStrangers = strangers.length > 0;
  const areDrawn = useLater(
    useCallback(() => fetchWings(hasStrangers ? undefined : []), [hasStrangers]),
  ).value;
  const offered = [
    ...stock.monsters.filter((kind) => kind !== 'scherik'),
    ...(areDrawn ? strangers : []),
  ];
  const weapons = weaponsIn(tuning.pools).filter(
    (id) => weaponsIn(stock).includes(id) || hasMet(id),
  );
  const knownTraps = [...(tuning.pools.gadgets ?? []), ...TRAP_KINDS].filter(hasMet);
  const [traps, setTraps] = useState<typeof knownTraps>([]);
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
          {weapons.map((id) => (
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
        {knownTraps.length > 0 && (
          <fieldset class="picker targets">
            <legend>Traps, up to {MOST_TRAPS}</legend>
            {knownTraps.map((id) => (
              <button
                type="button"
                key={id}
                aria-pressed={traps.includes(id)}
                onClick={() =>
                  setTraps(
                    traps.includes(id)
                      ? traps.filter((each) => each !== id)
                      : [...traps, id].slice(-MOST_TRAPS),
                  )
                }
              >
                <Icon of={isGadget(id, tuning) ? pictures.loot(id) : trapPicture(id)} />
                {isGadget(id, tuning) ? lootName(id, tuning) : capitalised(TRAP_NOUNS[id])}
              </button>
            ))}
          </fieldset>
        )}
        <small>What you meet in the campaign is added here.</small>
      </div>
      <div class="actions">
        <Button main first onPick={() => onBegin({ mode: 'range', weapon, targets, traps })}>
          Enter the range
        </Button>
        <Button onPick={onClose}>Back</Button>
      </div>
    </Dialog>
  );
}
