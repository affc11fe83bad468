import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { DAILIES, DAILY_GAMES, type Mode, titleOf } from '../../catalog.ts';
import { fieldsOf } from '../../core/records/challenge.ts';
import { streakOn } from '../../core/records/daily.ts';
import { type Score, scoresOrNone } from '../../core/records/scores.ts';
import { dailySeed, dayOf, modeOfDaily } from '../../core/sim/seed.ts';
import { type FirstTry, firstTriesUnderWay } from '../../core/storage/listing.ts';
import { gameInName } from '../../core/storage/names.ts';
import type { Store } from '../../core/storage/store.ts';
import { counted } from '../../kit/prose.ts';
import { dailyResult } from '../../kit/results.ts';
import { type Billing, billingOf } from '../../progress/dailies.ts';
import { addressOf, addressOfDaily, addressOfRun } from '../../ui/address.ts';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { optionalLater } from '../../ui/optional.ts';
import type { PageProps } from '../../ui/screen.ts';
import { Tidings } from '../../ui/tidings.tsx';
import { useLater } from '../../ui/use-later.ts';
import { useToday } from '../../ui/use-today.ts';
import { Calendar, dayWords } from './calendar.tsx';
import { Card } from './card.tsx';

interface Day {
  /** Today, and the day whose challenges are on show. */
  readonly date: string;
  readonly shown: string;
  readonly billings: ReadonlyMap<Mode, Billing | undefined>;
  readonly underWay: readonly FirstTry[];
  readonly scores: readonly Score[];
}

/** The challenges can be played even when nothing can be read. */
async function readDay(store: Store, date: string, shown = date): Promise<Day> {
  // A usual daily is the same every day but for its seed, so its game need not be fetched.
  const billed = DAILIES.filter(({ mode }) => mode).map(
    async (daily) => [daily, await optionalLater(() => billingOf(daily, shown))] as const,
  );
  return {
    date,
    shown,
    billings: new Map(await Promise.all(billed)),
    underWay: await firstTriesUnderWay(store),
    scores: await scoresOrNone(store),
  };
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

function Challenge({ daily, day }: { readonly daily: Mode; readonly day: Day }): VNode {
  const { manifest, mode } = daily;
  const title = titleOf(daily);
  const seed = dailySeed(day.shown, mode);
  const isToday = day.shown === day.date;
  const billing = day.billings.get(daily);
  const past = addressOf(manifest.id, {
    ...fieldsOf(billing?.asked ?? { ...manifest.daily }),
    seed,
  });
  const [score] = day.scores
    .filter((each) => each.game === manifest.id && each.seed === seed)
    .sort((a, b) => a.at - b.at);
  const isBegun = day.underWay.some(
    (each) => gameInName(each.name) === manifest.id && each.seed === seed,
  );
  const verb = isBegun && !score ? 'Continue' : isToday && !score ? 'Play' : 'Practise';
  return (
    <Card manifest={manifest}>
      <h2>{title}</h2>
      {billing?.choices.map(({ label, name }) => (
        <p key={label}>
          {label}: <b>{name}</b>
        </p>
      ))}
      <Tidings of={billing?.twists ?? []} />
      {score ? (
        <CopyField
          label={`Your result in ${title}`}
          text={dailyResult(manifest, score, day.scores).join('\n')}
        />
      ) : (
        (isBegun || !billing) && <p>{isBegun ? 'Your first try is under way.' : manifest.blurb}</p>
      )}
      <a
        class={verb === 'Practise' ? 'button' : 'button main'}
        href={isToday ? addressOfDaily(manifest.id, manifest.daily) : past}
        aria-label={`${verb} ${title}`}
      >
        {verb}
      </a>
    </Card>
  );
}

export function Today({ profile }: PageProps): VNode | null {
  const date = useToday(profile.host);
  const [picked, pick] = useState<string>();
  const { value: day } = useLater(
    useCallback(() => readDay(profile.store, date, picked), [profile, date, picked]),
  );
  const [isPicking, setPicking] = useState(false);
  if (!day) return null;
  const { shown } = day;
  const streak = streakOn(
    day.date,
    day.scores,
    day.underWay.map(({ seed }) => seed),
  );
  return (
    <>
      <div class="heading-row">
        <p class="lead">
          <b>Streak: {counted(streak, 'day')}</b>
          {shown === day.date
            ? `The challenges of ${day.date} are the same for everyone, and change at midnight UTC. Your first try counts. Play any one to its end to keep the streak.`
            : `These are the challenges of ${dayWords(shown)}. They can be played as practice.`}
        </p>
        <div class="tools">
          {shown !== day.date && <Button onPick={() => pick(undefined)}>Back to today</Button>}
          <Button onPick={() => setPicking(true)}>Calendar</Button>
        </div>
      </div>
      {isPicking && (
        <Dialog title="Calendar" closer="Back" onClose={() => setPicking(false)}>
          <Calendar
            today={day.date}
            chosen={shown}
            scores={day.scores}
            onPick={(each) => {
              pick(each === day.date ? undefined : each);
              setPicking(false);
            }}
          />
          <p class="small-print">A dot marks a day that you played. Past days are practice.</p>
        </Dialog>
      )}
      <ul class="panels two">
        {day.underWay
          .filter(({ seed }) => shown === day.date && dayOf(seed) !== day.date)
          .map((tried) => (
            <Earlier key={tried.name} {...tried} />
          ))}
        {DAILIES.map((daily) => (
          <Challenge key={titleOf(daily)} daily={daily} day={day} />
        ))}
      </ul>
    </>
  );
}
