import type { ComponentChildren, VNode } from 'preact';
import { counted, listed } from '../../../kit/prose.ts';
import type { Event, Summary } from '../rules/types.ts';
import type { View } from '../rules/view-types.ts';
import { short } from '../text/effects.ts';
import { Emblem } from './pictures.tsx';

const ENDINGS: Readonly<Record<Summary['ending'], string>> = {
  fell: 'You fell',
  fled: 'You fled',
  retreated: 'Home safe',
};

function Result({ summary, view }: { readonly summary: Summary; readonly view: View }): VNode {
  const { ending, depth, score, isBest, kept, gold, found } = summary;
  return (
    <>
      {ENDINGS[ending]} on level {short(depth)}
      <b>{short(score)} points</b>
      {isBest && <strong>Your deepest yet!</strong>}
      {view.mode !== 'daily' && gold > 0 && (
        <span>
          {short(kept)} of {short(gold)} gold kept
        </span>
      )}
      {found.length > 0 && <span>Found: {listed(found)}</span>}
      {view.skillPoints > 0 && <span>{counted(view.skillPoints, 'skill point')} to spend</span>}
    </>
  );
}

function contentOf(view: View, events: readonly Event[]): ComponentChildren {
  const { summary, screen, subject, stats } = view;
  if (summary) return <Result summary={summary} view={view} />;
  if (screen === 'boon') {
    const drops = events.flatMap((event) => (event.kind === 'dropped' ? event.ware.name : []));
    return (
      <>
        <b>Victory!</b>
        {drops.length > 0 && <span>Found: {listed(drops)}</span>}
      </>
    );
  }
  if (screen === 'confirm' && subject) {
    return (
      <>
        <Emblem figure={subject.figure} icon={subject.icon} />
        <b>{subject.name}</b>
      </>
    );
  }
  const isOutfitting = screen === 'equipment' || screen === 'choose' || screen === 'upgrade';
  return (
    isOutfitting && (
      <>
        <span>
          {short(stats.health)} health, {short(stats.defence)} defence
        </span>
        <span>
          {short(stats.mana)} mana, +{short(stats.regen)} a turn
        </span>
        <span>{counted(stats.slots, 'summon slot')}</span>
      </>
    )
  );
}

interface Props {
  readonly view: View;
  readonly events: readonly Event[];
}

/** What matters most just now, set over the stage. A screen reader has the news from the log. */
export function Placard({ view, events }: Props): VNode | null {
  const content = contentOf(view, events);
  return content ? (
    <p class="placard" aria-hidden={view.screen !== 'equipment'} data-outcome>
      {content}
    </p>
  ) : null;
}
