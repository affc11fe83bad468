import type { VNode } from 'preact';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import { breezePicture, stenchPicture } from './art/features.ts';
import { PALETTE } from './art/palette.ts';

const stench = remembered(stenchPicture);
const breeze = remembered(breezePicture);

/** What the marks on the map mean, where the screen has room to say. */
export function Legend(): VNode {
  return (
    <div class="legend">
      <Picture bitmap={stench('strong', 0)} palette={PALETTE} />
      Strong stench: an Otyugh 1 step away, or several within 2
      <Picture bitmap={stench('faint', 0)} palette={PALETTE} />
      Faint stench: just one, 2 steps away
      <Picture bitmap={breeze(0)} palette={PALETTE} />
      Breeze: a pit 1 step away
    </div>
  );
}
