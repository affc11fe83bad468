import type { VNode } from 'preact';
import { compareOutcomes, type Outcome, type Rival } from '../core/records/rivals.ts';
import { outcomeWords, rivalName, trustWords, verdictWords } from '../kit/duels.ts';
import type { Terms } from '../kit/results.ts';
import { Cup } from './cabinet/cup.tsx';
import './versus.css';

interface SideProps {
  readonly terms: Terms;
  readonly name: string;
  readonly outcome: Outcome;
  readonly isAhead: boolean;
  readonly trust?: string;
}

function Side({ terms, name, outcome, isAhead, trust }: SideProps): VNode {
  return (
    <li class={isAhead ? 'ahead' : undefined}>
      <h2>
        {isAhead && <Cup rank="gold" />}
        <bdi>{name}</bdi>
      </h2>
      <b aria-hidden="true">{outcome.score}</b>
      <p>{outcomeWords(terms, outcome)}</p>
      {trust && <em class={trust.toLowerCase()}>{trust}</em>}
    </li>
  );
}

interface Props {
  readonly terms: Terms;
  readonly rival: Rival;
  /** Absent until the player has a result. */
  readonly own: Outcome | undefined;
}

/** The two sides of a duel. */
export function Versus({ terms, rival, own }: Props): VNode {
  const lead = own ? compareOutcomes(own, rival.outcome) : 0;
  const [trust, why] = trustWords(rival);
  return (
    <div class="duel-sides">
      <p data-outcome>{own ? verdictWords(own, rival) : 'The result to beat'}</p>
      <ul>
        {own && <Side terms={terms} name="You" outcome={own} isAhead={lead > 0} />}
        <Side
          terms={terms}
          name={rivalName(rival)}
          outcome={rival.outcome}
          isAhead={lead < 0}
          trust={trust}
        />
      </ul>
      <small class="small-print">{why}</small>
    </div>
  );
}
