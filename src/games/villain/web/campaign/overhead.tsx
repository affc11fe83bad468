// What stands over a fighter: its next move, its peril, and what the held card would do to it.

import type { VNode } from 'preact';
import { capitalised } from '../../../../kit/prose.ts';
import type { Effect } from '../../content/effects.ts';
import type { Fate, Preview } from '../../rules/campaign/forecast.ts';
import type { Enemy, Follower, View } from '../../rules/campaign/view-types.ts';
import { ownChanges, ploysIn, scalings } from '../../text/campaign/forecasts.ts';
import { short, signed } from '../../text/effects.ts';
import { type Mark, marksOf } from '../../text/marks.ts';
import { Chips, gathered, marksIn } from '../chips.tsx';

const note = (text: string): Mark => ({ kind: 'note', text, whom: '' });

const isPlain = (effect: Effect): boolean => ['hit', 'status', 'heal'].includes(effect.do);

/** A chip would say "all" of either side. */
const SIDES: Readonly<Record<string, string>> = { heroes: 'band', 'your side': 'all yours' };

export function Intent({ enemy, view }: { readonly enemy: Enemy; readonly view: View }): VNode {
  const { name, effects, changes, stopped } = enemy.intent;
  const stance = enemy.breaksIn ? (
    <small class="stance">Deal {short(enemy.breaksIn)} to break</small>
  ) : enemy.paysBack ? (
    <small class="stance payback">Pays back damage</small>
  ) : (
    scalings(enemy, view).map((words) => (
      <small key={words} class="stance payback">
        {words.replace(' damage per ', ' per ')}
      </small>
    ))
  );
  // It will come after all, if the villain finds a way to live.
  if (stopped === 'needless')
    return (
      <span class="intent hostile">
        <b class="move">{name}</b>
        <Chips marks={[...marksIn(effects.filter(isPlain)), note('if you live')]} />
        {stance}
      </span>
    );
  if (stopped)
    return (
      <span class="intent stopped">
        <s>{name}</s> {stopped === 'forestalled' ? 'stopped' : stopped}
      </span>
    );
  const marks = marksOf(ownChanges(enemy), view, { actor: enemy.uid }).map((mark) => ({
    ...mark,
    whom: SIDES[mark.whom] ?? mark.whom,
  }));
  return (
    <span class={marks.some(({ kind }) => kind === 'hit') ? 'intent hostile' : 'intent'}>
      <b class="move">{name}</b>
      <Chips marks={[...gathered(marks, 2, 'summons'), ...ploysIn(changes).map(note)]} />
      {stance}
    </span>
  );
}

/** A move that has no icon goes by its name, as there is no room for its rules. */
export function NextMove({ summon }: { readonly summon: Follower }): VNode {
  const { name, effects, stopped } = summon.intent;
  const plain = effects.filter(isPlain);
  const marks = marksIn(plain).map((mark) => ({ ...mark, whom: '' }));
  return (
    <span class="intent next">
      {stopped ? 'Stunned' : marks.length === 0 ? name : <Chips marks={marks} />}
      {!stopped && marks.length > 0 && plain.length < effects.length && '…'}
    </span>
  );
}

export function Peril({ fate }: { readonly fate: Fate | undefined }): VNode | null {
  if (fate?.rises) return <b class="peril fatal">Falls, rises</b>;
  if (!fate || (fate.left === fate.hp && !fate.exit)) return null;
  const { hp, left, exit } = fate;
  return (
    <b class={exit ? 'peril fatal' : left > hp ? 'peril gain' : 'peril'}>
      {exit ? capitalised(exit) : signed(left - hp)}
    </b>
  );
}

interface ResultProps {
  readonly uid: number;
  readonly preview: Preview;
  readonly view: View;
  /** The target changes how the villain would end the turn, so each says how. */
  readonly isCompared: boolean;
}

export function Result({ uid, preview, view, isCompared }: ResultProps): VNode | null {
  const own = preview.changes.filter((change) => 'to' in change && change.to.uid === uid);
  const marks = marksOf(own, view, { target: uid });
  const isBroken = preview.breaks.some(({ who }) => who.uid === uid);
  const exit = preview.now.find((fate) => fate.uid === uid)?.exit ?? (isBroken && 'breaks');
  const [villain] = preview.later;
  if (marks.length === 0 && (!exit || exit === 'goes') && !isCompared) return null;
  return (
    <span class="result">
      <Chips marks={marks} />
      {exit && exit !== 'goes' && <b class="exit">{capitalised(exit)}</b>}
      {isCompared && villain && (
        <small>
          Then you{' '}
          {villain.exit
            ? 'fall'
            : villain.left === villain.hp
              ? 'are safe'
              : signed(villain.left - villain.hp)}
        </small>
      )}
    </span>
  );
}
