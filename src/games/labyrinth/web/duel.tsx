import type { VNode } from 'preact';
import { Gauge } from '../../../ui/gauge.tsx';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { Event, View } from '../rules/types.ts';
import { duelBackdrop, fighterPicture } from './art/duel.ts';
import { PALETTE } from './art/palette.ts';

const backdrop = remembered(duelBackdrop);
const fighter = remembered(fighterPicture);

const SIGNS = {
  gather: { pose: 'punch', word: 'Gathering!' },
  guard: { pose: 'ready', word: 'Guarding!' },
  drift: { pose: 'evade', word: 'Drifting back!' },
  lunge: { pose: 'dash', word: 'Lunging!' },
} as const;

interface Props {
  readonly fight: NonNullable<View['fight']>;
  readonly events: readonly Event[];
  readonly turn: number;
}

export function Duel({ fight, events, turn }: Props): VNode {
  const last = events.at(-1);
  const exchange = last?.kind === 'exchanged' ? last : undefined;
  const sign = SIGNS[fight.signal];
  return (
    <section class="duel" aria-label="The fight">
      <div class="ring">
        <Picture bitmap={backdrop()} palette={PALETTE} />
        <div class={`fighter hero ${exchange ? 'striking' : ''}`} key={`hero ${turn}`}>
          <Picture bitmap={fighter('hero', exchange?.blow ?? 'ready')} palette={PALETTE} />
          {exchange && exchange.taken > 0 && <b aria-hidden="true">−{exchange.taken}</b>}
        </div>
        <div class={`fighter shadow ${exchange ? 'struck' : ''}`} key={`shadow ${turn}`}>
          <Picture bitmap={fighter('shadow', sign.pose)} palette={PALETTE} />
          {exchange && <b aria-hidden="true">−{exchange.dealt}</b>}
        </div>
        <p class="sign">{sign.word}</p>
      </div>
      <p>
        You <Gauge value={fight.hp} most={fight.maxHp} unit="HP" class="own" />
      </p>
      <p>
        Shadow <Gauge value={fight.shadowHp} most={fight.shadowMaxHp} unit="HP" />
      </p>
    </section>
  );
}
