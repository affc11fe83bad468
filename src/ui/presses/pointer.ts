import { controlAt, controlsNear, meaningOf, offerOf } from './controls.ts';
import { beginPress, DECIDING_MS, endPress } from './press.ts';

/** How far apart, in pixels, the two halves of a double tap can land. */
const REACH = { touch: 32, other: 8 };
/** A slow screen may change this long after the press that asked for it. */
const SLOWEST_ANSWER_MS = 1000;
/** The quickest that anybody reacts to a change. */
const REACTION_MS = 200;

const CHANGES = {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ['open', 'aria-label', 'aria-pressed', 'data-means', 'data-given'],
};

/** Where a pointer came down. A control that appears there is unready until the pointer has rested. */
class Spot {
  hasSeenChange = false;
  private readonly x: number;
  private readonly y: number;
  private readonly reach: number;
  private readonly known: Set<string>;
  private readonly unready = new Set<Element>();
  private readonly observer = new MutationObserver(() => this.holdBackNewcomers());
  private liftedAt = Number.POSITIVE_INFINITY;
  private changedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor({ clientX, clientY, pointerType }: PointerEvent) {
    this.x = clientX;
    this.y = clientY;
    this.reach = pointerType === 'touch' ? REACH.touch : REACH.other;
    this.known = new Set(this.sightings().keys());
    this.observer.observe(document.body, CHANGES);
  }

  get isGuarding(): boolean {
    return this.unready.size > 0;
  }

  isNear({ clientX, clientY }: PointerEvent): boolean {
    return Math.hypot(clientX - this.x, clientY - this.y) <= this.reach;
  }

  press(): void {
    this.liftedAt = Number.POSITIVE_INFINITY;
    clearTimeout(this.timer);
  }

  lift(): void {
    this.liftedAt = performance.now();
    this.schedule();
  }

  holdBackAll(): void {
    this.known.clear();
    this.holdBackNewcomers();
  }

  close(): void {
    clearTimeout(this.timer);
    this.observer.disconnect();
    for (const control of this.unready) control.removeAttribute('data-unready');
    this.unready.clear();
  }

  /** A neighbour that slides right under the pointer is as new there as any other control. */
  private sightings(): Map<string, Element> {
    const under = controlsNear(this.x, this.y, 0);
    return new Map([
      ...controlsNear(this.x, this.y, this.reach).map(
        (each) => [`near ${offerOf(each)}`, each] as const,
      ),
      ...under.map((each) => [`under ${offerOf(each)}`, each] as const),
    ]);
  }

  private holdBackNewcomers(): void {
    this.hasSeenChange = true;
    for (const [sighting, control] of this.sightings()) {
      if (this.known.has(sighting) || this.unready.has(control)) continue;
      control.setAttribute('data-unready', '');
      this.unready.add(control);
      this.changedAt = performance.now();
    }
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const endsAt = this.isGuarding
      ? Math.max(this.liftedAt + DECIDING_MS, this.changedAt + REACTION_MS)
      : this.liftedAt + SLOWEST_ANSWER_MS;
    if (Number.isFinite(endsAt))
      this.timer = setTimeout(() => this.close(), endsAt - performance.now());
  }
}

export function guardPointers(): void {
  const held = new Map<number, Spot>();
  let last: Spot | undefined;
  const lift = ({ pointerId }: PointerEvent): void => {
    held.get(pointerId)?.lift();
    held.delete(pointerId);
    endPress('pointer');
  };
  const down = (event: PointerEvent): void => {
    // A lift that went to a menu of the browser's own was never heard.
    if (event.isPrimary) {
      for (const spot of held.values()) spot.close();
      held.clear();
    }
    const isNear = last?.isNear(event) === true;
    const control = controlAt(event.target);
    const press = beginPress('pointer', event.timeStamp, !isNear);
    // A control that took the press was ready for it. On a map, the game says what it means.
    if (control) press.allow(meaningOf(control));
    // On a slow device the second tap can come before the news that the first will bring.
    const isEarly = press.isRepeat && !last?.hasSeenChange && control?.closest('[data-given]');
    if (last?.isGuarding && isNear && !control) {
      press.refuse();
      last.press();
    } else {
      if (event.isPrimary) last?.close();
      last = new Spot(event);
      if (isEarly) last.holdBackAll();
    }
    held.set(event.pointerId, last);
  };
  addEventListener('pointerdown', down, { capture: true });
  addEventListener('pointerup', lift, { capture: true });
  addEventListener('pointercancel', lift, { capture: true });
}
