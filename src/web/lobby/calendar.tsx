import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DAY_MS } from '../../core/records/daily.ts';
import type { Score } from '../../core/records/scores.ts';
import { dayOf } from '../../core/sim/seed.ts';
import { at } from '../../kit/lookup.ts';
import { counted } from '../../kit/prose.ts';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
const WEEKS = 5;
const SPAN = WEEKS * WEEKDAYS.length;

interface Props {
  readonly today: string;
  readonly chosen: string;
  readonly scores: readonly Score[];
  readonly onPick: (day: string) => void;
}

export function dayWords(
  day: string,
  parts: Intl.DateTimeFormatOptions = { dateStyle: 'full' },
): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** Whole weeks from a Monday, and not a month, so that yesterday is in sight on the first of one. */
function daysOf(today: string, pagesBack: number): string[] {
  const toSunday = (WEEKDAYS.length - new Date(today).getUTCDay()) % WEEKDAYS.length;
  const first = Date.parse(today) + (toSunday + 1 - SPAN * (pagesBack + 1)) * DAY_MS;
  return Array.from({ length: SPAN }, (_, index) =>
    new Date(first + index * DAY_MS).toISOString().slice(0, 10),
  );
}

export function Calendar({ today, chosen, scores, onPick }: Props): VNode {
  const [pagesBack, setPagesBack] = useState(0);
  const days = daysOf(today, pagesBack);
  const played = scores.flatMap(({ seed, givenUp }) => (givenUp ? [] : (dayOf(seed) ?? [])));
  const months = [at(days, 0), at(days, SPAN - 1)].map((day) =>
    dayWords(day, { month: 'short', year: 'numeric' }),
  );
  return (
    <div class="calendar">
      <header>
        <button type="button" class="button" onClick={() => setPagesBack(pagesBack + 1)}>
          Earlier
        </button>
        <h3>{months.join(' – ')}</h3>
        <button
          type="button"
          class="button"
          disabled={pagesBack === 0}
          onClick={() => setPagesBack(pagesBack - 1)}
        >
          Later
        </button>
      </header>
      {WEEKDAYS.map((name) => (
        <span key={name} aria-hidden="true">
          {name}
        </span>
      ))}
      {days.map((day) => {
        const count = played.filter((each) => each === day).length;
        return (
          <button
            key={day}
            type="button"
            class={count > 0 ? 'button played' : 'button'}
            disabled={day > today}
            autofocus={day === chosen}
            aria-pressed={day === chosen}
            aria-label={`${dayWords(day)}${count > 0 ? `, ${counted(count, 'challenge')} played` : ''}`}
            onClick={() => onPick(day)}
          >
            {day.endsWith('-01') && <small>{dayWords(day, { month: 'short' })}</small>}
            {Number(day.slice(-2))}
          </button>
        );
      })}
    </div>
  );
}
