import type { VNode } from 'preact';
import type { Span } from '../../../core/text/words.ts';
import { Log } from '../../../ui/log.tsx';
import type { Exchange } from '../../../ui/use-session.ts';
import type { Wizert } from '../rules/types.ts';
import { stairsLines } from '../text/hunt.ts';
import { ENDING_TITLES } from '../text/tell.ts';

/** The buttons and the maps show these. */
const LEFT_OUT: readonly Span['tone'][] = ['aside', 'caption', 'chart'];

export function linesOf({ reply }: Exchange<Wizert>): Span[] {
  return [...reply.lines, ...stairsLines(reply.frame.view)];
}

/** The welcome is read from its start. Of any other reply, the end is kept in sight. */
function isWelcome({ number, reply }: Exchange<Wizert>): boolean {
  return reply.frame.view.isFresh && (number === 0 || reply.began);
}

export function paragraphs(lines: readonly Span[]): VNode[] {
  return lines.map(({ text, tone }, index) => (
    <p key={index} class={tone}>
      {text}
    </p>
  ));
}

/** The room comes first, so that on a small screen it is scenery that scrolls away, and no outcome. */
function Reply({
  exchange,
  isNewest,
}: {
  readonly exchange: Exchange<Wizert>;
  readonly isNewest: boolean;
}): VNode {
  const { room, roomName, summary } = exchange.reply.frame.view;
  const lines = linesOf(exchange).filter(({ tone }) => !LEFT_OUT.includes(tone));
  if (isWelcome(exchange)) return <div class="reply">{paragraphs(lines)}</div>;
  // An ending outweighs the blows that led to it.
  const verdict = summary
    ? lines.findIndex(({ text }) => text === ENDING_TITLES[summary.ending])
    : -1;
  const scenery = lines.filter(
    ({ text }, index) => text === room || text === roomName || index < verdict,
  );
  const outcome = lines.filter((line) => !scenery.includes(line));
  return (
    <div class="reply">
      {paragraphs(scenery)}
      {outcome.length > 0 && <div data-outcome={isNewest || undefined}>{paragraphs(outcome)}</div>}
    </div>
  );
}

export function Story({ exchanges }: { readonly exchanges: readonly Exchange<Wizert>[] }): VNode {
  const newest = exchanges.at(-1);
  return (
    <Log
      class="story"
      label="The story so far"
      newest={newest?.number}
      shows={newest && isWelcome(newest) ? 'start' : 'end'}
    >
      {exchanges.map((exchange) => (
        <Reply key={exchange.number} exchange={exchange} isNewest={exchange === newest} />
      ))}
    </Log>
  );
}
