import { imp } from './imp.ts';
import { salamander } from './salamander.ts';
import { stoker } from './stoker.ts';

export const FIGURES = { imp, stoker, salamander };
