import { useEffect, useMemo, useState } from 'preact/hooks';
import type { OpenedRun } from '../core/records/begin.ts';
import { TypedPlay } from '../core/records/typed-play.ts';
import type { Run } from '../core/sim/run.ts';
import type { Types } from '../core/sim/types.ts';
import type { SaveSlot } from '../core/storage/save-slot.ts';
import type { Reply } from '../core/text/dialogue.ts';
import { pinRun } from './address.ts';

export const REPLIES_KEPT = 30;

export interface Exchange<T extends Types> {
  /** Counts up, so that it can key an animation or an announcement. */
  readonly number: number;
  readonly reply: Reply<T>;
}

export interface Conversation<T extends Types> {
  /** Oldest first, and empty until the run has been opened. */
  readonly exchanges: readonly Exchange<T>[];
  readonly run: Run<T>;
  /** Absent for a run that is not stored. */
  readonly slot?: SaveSlot<T>;
  /** A function is called when the line's turn comes, with the view as it then is. */
  send(line: string | ((view: T['view']) => string)): void;
}

/**
 * Plays a turn game. Lines queue behind the save, so none is lost or shown before it is kept.
 * A bare run is played without being stored.
 */
export function useSession<T extends Types>(
  opened: OpenedRun<T> | Run<T>,
  onReply: (reply: Reply<T>) => void,
): Conversation<T> {
  const [exchanges, setExchanges] = useState<readonly Exchange<T>[]>([]);
  const { play, show } = useMemo(() => {
    const play = new TypedPlay('slot' in opened ? opened.slot : opened);
    let number = 0;
    const show = (answer: Promise<Reply<T>>): void =>
      void answer
        .then((reply) => {
          const exchange = { reply, number: number++ };
          pinRun(play.session).catch(reportError);
          setExchanges((earlier) => [...earlier.slice(1 - REPLIES_KEPT), exchange]);
          onReply(reply);
        })
        .catch(reportError);
    return { play, show };
  }, [opened, onReply]);

  useEffect(() => show(play.open('slot' in opened && opened.resumed)), [opened, play, show]);
  return {
    exchanges,
    run: play.run,
    slot: play.session.slot,
    send: (line) => show(play.send(line)),
  };
}
