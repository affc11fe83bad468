import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Place } from '../../../core/keeper.ts';
import { writeReplay } from '../../../core/replay.ts';
import { nextSeed } from '../../../core/seed.ts';
import { pinRun } from '../../../ui/address.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { NO_RECORDING } from '../../../ui/download.ts';
import { notify } from '../../../ui/notices.tsx';
import { preferences } from '../../../ui/preferences.ts';
import { newSeat, type Seat } from '../../../ui/seating.ts';
import { game } from '../index.ts';
import type { Traphouse } from '../rules/types.ts';
import { Hud } from './hud/hud.tsx';
import { Match } from './match.ts';
import { Choice } from './menus/choice.tsx';
import { Death } from './menus/death.tsx';
import { FullMap } from './menus/map.tsx';
import { Pause } from './menus/pause.tsx';
import { Perks } from './menus/perks.tsx';
import { liveSource, replaySource, type Source } from './source.ts';
import { sharedRenderer } from './stage/renderer.ts';

interface Props {
  readonly place: Place;
  readonly seat: Seat<Traphouse>;
  readonly onSeat: (seat: Seat<Traphouse>) => void;
  readonly onExit: () => void;
}

export function Play({ place, seat, onSeat, onExit }: Props): VNode {
  const { keeper } = seat;
  const surface = useRef<HTMLDivElement>(null);
  const live = useMemo(() => {
    // The save made on leaving must not point the title's address back at the run.
    const pin = (): void => void (surface.current && pinRun(game.id, keeper.name));
    return liveSource(keeper, pin, (newer) => onSeat({ keeper: newer, resumed: true }));
  }, [keeper, onSeat]);
  const resumedAt = useMemo(() => (seat.resumed ? keeper.run.turn : null), [seat, keeper]);
  const [replay, setReplay] = useState<Source | null>(null);
  const [made, setMade] = useState<Match | null>(null);
  const source = replay ?? live;
  const choice = preferences.value.renderer;

  useLayoutEffect(() => {
    let match: Match | undefined;
    let isCurrent = true;
    sharedRenderer(choice)
      .then((renderer) => {
        if (!isCurrent || !surface.current) return;
        // A run in progress waits for the player, however he came back to it.
        match = new Match(surface.current, renderer, source, source.run.turn > 0);
        setMade(match);
      })
      .catch(reportError);
    return () => {
      isCurrent = false;
      match?.destroy();
    };
  }, [source, choice]);

  const watch = (): void => {
    const text = writeReplay(keeper.run);
    if (text === null) notify(NO_RECORDING);
    else setReplay(replaySource(text));
  };
  const again = (): void =>
    onSeat(newSeat(place, game, { ...keeper.run.start.options }, nextSeed(keeper.run.start.seed)));
  const match = made?.source === source ? made : null;
  const halt = match?.halt.value;
  return (
    <>
      <h1 class="unseen">Traphouse</h1>
      <div class="surface" ref={surface} data-reads-gamepad />
      {match && <Hud match={match} />}
      {match && halt === 'map' && <FullMap match={match} />}
      {match && halt === 'perks' && <Perks match={match} />}
      {match && halt === 'dead' && (
        <Death
          match={match}
          place={place}
          keeper={keeper}
          onAgain={again}
          onWatch={watch}
          onExit={onExit}
        />
      )}
      {match && halt === 'pause' && !replay && (
        <Pause
          match={match}
          resumed={resumedAt === keeper.run.turn}
          onWatch={watch}
          onExit={onExit}
        />
      )}
      {match && replay && (halt === 'pause' || halt === 'replay-over') && (
        <Dialog
          title={halt === 'pause' ? 'Replay paused' : 'End of the replay'}
          onClose={() => setReplay(null)}
        >
          <p>Score so far: {match.hud.value.score}</p>
          <div class="actions">
            {halt === 'pause' && <Choice onPick={() => match.resume()}>Go on watching</Choice>}
            <Choice main onPick={() => setReplay(null)}>
              Back to the game
            </Choice>
          </div>
        </Dialog>
      )}
    </>
  );
}
