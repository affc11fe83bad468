import type { VNode } from 'preact';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { View } from '../rules/types.ts';
import { huntStanding } from '../text/menu.ts';
import { PALETTE } from './art/palette.ts';
import { pictures } from './pictures.ts';

interface MeterProps {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly kind: 'health' | 'magic' | 'enemy';
}

export function Meter({ label, value, most, kind }: MeterProps): VNode {
  return (
    <p class={`meter ${kind}`}>
      <span>{label}</span>
      <span class="bar" style={{ '--share': value / most }} />
      <span>
        {value}/{most}
      </span>
    </p>
  );
}

export function Vitals({ view, score }: { readonly view: View; readonly score: number }): VNode {
  const mood = view.hp === 0 ? 'dead' : view.hp <= view.maxHp / 2 ? 'hurt' : 'well';
  return (
    <section class="vitals" aria-label="The Wizert">
      <Picture bitmap={pictures.portrait(mood)} palette={PALETTE} />
      <Meter label="HP" value={view.hp} most={view.maxHp} kind="health" />
      <Meter label="MP" value={view.mp} most={view.maxMp} kind="magic" />
      <p class="score">
        Score <span>{score}</span>
      </p>
      {view.hunt && !view.summary && <p class="standing">{huntStanding(view)}</p>}
    </section>
  );
}
