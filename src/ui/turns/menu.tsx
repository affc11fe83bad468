import type { ComponentChildren, VNode } from 'preact';
import { twistsOf } from '../../core/sim/twists.ts';
import type { Types } from '../../core/sim/types.ts';
import { addressOf, addressOfDaily, addressOfReplay } from '../address.ts';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import type { Cabinet } from '../screen.ts';
import { Tidings } from '../tidings.tsx';
import type { Conversation } from '../use-session.ts';

interface Props<T extends Types> {
  readonly gameId: string;
  readonly cabinet: Cabinet;
  readonly conversation: Conversation<T> | undefined;
  /** The game's own buttons. */
  readonly children: ComponentChildren;
  readonly onOpen: (dialog: 'settings' | 'share' | null) => void;
}

/** Of the replay, once the game is over and stored. */
export function addressToStudy<T extends Types>(
  conversation: Conversation<T> | undefined,
): string | undefined {
  const { run, slot } = conversation ?? {};
  return run?.isFinished && run.recording && slot?.isSaved
    ? `${addressOfReplay(run.game.id, slot.name)}&study=1`
    : undefined;
}

export function GameMenu<T extends Types>(props: Props<T>): VNode {
  const { gameId, cabinet, conversation, children, onOpen } = props;
  const run = conversation?.run;
  const study = addressToStudy(conversation);
  return (
    <Dialog title="Menu" class="menu" onClose={() => onOpen(null)}>
      <Button main onPick={() => onOpen(null)}>
        Back to the game
      </Button>
      {children}
      {study && (
        <a class="button" href={study}>
          Study this game
        </a>
      )}
      {cabinet.daily !== false && (
        <>
          <a class="button" href={addressOfDaily(gameId, cabinet.daily)}>
            Today's challenge
          </a>
          <a class="button" href={addressOf('custom', { game: gameId })}>
            Custom run
          </a>
        </>
      )}
      {conversation && <Button onPick={() => onOpen('share')}>Share</Button>}
      <a class="button" href={addressOf('feats', { game: gameId })}>
        Feats
      </a>
      <a class="button" href={addressOf('history')}>
        History
      </a>
      <Button onPick={() => onOpen('settings')}>Settings</Button>
      {run && <Tidings of={twistsOf(run.game, run.start.options)} />}
    </Dialog>
  );
}
