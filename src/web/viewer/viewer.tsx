import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { manifestOf, screensOf } from '../../catalog.ts';
import { modeOf } from '../../core/sim/editions.ts';
import { inMode } from '../../core/sim/modes.ts';
import { addressOf, HOME } from '../../ui/address.ts';
import { Projector } from '../../ui/projector.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { loadReplay } from './load.ts';
import { Transport } from './transport.tsx';
import './viewer.css';

function NoReplay({ reason }: { readonly reason: string }): VNode {
  return (
    <main class="interlude">
      <h1>No replay to show</h1>
      <p role="alert" data-outcome>
        {reason}
      </p>
      <nav class="actions" aria-label="Ways on">
        <a class="button main" href={addressOf('data')}>
          Open a file
        </a>
        <a class="button" href={addressOf('history')}>
          History
        </a>
        <a class="button" href={HOME}>
          Back to the arcade
        </a>
      </nav>
    </main>
  );
}

export function Viewer({ profile, request }: PageProps): VNode {
  const [share, setShare] = useState(0);
  const { value, failure } = useLater(
    useCallback(async () => {
      const replay = await loadReplay({ profile, request }, setShare);
      const { game, start } = replay.run;
      const manifest = inMode(manifestOf(game.id), modeOf(game, start.options));
      return {
        manifest,
        projector: new Projector(replay, manifest),
        ...(await screensOf(manifest)),
      };
    }, [profile, request]),
  );
  if (failure) return <NoReplay reason={failure} />;
  if (!value) {
    return (
      <main class="interlude">
        <h1>Checking the replay</h1>
        <progress value={share} aria-label="Checked so far" />
      </main>
    );
  }
  const { manifest, projector, Watch } = value;
  return (
    <div class="viewer">
      <div class="stage-of-replay">
        <Watch projector={projector} />
      </div>
      <Transport
        projector={projector}
        terms={manifest}
        profile={profile}
        isStudied={'study' in request.asked}
      />
    </div>
  );
}
