import type { ComponentType, VNode } from 'preact';
import { DeadEnd } from '../../../../ui/dead-end.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import type { OpeningProps } from '../../../../ui/turns/parts.ts';
import { useLater } from '../../../../ui/use-later.ts';

const fetchPage = (): Promise<{ Modes: ComponentType<OpeningProps> }> => import('./modes.tsx');

/** Its pictures are the campaign's, so it is fetched only when it is shown. */
function Page(props: OpeningProps): VNode | null {
  const { value, failure } = useLater(fetchPage);
  if (failure) return <DeadEnd message={failure} />;
  return value ? <value.Modes {...props} /> : null;
}

export function OpeningHelp({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog closer="Close" title="Which to play" onClose={onClose}>
      <p>The campaign takes about an hour, can be won, and teaches itself as you go.</p>
      <p>The career never ends, and your villain keeps what each raid brings home.</p>
      <p>Each is saved at every move, and has its own Help once it has begun.</p>
    </Dialog>
  );
}

export const OPENING = { label: 'Modes', Page };
