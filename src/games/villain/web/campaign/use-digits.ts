import { pressCounts } from '../../../../ui/presses/press.ts';
import { digitOf, useKeys } from '../../../../ui/use-keys.ts';

/** Lets the numbers press a screen's choices, in their order. */
export function useDigits<Choice>(
  choices: readonly Choice[],
  pick: (choice: Choice) => void,
): void {
  useKeys((event) => {
    const choice = choices[Number(digitOf(event)) - 1];
    if (choice !== undefined && pressCounts(JSON.stringify(choice))) pick(choice);
    return choice !== undefined;
  });
}
