import type { Tilt } from './gamepad.ts';

const CONTROLS = 'a[href], button:not(:disabled), input, select, textarea';

/** Being off to one side counts this much more than being far ahead. */
const SIDEWAYS_COST = 3;

export function controlsIn(scope: Element): HTMLElement[] {
  return [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0 && !control.closest('[inert]'),
  );
}

/** The control that lies most nearly that way from another. */
export function nearest(
  from: HTMLElement,
  controls: readonly HTMLElement[],
  way: Tilt,
): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  const costOf = (control: HTMLElement): number => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const [across, down] = [
      (left + right - here.left - here.right) / 2,
      (top + bottom - here.top - here.bottom) / 2,
    ];
    const gapX = Math.max(left - here.right, here.left - right);
    const gapY = Math.max(top - here.bottom, here.top - bottom);
    const [gap, aside, offset] = way.x === 0 ? [gapY, gapX, across] : [gapX, gapY, down];
    // Neighbours may overlap a little, as a border does.
    const isAhead = across * way.x + down * way.y > 0 && gap > -8;
    return isAhead
      ? gap + SIDEWAYS_COST * Math.max(0, aside) + Math.abs(offset) / 100
      : Number.POSITIVE_INFINITY;
  };
  return controls
    .map((control) => ({ control, cost: costOf(control) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost)[0]?.control;
}

function scrolls(element: Element): boolean {
  return (
    element.scrollHeight > element.clientHeight + 1 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY)
  );
}

/** What the player would want to scroll: the story if there is one, or what holds the focus. */
export function scrollerOf(focused: Element | undefined, scope: Element): Element | undefined {
  const candidates = [...scope.querySelectorAll('[tabindex="0"]')];
  for (let outer = focused?.parentElement; outer; outer = outer.parentElement)
    candidates.push(outer);
  return [...candidates, scope].find(scrolls);
}
