import type { Choice } from '../../../core/text/frame.ts';
import type { View } from '../rules/types.ts';
import { keyOf } from '../rules/world/names.ts';
import { choiceOf, choices } from './menu.ts';

const CHOICES_SHOWN = 7;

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

/** The colour terminal's menu. A secret leaves a gap, so that each number is the one a program has. */
export function numberedChoices(view: View): (Choice | undefined)[] {
  const secrets = secretsIn(view, '');
  const shown = view.status === 'playing' ? choices(view).slice(0, CHOICES_SHOWN) : [];
  return shown.map((choice) => (secrets.has(choice.command) ? undefined : choice));
}
