import { compareOutcomes, type Outcome, type Rival } from '../core/records/rivals.ts';
import { resultWords, type Terms } from './results.ts';

export const BELIED =
  'The replay in this link does not end as the link says, so it has been changed.';

export function rivalName({ name }: Rival): string {
  return name || 'Your rival';
}

export function outcomeWords(terms: Terms, outcome: Outcome): string {
  return `${resultWords(terms, outcome, true)}${outcome.practice ? ', in practice' : ''}`;
}

/** How far a rival's result can be trusted, and why. */
export function trustWords({ inputs }: Rival): [trust: string, why: string] {
  return inputs
    ? ['Verified', 'Their moves were played again here, and end just so.']
    : ['Claimed', 'There is only their word for it.'];
}

export function verdictWords(own: Outcome, rival: Rival): string {
  const lead = compareOutcomes(own, rival.outcome);
  if (lead === 0) return 'The duel is a draw.';
  const isByTurns = own.score === rival.outcome.score && own.status === rival.outcome.status;
  const why = isByTurns ? ' The scores are level, so the quicker win takes it.' : '';
  return `${lead > 0 ? 'You win the duel!' : 'You lose the duel.'}${why}`;
}

/** The verdict, where there is room for two words. */
export function shortVerdict(own: Outcome, rival: Rival): string {
  const lead = compareOutcomes(own, rival.outcome);
  return `Duel ${lead === 0 ? 'drawn' : lead > 0 ? 'won' : 'lost'}`;
}
