import type { VNode } from 'preact';
import { at } from '../../../../kit/lookup.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { View } from '../../rules/view-types.ts';
import { lootName } from '../../text/names.ts';
import { badgeOf } from '../../text/party.ts';
import type { Controls } from '../controls/controls.ts';
import { colourOf } from '../looks.ts';
import { pictures } from '../pictures.ts';
import { Cue } from './cue.tsx';
import { Icon } from './icon.tsx';
import { Kit } from './kit.tsx';
import { Meter } from './meter.tsx';
import { Timers } from './pack.tsx';
import './panel.css';

interface Props {
  /** From this hunter's seat. */
  readonly view: View;
  readonly tuning: Tuning;
  readonly controls: Controls | undefined;
  readonly isBot: boolean;
  /** False while his prompt is in the middle of the screen. */
  readonly hasCue: boolean;
}

/** One hunter's corner of a party's HUD. */
export function Panel({ view, tuning, controls, isBot, hasCue }: Props): VNode {
  const { player } = view;
  const { seat, ghost, potions, potionSlot } = player;
  const gun = at(player.guns, player.gunSlot);
  const name = badgeOf(seat);
  return (
    <section
      class={`panel ${name.toLowerCase()} ${ghost ? 'ghost' : ''}`}
      style={{ '--seat': colourOf(seat) }}
      aria-label={name}
    >
      <div class="card">
        <p class="who">
          <Icon of={pictures.badge(seat, 'large')} />
          <b>{name}</b> {isBot && <small>bot</small>}
        </p>
        {ghost ? (
          <p class="meter heart">
            <span class="bar" style={{ '--share': ghost.ready }}>
              Ghost
            </span>
          </p>
        ) : (
          <Meter icon="heart" label="Health" value={Math.ceil(player.hp)} most={player.maxHp} />
        )}
        <Meter icon="stamina" label="Stamina" value={player.stamina} most={player.maxStamina} />
        <p class="arms">
          <Icon of={pictures.loot(gun.id)} />
          <span class="unseen">{gun.name}</span>
          <b>
            {gun.clip}/{gun.reserve ?? '∞'}
          </b>
          <span class="flasks">
            {potions.map(
              (potion, slot) =>
                potion && (
                  <span
                    key={slot}
                    role="img"
                    aria-label={lootName(potion, tuning)}
                    aria-current={slot === potionSlot}
                  >
                    <Icon of={pictures.loot(potion)} />
                  </span>
                ),
            )}
          </span>
        </p>
        {tuning.hasElements && controls && (
          <Kit isSmall player={player} tuning={tuning} controls={controls} />
        )}
      </div>
      {controls && hasCue && <Cue view={view} tuning={tuning} controls={controls} />}
      <Timers player={player} tuning={tuning} />
    </section>
  );
}
