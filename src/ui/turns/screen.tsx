import type { VNode } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/base/problems.ts';
import type { OpenedRun } from '../../core/records/begin.ts';
import type { Types } from '../../core/sim/types.ts';
import { idInName } from '../../core/storage/names.ts';
import type { SaveSlot } from '../../core/storage/save-slot.ts';
import { addressOf, addressOfDaily, NO_REQUEST } from '../address.ts';
import { Button } from '../button.tsx';
import { DeadEnd } from '../dead-end.tsx';
import { Dialog } from '../dialog.tsx';
import { GameBar } from '../game-bar.tsx';
import { notify } from '../notices.tsx';
import { newRun, openRun } from '../open-run.ts';
import { useEnding } from '../presses/use-ending.ts';
import type { Cabinet, ScreenProps, Screens } from '../screen.ts';
import { SettingsDialog } from '../settings/dialog.tsx';
import { Share } from '../share.tsx';
import { speaker } from '../sound/speaker.ts';
import { useKeys } from '../use-keys.ts';
import { useLater } from '../use-later.ts';
import { type Conversation, useSession } from '../use-session.ts';
import { Asking } from './asking.tsx';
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
  profile,
  request,
  cabinet,
}: ScreenProps & { readonly parts: Parts<T> }): VNode | null {
  const { game, opening, tune } = parts;
  const { value: found, failure } = useLater(
    useCallback(
      async () =>
        (await openRun(profile, game, request, cabinet.daily)) ??
        (opening ? 'opening' : newRun(profile, game, {})),
      [profile, game, request, cabinet, opening],
    ),
  );
  const [chosen, choose] = useState<OpenedRun<T> | 'opening'>();
  const [left, setLeft] = useState<SaveSlot<T>>();
  useEffect(() => speaker.loop(tune), [tune]);
  const opened = chosen ?? found;
  if (failure) return <DeadEnd message={failure} />;
  if (!opened) return null;
  const table = {
    parts,
    cabinet,
    onBegin: ((asked, seed) => choose(newRun(profile, game, asked, seed))) satisfies Begin,
    profile,
    onResume: (name: string): void =>
      void openRun(profile, game, { ...NO_REQUEST, run: idInName(name) }).then(
        (stored) => stored && choose(stored),
        (error: unknown) => notify(messageOf(error)),
      ),
    onOpening(slot: SaveSlot<T> | undefined): void {
      setLeft(slot);
      choose('opening');
    },
    onBack: left && ((): void => choose({ slot: left, resumed: left.run.turn > 0 })),
  };
  return opened === 'opening' ? (
    <Table {...table} />
  ) : (
    <Playing key={opened.slot.id} opened={opened} {...table} />
  );
}

interface TableProps<T extends Types> extends OpeningProps {
  readonly parts: Parts<T>;
  readonly cabinet: Cabinet;
  /** Absent on the opening page. */
  readonly conversation?: Conversation<T>;
  readonly onOpening: (left: SaveSlot<T> | undefined) => void;
}

function Playing<T extends Types>({
  opened,
  ...table
}: TableProps<T> & { readonly opened: OpenedRun<T> }): VNode {
  return <Table {...table} conversation={useSession(opened, table.parts.playSounds)} />;
}

function Table<T extends Types>({
  parts,
  cabinet,
  conversation,
  onOpening,
  ...openingProps
}: TableProps<T>): VNode {
  const { game, title, keymap, opening, Play, Help, Menu } = parts;
  const [open, setOpen] = useState<'menu' | 'help' | 'settings' | 'share' | null>(null);
  const close = (): void => setOpen(null);
  const leave = (): void => onOpening(conversation?.slot);
  const frame = conversation?.exchanges.at(-1)?.reply.frame;
  useEnding(frame !== undefined && (parts.isEnding?.(frame.view) ?? frame.status !== 'playing'));
  useKeys(({ key }) => {
    if (key === '?') setOpen('help');
    return key === '?';
  });
  return (
    <main class={parts.class}>
      <GameBar title={title} note={frame?.practice ? 'Practice' : undefined}>
        {opening && conversation && (
          <button type="button" onClick={leave}>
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
        <Play conversation={conversation} onShare={() => setOpen('share')} onOpening={leave} />
      )}
      {!conversation && opening && <opening.Page {...openingProps} />}
      {open === 'menu' && (
        <Dialog title="Menu" class="menu" onClose={close}>
          <Button main onPick={close}>
            Back to the game
          </Button>
          {Menu && conversation && (
            <Menu conversation={conversation} onBegin={openingProps.onBegin} onClose={close} />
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
      {conversation && <Asking conversation={conversation} />}
      {open === 'help' && <Help view={frame?.view} onClose={close} />}
      {open === 'settings' && (
        <SettingsDialog keymaps={keymap ? { [cabinet.title]: keymap } : {}} onClose={close} />
      )}
      {open === 'share' && conversation && (
        <Share terms={cabinet} run={conversation.run} slot={conversation.slot} onClose={close} />
      )}
    </main>
  );
}
