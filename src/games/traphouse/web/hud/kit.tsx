import type { VNode } from 'preact';
import { capitalised } from '../../../../kit/prose.ts';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { CampaignView, PlayerView } from '../../rules/view-types.ts';
import { lootName } from '../../text/names.ts';
import type { Controls } from '../controls/controls.ts';
import { pictures } from '../pictures.ts';
import { Icon } from './icon.tsx';
import { howTo } from './lessons.ts';
import { onTouch } from './pack.tsx';
import './kit.css';

interface Props {
  readonly player: PlayerView;
  readonly tuning: Tuning;
}

function Charge({
  picture,
  name,
  ready,
}: {
  readonly picture: Bitmap;
  readonly name: string;
  readonly ready: number;
}): VNode {
  return (
    <span
      class={ready === 1 ? 'charge ready' : 'charge'}
      style={{ '--ready': ready }}
      role="img"
      aria-label={`${name}: ${ready === 1 ? 'ready' : 'not ready'}`}
    >
      <Icon of={picture} />
    </span>
  );
}

/** The belt and the skill. Under touch they are the buttons themselves, unless they are small. */
export function Kit({
  player,
  tuning,
  controls,
  isSmall = false,
}: Props & { readonly controls: Controls | undefined; readonly isSmall?: boolean }): VNode {
  const { belt, skill, character } = player;
  const Slot = isSmall ? 'span' : 'button';
  const own = character && tuning.characters[character].skill;
  const keyFor = (action: 'trap' | 'skill', gamepad: string): string =>
    howTo(
      { keyboard: `{${action}}`, gamepad, touch: capitalised(action) },
      controls && [controls.device.value],
    );
  return (
    <section class="kit" aria-label="Traps and skill">
      {belt.length > 0 && (
        <Slot class="belt" {...onTouch(() => controls?.press('trap'))}>
          {belt.map(({ id, ready }, index) => (
            <Charge
              key={index}
              picture={pictures.loot(id)}
              name={lootName(id, tuning)}
              ready={ready}
            />
          ))}
          <kbd>{keyFor('trap', 'LT')}</kbd>
        </Slot>
      )}
      {own && (
        <Slot class="skill" {...onTouch(() => controls?.press('skill'))}>
          <Charge picture={pictures.skill(own.id)} name={own.name} ready={skill ?? 0} />
          <kbd>{keyFor('skill', 'B')}</kbd>
        </Slot>
      )}
    </section>
  );
}

export function Purse({
  campaign: { coins, keys, combo, comboLeft },
}: {
  readonly campaign: CampaignView;
}): VNode {
  return (
    <>
      <p>
        <Icon of={pictures.prop('coin')} />
        <span class="unseen">Coins</span> {coins}
      </p>
      {keys > 0 && (
        <p>
          <Icon of={pictures.loot('key')} />
          <span class="unseen">Keys</span> {keys}
        </p>
      )}
      {combo > 1 && (
        <p class="combo" style={{ '--ready': comboLeft }}>
          Combo ×{combo}
        </p>
      )}
    </>
  );
}

export function BossBar({
  boss: { kind, health },
  tuning,
}: {
  readonly boss: NonNullable<CampaignView['boss']>;
  readonly tuning: Tuning;
}): VNode {
  return (
    <p class="boss" style={{ '--ready': health }}>
      {tuning.breeds[kind].name}
      <span class="unseen"> {Math.ceil(health * 100)}%</span>
    </p>
  );
}
