import type { VNode } from 'preact';
import type { Tuning } from '../../content/tuning.ts';
import type { View } from '../../rules/view-types.ts';
import { badgeOf } from '../../text/party.ts';
import type { Controls } from '../controls/controls.ts';
import { pictures } from '../pictures.ts';
import { Icon } from './icon.tsx';
import { howTo, USE, WAIL } from './lessons.ts';
import { onTouch } from './pack.tsx';
import { promptWords } from './prompt.ts';

interface Props {
  /** From this person's seat. */
  readonly view: View;
  readonly tuning: Tuning;
  readonly controls: Controls;
  /** Away from his corner, it bears his badge. */
  readonly isNamed?: boolean;
}

/** What one person can do just here, by his own device's button. */
export function Cue({ view, tuning, controls, isNamed }: Props): VNode | null {
  const { prompt, player, killedBy } = view;
  const devices = [controls.device.value];
  if (player.ghost && !killedBy)
    return (
      <p class="cue">
        <kbd>{howTo(WAIL, devices)}</kbd> Wail
        <small>It shoves monsters, and springs traps</small>
        <small>
          {player.ghost.ready === 1
            ? 'Float to a friend, who can revive you'
            : 'Soon a friend can revive you'}
        </small>
      </p>
    );
  const fallen = view.players.find(({ ghost }) => ghost?.ready === 1);
  if (!prompt)
    return fallen && !killedBy ? (
      <p class="cue">
        Go to {badgeOf(fallen.seat)}, and revive with <kbd>{howTo(USE, devices)}</kbd>
      </p>
    ) : null;
  const { action, facts } = promptWords(prompt, view, tuning);
  return (
    <button type="button" class="cue" {...onTouch(() => controls.press('use'))}>
      {isNamed && (
        <span role="img" aria-label={badgeOf(player.seat)}>
          <Icon of={pictures.badge(player.seat, 'large')} />
        </span>
      )}
      <kbd>{howTo(USE, devices)}</kbd> {action}
      {facts && <small>{facts}</small>}
    </button>
  );
}
