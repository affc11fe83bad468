import type { VNode } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../core/begin.ts';
import { idInName } from '../../core/names.ts';
import { messageOf } from '../../core/problems.ts';
import type { Types } from '../../core/types.ts';
import { addressOf, addressOfDaily, NO_REQUEST } from '../address.ts';
import { Button } from '../button.tsx';
import { DeadEnd } from '../dead-end.tsx';
import { Dialog } from '../dialog.tsx';
import { GameBar } from '../game-bar.tsx';
import { notify } from '../notices.tsx';
import type { Cabinet, ScreenProps, Screens } from '../screen.ts';
import { newSeat, takeSeat } from '../seating.ts';
import { SettingsDialog } from '../settings/dialog.tsx';
import { Share } from '../share.tsx';
import { speaker } from '../sound/speaker.ts';
import { useEndingGuard } from '../use-ending-guard.ts';
import { useKeys } from '../use-keys.ts';
import { useLater } from '../use-later.ts';
import { type Conversation, useSitting } from '../use-sitting.ts';
import type { Begin, OpeningProps, Parts } from './parts.ts';
import { Watch } from './watch.tsx';

export function turnScreens<T extends Types>(parts: Parts<T>): Screens<T> {
  return {
    Screen: (props) => <Screen parts={parts} {...props} />,
    Watch: (props) => <Watch parts={parts} {...props} />,
  };
}

function Screen<T extends Types>({
  parts,
  place,
  request,
  cabinet,
}: ScreenProps & { readonly parts: Parts<T> }): VNode | null {
  const { game, opening, tune } = parts;
  const { value: found, failure } = useLater(
    useCallback(
      async () =>
        (await takeSeat(place, game, request, cabinet.daily)) ??
        (opening ? 'opening' : newSeat(place, game, {})),
      [place, game, request, cabinet, opening],
    ),
  );
  const [chosen, choose] = useState<Seat<T> | 'opening'>();
  useEffect(() => speaker.loop(tune), [tune]);
  const seat = chosen ?? found;
  if (failure) return <DeadEnd message={failure} />;
  if (!seat) return null;
  const table = {
    parts,
    cabinet,
    onBegin: ((settings, seed) => choose(newSeat(place, game, settings, seed))) satisfies Begin,
    store: place.store,
    onResume: (name: string): void =>
      void takeSeat(place, game, { ...NO_REQUEST, run: idInName(name) }).then(
        (stored) => stored && choose(stored),
        (error: unknown) => notify(messageOf(error)),
      ),
    onOpening: () => choose('opening'),
  };
  return seat === 'opening' ? (
    <Table {...table} />
  ) : (
    <Seated key={seat.keeper.id} seat={seat} {...table} />
  );
}

interface TableProps<T extends Types> extends OpeningProps {
  readonly parts: Parts<T>;
  readonly cabinet: Cabinet;
  /** Absent on the opening page. */
  readonly conversation?: Conversation<T>;
  readonly onOpening: () => void;
}

function Seated<T extends Types>({
  seat,
  ...table
}: TableProps<T> & { readonly seat: Seat<T> }): VNode {
  return <Table {...table} conversation={useSitting(seat, table.parts.playSounds)} />;
}

function Table<T extends Types>({
  parts,
  cabinet,
  conversation,
  store,
  onBegin,
  onResume,
  onOpening,
}: TableProps<T>): VNode {
  const { game, title, keymap, opening, Play, Help, Menu } = parts;
  const [open, setOpen] = useState<'menu' | 'help' | 'settings' | 'share' | null>(null);
  const close = (): void => setOpen(null);
  const frame = conversation?.exchanges.at(-1)?.reply.frame;
  useEndingGuard(
    frame !== undefined && (parts.isEnding?.(frame.view) ?? frame.status !== 'playing'),
  );
  useKeys(({ key }) => {
    if (key === '?') setOpen('help');
    return key === '?';
  });
  return (
    <main class={parts.class}>
      <GameBar title={title}>
        {opening && conversation && (
          <button type="button" onClick={onOpening}>
            {opening.label}
          </button>
        )}
        <button type="button" data-pad="start" onClick={() => setOpen('menu')}>
          Menu
        </button>
        <button type="button" data-pad="back" onClick={() => setOpen('help')}>
          Help
        </button>
      </GameBar>
      {conversation && (
        <Play conversation={conversation} onShare={() => setOpen('share')} onOpening={onOpening} />
      )}
      {!conversation && opening && (
        <opening.Page store={store} onBegin={onBegin} onResume={onResume} />
      )}
      {open === 'menu' && (
        <Dialog title="Menu" class="menu" onClose={close}>
          <Button main onPick={close}>
            Back to the game
          </Button>
          {Menu && conversation && (
            <Menu conversation={conversation} onBegin={onBegin} onClose={close} />
          )}
          {cabinet.daily !== false && (
            <a class="button" href={addressOfDaily(game.id, cabinet.daily)}>
              Today's challenge
            </a>
          )}
          {conversation && <Button onPick={() => setOpen('share')}>Share</Button>}
          <a class="button" href={addressOf('history')}>
            History
          </a>
          <Button onPick={() => setOpen('settings')}>Settings</Button>
        </Dialog>
      )}
      {open === 'help' && <Help view={frame?.view} onClose={close} />}
      {open === 'settings' && (
        <SettingsDialog keymaps={keymap ? { [cabinet.title]: keymap } : {}} onClose={close} />
      )}
      {open === 'share' && conversation && (
        <Share
          terms={cabinet}
          run={conversation.run}
          keeper={conversation.keeper}
          onClose={close}
        />
      )}
    </main>
  );
}
