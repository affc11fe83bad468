import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { OpenedRun } from '../../../core/records/begin.ts';
import { twistsOf } from '../../../core/sim/twists.ts';
import { pinRun } from '../../../ui/address.ts';
import { notify } from '../../../ui/notices.tsx';
import { preferences } from '../../../ui/preferences.ts';
import { useEnding } from '../../../ui/presses/use-ending.ts';
import type { Cabinet } from '../../../ui/screen.ts';
import { Share } from '../../../ui/share.tsx';
import { useRival } from '../../../ui/use-rival.ts';
import { useVerdict } from '../../../ui/use-verdict.ts';
import type { Traphouse } from '../rules/types.ts';
import { GhostRun } from './ghost-run.ts';
import { Hud } from './hud/hud.tsx';
import { RivalTag } from './hud/rival.tsx';
import { LiveRun } from './live-run.ts';
import { Match } from './match.ts';
import { Dark } from './menus/dark.tsx';
import { Ending } from './menus/ending.tsx';
import { FullMap } from './menus/map.tsx';
import { Pause } from './menus/pause.tsx';
import { Perks } from './menus/perks.tsx';
import { useRenderer } from './use-renderer.ts';

interface Props {
  readonly cabinet: Cabinet;
  readonly opened: OpenedRun<Traphouse>;
  readonly onOpen: (opened: OpenedRun<Traphouse>) => void;
  /** `wasPlayed` is false for a run that was only opened. */
  readonly onExit: (wasPlayed: boolean) => void;
}

export function Play({ cabinet, opened, onOpen, onExit }: Props): VNode {
  const { slot } = opened;
  const { run } = slot;
  const surface = useRef<HTMLDivElement>(null);
  const live = useMemo(() => {
    const made: LiveRun = new LiveRun(slot, ({ notices, wasOvertaken }) => {
      const { session } = made;
      for (const notice of notices) notify(notice);
      // The save made on leaving must not point the title's address back at the run.
      if (!surface.current) return;
      pinRun(session).catch(reportError);
      if (!wasOvertaken || !session.slot) return;
      notify('This game has moved on in another window. Here is where it stands.');
      onOpen({ slot: session.slot, resumed: true });
    });
    return made;
  }, [slot, onOpen]);
  const { session } = live;
  const resumedAt = useMemo(() => (opened.resumed ? run.turn : null), [opened, run]);
  const [made, setMade] = useState<Match | null>(null);
  const [isSharing, setSharing] = useState(false);
  const shown = useRef<LiveRun['session']>(null);
  const renderer = useRenderer();
  const rival = useRival(slot);

  useLayoutEffect(() => {
    if (!renderer || !surface.current) return undefined;
    // A run in progress waits for the player, however he came back to it.
    const isUnderWay = session.run.turn > 0 || shown.current === session;
    // So does one with twists that he has not just played under, which the pause tells.
    const isTwistNew =
      !shown.current && twistsOf(session.run.game, session.run.start.options).length > 0;
    const match = new Match(surface.current, renderer, session, isUnderWay || isTwistNew);
    shown.current = session;
    setMade(match);
    return () => match.destroy();
  }, [session, renderer]);

  const exit = (): void => onExit(session.isWorthKeeping);
  const share = (): void => setSharing(true);
  const stopSharing = (): void => {
    setSharing(false);
    // A name that was given for the link is the score's too.
    if (run.isFinished) live.rename(preferences.peek().name);
  };
  const match = made?.session === session ? made : null;
  const stop = match?.halt.value;
  const halt = isSharing ? null : stop;
  const isDark = match?.show.isDark.value === true;
  // The fight's presses run on into the perks, as they do into a death.
  useEnding(stop === 'dead' || stop === 'won' || stop === 'perks');
  useVerdict(rival !== undefined && (stop === 'dead' || stop === 'won'), share);
  useLayoutEffect(() => {
    if (match && rival?.inputs) match.ghost = new GhostRun(run, rival.inputs);
  }, [match, rival, run]);
  return (
    <>
      <h1 class="unseen">Traphouse</h1>
      <div class="surface" ref={surface} data-reads-gamepad />
      {match && (
        <Hud show={match.show} match={match}>
          {rival && <RivalTag rival={rival} news={match.ghostNews} head={match.ghostHead} />}
        </Hud>
      )}
      {match && halt === 'map' && <FullMap match={match} />}
      {match && halt === 'perks' && <Perks match={match} />}
      {match && (halt === 'dead' || halt === 'won') && (
        <Ending
          match={match}
          live={live}
          terms={cabinet}
          isDuel={rival !== undefined}
          onOpen={onOpen}
          onShare={share}
          onExit={exit}
        />
      )}
      {halt === 'pause' && isDark && <Dark />}
      {match && halt === 'pause' && !isDark && (
        <Pause match={match} resumed={resumedAt === run.turn} onShare={share} onExit={exit} />
      )}
      {isSharing && (
        <Share terms={cabinet} run={run} slot={slot} rival={rival} onClose={stopSharing} />
      )}
    </>
  );
}
