import { optional, optionalLater } from '../../../../ui/optional.ts';

/**
 * Firefox answers Shift with a right click by its own menu, and tells the page nothing, unless the
 * page holds the mouse. So there the game takes hold of it from the first Shift until the next halt.
 */
export class MouseLock {
  private readonly surface: HTMLElement;
  private isAllowed = false;
  private wasHeld = false;

  constructor(surface: HTMLElement, pause: () => void, signal: AbortSignal) {
    this.surface = surface;
    if (!navigator.userAgent.includes('Firefox/')) return;
    // The browser grants it only just after a click or a key other than Shift, so each one asks.
    const ask = (): void => {
      if (this.isAllowed && !this.isHeld)
        void optionalLater(async () => surface.requestPointerLock());
    };
    const keyDown = ({ key, shiftKey }: KeyboardEvent): void => {
      // On Linux, Shift's own event does not yet count it as down.
      if (shiftKey || key === 'Shift') ask();
    };
    const mouseDown = ({ button, shiftKey }: MouseEvent): void => {
      if (!shiftKey) return;
      // The hold was refused, so the menu is coming, and the fight must not go on behind it.
      if (button === 2 && !this.isHeld) pause();
      else ask();
    };
    const follow = (): void => {
      // The browser keeps for itself the Esc that frees the mouse.
      if (this.wasHeld && !this.isHeld && this.isAllowed) pause();
      this.wasHeld = this.isHeld;
    };
    addEventListener('keydown', keyDown, { signal });
    addEventListener('mousedown', mouseDown, { signal });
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
