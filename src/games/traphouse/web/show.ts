import { type Signal, signal } from '@preact/signals';
import { followSize } from '../../../ui/follow-size.ts';
import { notify } from '../../../ui/notices.tsx';
import { preferences } from '../../../ui/preferences.ts';
import type { Tuning } from '../content/tuning.ts';
import { TICKS_A_SECOND } from '../content/units.ts';
import type { Event } from '../rules/events.ts';
import type { View } from '../rules/view-types.ts';
import type { Crew } from './controls/crew.ts';
import { Bulletin } from './hud/bulletin.ts';
import { Director } from './sound/director.ts';
import { governor } from './stage/governor.ts';
import { isLost, type Renderer } from './stage/renderer.ts';
import { Stage } from './stage/stage.ts';
import { fetchWings, packOf, wingsFor } from './wings/wings.ts';

const HUD_EVERY = 4;
const LONGEST_FRAME_TICKS = 6;

/** All that is seen and heard of a run, whether it is played or watched. */
export class Show {
  /** The view for the HUD, which is refreshed less often than the stage. */
  readonly hud: Signal<View>;
  readonly bulletin: Bulletin;
  readonly stage: Stage;
  readonly tuning: Tuning;
  /** Nothing can be drawn just now, so whatever runs the clock must stop it. */
  readonly isDark = signal(false);
  view: View;
  private readonly crew: Crew | undefined;
  private readonly renderer: Renderer;
  private readonly director = new Director();
  private readonly stopFitting: () => void;
  private frameTime: number | undefined;
  private isStale = true;
  private isFetching = false;

  /** A replay has no `crew`. */
  constructor(surface: HTMLElement, renderer: Renderer, view: View, tuning: Tuning, crew?: Crew) {
    this.crew = crew;
    this.tuning = tuning;
    this.renderer = renderer;
    this.view = view;
    this.hud = signal(view);
    this.bulletin = new Bulletin(view, tuning, crew);
    this.stage = new Stage(renderer, view, tuning);
    surface.replaceChildren(renderer.canvas);
    const fit = (): void => {
      this.stage.resize(surface.clientWidth, surface.clientHeight);
      this.isStale = true;
    };
    this.stopFitting = followSize([surface], fit);
    fit();
  }

  /** Whether the art of this floor is here. If not it is sent for, and the clock must wait. */
  get isReady(): boolean {
    const missing = wingsFor(this.view, this.tuning).filter((look) => !packOf(look));
    if (missing.length > 0 && !this.isFetching) {
      this.isFetching = true;
      fetchWings(missing).then(
        () => {
          this.isFetching = false;
        },
        () =>
          notify('This wing could not be fetched. Reload when you are online: the game is saved.'),
      );
    }
    return missing.length === 0;
  }

  /** Takes in one tick. */
  advance(view: View, events: readonly Event[], isHeard = true): void {
    this.view = view;
    this.isStale = true;
    if (this.isReady) this.stage.advance(view, events);
    else this.stage.jump(view);
    if (isHeard) this.director.hear(view, events);
    this.bulletin.hear(view, events);
    if (view.tick % HUD_EVERY === 0) this.hud.value = view;
  }

  /** Goes to a moment that does not follow the last. */
  jump(view: View): void {
    this.view = view;
    this.isStale = true;
    this.stage.jump(view);
    this.bulletin.headline.value = null;
    this.hold();
  }

  /** Draws a frame, and gives the ticks that it stood for. At `speed` 0 all stands still. */
  draw(nowMs: number, speed: number, between: number): number {
    const ticks = ((nowMs - (this.frameTime ?? nowMs)) * TICKS_A_SECOND) / 1000;
    const passed = speed * Math.min(LONGEST_FRAME_TICKS, ticks);
    this.frameTime = nowMs;
    const isDark = isLost(this.renderer);
    const canDraw = !isDark && this.isReady;
    if (canDraw && (speed > 0 || this.isStale)) {
      const began = performance.now();
      this.stage.draw(passed, between, this.crew?.controls.value);
      governor.noteDrawing(performance.now() - began, preferences.peek().quality);
    }
    this.isStale = !canDraw;
    this.isDark.value = isDark;
    return passed;
  }

  hush(): void {
    this.director.hush();
  }

  /** Falls silent, with the HUD up to date. */
  hold(): void {
    this.director.hush();
    this.hud.value = this.view;
  }

  destroy(): void {
    this.stopFitting();
    this.director.hush();
    this.stage.destroy();
  }
}
