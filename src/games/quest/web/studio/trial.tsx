import type { VNode } from 'preact';
import { useCallback, useEffect, useRef } from 'preact/hooks';
import type { OpenedRun } from '../../../../core/records/begin.ts';
import { Run } from '../../../../core/sim/run.ts';
import type { Profile } from '../../../../core/storage/store.ts';
import { newRun, openBookmark } from '../../../../ui/open-run.ts';
import { Asking } from '../../../../ui/turns/asking.tsx';
import { useLater } from '../../../../ui/use-later.ts';
import { useSession } from '../../../../ui/use-session.ts';
import { game } from '../../index.ts';
import type { Quest } from '../../rules/types.ts';
import { Book } from '../book.tsx';
import { playSounds } from '../sounds.ts';

const STEP_MS = 700;
const LONGEST_REPLAY_MS = 15_000;

export interface Tryout {
  readonly world: object;
  /** From the story's bookmark, from its beginning, or only to try something, which is not saved. */
  readonly kind: 'resumed' | 'afresh' | 'unsaved';
  /** Commands that are played one by one, for the author to watch. */
  readonly script?: readonly string[];
  /** Why the player is stuck once they have been played. */
  readonly trap?: string;
}

/** What the author plays from the start is an ordinary saved game, and is on the shelf. */
export function Trial({
  tryout,
  profile,
}: {
  readonly tryout: Tryout;
  readonly profile: Profile;
}): VNode | null {
  const { value: opened } = useLater(
    useCallback(async () => {
      const { world, kind } = tryout;
      if (kind === 'unsaved') return Run.begin<Quest>(game, 'studio', { world });
      const bookmark =
        kind === 'afresh' ? null : await openBookmark<Quest>(profile, game, { world });
      return bookmark ?? newRun<Quest>(profile, game, { world });
    }, [tryout, profile]),
  );
  return opened ? <Playing opened={opened} {...tryout} /> : null;
}

function Playing({
  opened,
  script,
  trap,
}: Tryout & { readonly opened: OpenedRun<Quest> | Run<Quest> }): VNode {
  const conversation = useSession(opened, playSounds);
  const send = useRef(conversation.send);
  useEffect(() => {
    const waiting = [...(script ?? [])];
    const timer = setInterval(
      () => {
        const line = waiting.shift();
        if (line === undefined) clearInterval(timer);
        else send.current(line);
      },
      Math.min(STEP_MS, LONGEST_REPLAY_MS / waiting.length),
    );
    return () => clearInterval(timer);
  }, [script]);
  const { run } = conversation;
  return (
    <>
      {trap && run.turn >= (script?.length ?? 0) && (
        <p class="stuck" role="alert">
          <b>Stuck here, in {run.outline().place}!</b> {trap}
        </p>
      )}
      <div class="pages">
        <Book conversation={conversation} />
        <Asking conversation={conversation} />
      </div>
    </>
  );
}
