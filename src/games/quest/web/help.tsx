import type { VNode } from 'preact';
import { Dialog } from '../../../ui/dialog.tsx';
import { HELP } from '../text/help.ts';

export function Help({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog closer="OK" title="How to play" onClose={onClose}>
      <p>
        Tap a picture to see what you can do with it. Or type what you want to do, and press Go.
      </p>
      <ul>
        {HELP.map(([command, meaning]) => (
          <li key={command}>
            <b>{command}</b>
            {meaning && `: ${meaning}`}
          </li>
        ))}
      </ul>
      <p>On the map, (@) is you, ? is a new place, and !! is danger.</p>
    </Dialog>
  );
}
