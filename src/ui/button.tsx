import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly onPick: () => void;
  readonly main?: boolean;
  /** It takes the focus when its dialog opens. */
  readonly first?: boolean;
  /** The id of words to be read out with it. In Firefox, Orca reads only the button of a new dialog. */
  readonly describedBy?: string;
  readonly children: ComponentChildren;
}

export function Button({
  onPick,
  main = false,
  first = false,
  describedBy,
  children,
}: Props): VNode {
  return (
    <button
      type="button"
      class={main ? 'button main' : 'button'}
      autofocus={first}
      aria-describedby={describedBy}
      onClick={onPick}
    >
      {children}
    </button>
  );
}
