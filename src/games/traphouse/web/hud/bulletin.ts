import { signal } from '@preact/signals';
import { prefer, preferences } from '../../../../ui/preferences.ts';
import type { TrapKind } from '../../content/ids.ts';
import type { Tuning } from '../../content/tuning.ts';
import { seconds } from '../../content/units.ts';
import type { Event } from '../../rules/events.ts';
import { viewFrom } from '../../rules/view.ts';
import type { View } from '../../rules/view-types.ts';
import { DENIALS } from '../../text/campaign/describe.ts';
import { lootEffect } from '../../text/loot.ts';
import { traitsOf } from '../../text/monsters.ts';
import { LOOK_NAMES, lootName, TRAP_NOUNS } from '../../text/names.ts';
import { badgeOf, whose } from '../../text/party.ts';
import type { Crew } from '../controls/crew.ts';
import { hasMet, noteMet } from '../met.ts';
import type { Lesson } from './lessons.ts';
import { lessonsFor } from './lessons.ts';

interface Headline {
  readonly text: string;
  readonly detail?: string;
  readonly from: number;
  /** For one that takes longer to read. */
  readonly ticks?: number;
}

const HEADLINE_TICKS = seconds(2.2);
/** A tip that is ignored for this long gives way to the next. */
const LESSON_TICKS = seconds(7);
/** In a fight the next waits this long, or there would always be one up. */
const LULL_TICKS = seconds(15);

function floorHeadline({ mode, level, look }: View): Omit<Headline, 'from'> {
  if (mode === 'range') return { text: 'The firing range', detail: 'The lever wakes the targets' };
  return { text: `Floor ${level}`, detail: LOOK_NAMES[look] };
}

function headlineFor(event: Event, view: View, tuning: Tuning): Omit<Headline, 'from'> | undefined {
  switch (event.kind) {
    case 'arrived':
      return floorHeadline(view);
    case 'roared':
      if (event.breed === 'demon')
        return { text: 'The Demon is warded', detail: 'Kill its minions' };
      return view.campaign?.boss?.health === 1
        ? { text: tuning.breeds[event.breed].name, detail: "Lead it over the room's traps" }
        : undefined;
    case 'died':
      return view.killedBy ? undefined : { text: `${badgeOf(event.hunter)} is a ghost` };
    case 'revived':
      return { text: `${badgeOf(event.hunter)} is back!` };
    case 'unhurt':
      return { text: 'Not a scratch!', detail: 'There is a prize' };
    case 'secret-found':
      return { text: 'A secret room!' };
    case 'cursed':
      return {
        text: `Cursed: ${lootName(event.perk, tuning)}`,
        detail: lootEffect(event.perk, tuning),
      };
    case 'cleared':
      return view.rooms.find(({ id }) => id === view.room)?.stairs
        ? {
            text:
              view.campaign?.stairs[0]?.route === null
                ? 'The way out is open'
                : 'The stairs are open',
          }
        : undefined;
    case 'marked':
      return event.breed === 'scherik' ? { text: 'Scherik the Orc!' } : undefined;
    case 'drank':
      return { text: '', detail: lootEffect(event.potion, tuning, view.player.perks) };
    case 'took':
      return event.refilled
        ? { text: '', detail: `${lootName(event.loot, tuning)}: refilled` }
        : undefined;
    case 'dry':
      return { text: '', detail: `The ${lootName(event.weapon, tuning)} is out of ammo` };
    case 'denied':
      return { text: '', detail: DENIALS[event.reason] };
    default:
      return undefined;
  }
}

/** The whole party hears of these, even when they befall a bot. */
const COMMON_NEWS: readonly Event['kind'][] = ['died', 'revived'];

/** What the HUD has to tell the player in passing. */
export class Bulletin {
  readonly headline = signal<Headline | null>(null);
  readonly lesson = signal<Lesson | null>(null);
  /** The tick of the latest wound. */
  readonly hurtAt = signal<number | null>(null);
  private readonly tuning: Tuning;
  /** A replay has none, and teaches nothing. */
  private readonly crew: Crew | undefined;
  private readonly lessons: readonly Lesson[];
  private readonly claimed = new Set<TrapKind>();
  private readonly shownFor = new Map<Lesson, number>();
  private lullEnds = 0;

