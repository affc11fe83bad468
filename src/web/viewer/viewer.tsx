import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { manifestOf, screensOf } from '../../catalog.ts';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Projector } from '../../ui/projector.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { loadReplay } from './load.ts';
import { Transport } from './transport.tsx';
import './viewer.css';

export function Viewer({ profile, request }: PageProps): VNode {
  const [share, setShare] = useState(0);
  const { value, failure } = useLater(
    useCallback(async () => {
      const replay = await loadReplay({ profile, request }, setShare);
      const manifest = manifestOf(replay.run.game.id);
      return {
        manifest,
        projector: new Projector(replay, manifest),
        ...(await screensOf(manifest)),
      };
    }, [profile, request]),
  );
  if (failure) return <DeadEnd message={failure} />;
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
      <Transport projector={projector} terms={manifest} />
    </div>
  );
}
