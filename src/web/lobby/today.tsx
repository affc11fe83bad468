import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { DAILY_GAMES } from '../../catalog.ts';
import { streakOn } from '../../core/records/daily.ts';
import { type Score, scoresOrNone } from '../../core/records/scores.ts';
import { dailySeed, dayOf, modeOfDaily } from '../../core/sim/seed.ts';
import { type FirstTry, firstTriesUnderWay } from '../../core/storage/listing.ts';
import { gameInName } from '../../core/storage/names.ts';
import type { Store } from '../../core/storage/store.ts';
import { counted } from '../../kit/prose.ts';
import { dailyResult } from '../../kit/results.ts';
import { addressOfDaily, addressOfRun } from '../../ui/address.ts';
import { CopyField } from '../../ui/copy-field.tsx';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { useToday } from '../../ui/use-today.ts';
import { DAILIES, type Daily, titleOf } from '../dailies.ts';
import { Card } from './card.tsx';

interface Day {
  readonly date: string;
  readonly underWay: readonly FirstTry[];
  readonly scores: readonly Score[];
}

/** The challenges can be played even when nothing can be read. */
async function readDay(store: Store, date: string): Promise<Day> {
  return { date, underWay: await firstTriesUnderWay(store), scores: await scoresOrNone(store) };
}

/** A first try that midnight overtook. It counts for its own day. */
function Earlier({ name, seed }: FirstTry): VNode | null {
  const manifest = DAILY_GAMES.find(({ id }) => id === gameInName(name));
  if (!manifest) return null;
  const title = `${titleOf({ manifest, mode: modeOfDaily(seed) })}, ${dayOf(seed)}`;
  return (
    <Card manifest={manifest}>
      <h2>{title}</h2>
      <p>Your first try is under way. Finish it, and it counts for that day.</p>
      <a
        class="button main"
        href={addressOfRun(manifest.id, name)}
        aria-label={`Continue ${title}`}
      >
        Continue
      </a>
    </Card>
  );
}

function Challenge({ day, ...daily }: Daily & { readonly day: Day }): VNode {
  const { manifest, mode } = daily;
  const title = titleOf(daily);
  const seed = dailySeed(day.date, mode);
  const [score] = day.scores
    .filter((each) => each.game === manifest.id && each.seed === seed)
    .sort((a, b) => a.at - b.at);
  const isBegun = day.underWay.some(
    (each) => gameInName(each.name) === manifest.id && each.seed === seed,
  );
  const verb = score ? 'Practise' : isBegun ? 'Continue' : 'Play';
  return (
    <Card manifest={manifest}>
      <h2>{title}</h2>
      {score ? (
        <CopyField
          label={`Your result in ${title}`}
          text={dailyResult(manifest, score, day.scores).join('\n')}
        />
      ) : (
        <p>{isBegun ? 'Your first try is under way.' : manifest.blurb}</p>
      )}
      <a
        class={score ? 'button' : 'button main'}
        href={addressOfDaily(manifest.id, manifest.daily)}
        aria-label={`${verb} ${title}`}
      >
        {verb}
      </a>
    </Card>
  );
}

export function Today({ profile }: PageProps): VNode | null {
  const date = useToday(profile.host);
  const { value: day } = useLater(useCallback(() => readDay(profile.store, date), [profile, date]));
  if (!day) return null;
  const streak = streakOn(
    day.date,
    day.scores,
    day.underWay.map(({ seed }) => seed),
  );
  return (
    <>
      <p class="lead">
        <b>Streak: {counted(streak, 'day')}</b>
        The challenges of {day.date} are the same for everyone, and change at midnight UTC. Your
        first try counts. Play any one to its end to keep the streak.
      </p>
      <ul class="panels two">
        {day.underWay
          .filter(({ seed }) => dayOf(seed) !== day.date)
          .map((tried) => (
            <Earlier key={tried.name} {...tried} />
          ))}
        {DAILIES.map((daily) => (
          <Challenge key={titleOf(daily)} {...daily} day={day} />
        ))}
      </ul>
    </>
  );
}