  constructor(view: View, tuning: Tuning, crew: Crew | undefined) {
    this.tuning = tuning;
    this.crew = crew;
    this.lessons = lessonsFor(tuning.hasElements);
    if (view.tick === 0) this.headline.value = { ...floorHeadline(view), from: 0 };
  }

  hear(view: View, events: readonly Event[]): void {
    const { headline } = this;
    if (
      headline.value &&
      view.tick - headline.value.from > (headline.value.ticks ?? HEADLINE_TICKS)
    )
      headline.value = null;
    const seats = this.crew?.controls.peek();
    const isPerson = (seat: number): boolean => !seats || seats[seat] !== undefined;
    const people = view.players.filter(({ seat }) => isPerson(seat));
    const isDeed = (event: Event): boolean => !('hunter' in event) || isPerson(event.hunter);
    const deeds = events.filter(isDeed);
    const others = events.filter((event) => !isDeed(event) && COMMON_NEWS.includes(event.kind));
    for (const event of [...deeds, ...others]) {
      const own = 'hunter' in event ? viewFrom(view, event.hunter) : view;
      const news = headlineFor(event, own, this.tuning) ?? this.introduce(event, own);
      if (news?.text) headline.value = { ...news, from: view.tick };
      else if (news?.detail) this.note(news.detail, own);
      if (event.kind === 'hurt' && people.length === 1) this.hurtAt.value = view.tick;
    }
    const [pupil] = this.crew ? people : [];
    if (pupil) this.teach(viewFrom(view, pupil.seat), deeds);
    if (pupil && view.campaign && events.length > 0) noteMet(view, events);
  }

  /** For the hunter whose view it is. It does not cut short the news of a friend's fall. */
  note(detail: string, { tick, player, players }: View): void {
    if (players.length > 1 && this.headline.value?.text) return;
    this.headline.value = {
      text: '',
      detail: whose(player.seat, players.length) + detail,
      from: tick,
    };
  }

  /** The first trap of each kind that is taken over, and each monster that is new to the player. */
  private introduce(event: Event, { campaign }: View): Omit<Headline, 'from'> | undefined {
    if (event.kind === 'claimed' && !this.claimed.has(event.trap)) {
      this.claimed.add(event.trap);
      return { text: '', detail: `That ${TRAP_NOUNS[event.trap]} is yours now` };
    }
    if (event.kind !== 'marked' || !campaign || !this.crew || hasMet(event.breed)) return undefined;
    const breed = this.tuning.breeds[event.breed];
    const traits = traitsOf(breed, this.tuning).filter(Boolean).join(' ');
    return traits ? { text: breed.name, detail: traits, ticks: 2 * HEADLINE_TICKS } : undefined;
  }

  private teach(view: View, events: readonly Event[]): void {
    const { taught } = preferences.peek();
    const unlearnt = this.lessons.filter(({ id }) => !taught.includes(id));
    const learnt = unlearnt.find(({ learnt }) =>
      typeof learnt === 'string' ? events.some(({ kind }) => kind === learnt) : learnt(view),
    );
    if (learnt) prefer((stored) => ({ taught: [...new Set([...stored.taught, learnt.id])] }));
    const isLull = view.gates.length > 0 && view.tick < this.lullEnds;
    const ticksOf = (lesson: Lesson): number => this.shownFor.get(lesson) ?? 0;
    const due = unlearnt.find(
      (lesson) => !isLull && ticksOf(lesson) < LESSON_TICKS && lesson.matters(view),
    );
    // A headline takes the eye, and on a touch screen the tip's place.
    if (due && !this.headline.value) this.shownFor.set(due, ticksOf(due) + 1);
    if (due && ticksOf(due) === LESSON_TICKS) this.lullEnds = view.tick + LULL_TICKS;
    this.lesson.value = due ?? null;
  }
}
