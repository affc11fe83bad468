import { type Span, say } from '../../../../core/text/words.ts';
import type { View } from '../../rules/puzzle/view-types.ts';

export const RULES = {
  goal: 'Kill every Otyugh. You have one arrow for each. A miss, a pit or a living Otyugh loses, and you never need to guess.',
  caves:
    'A cell with two exits is a tunnel, and is always safe. Any other is a cave, and may hide an Otyugh or a pit, but not both.',
  strong: 'A strong stench is an Otyugh 1 step away, or else two or more that are 2 steps away.',
  faint: 'A faint stench is just one Otyugh, exactly 2 steps away, and none nearer.',
  breeze: 'A breeze is a pit 1 step away. Steps go along passages, and a tunnel is a step too.',
  arrows:
    'An arrow bends with tunnels, crosses caves in a straight line, and counts only caves. An Otyugh is too wary to be shot from the next cave.',
} as const;

/** The twists come last, as they overrule the rest. */
export function rulesOf(view: View | undefined): string[] {
  const twists = (view?.twists ?? []).map(({ name, text }) => `The twist ${name}: ${text}`);
  return [...Object.values(RULES), ...twists];
}

export function help(view: View): Span[] {
  const { nearestShot, farthestShot, laws } = view;
  const commands = [
    'A cell is its row and then its column, counted from 0: (2,5) is typed 2 5.',
    'explore (x): visit all that is plainly safe.',
    'explore ROW COL: step into that cave, and explore on. go ROW COL and move D only walk.',
    `shoot ROW COL: walk to the nearest shot at that cave, and take it. Or shoot D N from here, for ${nearestShot} to ${farthestShot} caves.`,
    `clues (c): every clue, with the caves that it may come from.${laws.noDoubtSigns ? '' : ' Those that clean air rules out are left out.'}`,
    'look ROW COL, shots ROW COL: about one cell, and the shots that reach it. map: every passage.',
    !laws.noPencil && 'mark ROW COL safe, otyugh, pit or none: a pencil mark, which is free.',
    !laws.noHints && 'hint: first the clues to look at, then the reasoning, then the move.',
    'lesson N, easy, normal, hard, fiendish: begin that. Also reset, restart and quit (q).',
  ];
  return [
    ...rulesOf(view).map((rule) => say(rule)),
    ...commands.flatMap((text) => (text ? say(text, 'key') : [])),
  ];
}
