import type { VNode } from 'preact';
import type { Reply } from '../../../../core/text/reply.ts';
import type { Span } from '../../../../core/text/words.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { tell } from '../../text/campaign/tell.ts';
import type { SceneProps } from './props.ts';

/** A refusal, or trouble with saving. A question has a dialog of its own, and neither its no nor resuming is news. */
export function noticesIn({ lines, question }: Reply<Campaign>): Span[] {
  if (question) return [];
  return lines.filter(({ tone, topic }) => tone === 'notice' && !topic);
}

/** What the last choice brought, but for the blows of a battle that it ended. */
export function News({ reply, tip, lookUp }: Pick<SceneProps, 'reply' | 'tip' | 'lookUp'>): VNode {
  const { events } = reply.frame;
  const since = events.slice(
    Math.max(
      0,
      events.findLastIndex(({ kind }) => kind === 'victory'),
    ),
  );
  const told = since
    .filter(({ kind }) => !['act', 'beaten', 'left', 'gained'].includes(kind))
    .flatMap(tell);
  const lines = new Map([...told, ...noticesIn(reply)].map(({ text, tone }) => [text, tone]));
  return (
    <div class="news">
      {lines.size > 0 && (
        <p data-outcome>
          {[...lines].map(([text, tone]) => (
            <span key={text} class={`tone-${tone}`}>
              {text}{' '}
            </span>
          ))}
        </p>
      )}
      {since.map(
        (event, index) =>
          event.kind === 'gained' && (
            <button
              type="button"
              key={index}
              class="button gained"
              onClick={() => lookUp({ is: event.what, id: event.id })}
            >
              New {event.what}: {event.name}
            </button>
          ),
      )}
      {tip && <p class="tip">{tip}</p>}
    </div>
  );
}
