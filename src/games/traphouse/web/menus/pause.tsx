import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { actionOf } from '../../../../ui/keymap.ts';
import { Icon } from '../hud/icon.tsx';
import { KEYMAP } from '../keymap.ts';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import { ControlList } from './help.tsx';
import { Practice } from './practice.tsx';
import { Settings } from './settings.tsx';
import { useMenuKeys } from './use-menu-keys.ts';

interface Props {
  readonly match: Match;
  readonly resumed: boolean;
  readonly onShare: () => void;
  readonly onExit: () => void;
}

export function Pause({ match, resumed, onShare, onExit }: Props): VNode {
  const [setting, setSetting] = useState(false);
  const { perks } = match.hud.value.player;
  useMenuKeys((event) => {
    const resumes = !setting && !event.repeat && actionOf(KEYMAP, event) === 'pause';
    if (resumes) match.resume();
    return resumes;
  });
  if (setting) return <Settings onClose={() => setSetting(false)} />;
  return (
    <Dialog
      title={resumed ? 'Your saved game' : 'Paused'}
      class="wide"
      onClose={() => match.resume()}
    >
      {match.session.run.start.practice && <Practice />}
      <div class="actions">
        <Button main first onPick={() => match.resume()}>
          Resume
        </Button>
        <Button onPick={() => setSetting(true)}>Settings</Button>
        <Button onPick={onExit}>Exit game</Button>
        <Button onPick={onShare}>Share, or watch the replay</Button>
      </div>
      {perks.length > 0 && (
        <ul class="owned">
          {perks.map(({ id, name, effect, count }) => (
            <li key={id}>
              <Icon of={pictures.perk(id)} />
              <span>
                {name} {count > 1 && `× ${count}`}{' '}
                <small>{count > 1 ? `Each: ${effect}` : effect}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      <ControlList />
    </Dialog>
  );
}
