import { seconds } from '../../content/units.ts';

type Gait = 'walk' | 'sprint';

const STRIDE_TICKS: Readonly<Record<Gait, number>> = { walk: 16, sprint: 11 };
const OVERLAP_TICKS = seconds(0.5);

/** On a change of gait the old steps fade under the new. On stopping, all are cut at once. */
export class Footsteps {
  private readonly play: (gait: Gait, volume: number) => () => void;
  private gait: Gait | null = null;
  private ticks = 0;
  private fading: { readonly gait: Gait; readonly from: number } | null = null;
  private cuts: (() => void)[] = [];

  /** `play` gives a way to cut its sound off. */
  constructor(play: (gait: Gait, volume: number) => () => void) {
    this.play = play;
  }

  tick(gait: Gait | null): void {
    if (gait !== this.gait) {
      this.fading = gait && this.gait ? { gait: this.gait, from: this.ticks } : null;
      this.gait = gait;
      this.ticks = 0;
    }
    if (!gait) {
      for (const cut of this.cuts.splice(0)) cut();
      return;
    }
    const { fading, ticks } = this;
    if (ticks % STRIDE_TICKS[gait] === 0) this.step(gait, 1);
    if (
      fading &&
      ticks < OVERLAP_TICKS &&
      (fading.from + ticks) % STRIDE_TICKS[fading.gait] === 0
    ) {
      this.step(fading.gait, 1 - ticks / OVERLAP_TICKS);
    }
    this.ticks++;
  }

  private step(gait: Gait, volume: number): void {
    this.cuts = [...this.cuts.slice(-2), this.play(gait, volume)];
  }
}
