import { Dice } from '../../../../core/sim/dice.ts';
import type { Grade, Tuning } from '../../content/puzzle/table.ts';
import { generate } from '../../rules/puzzle/generate.ts';

export interface Order {
  readonly grade: Grade;
  readonly tuning: Tuning;
  readonly seed: string;
}

addEventListener('message', ({ data: { grade, tuning, seed } }: MessageEvent<Order>) =>
  postMessage(generate(grade, tuning, Dice.seeded(seed))),
);
