import type { VNode } from 'preact';
import { Log } from '../../../ui/log.tsx';
import type { Exchange } from '../../../ui/use-session.ts';
import type { Quest } from '../rules/types.ts';
import { echoOf } from '../text/echo.ts';
import { prose } from './prompts.ts';

const REPLIES_SHOWN = 12;

interface PageProps {
  readonly exchange: Exchange<Quest>;
  readonly isNewest: boolean;
  readonly closing: string | undefined;
}

function Page({ exchange, isNewest, closing }: PageProps): VNode {
  const { understood, status } = exchange.reply.frame;
  const echo = echoOf(understood ?? '');
  const lines = prose(exchange);
  // A hurt or a gain comes after other words, and so may be below the fold.
  const last = lines.findLastIndex(({ tone }) => tone === 'bad' || tone === 'good');
  const outcome = status === 'playing' ? last : lines.length - 1;
  return (
    <div class="reply">
      {echo && <p class="echo">{echo}</p>}
      {lines.map(({ text, tone }, index) => (
        <p
          key={index}
          class={tone}
          dir="auto"
          data-outcome={isNewest && index === outcome ? '' : undefined}
        >
          {text}
        </p>
      ))}
      {isNewest && closing && <p class="key">{closing}</p>}
    </div>
  );
}

interface Props {
  readonly exchanges: readonly Exchange<Quest>[];
  readonly closing: string | undefined;
}

export function Story({ exchanges, closing }: Props): VNode {
  const newest = exchanges.at(-1)?.number;
  return (
    <Log class="story" label="The story so far" newest={newest} shows="start">
      {exchanges.slice(-REPLIES_SHOWN).map((exchange) => (
        <Page
          key={exchange.number}
          exchange={exchange}
          isNewest={exchange.number === newest}
          closing={closing}
        />
      ))}
    </Log>
  );
}
