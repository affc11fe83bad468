// The studio's views of one story.

import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLater } from '../../../../ui/use-later.ts';
import { faultsUnder, useDesk } from './desk.ts';
import type { Editor } from './editor.tsx';
import { Faults, Form } from './forms/form.tsx';

const STORY_KEYS = ['about', 'player', 'health', 'edge', 'verbs', 'replies'];

interface SplitProps {
  readonly class: string;
  /** Counts the times that something was chosen. Each brings a fresh form, which takes the focus. */
  readonly visit: number;
  readonly form: VNode;
  readonly children: ComponentChildren;
}

/** Things to choose from, and a form for the one that is chosen. Escape goes back from the form. */
export function Split({ class: kind, visit, form, children }: SplitProps): VNode {
  const { focus, show } = useDesk();
  const [whole, side] = [useRef<HTMLDivElement>(null), useRef<HTMLElement>(null)];
  useLayoutEffect(() => {
    if (focus) side.current?.focus({ preventScroll: true });
  }, [visit]);
  const back = (): void =>
    whole.current
      ?.querySelector<HTMLElement>(':is(.place, .token, .edge, .event)[aria-pressed=true]')
      ?.focus();
  const close = (): void => {
    back();
    show(undefined);
  };
  return (
    <div class={`split ${kind} ${focus ? 'chosen' : ''}`} ref={whole}>
      {children}
      <section
        class="inspector"
        key={visit}
        ref={side}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
        tabIndex={0}
        aria-label="Details"
        onKeyDown={({ key }) => key === 'Escape' && back()}
      >
        {form}
        {focus && (
          <button type="button" class="done" onClick={close}>
            Close
          </button>
        )}
      </section>
    </div>
  );
}

export function Cover(): VNode {
  const { faults } = useDesk();
  return (
    <section class="inspector cover" aria-label="The cover">
      <Faults faults={faultsUnder(faults, []).filter(({ path }) => path.length === 0)} />
      <Form
        path={[]}
        standing={['title', 'intro', 'goal', 'picture', 'start']}
        keys={STORY_KEYS}
        more="The player, hearts and more…"
      />
    </section>
  );
}

function loadEditor(): Promise<typeof import('./editor.tsx')> {
  return import('./editor.tsx');
}

/** The editor is most of the studio's size, and many never open it. */
export function TextPane(props: ComponentProps<typeof Editor>): VNode {
  const { value, failure } = useLater(loadEditor);
  if (value) return <value.Editor {...props} />;
  return (
    <p class="tips">
      {failure && 'The text editor could not be loaded. Check your connection, and reload.'}
    </p>
  );
}
