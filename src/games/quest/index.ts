import { engine } from './engine.ts';
import { challenge, prepare } from './opening.ts';

export const game: typeof engine = {
  ...engine,
  prepare,
  challenge,
  loadReview: async () => (await import('./review/index.ts')).loadReview(),
};
