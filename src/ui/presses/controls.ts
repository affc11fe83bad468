const CONTROLS = 'button, a[href], summary, select, label';

export function controlAt(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** What a control says that it does. `data-means` is for one whose words change while its job does not. */
export function meaningOf(control: Element): string {
  return control.getAttribute('data-means') ?? control.ariaLabel ?? control.textContent ?? '';
}

/** `data-given`, on a control or around it, holds the news that must be seen before it is tapped. */
export function offerOf(control: Element): string {
  const given = control.closest('[data-given]')?.getAttribute('data-given');
  return `${meaningOf(control)} ${control.ariaPressed} ${given}`;
}

/** The controls that can be pressed within `reach` pixels of a point. */
export function controlsNear(x: number, y: number, reach: number): Element[] {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...scope.querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    return (
      width > 0 && x > left - reach && x < right + reach && y > top - reach && y < bottom + reach
    );
  });
}
