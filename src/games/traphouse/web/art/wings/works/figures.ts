import { architect } from './architect.ts';
import { lancer } from './lancer.ts';
import { mender } from './mender.ts';
import { sentry } from './sentry.ts';
import { tinker } from './tinker.ts';

export const FIGURES = { tinker, sentry, mender, lancer, architect };
