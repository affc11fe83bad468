import type { VNode } from 'preact';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { pictures } from '../pictures.ts';
import { Icon } from './icon.tsx';

interface MeterProps {
  readonly icon: 'heart' | 'stamina';
  /** In place of the icon's own. */
  readonly picture?: Bitmap | undefined;
  readonly label: string;
  readonly value: number;
  readonly most: number;
}

export function Meter({ icon, picture, label, value, most }: MeterProps): VNode {
  return (
    <p class={`meter ${icon}`}>
      <Icon of={picture ?? pictures.icon(icon)} />
      <span class="bar" style={{ '--share': value / most }}>
        <span class={icon === 'heart' ? '' : 'unseen'}>
          <span class="unseen">{label} </span>
          {value}/{most}
        </span>
      </span>
    </p>
  );
}
