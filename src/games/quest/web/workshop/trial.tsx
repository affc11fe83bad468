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

interface Props {
  readonly world: object;
  /** Commands that are played one by one, for the author to watch. */
  readonly script: readonly string[];
  readonly profile: Profile;
  /** It begins at the beginning, and not at the story's bookmark. */
  readonly isAfresh: boolean;
}

/** What the author plays is an ordinary saved game, and is on the shelf. A script is not saved. */
export function Trial({ world, script, profile, isAfresh }: Props): VNode | null {
  const { value: opened } = useLater(
    useCallback(async () => {
      if (script.length > 0) return Run.begin<Quest>(game, 'workshop', { world });
      const bookmark = isAfresh ? null : await openBookmark<Quest>(profile, game, { world });
      return bookmark ?? newRun<Quest>(profile, game, { world });
    }, [world, script, profile, isAfresh]),
  );
  return opened ? <Playing opened={opened} script={script} /> : null;
}

function Playing({
  opened,
  script,
}: Pick<Props, 'script'> & { readonly opened: OpenedRun<Quest> | Run<Quest> }): VNode {
  const conversation = useSession(opened, playSounds);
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
      <Asking conversation={conversation} />
    </div>
  );
}
