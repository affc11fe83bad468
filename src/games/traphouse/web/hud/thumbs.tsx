import type { VNode } from 'preact';
import { distance } from '../../rules/geometry.ts';
import type { Controls } from '../controls/controls.ts';
import { STICK_REACH, type Stick } from '../controls/touch.ts';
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
export function Thumbs({ controls }: { readonly controls: Controls }): VNode {
  const { move = null, aim = null } = controls.touch?.sticks.value ?? {};
  return (
    <>
      <StickRing stick={move} hand="left" />
      <StickRing stick={aim} hand="right" />
      <button type="button" class="thumb dodge" {...onTouch(() => controls.press('dodge'))}>
        Dodge
      </button>
      <button type="button" class="thumb swing" {...onTouch(() => controls.press('melee'))}>
        Swing
      </button>
    </>
  );
}
