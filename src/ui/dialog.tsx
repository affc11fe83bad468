import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { showAloud } from './show-aloud.ts';
import { useMore } from './use-more.ts';

interface Props {
  readonly title: string;
  /** Called for Escape. Without it, the dialog stays until a choice is made. */
  readonly onClose?: () => void;
  /** Ends the dialog with a main button of this label, which does the same as Escape. */
  readonly closer?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A modal that is open while it is rendered, and gives the focus back afterwards. */
export function Dialog({ title, onClose, closer, class: kind = '', children }: Props): VNode {
  const element = useMore<HTMLDialogElement>();
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    if (!dialog) return undefined;
    const stop = showAloud(dialog);
    // The first button takes the focus, and would pull a long text to its end.
    dialog.scrollTo(0, 0);
    return () => {
      stop();
      dialog.close();
    };
  }, [element]);

  // Taken at the key, since a browser lets a page cancel the closing only once.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) onClose?.();
  };
  const onClosedByBrowser = (): void => {
    if (!element.current?.isConnected || element.current.open) return;
    if (onClose) onClose();
    else element.current.showModal();
  };
  return (
    <dialog
      ref={element}
      class={`dialog ${kind}`}
      aria-labelledby={titleId}
      onKeyDown={onKeyDown}
      onClose={onClosedByBrowser}
    >
      <h2 id={titleId}>{title}</h2>
      {children}
      {closer && (
        <div class="actions closer">
          <button type="button" class="button main" aria-describedby={titleId} onClick={onClose}>
            {closer}
          </button>
        </div>
      )}
    </dialog>
  );
}
