import { useEffect, useMemo, useState } from 'preact/hooks';
import type { OpenedRun } from '../core/records/begin.ts';
import { Session } from '../core/records/session.ts';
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
  /** Oldest first, and empty until the run has been stored. */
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
  const { session, enqueue } = useMemo(() => {
    const session =
      'slot' in opened ? new Session(opened.slot.run, opened.slot) : new Session(opened);
    let queue = Promise.resolve();
    let number = 0;
    const enqueue = (answer: () => Promise<Reply<T>>): void => {
      queue = queue
        .then(async () => {
          const exchange = { reply: await answer(), number: number++ };
          if (session.isSaved && session.slot) pinRun(session.run.game.id, session.slot.name);
          setExchanges((earlier) => [...earlier.slice(1 - REPLIES_KEPT), exchange]);
          onReply(exchange.reply);
        })
        .catch(reportError);
    };
    return { session, enqueue };
  }, [opened, onReply]);

  useEffect(
    () => enqueue(() => session.open('slot' in opened && opened.resumed)),
    [opened, session, enqueue],
  );
  const send: Conversation<T>['send'] = (line) =>
    enqueue(() => session.send(typeof line === 'string' ? line : line(session.run.view())));
  return { exchanges, run: session.run, slot: session.slot, send };
}
