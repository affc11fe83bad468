import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Choice } from '../../../core/text/frame.ts';
import type { Span } from '../../../core/text/words.ts';
import { capitalised } from '../../../kit/prose.ts';
import { Announcer } from '../../../ui/announcer.tsx';
import { Log } from '../../../ui/log.tsx';
import { isForTheGame } from '../../../ui/use-keys.ts';
import type { Conversation, Exchange } from '../../../ui/use-session.ts';
import type { Quest, Sight } from '../rules/types.ts';
import { readingOf } from '../rules/world/read.ts';
import { choiceOf, lessonLine, summaryLine } from '../text/menu.ts';
import { OwnPictures } from './art.tsx';
import { Chart, Compass, Hearts, isLook, TextBox, Verbs } from './controls.tsx';
import { Scene, Token } from './scene.tsx';
import { useReader } from './voice.ts';
import './book.css';

const REPLIES_SHOWN = 12;
/** A player who has seen this many places has found a way to play. */
const PRESSING_TAUGHT_BY = 8;
const PLAIN_VERBS = ['take', 'talk', 'look'];

function prose({ reply }: Exchange<Quest>): Span[] {
  return reply.lines.filter(({ tone }) => tone !== 'chart' && tone !== 'caption');
}

function choicesFor({ reply }: Exchange<Quest>, chosen: Sight | undefined): Choice[] {
  const { view, suggestions, events } = reply.frame;
  if (view.status === 'lost')
    return [
      { command: 'undo', label: 'Undo' },
      { command: 'again', label: 'Start again' },
    ];
  if (view.status === 'won') return [{ command: 'again', label: 'Play again' }];
  if (chosen) return chosen.offers.map(choiceOf);
  const isNudge = events.some(
    (event) => event.kind === 'hinted' && 'exact' in event.hint && !event.hint.exact,
  );
  const offered = isNudge
    ? []
    : suggestions.map((command) => ({ command, label: capitalised(command) }));
  if (offered.length > 0) return offered;
  // What solves a puzzle is left for the player to find, or to see by pressing a picture.
  const plain = view.sights
    .filter(({ held }) => !held)
    .sort((a, b) => Number(a.kind === 'scenery') - Number(b.kind === 'scenery'))
    .flatMap(({ offers }) => offers.find(({ verb }) => PLAIN_VERBS.includes(verb)) ?? []);
  const all = [...view.offers, ...plain]
    .map(choiceOf)
    .filter(({ command }) => command !== (view.lesson && choiceOf(view.lesson).command));
  // A phone shows only the first few, so things to do come before things to look at.
  all.sort((a, b) => Number(isLook(a.command)) - Number(isLook(b.command)));
  return view.lesson ? [choiceOf(view.lesson), ...all] : all;
}

/** A hint or a question is followed by nothing, so that there is one thing to do at a time. */
function closingOf(exchange: Exchange<Quest>, hasChosen: boolean): string | undefined {
  const { view, events, understood } = exchange.reply.frame;
  if (view.status !== 'playing') return summaryLine(view);
  const isAsking = understood && events.length === 0 && prose(exchange).at(-1)?.text.endsWith('?');
  if (isAsking || events.some(({ kind }) => kind === 'hinted')) return undefined;
  const hasPictures = view.sights.some(({ kind, held }) => kind !== 'scenery' && !held);
  const teachesPressing = hasPictures && !hasChosen && view.known.length <= PRESSING_TAUGHT_BY;
  return (
    lessonLine(view) ?? (teachesPressing ? 'Press a picture to see what you can do.' : undefined)
  );
}

function Story({
  exchanges,
  closing,
}: {
  readonly exchanges: readonly Exchange<Quest>[];
  readonly closing: string | undefined;
}): VNode {
  const newest = exchanges.at(-1)?.number;
  return (
    <Log class="story" label="The story so far" newest={newest} shows="start">
      {exchanges.slice(-REPLIES_SHOWN).map((exchange) => (
        <div class="reply" key={exchange.number}>
          {exchange.reply.frame.understood && <p class="echo">{exchange.reply.frame.understood}</p>}
          {prose(exchange).map(({ text, tone }, index) => (
            <p key={index} class={tone}>
              {text}
            </p>
          ))}
          {exchange.number === newest && closing && <p class="key">{closing}</p>}
        </div>
      ))}
    </Log>
  );
}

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
  useTypingAnywhere(element);
  const latest = exchanges.at(-1);
  const view = latest?.reply.frame.view;
  const closing = latest && closingOf(latest, choice !== undefined);
  const spoken = latest ? [...prose(latest).map(({ text }) => text), closing ?? ''].join(' ') : '';
  const reader = useReader(spoken, latest?.number);

  const chosen =
    choice?.number === latest?.number
      ? view?.sights.find(({ id }) => id === choice?.id)
      : undefined;
  const choose = (id: string): void =>
    setChoice(chosen?.id === id ? undefined : { id, number: latest?.number ?? 0 });
  const { send } = conversation;
  const tools = [
    { command: 'look', label: 'Look' },
    { command: 'hint', label: 'Hint' },
    { command: 'undo', label: 'Undo' },
  ];
  const held = view?.sights.filter((sight) => sight.held) ?? [];
  const choices = latest ? choicesFor(latest, chosen) : [];
  return (
    <OwnPictures.Provider value={readingOf(run.start.options.world).world.pictures}>
      {latest && view && (
        <div class={`book ${view.status}`} ref={element}>
          <div class="goal">
            <Hearts view={view} />
            <p>
              <b>Goal:</b> {view.goal}
            </p>
          </div>
          <Scene
            view={view}
            events={latest.reply.frame.events}
            number={latest.number}
            chosen={chosen?.id}
            onChoose={choose}
          />
          <section class="backpack" aria-label="Backpack">
            <h2>Backpack{held.length === 0 && <span>: empty</span>}</h2>
            {held.map((sight) => (
              <Token key={sight.id} sight={sight} chosen={chosen === sight} onChoose={choose} />
            ))}
          </section>
          <Story exchanges={exchanges} closing={closing} />
          <section class="verbs" data-controls aria-label="Things to do">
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
          <Compass view={view} send={send} />
          <section class="tools" data-controls aria-label="Help">
            <Verbs choices={tools} send={send} />
            {reader && (
              <button type="button" aria-pressed={reader.isReading} onClick={reader.toggle}>
                Read to me
              </button>
            )}
          </section>
        </div>
      )}
      <Announcer number={latest?.number ?? -1} text={spoken} />
    </OwnPictures.Provider>
  );
}
