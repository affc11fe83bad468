import { type Signal, signal } from '@preact/signals';
import { Ticker } from '../../../ui/ticker.ts';
import { seconds, TICKS_A_SECOND } from '../content/units.ts';
import type { Event } from '../rules/events.ts';
import { BUTTONS, IDLE, type Input } from '../rules/input.ts';
import type { View } from '../rules/view-types.ts';
import { Controls } from './controls/controls.ts';
import { Bulletin } from './hud/bulletin.ts';
import { Director } from './sound/director.ts';
import type { Source } from './source.ts';
import type { Renderer } from './stage/renderer.ts';
import { Stage } from './stage/stage.ts';

/** While any of these is up, no tick is played. */
export type Halt = 'pause' | 'map' | 'perks' | 'dying' | 'dead' | 'replay-over';

/** Long enough to see what happened, and to let go of the keys. */
const DYING_TICKS = seconds(0.7);
const HUD_EVERY = 4;

/** Runs the game in the page: the clock, the controls, the stage and the sound. */
export class Match {
  readonly halt = signal<Halt | null>(null);
  /** The view for the HUD, which is refreshed less often than the stage. */
  readonly hud: Signal<View>;
  readonly bulletin: Bulletin;
  readonly controls: Controls;
  readonly source: Source;
  private readonly stage: Stage;
  private readonly director = new Director();
  private readonly ticker = new Ticker(TICKS_A_SECOND);
  private readonly ending = new AbortController();
  private view: View;
  private dyingTicks = 0;
  private frameTime: number | undefined;
  private isStale = true;

  constructor(surface: HTMLElement, renderer: Renderer, source: Source, startsPaused: boolean) {
    this.source = source;
    this.view = source.run.view();
    this.hud = signal(this.view);
    this.bulletin = new Bulletin(this.view, source.isLive);
    this.stage = new Stage(renderer, this.view);
    this.controls = new Controls(surface, (menu) => this.open(menu), this.ending.signal);
    surface.replaceChildren(renderer.canvas);
    this.watch(surface);
    if (this.view.killedBy) this.halt.value = 'dead';
    else if (this.view.perks.length > 0) this.halt.value = 'perks';
    else if (startsPaused) this.halt.value = 'pause';
    source.save();
    requestAnimationFrame((now) => this.frame(now));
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

  destroy(): void {
    this.ending.abort();
    this.source.save();
    this.director.hush();
    this.stage.destroy();
  }

  private watch(surface: HTMLElement): void {
    const { signal } = this.ending;
    const fit = (): void => {
      this.stage.resize(surface.clientWidth, surface.clientHeight);
      this.isStale = true;
    };
    const observer = new ResizeObserver(fit);
    observer.observe(surface);
    signal.addEventListener('abort', () => observer.disconnect());
    fit();
    const leave = (): void => this.open('pause');
    for (const type of ['blur', 'pagehide', 'gamepaddisconnected'])
      addEventListener(type, leave, { signal });
    document.addEventListener('visibilitychange', () => document.hidden && leave(), { signal });
  }

  private frame(now: number): void {
    if (this.ending.signal.aborted) return;
    const passed = Math.min(6, ((now - (this.frameTime ?? now)) * TICKS_A_SECOND) / 1000);
    this.frameTime = now;
    const { controls, stage } = this;
    controls.gamepad.poll(this.halt.value === null);
    for (let due = this.ticker.due(now); due > 0 && this.halt.value === null; due--) {
      this.play(
        controls.sample(this.view, controls.pointer && stage.camera.toWorld(controls.pointer)),
      );
    }
    const halt = this.halt.value;
    const isMoving = halt === null || halt === 'dying';
    if (isMoving || this.isStale) {
      stage.draw(
        isMoving ? passed : 0,
        halt === null ? this.ticker.between : 1,
        this.source.isLive ? controls.pointer : null,
      );
      this.isStale = false;
    }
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
    const events = this.source.tick(input);
    if (!events) {
      if (!this.source.isLive) this.stop('replay-over');
      return;
    }
    const view = this.source.run.view();
    this.view = view;
    this.stage.advance(view, events);
    this.director.hear(view, events);
    this.bulletin.hear(view, events);
    if (view.tick % HUD_EVERY === 0) this.hud.value = view;
    if (this.source.isLive) this.haltFor(events);
  }

  private haltFor(events: readonly Event[]): void {
    if (events.some(({ kind }) => kind === 'perks-offered')) this.stop('perks');
    if (!events.some(({ kind }) => kind === 'died')) return;
    this.dyingTicks = 0;
    this.stop('dying');
  }

  private stop(halt: Halt): void {
    this.controls.release();
    this.director.hush();
    this.source.save();
    this.hud.value = this.view;
    this.halt.value = halt;
  }
}
