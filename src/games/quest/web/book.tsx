import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Announcer, stopped } from '../../../ui/announcer.tsx';
import { isForTheGame } from '../../../ui/use-keys.ts';
import { useMore } from '../../../ui/use-more.ts';
import type { Conversation } from '../../../ui/use-session.ts';
import type { Quest } from '../rules/types.ts';
import { readingOf } from '../rules/world/read.ts';
import { OwnPictures } from './art.tsx';
import { Chart, Compass, Hearts, TextBox, Verbs } from './controls.tsx';
import { choicesFor, closingOf, prose } from './prompts.ts';
import { Backpack, Scene } from './scene.tsx';
import { Story } from './story.tsx';
import { useReader } from './voice.ts';
import './book.css';
import './book-layout.css';

const TOOLS = [
  { command: 'hint', label: 'Hint' },
  { command: 'undo', label: 'Undo' },
];

/** A letter typed anywhere goes into the text box. */
function useTypingAnywhere(book: { readonly current: HTMLElement | null }): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const isElsewhere =
        event.target !== document.body &&
        !book.current?.parentElement?.contains(event.target as Node);
      if (isForTheGame(event) && !isElsewhere && /^\p{L}$/u.test(event.key))
        book.current?.querySelector('input')?.focus();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [book]);
}

/** A button that has gone takes the focus with it. A story in a frame must not take it from its host. */
function useFocusKept(book: { readonly current: HTMLElement | null }, number?: number): void {
  useLayoutEffect(() => {
    if (number !== undefined && document.hasFocus() && document.activeElement === document.body)
      book.current
        ?.querySelector<HTMLElement>('[data-controls] button')
        ?.focus({ preventScroll: true });
  }, [book, number]);
}

interface Props {
  readonly conversation: Conversation<Quest>;
  readonly onShare?: () => void;
  readonly onOpening?: () => void;
}

/** A game in play, as a picture book. */
export function Book({ conversation, onShare, onOpening }: Props): VNode {
  const { exchanges, run } = conversation;
  const [choice, setChoice] = useState<{ readonly id: string; readonly number: number }>();
  const element = useRef<HTMLDivElement>(null);
  const verbs = useMore<HTMLElement>();
  useTypingAnywhere(element);
  const latest = exchanges.at(-1);
  useFocusKept(element, latest?.number);
  const view = latest?.reply.frame.view;
  const closing = latest && closingOf(latest, choice !== undefined);
  const spoken = latest
    ? [
        ...prose(latest).map(({ text, tone }) => (tone === 'title' ? stopped(text) : text)),
        closing ?? '',
      ].join(' ')
    : '';
  const reader = useReader(spoken, latest?.number);

  // Of several of a kind, some may be held while others lie here.
  const alike =
    view?.sights.filter(({ id }) => id === choice?.id && choice.number === latest?.number) ?? [];
  const chosen = alike[0] && { ...alike[0], offers: alike.flatMap(({ offers }) => offers) };
  const choose = (id: string): void =>
    setChoice(chosen?.id === id ? undefined : { id, number: latest?.number ?? 0 });
  const { send } = conversation;
  const choices = latest ? choicesFor(latest, chosen, exchanges) : [];
  const { world } = readingOf(run.start.options.world);
  return (
    <OwnPictures.Provider value={world.pictures}>
      {latest && view && (
        <div class={`book ${view.status}`} ref={element}>
          <div class="goal">
            <Hearts view={view} />
            <p>
              <b>Goal:</b> <bdi>{view.goal}</bdi>
            </p>
          </div>
          <Scene
            view={view}
            events={latest.reply.frame.events}
            number={latest.number}
            chosen={chosen?.id}
            onChoose={choose}
          />
          <Backpack view={view} chosen={chosen?.id} onChoose={choose} />
          <Story exchanges={exchanges} closing={closing} />
          <section class="verbs" data-controls aria-label="Things to do" ref={verbs}>
            <Verbs choices={choices} send={send} />
            {view.status === 'won' && onOpening && (
              <button type="button" class="verb" onClick={onOpening}>
                More stories
              </button>
            )}
            {view.status === 'won' && onShare && (
              <button type="button" onClick={onShare}>
                Share
              </button>
            )}
          </section>
          <TextBox send={send} />
          <Chart view={view} />
          <Compass
            view={view}
            hasStairs={world.places.some(({ ways }) => ways.up ?? ways.down)}
            send={send}
          />
          <section class="tools" data-controls aria-label="Help">
            <Verbs choices={TOOLS} send={send} />
          </section>
          {reader && (
            <button
              type="button"
              class="aloud"
              data-controls
              aria-pressed={reader.isReading}
              onClick={reader.toggle}
            >
              Read to me
            </button>
          )}
        </div>
      )}
      <Announcer number={latest?.number ?? -1} text={spoken} />
    </OwnPictures.Provider>
  );
}
