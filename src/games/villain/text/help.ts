import { type Span, say } from '../../../core/text/words.ts';

export const HELP = [
  'Each turn you act, then your summons, then the heroes, who always show what they will do next.',
  'Strike is free. Spells and summons cost mana, which comes back each turn. Summons stay for the whole raid, and attack the hero that you last aimed at. Sacrifice spends one for a last gift.',
  'When the count to fury runs out, the heroes grow stronger every turn, so do not stall.',
  'If you fall, you keep your gear, your skills and half the loot. Quit flees a battle with more of it. Retreat between battles to keep it all.',
];

export function help(): Span[] {
  const typing =
    'Type a number, or a command such as "cast firebolt at farmer" or "strike 2". Also: statuses, boons, look, quit.';
  return [...HELP.map((text) => say(text)), say(typing, 'key')];
}
