import type { VNode } from 'preact';
import type { BladeId } from '../../content/ids.ts';
import { distance } from '../../rules/geometry.ts';
import type { Controls } from '../controls/controls.ts';
import { STICK_REACH, type Stick } from '../controls/touch.ts';
import { pictures } from '../pictures.ts';
import { Icon } from './icon.tsx';
import { onTouch } from './pack.tsx';

function StickRing({
  stick,
  hand,
}: {
  readonly stick: Stick | null;
  readonly hand: string;
}): VNode {
  if (!stick) return <div class={`stick resting ${hand}`} />;
  const { centre, thumb } = stick;
  const share = Math.min(1, STICK_REACH / distance(centre, thumb));
  const style = {
    left: `${centre.x}px`,
    top: `${centre.y}px`,
    '--thumb': `${(thumb.x - centre.x) * share}px ${(thumb.y - centre.y) * share}px`,
  };
  return <div class="stick" style={style} />;
}

/** The sticks and buttons for a touch screen. */
export function Thumbs({
  controls,
  blade,
}: {
  readonly controls: Controls;
  readonly blade: BladeId;
}): VNode {
  const { move = null, aim = null } = controls.touch?.sticks.value ?? {};
  return (
    <>
      <StickRing stick={move} hand="left" />
      <StickRing stick={aim} hand="right" />
      <button type="button" class="thumb dodge" {...onTouch(() => controls.press('dodge'))}>
        Dodge
      </button>
      <button type="button" class="thumb swing" {...onTouch(() => controls.press('melee'))}>
        <Icon of={pictures.loot(blade)} />
        Swing
      </button>
    </>
  );
}
