import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Icon } from '../hud/icon.tsx';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import { ControlList } from './help.tsx';
import { Settings } from './settings.tsx';

interface Props {
  readonly match: Match;
  readonly resumed: boolean;
  readonly onShare: () => void;
  readonly onExit: () => void;
}

export function Pause({ match, resumed, onShare, onExit }: Props): VNode {
  const [setting, setSetting] = useState(false);
  const { perks } = match.hud.value.player;
  if (setting) return <Settings onClose={() => setSetting(false)} />;
  return (
    <Dialog
      title={resumed ? 'Your saved game' : 'Paused'}
      class="wide"
      onClose={() => match.resume()}
    >
      <div class="actions">
        <Button main first onPick={() => match.resume()}>
          Resume
        </Button>
        <Button onPick={() => setSetting(true)}>Settings</Button>
        <Button onPick={onExit}>Exit game</Button>
      </div>
      {perks.length > 0 && (
        <ul class="owned">
          {perks.map(({ id, name, effect, count }) => (
            <li key={id}>
              <Icon of={pictures.perk(id)} />
              <span>
                {name} {count > 1 && `× ${count}`} <small>{effect}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      <ControlList />
      <Button onPick={onShare}>Share, or watch the replay</Button>
    </Dialog>
  );
}
