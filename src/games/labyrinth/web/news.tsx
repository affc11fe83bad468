import type { VNode } from 'preact';
import type { Reply } from '../../../core/text/reply.ts';
import { type Span, say } from '../../../core/text/words.ts';
import { counted } from '../../../kit/prose.ts';
import { useMore } from '../../../ui/use-more.ts';
import type { Event, Labyrinth } from '../rules/types.ts';
import { surroundings } from '../text/menu.ts';
import { recap, tell } from '../text/tell.ts';

/** Auto's many blows in one line, since it is the end of the fight that matters. */
function withFlurrySummed(lines: readonly Span[], events: readonly Event[]): readonly Span[] {
  const blows = events.filter((event) => event.kind === 'exchanged');
  if (blows.length < 2) return lines;
  const told = new Set(blows.flatMap(tell).map(({ text }) => text));
  const total = (side: 'dealt' | 'taken'): number =>
    blows.reduce((sum, blow) => sum + blow[side], 0);
  return [
    say(
      `In ${counted(blows.length, 'blow')}, you deal ${total('dealt')} and take ${total('taken')}.`,
    ),
    ...lines.filter(({ text }) => !told.has(text)),
  ];
}

interface Report {
  /** The reply, and what the senses warn of. */
  readonly outcome: Span[];
  /** What the board and the gauges show too. */
  readonly standing: Span[];
}

/** Of a long walk, only the last step is worth telling. */
export function reportOf({ frame: { view, events }, lines }: Reply<Labyrinth>): Report {
  // An ending stays on show, whatever is pressed after it.
  if (view.summary && !events.some(({ kind }) => kind === 'ended'))
    return {
      outcome: [...lines.filter(({ tone }) => tone === 'notice'), ...recap(view)],
      standing: [],
    };
  const told = withFlurrySummed(lines, events).filter(
    ({ tone }, index, all) =>
      tone !== 'caption' &&
      tone !== 'aside' &&
      (tone !== 'quiet' || all[index + 1]?.tone !== 'quiet'),
  );
  const around = surroundings(view);
  return { outcome: [...told, ...around.slice(1)], standing: around.slice(0, 1) };
}

export function paragraphs(lines: readonly Span[]): VNode[] {
  return lines.map(({ text, tone }) => (
    <p key={text} class={tone}>
      {text}
    </p>
  ));
}

interface Props {
  readonly reply: Reply<Labyrinth>;
  readonly tip: string | undefined;
}

export function News({ reply, tip }: Props): VNode {
  const { outcome, standing } = reportOf(reply);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <section class="news reading" tabIndex={0} aria-label="What is happening" ref={useMore()}>
      <div data-outcome>{paragraphs(outcome)}</div>
      {tip && <p class="tip">{tip}</p>}
      {paragraphs(standing)}
    </section>
  );
}
