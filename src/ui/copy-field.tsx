import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { optional, optionalLater } from './optional.ts';

const MOST_ROWS = 12;

interface Props {
  readonly label: string;
  readonly text: string;
  /** Its button takes the focus when its dialog opens. */
  readonly first?: boolean;
}

/** A text to pass on. Where the browser keeps its clipboard shut, the text is selected instead. */
export function CopyField({ label, text, first }: Props): VNode {
  const [outcome, setOutcome] = useState('Copy');
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    const isCopied = await optionalLater(() =>
      navigator.clipboard.writeText(text).then(() => true),
    );
    if (!isCopied) field.current?.select();
    setOutcome(isCopied || optional(() => document.execCommand('copy')) ? 'Copied' : 'Selected');
  };
  const rows = Math.min(MOST_ROWS, text.split('\n').length);
  return (
    <div class="copy-field">
      <div>
        <label id={`${id}-label`} for={id}>
          {label}
        </label>
        <textarea
          id={id}
          ref={field}
          readOnly
          rows={rows}
          wrap={rows > 1 ? 'soft' : 'off'}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
      <button
        type="button"
        class="button"
        aria-describedby={`${id}-label`}
        autofocus={first}
        onClick={copy}
      >
        {outcome}
      </button>
    </div>
  );
}
