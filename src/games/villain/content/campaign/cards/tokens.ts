import { give, hit, move } from '../../effects.ts';
import { bleed, draw } from '../ploys.ts';
import { type Cards, junk, LINGERS, ONCE, ranked, summon, trick } from './card.ts';

/** What is made in a battle, and what the realm slips into a grimoire. None can be improved. */
export const TOKENS: Cards = ranked('token', {
  prop: trick('Prop', 0, 'bowie-knife', [hit(3)], ONCE),
  rat: summon('Rat', 0, 'rat', {
    health: 4,
    moves: [move('Nibble', hit(2))],
    sacrifice: [hit(5), draw(1)],
  }),
  writ: junk('Writ', 1, 'tied-scroll', [], ONCE),
  glare: junk('Glare', 1, 'sun-radiations', [], { ...ONCE, held: [bleed(3)] }),
  sting: junk('Sting', 0, 'bee', [bleed(1)], { ...ONCE, held: [give('poison', 2, 'self')] }),
  guilt: junk('Guilt', 2, 'despair', [], { ...ONCE, ...LINGERS }),
});
