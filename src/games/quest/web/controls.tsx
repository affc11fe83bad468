import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { LINE_CHARACTERS } from '../../../core/base/limits.ts';
import type { Choice } from '../../../core/text/frame.ts';
import { capitalised } from '../../../kit/prose.ts';
import { isComposing } from '../../../ui/use-keys.ts';
import type { View } from '../rules/types.ts';
import { mapLines } from '../text/tell.ts';
import { Art } from './art.tsx';

type Send = (line: string) => void;

export function Hearts({ view: { health, maxHealth } }: { readonly view: View }): VNode {
  return (
    <div class="hearts" role="img" aria-label={`Health: ${health} of ${maxHealth}`}>
      {Array.from({ length: maxHealth }, (_, index) => (
        <span key={index} class={index < health ? '' : 'spent'}>
          <Art name="heart" />
        </span>
      ))}
    </div>
  );
}

export function Chart({ view }: { readonly view: View }): VNode {
  const widest = Math.max(...view.map.map((line) => line.length));
  const [before, after] = view.map.join('\n').split('(@)');
  const row = view.map.findIndex((line) => line.includes('(@)'));
  const col = view.map[row]?.indexOf('(@)') ?? 0;
  return (
    <div class="chart" role="img" aria-label={`The map. ${mapLines(view).at(-1)?.text}`}>
      <pre style={{ '--across': widest, '--down': view.map.length, '--row': row, '--col': col }}>
        {before}
        <b>(@)</b>
        {after}
      </pre>
    </div>
  );
}

interface CompassProps {
  readonly view: View;
  /** The story has stairs somewhere, so room is kept for them everywhere. */
  readonly hasStairs: boolean;
  readonly send: Send;
}

/** A shut way can still be pressed, to hear what is in the way. */
export function Compass({ view, hasStairs, send }: CompassProps): VNode {
  return (
    <nav
      class="compass"
      data-stairs={hasStairs || undefined}
      data-controls
      data-given={view.known.length}
      aria-label="Walk"
    >
      {view.exits.map(({ direction, open, danger }) => (
        <button
          type="button"
          key={direction}
          data-pad={direction}
          class={[
            direction,
            open ? '' : 'shut',
            danger ? 'danger' : '',
            view.lesson?.names[0] === direction ? 'beckons' : '',
          ].join(' ')}
          onClick={() => send(direction)}
        >
          {capitalised(direction)}
          {danger && <b aria-hidden="true">!</b>}
          {(danger || !open) && <span class="unseen">{danger ? ', danger' : ', blocked'}</span>}
        </button>
      ))}
    </nav>
  );
}

export function isLook(command: string): boolean {
  return command.startsWith('look at');
}

interface VerbsProps {
  readonly choices: readonly Choice[];
  readonly send: Send;
}

export function Verbs({ choices, send }: VerbsProps): VNode {
  return (
    <>
      {choices.map(({ command, label }, index) => (
        // Keyed by position, so that the focus stays put when the words change.
        <button
          type="button"
          key={index}
          class={isLook(command) ? '' : 'verb'}
          onClick={() => send(command)}
        >
          {label}
        </button>
      ))}
    </>
  );
}

export function TextBox({ send }: { readonly send: Send }): VNode {
  const box = useRef<HTMLInputElement>(null);
  const history = useRef({ lines: [] as string[], at: 0, unsent: '' }).current;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!box.current) return;
    const line = box.current.value;
    box.current.value = '';
    if (line.trim() !== '') history.lines.push(line);
    history.at = history.lines.length;
    send(line);
  };
  const recall = (event: KeyboardEvent): void => {
    // The keys are the input method's, and its Enter ends a word and not the line.
    if (isComposing(event)) {
      if (event.key === 'Enter' && !event.isComposing) event.preventDefault();
      return;
    }
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step === undefined || !box.current) return;
    event.preventDefault();
    if (history.at === history.lines.length) history.unsent = box.current.value;
    const at = Math.max(0, Math.min(history.lines.length, history.at + step));
    if (at !== history.at) box.current.value = history.lines[at] ?? history.unsent;
    history.at = at;
  };
  return (
    <form class="text-box" data-controls>
      <button type="button" onClick={() => send('look')}>
        Look
      </button>
      <input
        ref={box}
        type="text"
        dir="auto"
        aria-label="What do you do?"
        placeholder="What do you do?"
        maxLength={LINE_CHARACTERS + 1}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="go"
        onKeyDown={recall}
      />
      {/* Enter presses it too. A sandboxed frame would never let the form itself be submitted. */}
      <button type="submit" onClick={submit}>
        Go
      </button>
    </form>
  );
}
