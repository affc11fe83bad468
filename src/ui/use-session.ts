import { useEffect, useMemo, useState } from 'preact/hooks';
import { Queue } from '../core/base/queue.ts';
import type { OpenedRun } from '../core/records/begin.ts';
import type { Earnings } from '../core/records/logging.ts';
import { TypedPlay } from '../core/records/typed-play.ts';
import type { Run } from '../core/sim/run.ts';
import type { Types } from '../core/sim/types.ts';
import type { SaveSlot } from '../core/storage/save-slot.ts';
import type { Reply } from '../core/text/reply.ts';
import { freshSeed } from '../host.ts';
import { pinRun } from './address.ts';
import { type Press, pressInHand } from './presses/press.ts';

export const REPLIES_KEPT = 30;

export interface Exchange<T extends Types> {
  /** Counts up, so that it can key an animation or an announcement. */
  readonly number: number;
  readonly reply: Reply<T>;
  /** Those that its ending earned. */
  readonly feats?: Earnings['feats'];
}

export interface Conversation<T extends Types> {
  /** Oldest first, and empty until the run has been opened. */
  readonly exchanges: readonly Exchange<T>[];
  readonly run: Run<T>;
  /** Absent for a run that is not stored. */
  readonly slot?: SaveSlot<T>;
  send(line: Line<T>): void;
}

/** A function is called when the line's turn comes, with the view as it then is. It may send nothing. */
type Line<T extends Types> = string | ((view: T['view']) => string | undefined);

function isChoice<T extends Types>(run: Run<T>, line: string): boolean {
  return run.game.words.choices(run.outline()).some(({ command }) => command === line);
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
  const { play, open, send } = useMemo(() => {
    // A seed derived from the last would give an old game the same successor every time.
    const play = new TypedPlay('slot' in opened ? opened.slot : opened, {
      audience: 'page',
      seedAfter: freshSeed,
    });
    const queue = new Queue();
    let number = 0;
    let lastChoice: string | undefined;
    const show = (ask: () => Promise<Reply<T>> | undefined): void =>
      void queue
        .add(async () => {
          const reply = await ask();
          if (!reply) return;
          const exchange = { reply, number: number++, feats: play.earnings?.feats };
          pinRun(play.session).catch(reportError);
          setExchanges((earlier) => [...earlier.slice(1 - REPLIES_KEPT), exchange]);
          // The picture must not wait for the sounds to be set going.
          requestAnimationFrame(() => setTimeout(() => onReply(reply), 1));
        })
        .catch(reportError);
    const decide = (line: Line<T>, press: Press | undefined): Promise<Reply<T>> | undefined => {
      const text = typeof line === 'string' ? line : line(play.run.view());
      if (text === undefined || press?.counts(text) === false) return undefined;
      const isOffered = isChoice(play.run, text);
      // The second half of a double tap, on a choice that the first half used up.
      if (press?.isRepeat && text === lastChoice && !isOffered) return undefined;
      lastChoice = isOffered ? text : undefined;
      return play.send(text);
    };
    return {
      play,
      open: (): void => show(() => play.open('slot' in opened ? opened.resumed : opened.turn > 0)),
      send(line: Line<T>): void {
        const press = pressInHand();
        show(() => decide(line, press));
      },
    };
  }, [opened, onReply]);

  useEffect(open, [open]);
  return { exchanges, run: play.run, slot: play.session.slot, send };
}
