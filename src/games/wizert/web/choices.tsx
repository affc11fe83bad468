import type { VNode } from 'preact';
import { Keyed } from '../../../ui/keyed.tsx';
import { pressCounts } from '../../../ui/presses/press.ts';
import { useFocusWithin } from '../../../ui/use-focus.ts';
import { digitOf, useKeys } from '../../../ui/use-keys.ts';

export interface Option {
  readonly key: string;
  readonly label: string;
  readonly detail?: string;
  /** It can still be pressed, so that the game can say why not. */
  readonly shut?: boolean;
  /** A gamepad's stick presses the button whose command is a direction. */
  readonly command?: string;
  readonly icon?: VNode;
  readonly kind?: string;
  onPick(): void;
  /** The mouse has moved onto it, or Tab or a gamepad has. */
  onHeed?(): void;
}

interface Props {
  readonly options: readonly Option[];
  readonly stage: 'title' | 'walking' | 'fighting' | 'ended';
  readonly tip?: string;
  /** A warning that a second tap must not run past. */
  readonly given?: string;
}

/** The numbered menu. A button lasts from one menu to the next, so the focus stays put. */
export function Choices({ options, stage, tip, given }: Props): VNode {
  const element = useFocusWithin<HTMLFieldSetElement>(
    `${stage} ${options.map(({ key }) => key).join()}`,
    stage === 'ended' || stage === 'title',
  );

  // In play a number goes to the game itself, which may be a turn ahead of this menu.
  useKeys((event) => {
    if (stage === 'walking' || stage === 'fighting') return false;
    const chosen = options.find(({ key }) => key === digitOf(event));
    if (chosen && pressCounts(chosen.label)) chosen.onPick();
    return chosen !== undefined;
  });

  return (
    <Keyed>
      <fieldset data-controls data-given={given} class={`choices ${stage}`} ref={element}>
        <legend>Press... {tip && <span class="tip">{tip}</span>}</legend>
        {options.map(({ key, label, detail, shut, command, icon, kind = '', onPick, onHeed }) => (
          <button
            type="button"
            key={key}
            class={shut ? `shut ${kind}` : kind}
            aria-keyshortcuts={key}
            data-pad={command}
            onClick={onPick}
            onFocus={({ relatedTarget }) => relatedTarget && onHeed?.()}
            onPointerEnter={({ movementX, movementY }) => (movementX || movementY) && onHeed?.()}
          >
            <kbd>{key}</kbd> {icon}
            <span>{label}</span> {detail && <small>{detail}</small>}
          </button>
        ))}
      </fieldset>
    </Keyed>
  );
}
