import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addressOf, NO_REQUEST } from '../../../ui/address.ts';
import type { ScreenProps } from '../../../ui/screen.ts';
import { namesRun, newSeat, type Seat, takeSeat } from '../../../ui/seating.ts';
import { game } from '../index.ts';
import type { Traphouse } from '../rules/types.ts';
import { Title } from './menus/title.tsx';
import { Play } from './play.tsx';
import './screen.css';

export function TraphouseScreen({ place, request }: ScreenProps): VNode {
  const [seat, setSeat] = useState<Seat<Traphouse> | null>(null);
  const [title, setTitle] = useState<{ readonly unfinished: Seat<Traphouse> | null } | null>(null);
  useEffect(() => {
    const open = async (): Promise<void> => {
      const asked = namesRun(request) ? await takeSeat(place, game, request) : null;
      if (asked) setSeat(asked);
      // The range never ends, so it would always be the run to continue.
      else
        setTitle({
          unfinished: await takeSeat(place, game, NO_REQUEST, ({ mode }) => mode !== 'range'),
        });
    };
    open().catch(reportError);
  }, [place, request]);

  const exit = (): void => {
    const goesOn =
      seat?.keeper.run.result().status === 'playing' &&
      seat.keeper.run.start.options.mode !== 'range';
    const earlier =
      title?.unfinished?.keeper.run.result().status === 'playing' ? title.unfinished : null;
    history.replaceState(null, '', addressOf(game.id));
    setTitle({ unfinished: goesOn ? { keeper: seat.keeper, resumed: true } : earlier });
    setSeat(null);
  };

  return (
    <main class="traphouse">
      {seat && <Play place={place} seat={seat} onSeat={setSeat} onExit={exit} />}
      {!seat && title && (
        <Title
          store={place.store}
          unfinished={title.unfinished}
          onContinue={setSeat}
          onBegin={(settings) => setSeat(newSeat(place, game, settings))}
        />
      )}
    </main>
  );
}
