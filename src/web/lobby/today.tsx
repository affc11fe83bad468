import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { DAILY_GAMES, GAME_IDS, type Manifest } from '../../catalog.ts';
import { streakOn } from '../../core/records/daily.ts';
import { type Score, scoresOrNone } from '../../core/records/scores.ts';
import { dailySeed } from '../../core/sim/seed.ts';
import type { Header } from '../../core/storage/headers.ts';
import { listRuns } from '../../core/storage/listing.ts';
import type { Profile } from '../../core/storage/store.ts';
import { counted } from '../../kit/prose.ts';
import { dailyResult } from '../../kit/results.ts';
import { addressOfDaily } from '../../ui/address.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { Card } from './card.tsx';

interface Day {
  readonly date: string;
  readonly runs: readonly Header[];
  readonly scores: readonly Score[];
}

/** The challenges can be played even when nothing can be read. */
async function readDay({ store, host }: Profile): Promise<Day> {
  const { runs } = await listRuns(store, GAME_IDS).catch(() => ({ runs: [] }));
  const scores = await scoresOrNone(store);
  return { date: host.today(), runs, scores };
}

function Challenge({ manifest, day }: { readonly manifest: Manifest; readonly day: Day }): VNode {
  const isTodays = ({ game, seed }: Header | Score): boolean =>
    game === manifest.id && seed === dailySeed(day.date);
  const [score] = day.scores.filter(isTodays).sort((a, b) => a.at - b.at);
  const isBegun = day.runs.some((run) => isTodays(run) && !run.practice);
  const verb = score ? 'Practise' : isBegun ? 'Continue' : 'Play';
  return (
    <Card manifest={manifest}>
      <h2>{manifest.title}</h2>
      {score ? (
        <CopyField
          label={`Your result in ${manifest.title}`}
          text={dailyResult(manifest, score, day.scores).join('\n')}
        />
      ) : (
        <p>{isBegun ? 'Your first try is under way.' : manifest.blurb}</p>
      )}
      <a
        class={score ? 'button' : 'button main'}
        href={addressOfDaily(manifest.id, manifest.daily)}
        aria-label={`${verb} ${manifest.title}`}
      >
        {verb}
      </a>
    </Card>
  );
}

export function Today({ profile }: PageProps): VNode | null {
  const { value: day } = useLater(useCallback(() => readDay(profile), [profile]));
  if (!day) return null;
  return (
    <>
      <p class="lead">
        <b>Streak: {counted(streakOn(day.date, day.scores), 'day')}</b>
        The challenges of {day.date} are the same for everyone, and change at midnight UTC. Your
        first try counts. Play any one to its end to keep the streak.
      </p>
      <ul class="panels two">
        {DAILY_GAMES.map((manifest) => (
          <Challenge key={manifest.id} manifest={manifest} day={day} />
        ))}
      </ul>
    </>
  );
}
