import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { HOME } from '../../../ui/address.ts';
import { Announcer } from '../../../ui/announcer.tsx';
import { downloadReplay } from '../../../ui/download.ts';
import type { Seat } from '../../../ui/seating.ts';
import { digitOf, useKeys } from '../../../ui/use-keys.ts';
import { type Conversation, type Exchange, useSitting } from '../../../ui/use-sitting.ts';
import type { View, Wizert } from '../rules/types.ts';
import { detail, huntStanding, isOpen, menuItems } from '../text/menu.ts';
import { Choices, type Option } from './choices.tsx';
import { Scene } from './scene.tsx';
import { playSounds } from './sounds.ts';
import { Vitals } from './vitals.tsx';

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowRight: 'east',
  ArrowLeft: 'west',
};

/** The line that a key stands for. Arrows scroll the story while it has the focus. */
function lineFor(event: KeyboardEvent, ended: boolean): string | undefined {
  if (/^[nsewahf]$/i.test(event.key)) return event.key;
  const arrow = document.activeElement?.matches('.story') ? undefined : ARROWS[event.key];
  return ended ? undefined : (arrow ?? digitOf(event));
}

function optionsFor(view: View, { send, run }: Conversation<Wizert>): Option[] {
  const options: Option[] = menuItems(view).map((item) => ({
    key: item.key,
    label: item.label,
    detail: detail(item, view),
    shut: !isOpen(item, view),
    onPick: () => send(item.command),
  }));
  if (!view.summary) return options;
  return [
    ...options,
    { key: String(options.length + 1), label: 'Save replay', onPick: () => downloadReplay(run) },
    { key: String(options.length + 2), label: 'Arcade', onPick: () => location.assign(HOME) },
  ];
}

/** The keys are named until each kind of move has been made. */
function tipFor(view: View, exchanges: readonly Exchange<Wizert>[]): string | undefined {
  const earlier = exchanges.slice(0, -1).map(({ reply }) => reply.frame.view);
  if (view.hunt) return huntStanding(view);
  if (view.enemy) return earlier.some(({ enemy }) => enemy) ? undefined : 'a number, or A, H or F';
  return earlier.length > 0 || view.summary ? undefined : 'a number, N S E W, or an arrow key';
}

export function Play({ seat }: { readonly seat: Seat<Wizert> }): VNode {
  const conversation = useSitting(seat, playSounds);
  const { exchanges } = conversation;
  const latest = exchanges.at(-1);
  const view = latest?.reply.frame.view;
  useKeys((event) => {
    const line = lineFor(event, Boolean(view?.summary));
    if (line !== undefined) conversation.send(line);
    return line !== undefined;
  });
  const spoken =
    latest?.reply.lines
      .filter(({ tone }) => tone !== 'aside' && tone !== 'chart')
      .map(({ text }) => text)
      .join(' ') ?? '';
  return (
    <>
      {latest && view && (
        <div class="console">
          <Scene exchange={latest} />
          <Vitals view={view} score={latest.reply.frame.score} />
          <Story exchanges={exchanges} />
          <Choices
            options={optionsFor(view, conversation)}
            stage={view.summary ? 'ended' : view.enemy ? 'fighting' : 'walking'}
            tip={tipFor(view, exchanges)}
          />
        </div>
      )}
      <Announcer number={latest?.number ?? -1} text={spoken} />
    </>
  );
}

function Story({ exchanges }: { readonly exchanges: readonly Exchange<Wizert>[] }): VNode {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollTo(0, element.current.scrollHeight);
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <section class="story" ref={element} tabIndex={0} aria-label="The story so far">
      {exchanges.map(({ number, reply }) => (
        <div class="reply" key={number}>
          {reply.lines
            .filter(
              ({ tone }) => tone !== 'aside' && (tone !== 'caption' || reply.frame.view.summary),
            )
            .map(({ text, tone }, index) => (
              <p key={index} class={tone}>
                {text}
              </p>
            ))}
        </div>
      ))}
    </section>
  );
}
