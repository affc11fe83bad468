import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/base/problems.ts';
import type { OpenedRun } from '../../../core/records/begin.ts';
import type { AskedOptions } from '../../../core/sim/contract.ts';
import { gameFor } from '../../../core/sim/modes.ts';
import { addressOf, readdress } from '../../../ui/address.ts';
import { DeadEnd } from '../../../ui/dead-end.tsx';
import { namesRun, newRun, openRun } from '../../../ui/open-run.ts';
import type { ScreenProps, Screens } from '../../../ui/screen.ts';
import { game } from '../index.ts';
import type { Traphouse } from '../rules/types.ts';
import { Title } from './menus/title.tsx';
import { Play } from './play.tsx';
import { findUnfinished, goesOn } from './unfinished.ts';
import { Watch } from './watch.tsx';
import './screen.css';

function Screen({ profile, request, cabinet }: ScreenProps): VNode {
  const [opened, setOpened] = useState<OpenedRun<Traphouse> | null>(null);
  const [title, setTitle] = useState<{ readonly unfinished: OpenedRun<Traphouse> | null } | null>(
    null,
  );
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const open = async (): Promise<void> => {
      const asked = namesRun(request) ? await openRun(profile, game, request) : null;
      if (asked) setOpened(asked);
      else setTitle({ unfinished: await findUnfinished(profile) });
    };
    open().catch((error: unknown) => setFailure(messageOf(error)));
  }, [profile, request]);

  const exit = (wasPlayed: boolean): void => {
    // What is in hand may be further on than what is stored.
    const held = [wasPlayed ? opened : null, title?.unfinished].find(
      (each) => each && goesOn(each.slot),
    );
    readdress(addressOf(game.id));
    setOpened(null);
    setTitle(held ? { unfinished: { ...held, resumed: true } } : null);
    if (held) return;
    findUnfinished(profile).then(
      (unfinished) => setTitle({ unfinished }),
      (error: unknown) => setFailure(messageOf(error)),
    );
  };

  const begin = (asked: AskedOptions): void => {
    gameFor(game, asked).then(
      (chosen) => setOpened(newRun(profile, chosen, asked)),
      (error: unknown) => setFailure(messageOf(error)),
    );
  };

  if (failure) return <DeadEnd message={failure} />;
  return (
    <main class="traphouse">
      {opened && <Play cabinet={cabinet} opened={opened} onOpen={setOpened} onExit={exit} />}
      {!opened && title && (
        <Title
          unfinished={title.unfinished}
          onContinue={setOpened}
          profile={profile}
          onBegin={begin}
        />
      )}
    </main>
  );
}

export const screens: Screens<Traphouse> = { Screen, Watch };
