import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { howTo, LESSONS, OTHER_CONTROLS } from '../hud/lessons.ts';

export function ControlList(): VNode {
  return (
    <dl class="controls">
      {[...LESSONS, ...OTHER_CONTROLS].map(({ does, how }) => (
        <div key={does}>
          <dt>{does}</dt>
          <dd>
            <kbd>{howTo(how)}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Help({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog title="How to play" class="wide" closer="Done" onClose={onClose}>
      <p>
        Clear rooms, loot chests and find the stairs. Every attack shows in red before it lands:
        step out, or dodge through. Traps and barrels hurt monsters too.
      </p>
      <ControlList />
    </Dialog>
  );
}
