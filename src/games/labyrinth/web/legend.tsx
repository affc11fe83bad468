import type { VNode } from 'preact';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import { kindsOf, MARK_NAMES, type Mark } from '../text/hints.ts';
import { breezePicture, stenchPicture } from './art/features.ts';
import { MARK_LOOKS } from './art/marks.ts';
import { PALETTE } from './art/palette.ts';

const stench = remembered(stenchPicture);
const breeze = remembered(breezePicture);

export function HintLegend({ marks }: { readonly marks: readonly Mark[] }): VNode {
  return (
    <ul class="marks" aria-label="The hint's marks">
      {kindsOf(marks).map((kind) => (
        <li key={kind}>
          <svg viewBox="-52 -52 104 104" aria-hidden="true">
            <path d={MARK_LOOKS[kind].path} stroke={MARK_LOOKS[kind].colour} />
          </svg>
          {MARK_NAMES[kind]}
        </li>
      ))}
    </ul>
  );
}

/** What the haze and the wisps mean, where the screen has room to say. */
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
