import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { entryOf, screensOf } from '../../catalog.ts';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Projector } from '../../ui/projector.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { loadReel } from './load.ts';
import { Transport } from './transport.tsx';
import './viewer.css';

export function Viewer({ place, request }: PageProps): VNode {
  const [share, setShare] = useState(0);
  const { value, failure } = useLater(
    useCallback(async () => {
      const reel = await loadReel({ place, request }, setShare);
      const entry = entryOf(reel.run.game.id);
      return { entry, projector: new Projector(reel, entry), ...(await screensOf(entry)) };
    }, [place, request]),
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
  const { entry, projector, Watch } = value;
  return (
    <div class="viewer">
      <div class="stage-of-replay">
        <Watch projector={projector} />
      </div>
      <Transport projector={projector} terms={entry} />
    </div>
  );
}
