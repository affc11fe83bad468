import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly onPick: () => void;
  readonly main?: boolean;
  /** It takes the focus when its dialog opens. */
  readonly first?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onPick, main = false, first = false, children }: Props): VNode {
  return (
    <button
      type="button"
      class={main ? 'button main' : 'button'}
      autofocus={first}
      onClick={onPick}
    >
      {children}
    </button>
  );
}
