/** A press that moves less than this many pixels is a tap. */
const SLOP = 8;

/**
 * Follows a press. If it becomes a drag, a copy of the element goes with it, and `onDrop` is given
 * the nearest element that matches `targets` where it ends. It works for a finger as for a mouse.
 */
export function drag(
  down: PointerEvent,
  targets: string,
  onDrop: (target: HTMLElement) => void,
): void {
  const source = down.currentTarget;
  if (!(source instanceof HTMLElement) || !down.isPrimary || down.button !== 0) return;
  const over = new AbortController();
  let ghost: HTMLElement | undefined;
  let target: HTMLElement | null | undefined;
  const move = ({ clientX, clientY, pointerId }: PointerEvent): void => {
    if (
      pointerId !== down.pointerId ||
      (!ghost && Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLOP)
    )
      return;
    if (!ghost) {
      ghost = source.cloneNode(true) as HTMLElement;
      ghost.classList.add('ghost');
      ghost.inert = true;
      ghost.style.width = `${source.offsetWidth}px`;
      source.closest('main')?.append(ghost);
    }
    ghost.style.left = `${clientX}px`;
    ghost.style.top = `${clientY}px`;
    target?.removeAttribute('data-hovered');
    target = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>(targets);
    target?.setAttribute('data-hovered', '');
  };
  const end = ({ type, pointerId }: PointerEvent): void => {
    if (pointerId !== down.pointerId) return;
    over.abort();
    target?.removeAttribute('data-hovered');
    if (!ghost) return;
    ghost.remove();
    // The lift would be a click too.
    addEventListener('click', (click) => click.stopPropagation(), {
      capture: true,
      signal: AbortSignal.timeout(0),
    });
    if (target && type === 'pointerup') onDrop(target);
  };
  addEventListener('pointermove', move, over);
  addEventListener('pointerup', end, over);
  addEventListener('pointercancel', end, over);
}
