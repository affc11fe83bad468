/**
 * Small changes that each later corpus must catch: a game, a text that occurs once in its rules and
 * content, and what replaces that text. The first of each is in no table, and touches no other list's mode.
 */
export const PLANTED = {
  deep: [
    ['wizert', 'brittle ? amount * 2', 'brittle ? amount * 3'],
    ['wizert', 'state.steps % 2 === 1', 'state.steps % 2 === 0'],
    ['wizert', 'studyCost: 2', 'studyCost: 3'],
  ],
  puzzle: [
    ['labyrinth', 'CLOSE_CHANCE = 0.3', 'CLOSE_CHANCE = 0.31'],
    ['labyrinth', 'HALT_WORTH = 6', 'HALT_WORTH = 5'],
    ['labyrinth', 'hintCost: 5', 'hintCost: 6'],
  ],
  'villain-campaign': [
    ['villain', 'elite: 60, boss: 200', 'elite: 61, boss: 200'],
    ['villain', 'treasure: 2, elite: 2, boss: 3', 'treasure: 2, elite: 2, boss: 2'],
    ['villain', 'IMPROVED_ALLY_PERCENT = 140', 'IMPROVED_ALLY_PERCENT = 145'],
  ],
  'traphouse-campaign': [
    ['traphouse', 'WARE_GAP = 72', 'WARE_GAP = 73'],
    ['traphouse', 'SHELL_GAP_TICKS = 7', 'SHELL_GAP_TICKS = 8'],
    ['traphouse', 'BACKING_PACE = 0.7', 'BACKING_PACE = 0.71'],
  ],
  'endless-party': [
    ['traphouse', '{ x: -22, y: 24 }', '{ x: -22, y: 25 }'],
    ['traphouse', 'ghost.restTicks = restTicks;', 'ghost.restTicks = restTicks + 1;'],
    ['traphouse', 'gentleGift: 60', 'gentleGift: 61'],
  ],
  worlds: [
    ['quest', 'number: names.indexOf(name) + 1', 'number: names.indexOf(name) + 2'],
    ['quest', 'return count > 1 ? { count, plural', 'return count > 2 ? { count, plural'],
    ['quest', "? 'too-dark' : 'no-dropping'", "? 'no-dropping' : 'too-dark'"],
  ],
};
