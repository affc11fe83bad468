import { type Signal, signal } from '@preact/signals';
import type { Session } from '../../../core/records/session.ts';
import { FULL_SPEED, type Run } from '../../../core/sim/run.ts';
import { preferences } from '../../../ui/preferences.ts';
import { Ticker } from '../../../ui/ticker.ts';
import { seconds, TICKS_A_SECOND } from '../content/units.ts';
import type { Event } from '../rules/events.ts';
import { BUTTONS, IDLE, type Input } from '../rules/input.ts';
import type { Traphouse } from '../rules/types.ts';
import type { View } from '../rules/view-types.ts';
import { Controls } from './controls/controls.ts';
import { Thrift } from './controls/thrift.ts';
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
  readonly controls: Controls;
  readonly session: Session<Traphouse>;
  private readonly run: Run<Traphouse>;
  private readonly ticker = new Ticker(TICKS_A_SECOND);
  private readonly ending = new AbortController();
  private readonly thrift: Thrift;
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
    this.show = new Show(surface, renderer, view, session.run.tuning, true);
    this.controls = new Controls(
      surface,
      (menu) => this.open(menu),
      this.ending.signal,
      session.run.tuning.hasElements,
    );
    this.thrift = new Thrift(session.run.tuning);
    this.pauseOnLeaving();
    if (view.killedBy) this.halt.value = 'dead';
    else if (view.campaign?.won) this.halt.value = 'won';
    else if (view.perks.length > 0) this.halt.value = 'perks';
    else if (startsPaused) this.halt.value = 'pause';
    requestAnimationFrame((now) => this.frame(now));
  }

  get hud(): Signal<View> {
    return this.show.hud;
  }

  open(menu: 'pause' | 'map'): void {
    if (this.halt.value === null) this.stop(menu);
  }

  resume(): void {
    this.halt.value = null;
  }

  takePerk(perk: number): void {
    this.goOnWith({ ...IDLE, perk });
  }

  retryFloor(): void {
    this.goOnWith({ ...IDLE, buttons: BUTTONS.retry });
  }

  loop(): void {
    this.goOnWith({ ...IDLE, buttons: BUTTONS.loop });
  }

  goTo(room: number): void {
    this.goOnWith({ ...IDLE, go: room });
  }

  destroy(): void {
    this.ending.abort();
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
    const { controls, show, ticker, run } = this;
    const percent = preferences.peek().speed;
    const speed = percent / FULL_SPEED;
    if (show.isDark.peek()) this.open('pause');
    controls.follow(this.halt.value === null);
    for (
      let due = ticker.due(now, speed);
      due > 0 && this.halt.value === null && show.isReady;
      due--
    ) {
      const target = controls.pointer && show.stage.camera.toWorld(controls.pointer);
      run.speed = Math.min(run.speed, percent);
      const { input, warning } = this.thrift.check(show.view, controls.sample(show.view, target));
      this.play(input);
      if (warning) show.bulletin.note(warning, show.view);
    }
    const halt = this.halt.value;
    const isMoving = halt === null || halt === 'dying';
    const between = halt === null ? ticker.between : 1;
    const passed = show.draw(now, isMoving ? speed : 0, between, controls.pointer);
    if (halt === 'dying') {
      this.dyingTicks += passed;
      if (this.dyingTicks >= DYING_TICKS) this.halt.value = 'dead';
    }
    requestAnimationFrame((next) => this.frame(next));
  }

  private goOnWith(input: Input): void {
    this.controls.release();
    this.resume();
    this.play(input);
  }

  private play(input: Input): void {
    // Another window's run has taken this one's place, and waits for a match of its own.
    if (this.session.run !== this.run) return;
    const outcome = this.session.play(input);
    if (!outcome.ok) return;
    this.show.advance(this.run.view(), outcome.events);
    this.haltFor(outcome.events);
  }

  private haltFor(events: readonly Event[]): void {
    if (events.some(({ kind }) => kind === 'perks-offered')) this.stop('perks');
    if (events.some(({ kind }) => kind === 'won')) this.stop('won');
    if (!events.some(({ kind }) => kind === 'died')) return;
    this.dyingTicks = 0;
    this.stop('dying');
  }

  private stop(halt: Halt): void {
    this.controls.release();
    this.show.hold();
    this.session.saveSoon();
    this.halt.value = halt;
  }
}
