import { type Span, say } from '../../../core/text/words.ts';
import type { View } from '../rules/types.ts';

export const RULES_IN_BRIEF: readonly string[] = [
  'Find the exit. An Otyugh guards it, and eats whoever walks in. Two arrows kill one.',
  'A strong stench is an Otyugh 1 step away, or several within 2. A faint stench is just one, 2 steps away.',
  'A breeze is a pit 1 step away. A pit takes all your gems and arrows, and a thief all your gems.',
  'An arrow bends through tunnels and crosses caves in a straight line. Its distance counts caves, not tunnels, and must be exact.',
  'A Shadow signals each move. Punch as it gathers darkness, kick its guard, dash as it drifts back, and evade its lunge.',
];

export function help({ farthestShot }: View): Span[] {
  const commands = [
    'move D (m D): D is north, south, east or west, or n, s, e or w.',
    'pick (p), pick gems, pick arrows: take what lies here.',
    `shoot D N (s D N): N is 1 to ${farthestShot} caves.`,
    'go ROW COL: walk back to a cell that you know.',
    'map, hint, reset (this dungeon afresh), restart (a new one), quit (q).',
  ];
  return [...RULES_IN_BRIEF.map((rule) => say(rule)), ...commands.map((text) => say(text, 'key'))];
}
