import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../ui/dialog.tsx';
import { downloadReplay } from '../../../../ui/download.ts';
import { Icon } from '../hud/icon.tsx';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import { Choice } from './choice.tsx';
import { Controls } from './help.tsx';
import { Settings } from './settings.tsx';

interface Props {
  readonly match: Match;
  readonly resumed: boolean;
  readonly onWatch: () => void;
  readonly onExit: () => void;
}

export function Pause({ match, resumed, onWatch, onExit }: Props): VNode {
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
        <Choice main first onPick={() => match.resume()}>
          Resume
        </Choice>
        <Choice onPick={() => setSetting(true)}>Settings</Choice>
        <Choice onPick={onExit}>Exit game</Choice>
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
      <Controls />
      <div class="actions">
        <Choice onPick={onWatch}>Watch replay</Choice>
        <Choice onPick={() => downloadReplay(match.source.run)}>Save replay</Choice>
      </div>
    </Dialog>
  );
}
