import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Seat } from '../core/begin.ts';
import type { Reply } from '../core/dialogue.ts';
import type { Keeper } from '../core/keeper.ts';
import type { Run } from '../core/run.ts';
import { Sitting } from '../core/sitting.ts';
import type { Types } from '../core/types.ts';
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
  readonly keeper?: Keeper<T>;
  /** A function is called when the line's turn comes, with the view as it then is. */
  send(line: string | ((view: T['view']) => string)): void;
}

/**
 * Plays a turn game. Lines queue behind the save, so none is lost or shown before it is kept.
 * A bare run is played without being stored.
 */
export function useSitting<T extends Types>(
  seat: Seat<T> | Run<T>,
  onReply: (reply: Reply<T>) => void,
): Conversation<T> {
  const [exchanges, setExchanges] = useState<readonly Exchange<T>[]>([]);
  const { sitting, enqueue } = useMemo(() => {
    const sitting =
      'keeper' in seat ? new Sitting(seat.keeper.run, seat.keeper) : new Sitting(seat);
    let queue = Promise.resolve();
    let number = 0;
    const enqueue = (answer: () => Promise<Reply<T>>): void => {
      queue = queue
        .then(async () => {
          const exchange = { reply: await answer(), number: number++ };
          if (sitting.isSaved && sitting.keeper) pinRun(sitting.run.game.id, sitting.keeper.name);
          setExchanges((earlier) => [...earlier.slice(1 - REPLIES_KEPT), exchange]);
          onReply(exchange.reply);
        })
        .catch(reportError);
    };
    return { sitting, enqueue };
  }, [seat, onReply]);

  useEffect(
    () => enqueue(() => sitting.open('keeper' in seat && seat.resumed)),
    [seat, sitting, enqueue],
  );
  const send: Conversation<T>['send'] = (line) =>
    enqueue(() => sitting.send(typeof line === 'string' ? line : line(sitting.run.view())));
  return { exchanges, run: sitting.run, keeper: sitting.keeper, send };
}
