import { editionAt } from './editions.ts';
import type { Run } from './run.ts';
import type { Types } from './types.ts';

/**
 * Plays a recording's next input, under the edition that was in force when it was first played.
 * It gives undefined, and plays nothing, if the text is no input or the rules refuse it.
 */
export function playRecorded<T extends Types>(
  run: Run<T>,
  text: string,
  editions: Parameters<typeof editionAt>[0],
): { readonly input: T['input']; readonly events: T['event'][] } | undefined {
  const input = run.game.format.readInput(text);
  if (input === undefined) return undefined;
  const outcome = run.play(input, editionAt(editions, run.turn));
  return outcome.ok ? { input, events: outcome.events } : undefined;
}
