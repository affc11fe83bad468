import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { device } from '../controls/controls.ts';
import { LESSONS, OTHER_CONTROLS } from '../hud/lessons.ts';
import { Choice } from './choice.tsx';

export function Controls(): VNode {
  return (
    <dl class="controls">
      {[...LESSONS, ...OTHER_CONTROLS].map(({ does, how }) => (
        <div key={does}>
          <dt>{does}</dt>
          <dd>
            <kbd>{how[device.value]}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Help({ onClose }: { readonly onClose: () => void }): VNode {
  return (
    <Dialog title="How to play" class="wide" onClose={onClose}>
      <p>
        Clear rooms, loot chests and find the stairs. Every attack shows in red before it lands:
        step out, or dodge through. Traps and barrels hurt monsters too.
      </p>
      <Controls />
      <div class="actions">
        <Choice main onPick={onClose}>
          Done
        </Choice>
      </div>
    </Dialog>
  );
}
