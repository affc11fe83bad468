import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { OpenedRun } from '../../../core/records/begin.ts';
import { nextSeed } from '../../../core/sim/seed.ts';
import { pinRun } from '../../../ui/address.ts';
import { newRun } from '../../../ui/open-run.ts';
import type { Cabinet } from '../../../ui/screen.ts';
import { Share } from '../../../ui/share.tsx';
import { useEndingGuard } from '../../../ui/use-ending-guard.ts';
import { game } from '../index.ts';
import type { Traphouse } from '../rules/types.ts';
import { Hud } from './hud/hud.tsx';
import { Match } from './match.ts';
import { Death } from './menus/death.tsx';
import { FullMap } from './menus/map.tsx';
import { Pause } from './menus/pause.tsx';
import { Perks } from './menus/perks.tsx';
import { liveSource, type Source } from './source.ts';
import { useRenderer } from './use-renderer.ts';

interface Props {
  readonly cabinet: Cabinet;
  readonly opened: OpenedRun<Traphouse>;
  readonly onOpen: (opened: OpenedRun<Traphouse>) => void;
  readonly onExit: () => void;
}

export function Play({ cabinet, opened, onOpen, onExit }: Props): VNode {
  const { slot } = opened;
  const { run, profile } = slot;
  const surface = useRef<HTMLDivElement>(null);
  const source = useMemo(() => {
    // The save made on leaving must not point the title's address back at the run.
    const pin = (): void => void (surface.current && pinRun(game.id, slot.name));
    return liveSource(slot, pin, (newer) => onOpen({ slot: newer, resumed: true }));
  }, [slot, onOpen]);
  const resumedAt = useMemo(() => (opened.resumed ? run.turn : null), [opened, run]);
  const [made, setMade] = useState<Match | null>(null);
  const [isSharing, setSharing] = useState(false);
  const shown = useRef<Source>(null);
  const renderer = useRenderer();

  useLayoutEffect(() => {
    if (!renderer || !surface.current) return undefined;
    // A run in progress waits for the player, however he came back to it.
    const isUnderWay = source.run.turn > 0 || shown.current === source;
    const match = new Match(surface.current, renderer, source, isUnderWay);
    shown.current = source;
    setMade(match);
    return () => match.destroy();
  }, [source, renderer]);

  const share = (): void => setSharing(true);
  const again = (): void =>
    onOpen(newRun(profile, game, { ...run.start.options }, nextSeed(run.start.seed)));
  const match = made?.source === source ? made : null;
  const halt = isSharing ? null : match?.halt.value;
  useEndingGuard(match?.halt.value === 'dead');
  return (
    <>
      <h1 class="unseen">Traphouse</h1>
      <div class="surface" ref={surface} data-reads-gamepad />
      {match && <Hud show={match.show} match={match} />}
      {match && halt === 'map' && <FullMap match={match} />}
      {match && halt === 'perks' && <Perks match={match} />}
      {match && halt === 'dead' && (
        <Death match={match} slot={slot} onAgain={again} onShare={share} onExit={onExit} />
      )}
      {match && halt === 'pause' && (
        <Pause match={match} resumed={resumedAt === run.turn} onShare={share} onExit={onExit} />
      )}
      {isSharing && (
        <Share terms={cabinet} run={run} slot={slot} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
