import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../core/base/problems.ts';
import type { OpenedRun } from '../../core/records/begin.ts';
import { outcomeOf } from '../../core/records/rivals.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import { modeOf, newestEdition } from '../../core/sim/editions.ts';
import { entryFor, gameFor, inMode } from '../../core/sim/modes.ts';
import type { Types } from '../../core/sim/types.ts';
import { idInName } from '../../core/storage/names.ts';
import type { SaveSlot } from '../../core/storage/save-slot.ts';
import { freshSeed } from '../../host.ts';
import { shortVerdict } from '../../kit/duels.ts';
import { NO_REQUEST } from '../address.ts';
import { DeadEnd } from '../dead-end.tsx';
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
import { useRival } from '../use-rival.ts';
import { type Conversation, useSession } from '../use-session.ts';
import { useVerdict } from '../use-verdict.ts';
import { Asking } from './asking.tsx';
import { FeatsButton, FeatsEarned } from './feats.tsx';
import { addressToStudy, GameMenu } from './menu.tsx';
import { partsFor } from './modes.ts';
import type { Begin, OpeningProps, Parts } from './parts.ts';
import { Waiting } from './waiting.tsx';
import { Watch } from './watch.tsx';

export function turnScreens<T extends Types>(parts: Parts<T>): Screens<T> {
  return {
    Screen: (props) => <Screen parts={parts} {...props} />,
    Watch: (props) => <Watch parts={parts} {...props} />,
  };
}

/** A run, and the parts of its mode. */
interface Shown<T extends Types> {
  readonly opened: OpenedRun<T>;
  readonly parts: Parts<T>;
}

async function shownBy<T extends Types>(parts: Parts<T>, opened: OpenedRun<T>): Promise<Shown<T>> {
  return { opened, parts: await partsFor(parts, opened.slot.run) };
}

function Screen<T extends Types>({
  parts,
  profile,
  request,
  cabinet,
}: ScreenProps & { readonly parts: Parts<T> }): VNode | null {
  const { game, opening } = parts;
  const { value: found, failure } = useLater(
    useCallback(async () => {
      const opened = await openRun(profile, game, request, cabinet);
      return !opened && opening ? 'opening' : shownBy(parts, opened ?? newRun(profile, game, {}));
    }, [parts, profile, game, request, cabinet, opening]),
  );
  const [chosen, choose] = useState<Shown<T> | 'opening'>();
  const [left, setLeft] = useState<Shown<T>>();
  const shown = chosen ?? found;
  const { tune } = typeof shown === 'object' ? shown.parts : parts;
  useEffect(() => speaker.loop(tune), [tune]);
  if (failure) return <DeadEnd message={failure} />;
  if (!shown) return <Waiting />;
  const show = (coming: Promise<OpenedRun<T> | null>): void =>
    void coming
      .then(async (opened) => opened && choose(await shownBy(parts, opened)))
      .catch((error: unknown) => notify(messageOf(error)));
  const beginApart = async (asked: AskedOptions, seed = freshSeed()): Promise<OpenedRun<T>> => {
    const separate = await gameFor(game, asked);
    const options = separate.options(asked);
    const edition = newestEdition(separate, options);
    await inMode(cabinet, asked.mode).makeReady?.({ edition, seed, options });
    return newRun(profile, separate, asked, seed);
  };
  const onBegin: Begin = (asked, seed) =>
    entryFor(game.separateModes, asked.mode)
      ? show(beginApart(asked, seed))
      : choose({ parts, opened: newRun(profile, game, asked, seed) });
  const table = {
    profile,
    onBegin,
    onResume: (name: string): void =>
      show(openRun(profile, game, { ...NO_REQUEST, run: idInName(name) })),
    onOpening(slot: SaveSlot<T> | undefined): void {
      const opened = slot && { slot, resumed: slot.run.turn > 0 };
      setLeft(opened && shown !== 'opening' ? { ...shown, opened } : undefined);
      choose('opening');
    },
    onBack: left && ((): void => choose(left)),
  };
  if (shown === 'opening') return <Table {...table} parts={parts} cabinet={cabinet} />;
  return <Playing key={shown.opened.slot.id} {...table} {...shown} cabinet={cabinet} />;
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
  cabinet,
  ...table
}: TableProps<T> & { readonly opened: OpenedRun<T> }): VNode {
  const conversation = useSession(opened, table.parts.playSounds);
  const mode = modeOf(conversation.run.game, conversation.run.start.options);
  const ofMode = useMemo(() => inMode(cabinet, mode), [cabinet, mode]);
  return <Table {...table} cabinet={ofMode} conversation={conversation} />;
}

function Table<T extends Types>({
  parts,
  cabinet,
  conversation,
  onOpening,
  ...openingProps
}: TableProps<T>): VNode {
  const { game, title, keymap, opening, Play, Help, Menu } = parts;
  const [open, setOpen] = useState<'menu' | 'help' | 'settings' | 'share' | 'feats' | null>(null);
  const close = (): void => setOpen(null);
  const leave = (): void => onOpening(conversation?.slot);
  const latest = conversation?.exchanges.at(-1);
  const frame = latest?.reply.frame;
  const feats = latest?.feats ?? [];
  const rival = useRival(conversation?.slot);
  const note = [frame?.practice && 'Practice', rival && `Beat ${rival.outcome.score}`].filter(
    Boolean,
  );
  const isDecided = rival !== undefined && conversation?.run.isFinished === true;
  // A win has an ending to be read, so its verdict waits in the bar.
  useVerdict(isDecided && frame?.status !== 'won', () => setOpen('share'));
  useEnding(frame !== undefined && (parts.isEnding?.(frame.view) ?? frame.status !== 'playing'));
  const study = frame?.status === 'lost' && note.length === 0 && addressToStudy(conversation);
  const news = isDecided ? (
    <button type="button" class="won-feats" onClick={() => setOpen('share')}>
      {shortVerdict(outcomeOf(conversation.run), rival)}
    </button>
  ) : feats.length > 0 ? (
    <FeatsButton feats={feats} onPick={() => setOpen('feats')} />
  ) : (
    study && (
      <a class="button" href={study}>
        Study
      </a>
    )
  );
  useKeys(({ key }) => {
    if (key === '?') setOpen('help');
    return key === '?';
  });
  return (
    <main class={parts.class}>
      <GameBar title={title} note={note.join(' · ')} news={news}>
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
        <Play
          conversation={conversation}
          onShare={() => setOpen('share')}
          onOpening={leave}
          onBegin={openingProps.onBegin}
        />
      )}
      {!conversation && opening && <opening.Page {...openingProps} />}
      {open === 'menu' && (
        <GameMenu gameId={game.id} cabinet={cabinet} conversation={conversation} onOpen={setOpen}>
          {Menu && conversation && (
            <Menu conversation={conversation} onBegin={openingProps.onBegin} onClose={close} />
          )}
        </GameMenu>
      )}
      {open === 'feats' && <FeatsEarned gameId={game.id} feats={feats} onClose={close} />}
      {conversation && <Asking conversation={conversation} />}
      {open === 'help' && (
        <Help view={frame?.view} tuning={conversation?.run.tuning} onClose={close} />
      )}
      {open === 'settings' && (
        <SettingsDialog keymaps={keymap ? { [cabinet.title]: keymap } : {}} onClose={close} />
      )}
      {open === 'share' && conversation && (
        <Share
          terms={cabinet}
          run={conversation.run}
          slot={conversation.slot}
          rival={rival}
          onClose={close}
        />
      )}
    </main>
  );
}
