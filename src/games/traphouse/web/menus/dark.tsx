import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';

/** It needs no button: within seconds WebGL is back, or the canvas has taken its place. */
export function Dark(): VNode {
  return (
    <Dialog title="The picture was lost">
      <p data-outcome>The game is paused until it is back, which takes a few seconds at most.</p>
    </Dialog>
  );
}
