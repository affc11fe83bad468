import { type Span, say } from '../../../core/text/words.ts';
import type { View } from '../rules/view-types.ts';
import { shareWords } from './effects.ts';

const BATTLE_RULES = [
  'Each turn you act, then your summons, then the heroes, who always show what they will do next.',
  'What they show is exact unless your side changes it. Each card tells how its round would end. Summons choose their moves by dice, so that can be a range, or a "may".',
  'Strike is free. Spells and summons cost mana, which comes back each turn. Summons stay for the whole raid, and attack the hero that you last aimed at. Sacrifice spends one for a last gift.',
  'When the count to fury runs out, the heroes grow stronger every turn, so do not stall.',
];

export function rulesInBrief({ keptPercent: { fell, fled, retreated } }: View): string[] {
  const onFleeing = fled > fell ? 'more' : `${fled}%`;
  const onRetreat = retreated === 100 ? 'it all' : `${retreated}% of it`;
  return [
    ...BATTLE_RULES,
    `If you fall, you keep your gear, your skills and ${shareWords(fell)} the loot. Quit flees a battle with ${onFleeing} of it. Retreat between battles to keep ${onRetreat}.`,
  ];
}

export function help(view: View): Span[] {
  const typing =
    'Type a number, or a command such as "cast firebolt at farmer" or "strike 2". Also: statuses, boons, look, quit.';
  return [...rulesInBrief(view).map((text) => say(text)), say(typing, 'key')];
}
