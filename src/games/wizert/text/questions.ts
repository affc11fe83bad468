import type { Question } from '../../../core/text/words.ts';
import { isDirection } from '../../../kit/directions.ts';
import type { Input, View } from '../rules/types.ts';

function aboutSpell(why: string, spell: string, cost: number): Question {
  const text = `${why}, so ${spell} would waste ${cost} MP. Cast it anyway?`;
  return { text, yes: 'Cast it', no: 'Keep the MP' };
}

export function question(input: Input, view: View): Question | undefined {
  const { hp, maxHp, mp, maxMp, enemy, heal, hunt } = view;
  if (view.summary) return undefined;
  if (enemy && input === 'heal' && hp === maxHp && mp >= heal.cost)
    return aboutSpell('You are at full health', 'Heal', heal.cost);
  if (enemy && input === 'ward' && hunt?.next?.beat === 'rest' && mp >= hunt.ward.cost)
    return aboutSpell(`The ${enemy.name} will not strike this turn`, 'Ward', hunt.ward.cost);
  // A glimmer does not say which potion it is, so it is sure to be wasted only when both are full.
  if (!isDirection(input) || hunt?.senses?.doors[input] !== 'potion' || hp < maxHp || mp < maxMp)
    return undefined;
  const text = 'Your HP and MP are full, so the potion in there would be wasted. Go in anyway?';
  return { text, yes: 'Go in', no: 'Stay here' };
}
