import { FlowField } from '../rules/flow.ts';
import type { Terrain } from '../rules/terrain.ts';
import { terrainSeenIn } from '../rules/terrain.ts';
import type { View } from '../rules/view-types.ts';

export interface Chart {
  readonly terrain: Terrain;
  readonly flow: FlowField;
}

/** The floor as a bot knows it, built again only when that changes. */
export class Charts {
  private key = '';
  private chart: Chart | undefined;

  of(view: View): Chart {
    const { level, retries, rooms, gates, fuses } = view;
    const key = `${level} ${retries} ${rooms.length} ${gates.length} ${fuses.length}`;
    if (this.chart && key === this.key) return this.chart;
    const terrain = terrainSeenIn(view);
    this.key = key;
    this.chart = { terrain, flow: new FlowField(terrain) };
    return this.chart;
  }
}
