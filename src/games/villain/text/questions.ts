import type { Question } from '../../../core/text/words.ts';
import { isSame } from '../rules/menus/battle.ts';
import type { Change, Input } from '../rules/types.ts';
import type { Option, View } from '../rules/view-types.ts';
import { short } from './effects.ts';
import { forecastsOf } from './forecasts.ts';

function isPrice(change: Change): boolean {
  const isPaid = change.kind === 'mana' || change.kind === 'gold';
  return change.kind === 'bled' || (isPaid && change.amount < 0);
}

function gainsNothing(changes: readonly Change[]): boolean {
  return changes.every(
    (change) => isPrice(change) || change.kind === 'no-room' || change.kind === 'resisted',
  );
}

function aboutRetreat({ mode, depth, leaving }: View): Question {
  const gold = mode === 'daily' ? '' : ` You keep ${short(leaving?.kept ?? 0)} gold.`;
  return {
    text: `End the raid at level ${short(depth)}?${gold} Your boons and summons are lost.`,
    yes: 'Retreat',
    no: 'Raid on',
  };
}

/** A card that has yet to be aimed spends nothing, and is asked about once it has its target. */
function aboutCard(card: Option, view: View): Question | undefined {
  const [play, other] = forecastsOf(card, view);
  if (!play?.forecast || other || !gainsNothing(play.forecast)) return undefined;
  const { name, input } = card;
  if (input.verb === 'sacrifice') {
    const text = `${name}'s last gift would do nothing now. Sacrifice it anyway?`;
    return { text, yes: 'Sacrifice it', no: 'Keep it' };
  }
  const verb = input.verb === 'use' ? 'Use' : 'Cast';
  return {
    text: `${name} would gain you nothing now, and takes the turn. ${verb} it anyway?`,
    yes: `${verb} it`,
    no: 'Choose again',
  };
}

/** Buying, selling and fleeing are not here, as each has a screen of the rules' own that asks. */
export function question(input: Input, view: View): Question | undefined {
  const option = [...view.options, ...view.shortcuts].find((each) => isSame(each.input, input));
  if (!option || option.shut) return undefined;
  const { upshot, addsNoSlot } = option;
  if (input.verb === 'retreat') return aboutRetreat(view);
  if (input.verb === 'train' && addsNoSlot) {
    const text = 'With your gear you have the most slots already. Spend the points anyway?';
    return { text, yes: 'Spend them', no: 'Keep them' };
  }
  if (input.verb === 'answer' && upshot?.some(isPrice) && gainsNothing(upshot)) {
    const text = 'You would pay for that, and gain nothing as you are. Do it anyway?';
    return { text, yes: 'Do it', no: 'Choose again' };
  }
  return aboutCard(option, view);
}
