import type { ComponentChildren, TargetedPointerEvent, VNode } from 'preact';
import type { Tuning } from '../../content/tuning.ts';
import { TICKS_A_SECOND } from '../../content/units.ts';
import type { PlayerView } from '../../rules/view-types.ts';
import { lootName } from '../../text/names.ts';
import type { Controls } from '../controls/controls.ts';
import { pictures } from '../pictures.ts';
import { Icon } from './icon.tsx';

interface Props {
  readonly player: PlayerView;
  readonly tuning: Tuning;
  readonly controls: Controls | undefined;
}

/** A second thumb makes no click while the first is down, so a HUD button acts on the touch. */
export function onTouch(action: () => void): {
  tabIndex: number;
  onPointerDown(event: TargetedPointerEvent<HTMLElement>): void;
} {
  return {
    tabIndex: -1,
    onPointerDown(event): void {
      event.preventDefault();
      action();
    },
  };
}

/** Said in words as well as by colour. The starting weapons have none worth saying. */
function Rarity({ of: rarity }: { readonly of: string }): VNode {
  return <small>{rarity === 'default' ? '' : rarity}</small>;
}

export function Weapons({ player, tuning, controls }: Props): VNode {
  const { guns, gunSlot, blade } = player;
  const choose = (slot: number): void => {
    const swaps = (slot - gunSlot + guns.length) % guns.length;
    if (swaps === 0) controls?.press('reload');
    for (let swap = 0; swap < swaps; swap++) controls?.press('swap');
  };
  return (
    <section class="weapons" aria-label="Weapons">
      <div class={`slot ${blade.rarity}`}>
        <Icon of={pictures.loot(blade.id)} />
        <span class="name">{blade.name}</span>
        <Rarity of={blade.rarity} />
      </div>
      {Array.from({ length: tuning.player.gunSlots }, (_, slot) => {
        const gun = guns[slot];
        if (!gun) return <div key={slot} class="slot empty" />;
        return (
          <button
            key={slot}
            type="button"
            class={`slot ${gun.rarity}`}
            aria-current={slot === gunSlot}
            data-means={gun.name}
            {...onTouch(() => choose(slot))}
          >
            <Icon of={pictures.loot(gun.id)} />
            <span class="name">{gun.name}</span>
            <b class={gun.clip <= gun.clipSize / 5 ? 'low' : ''}>
              {gun.clip}/{gun.reserve ?? '∞'}
            </b>
            <Rarity of={gun.rarity} />
          </button>
        );
      })}
    </section>
  );
}

export function Potions({ player, tuning, controls }: Props): VNode {
  return (
    <section class="potions" aria-label="Potions">
      {player.potions.map((potion, slot) => (
        <button
          key={slot}
          type="button"
          class={potion ? 'slot' : 'slot empty'}
          aria-label={`${slot + 1}: ${potion ? lootName(potion, tuning) : 'empty'}`}
          aria-current={potion !== null && slot === player.potionSlot}
          {...onTouch(() => controls?.drink(slot + 1))}
        >
          {potion && <Icon of={pictures.loot(potion)} />}
          <small>{slot + 1}</small>
        </button>
      ))}
    </section>
  );
}

export function Timers({
  player,
  tuning,
  children,
}: Omit<Props, 'controls'> & { readonly children?: ComponentChildren }): VNode {
  return (
    <div class="timers">
      {children}
      {player.effects.map(({ potion, ticks }) => (
        <p key={potion}>
          <Icon of={pictures.loot(potion)} />
          <span class="unseen">{lootName(potion, tuning)}</span>
          {Math.ceil(ticks / TICKS_A_SECOND)}s
        </p>
      ))}
    </div>
  );
}
