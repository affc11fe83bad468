import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import type { Device } from '../controls/intent.ts';
import { howTo, lessonsFor, OTHER_CONTROLS } from '../hud/lessons.ts';

interface Props {
  readonly hasKit: boolean;
  readonly devices?: readonly Device[];
}

export function ControlList({ hasKit, devices }: Props): VNode {
  return (
    <dl class="controls">
      {[...lessonsFor(hasKit).filter(({ isTip }) => !isTip), ...OTHER_CONTROLS].map(
        ({ does, how }) => (
          <div key={does}>
            <dt>{does}</dt>
            <dd>
              <kbd>{howTo(how, devices)}</kbd>
            </dd>
          </div>
        ),
      )}
      {hasKit && (
        <div>
          <dt>Take over a trap</dt>
          <dd>Step on it while it rests</dd>
        </div>
      )}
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
      <p>
        In the campaign the house is your best weapon. Walk over a resting trap to take it over, set
        your own, and knock monsters into both. Oil burns, water carries lightning, and ice
        shatters. Kills by trap pay coins.
      </p>
      <p>
        Up to four can play together, by gamepads and one keyboard, or with bots. Whoever falls is a
        ghost, whose wail springs traps. A friend revives a ghost by giving it health.
      </p>
      <ControlList hasKit />
      <p>
        <small>
          In the endless game there are no traps to set and no skill, and on a gamepad LT sprints
          and B dodges.
        </small>
      </p>
    </Dialog>
  );
}
