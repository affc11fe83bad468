import type { VNode } from 'preact';
import { Log } from '../../../ui/log.tsx';
import type { Exchange } from '../../../ui/use-session.ts';
import type { Revenge } from '../rules/view-types.ts';
import { digestOf } from '../text/digest.ts';

const REPLIES_SHOWN = 6;

function Telling({
  exchange: { reply },
  isNewest,
}: {
  readonly exchange: Exchange<Revenge>;
  readonly isNewest: boolean;
}): VNode {
  const { lines, frame } = reply;
  const { events, view } = frame;
  const isRound = view.round > 1 && events.length > 0;
  // On a raid and at its end there is more to tell than fits, so the last line or the placard stands for it.
  const outcomeFrom = view.summary ? lines.length : view.area ? lines.length - 1 : 0;
  const isTold = isNewest && !isRound && view.screen !== 'boon';
  return (
    <div>
      {lines.map(({ text, tone }, index) => (
        <p key={index} class={tone} data-outcome={(isTold && index >= outcomeFrom) || undefined}>
          {text}{' '}
        </p>
      ))}
      {isRound && (
        <p class="digest" data-outcome={isNewest || undefined}>
          {digestOf(events)}
        </p>
      )}
    </div>
  );
}

export function Story({ exchanges }: { readonly exchanges: readonly Exchange<Revenge>[] }): VNode {
  // A question has a dialog of its own.
  const told = exchanges
    .filter(({ reply }) => reply.lines.length > 0 && !reply.question)
    .slice(-REPLIES_SHOWN);
  const newest = told.at(-1)?.number;
  return (
    <div class="chronicle">
      <Log class="log" label="What has happened" newest={newest} shows="end">
        {told.map((exchange) => (
          <Telling
            key={exchange.number}
            exchange={exchange}
            isNewest={exchange === exchanges.at(-1)}
          />
        ))}
      </Log>
    </div>
  );
}
