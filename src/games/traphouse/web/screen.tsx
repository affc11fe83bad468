import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../core/begin.ts';
import { messageOf } from '../../../core/problems.ts';
import { addressOf, NO_REQUEST, readdress } from '../../../ui/address.ts';
import { DeadEnd } from '../../../ui/dead-end.tsx';
import type { ScreenProps, Screens } from '../../../ui/screen.ts';
import { namesRun, newSeat, takeSeat } from '../../../ui/seating.ts';
import { game } from '../index.ts';
import type { Traphouse } from '../rules/types.ts';
import { Title } from './menus/title.tsx';
import { Play } from './play.tsx';
import { Watch } from './watch.tsx';
import './screen.css';

function goesOn(seat: Seat<Traphouse> | null | undefined): seat is Seat<Traphouse> {
  const run = seat?.keeper.run;
  return run?.isFinished === false && game.resumesUnasked?.(run.start.options) !== false;
}

function Screen({ place, request, cabinet }: ScreenProps): VNode {
  const [seat, setSeat] = useState<Seat<Traphouse> | null>(null);
  const [title, setTitle] = useState<{ readonly unfinished: Seat<Traphouse> | null } | null>(null);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const open = async (): Promise<void> => {
      const asked = namesRun(request) ? await takeSeat(place, game, request) : null;
      if (asked) setSeat(asked);
      else setTitle({ unfinished: await takeSeat(place, game, NO_REQUEST) });
    };
    open().catch((error: unknown) => setFailure(messageOf(error)));
  }, [place, request]);

  const exit = (): void => {
    const unfinished = [seat, title?.unfinished].find(goesOn);
    readdress(addressOf(game.id));
    setTitle({ unfinished: unfinished ? { ...unfinished, resumed: true } : null });
    setSeat(null);
  };

  if (failure) return <DeadEnd message={failure} />;
  return (
    <main class="traphouse">
      {seat && <Play cabinet={cabinet} seat={seat} onSeat={setSeat} onExit={exit} />}
      {!seat && title && (
        <Title
          unfinished={title.unfinished}
          onContinue={setSeat}
          onBegin={(settings) => setSeat(newSeat(place, game, settings))}
        />
      )}
    </main>
  );
}

export const screens: Screens<Traphouse> = { Screen, Watch };
