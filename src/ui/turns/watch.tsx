import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';
import type { Types } from '../../core/sim/types.ts';
import { Dialogue } from '../../core/text/dialogue.ts';
import { Announcer, spokenOf } from '../announcer.tsx';
import { DeadEnd } from '../dead-end.tsx';
import { GameBar } from '../game-bar.tsx';
import type { WatchProps } from '../screen.ts';
import { useLater } from '../use-later.ts';
import { type Exchange, REPLIES_KEPT } from '../use-session.ts';
import { partsFor } from './modes.ts';
import type { Parts } from './parts.ts';

/** Above this, sounds would only pile up. */
const FASTEST_HEARD = 2;

function ignore(): void {}

interface Props<T extends Types> extends WatchProps<T> {
  readonly parts: Parts<T>;
}

/** The screen of the replay's own mode, fed from the replay and deaf to the player. */
export function Watch<T extends Types>(props: Props<T>): VNode | null {
  const isSeparate = props.projector.replay.run.game !== props.parts.game;
  return isSeparate ? <Fetched {...props} /> : <Watched {...props} />;
}

function Fetched<T extends Types>({ parts, projector }: Props<T>): VNode | null {
  const { value, failure } = useLater(
    useCallback(() => partsFor(parts, projector.replay.run), [parts, projector]),
  );
  if (failure) return <DeadEnd message={failure} />;
  return value ? <Watched parts={value} projector={projector} /> : null;
}

function Watched<T extends Types>({ parts, projector }: Props<T>): VNode {
  const [exchanges, setExchanges] = useState<readonly Exchange<T>[]>([]);
  useLayoutEffect(() => {
    let number = 0;
    const show = (events: T['event'][], isJump: boolean): void => {
      const { run } = projector.replay;
      const dialogue = new Dialogue(run);
      const reply = run.turn === 0 ? dialogue.open(false) : dialogue.retell(events);
      const exchange = { number: number++, reply: { ...reply, began: isJump } };
      setExchanges((earlier) => [...(isJump ? [] : earlier.slice(1 - REPLIES_KEPT)), exchange]);
      if (!isJump && projector.speed.peek() <= FASTEST_HEARD) parts.playSounds(reply);
    };
    show([], true);
    return projector.listen(show);
  }, [parts, projector]);

  const latest = exchanges.at(-1);
  return (
    <main class={parts.class}>
      <GameBar title={`${parts.title} replay`} />
      <div class="watched" inert>
        <parts.Play
          conversation={{ exchanges, run: projector.replay.run, send: ignore }}
          onShare={ignore}
        />
      </div>
      <Announcer number={latest?.number ?? -1} text={spokenOf(latest?.reply.lines)} />
    </main>
  );
}
