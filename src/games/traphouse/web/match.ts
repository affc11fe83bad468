import { type Signal, signal } from '@preact/signals';
import type { Session } from '../../../core/records/session.ts';
import { FULL_SPEED, type Run } from '../../../core/sim/run.ts';
import { preferences } from '../../../ui/preferences.ts';
import { Ticker } from '../../../ui/ticker.ts';
import { seconds, TICKS_A_SECOND } from '../content/units.ts';
import type { Event } from '../rules/events.ts';
import type { Point } from '../rules/geometry.ts';
import { BUTTONS, IDLE, type Input, type Intent, tickOf } from '../rules/input.ts';
import type { Traphouse } from '../rules/types.ts';
import { isChoosingPerksIn, viewFrom } from '../rules/view.ts';
import type { View } from '../rules/view-types.ts';
import { Crew } from './controls/crew.ts';
import type { GhostRun } from './ghost-run.ts';
import { Show } from './show.ts';
import type { Renderer } from './stage/renderer.ts';

/** While any of these is up, no tick is played. */
type Halt = 'pause' | 'map' | 'perks' | 'dying' | 'dead' | 'won';

/** Long enough to see what happened, and to let go of the keys. */
const DYING_TICKS = seconds(0.7);

/** Plays the game in the page: the clock, the controls, and when to stop. */
export class Match {
  readonly halt = signal<Halt | null>(null);
  readonly show: Show;
  readonly crew: Crew;
  readonly session: Session<Traphouse>;
  /** In a duel whose link held the rival's play. */
  ghost: GhostRun | undefined;
  /** Where the ghost is, as "on floor 2". */
  readonly ghostNews = signal('');
  readonly ghostHead = signal<Point | undefined>(undefined);
  private readonly run: Run<Traphouse>;
  private readonly ticker = new Ticker(TICKS_A_SECOND);
  private readonly ending = new AbortController();
  private dyingTicks = 0;

  constructor(
    surface: HTMLElement,
    renderer: Renderer,
    session: Session<Traphouse>,
    startsPaused: boolean,
  ) {
    const view = session.run.view();
    this.session = session;
    this.run = session.run;
    const { tuning } = session.run;
    this.crew = new Crew(
      {
        surface,
        tuning,
        open: (menu) => this.open(menu),
        toWorld: (pointer) => this.show.stage.camera.toWorld(pointer),
        warn: (warning, own) => this.show.bulletin.note(warning, own),
      },
      view.players.length,
    );
    this.show = new Show(surface, renderer, view, tuning, this.crew);
    this.pauseOnLeaving();
    if (view.killedBy) this.halt.value = 'dead';
    else if (view.campaign?.won) this.halt.value = 'won';
    else if (isChoosingPerksIn(view) && view.players.length === 1) this.halt.value = 'perks';
    // A party sees who has which seat before any bot chooses a perk.
    else if (startsPaused || isChoosingPerksIn(view) || !this.crew.wasSeated)
      this.halt.value = 'pause';
    requestAnimationFrame((now) => this.frame(now));
  }

  get hud(): Signal<View> {
    return this.show.hud;
  }

  open(menu: 'pause' | 'map'): void {
    if (this.halt.value === null) this.stop(menu);
  }

  /** It stays paused while a gamepad is missing. */
  resume(): void {
    if (this.crew.lost.value.length > 0) this.halt.value = 'pause';
    else if (isChoosingPerksIn(this.show.view)) this.offerPerks();
    else this.halt.value = null;
  }

  takePerk(seat: number, perk: number): void {
    this.goOnWith({ perk }, seat);
  }

  retryFloor(): void {
    this.goOnWith({ buttons: BUTTONS.retry });
  }

  loop(): void {
    this.goOnWith({ buttons: BUTTONS.loop });
  }

  goTo(room: number): void {
    this.goOnWith({ go: room });
  }

  destroy(): void {
    this.ending.abort();
    this.crew.destroy();
    this.session.saveSoon();
    this.show.destroy();
  }

  private pauseOnLeaving(): void {
    const { signal } = this.ending;
    const leave = (): void => this.open('pause');
    for (const type of ['blur', 'pagehide', 'gamepaddisconnected'])
      addEventListener(type, leave, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal });
  }

  private frame(now: number): void {
    if (this.ending.signal.aborted) return;
    const { crew, show, ticker, run } = this;
    const percent = preferences.peek().speed;
    const speed = percent / FULL_SPEED;
    if (show.isDark.peek()) this.open('pause');
    crew.follow(this.halt.value === null);
    if (crew.lost.value.length > 0) this.open('pause');
    for (
      let due = ticker.due(now, speed);
      due > 0 && this.halt.value === null && show.isReady;
      due--
    ) {
      run.speed = Math.min(run.speed, percent);
      this.play(crew.next(show.view));
    }
    const halt = this.halt.value;
    const isMoving = halt === null || halt === 'dying';
    const between = halt === null ? ticker.between : 1;
    const passed = show.draw(now, isMoving ? speed : 0, between);
    this.ghostHead.value = show.stage.rivalHead;
    if (halt === 'dying') {
      this.dyingTicks += passed;
      if (this.dyingTicks >= DYING_TICKS) this.halt.value = 'dead';
    }
    requestAnimationFrame((next) => this.frame(next));
  }

  /** One hunter acts from a menu, while the rest wait. */
  private goOnWith(deed: Partial<Intent>, seat = 0): void {
    this.crew.release();
    this.halt.value = null;
    this.play(
      tickOf(this.show.view.players.map((each) => ({ ...IDLE, ...(each.seat === seat && deed) }))),
    );
  }

  private play(input: Input): void {
    // Another window's run has taken this one's place, and waits for a match of its own.
    if (this.session.run !== this.run) return;
    const outcome = this.session.play(input);
    if (!outcome.ok) return;
    this.show.advance(this.run.view(), outcome.events);
    this.followGhost();
    this.haltFor(outcome.events);
  }

  private followGhost(): void {
    const rival = this.ghost?.viewAt(this.run.turn);
    this.show.stage.haunt(rival);
    if (rival) this.ghostNews.value = `${rival.killedBy ? 'fell on' : 'on'} floor ${rival.level}`;
  }

  private haltFor(events: readonly Event[]): void {
    if (isChoosingPerksIn(this.show.view)) this.offerPerks();
    if (events.some(({ kind }) => kind === 'won')) this.stop('won');
    if (!this.show.view.killedBy) return;
    this.dyingTicks = 0;
    this.stop('dying');
  }

  /** Bots choose at once, and people in turn. */
  private offerPerks(): void {
    const { view } = this.show;
    const { holders, hands } = this.crew;
    const bot = view.players.find(
      ({ seat, perksOffered }) => holders.value[seat] === 'bot' && perksOffered.length > 0,
    );
    const hand = bot && hands.value[bot.seat];
    if (hand) this.goOnWith(hand.next(viewFrom(view, bot.seat)), bot.seat);
    else this.stop('perks');
  }

  private stop(halt: Halt): void {
    this.crew.release();
    this.show.hold();
    this.session.saveSoon();
    this.halt.value = halt;
  }
}
