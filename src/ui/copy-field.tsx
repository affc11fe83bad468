import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly text: string;
}

/** A text to pass on. Where the browser keeps its clipboard shut, the text is selected instead. */
export function CopyField({ label, text }: Props): VNode {
  const [outcome, setOutcome] = useState('Copy');
  const field = useRef<HTMLTextAreaElement>(null);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      field.current?.select();
      setOutcome(document.execCommand('copy') ? 'Copied' : 'Selected');
    }
  };
  const rows = text.split('\n').length;
  return (
    <div class="copy-field">
      <label>
        {label}
        <textarea
          ref={field}
          readOnly
          rows={rows}
          wrap={rows > 1 ? 'soft' : 'off'}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <button type="button" class="button" aria-label={`${outcome}: ${label}`} onClick={copy}>
        {outcome}
      </button>
    </div>
  );
}
