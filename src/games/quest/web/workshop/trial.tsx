import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Run } from '../../../../core/sim/run.ts';
import { useSession } from '../../../../ui/use-session.ts';
import { game } from '../../index.ts';
import type { Quest } from '../../rules/types.ts';
import { Book } from '../book.tsx';
import { playSounds } from '../sounds.ts';

const STEP_MS = 700;
const LONGEST_REPLAY_MS = 15_000;

interface Props {
  readonly world: object;
  /** Commands that are played one by one, for the author to watch. */
  readonly script: readonly string[];
}

/** A game that is not saved. */
export function Trial({ world, script }: Props): VNode {
  const run = useMemo(() => Run.begin<Quest>(game, 'workshop', { world }), [world]);
  const conversation = useSession(run, playSounds);
  const send = useRef(conversation.send);
  useEffect(() => {
    const waiting = [...script];
    const timer = setInterval(
      () => {
        const line = waiting.shift();
        if (line === undefined) clearInterval(timer);
        else send.current(line);
      },
      Math.min(STEP_MS, LONGEST_REPLAY_MS / script.length),
    );
    return () => clearInterval(timer);
  }, [script]);
  return (
    <div class="pages">
      <Book conversation={conversation} />
    </div>
  );
}
