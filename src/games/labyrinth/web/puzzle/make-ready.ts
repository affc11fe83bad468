import { safeParse } from 'valibot';
import { Dice } from '../../../../core/sim/dice.ts';
import { optionalLater } from '../../../../ui/optional.ts';
import type { Beginning } from '../../../../ui/screen.ts';
import { EDITIONS } from '../../content/puzzle/table.ts';
import { format } from '../../rules/puzzle/format.ts';
import { type Layout, layoutFor } from '../../rules/puzzle/generate.ts';
import { tailor } from '../../rules/puzzle/tailor.ts';
import type { Order } from './worker.ts';

function madeApart(order: Order): Promise<Layout> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Layout>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Layout>): void => resolve(data);
    worker.onerror = (event): void => {
      event.preventDefault();
      reject(new Error(event.message));
    };
    worker.postMessage(order);
  }).finally(() => worker.terminate());
}

/** Where there is no worker, the rules make the same puzzle themselves. */
export async function makeReady({ edition, seed, options }: Beginning): Promise<void> {
  const table = EDITIONS[edition];
  const checked = table && safeParse(format.options(table), options);
  if (!table || !checked?.success || !checked.output.grade) return;
  const { grade } = checked.output;
  const tuning = tailor(table, checked.output);
  const layout = await optionalLater(async () => madeApart({ grade, tuning, seed }));
  if (layout) layoutFor(grade, tuning, Dice.seeded(seed), layout);
}
