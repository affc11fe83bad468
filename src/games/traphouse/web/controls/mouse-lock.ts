import { optional, optionalLater } from '../../../../ui/optional.ts';

/**
 * Firefox answers Shift with a right click by its own menu, and tells the page nothing, unless the
 * page holds the mouse. So there the game takes hold of it from the first Shift until the next halt.
 */
export class MouseLock {
  private readonly surface: HTMLElement;
  private isAllowed = false;
  private wasHeld = false;

  /** `onEscape` is called when the browser takes the mouse back, which it does for Esc. */
  constructor(surface: HTMLElement, onEscape: () => void, signal: AbortSignal) {
    this.surface = surface;
    if (!navigator.userAgent.includes('Firefox/')) return;
    // The browser grants it only just after a click or a key other than Shift, so each one asks.
    const ask = ({ shiftKey }: KeyboardEvent | MouseEvent): void => {
      if (shiftKey && this.isAllowed && !this.isHeld)
        void optionalLater(async () => surface.requestPointerLock());
    };
    const follow = (): void => {
      if (this.wasHeld && !this.isHeld && this.isAllowed) onEscape();
      this.wasHeld = this.isHeld;
    };
    addEventListener('keydown', ask, { signal });
    addEventListener('mousedown', ask, { signal });
    document.addEventListener('pointerlockchange', follow, { signal });
    signal.addEventListener('abort', () => this.allow(false));
  }

  get isHeld(): boolean {
    return document.pointerLockElement === this.surface;
  }

  allow(isAllowed: boolean): void {
    this.isAllowed = isAllowed;
    if (!isAllowed && this.isHeld) optional(() => document.exitPointerLock());
  }
}
