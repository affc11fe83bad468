import type { View } from '../rules/types.ts';
import { keyOf } from '../rules/world/names.ts';
import { choiceOf } from './menu.ts';

/**
 * The commands that no menu should show. A deed that needs no thing may be a riddle's answer, so it
 * waits until the story has used its word. `told` is what the player has read besides the view.
 */
export function secretsIn({ offers, goal, description }: View, told: string): Set<string> {
  const known = ` ${keyOf(`${goal} ${description} ${told}`)} `;
  return new Set(
    offers
      .map(choiceOf)
      .filter(({ label }) => !known.includes(` ${keyOf(label)} `))
      .map(({ command }) => command),
  );
}
