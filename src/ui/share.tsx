import type { VNode } from 'preact';
import type { Types } from '../core/sim/types.ts';
import { Dialog } from './dialog.tsx';
import type { ShareProps } from './share-dialog.tsx';
import { useLater } from './use-later.ts';

function load(): Promise<typeof import('./share-dialog.tsx')> {
  return import('./share-dialog.tsx');
}

/** Loaded when it is asked for, so that no game waits for it. */
export function Share<T extends Types>(props: ShareProps<T>): VNode | null {
  const { value, failure } = useLater(load);
  if (value) return <value.ShareDialog {...props} />;
  return failure ? (
    <Dialog closer="Back" title="Share" onClose={props.onClose}>
      <p>This could not be loaded. Check your connection, and reload.</p>
    </Dialog>
  ) : null;
}
