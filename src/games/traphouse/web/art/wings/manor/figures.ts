import type { Figure } from '../../figure.ts';
import { bat } from './bat.ts';
import { bust } from './bust.ts';
import { butler } from './butler.ts';
import { dowager } from './dowager.ts';
import { footman } from './footman.ts';
import { mimic } from './mimic.ts';

export const FIGURES = { footman, bat, mimic, bust, butler, dowager } satisfies Record<
  string,
  () => Figure
>;
