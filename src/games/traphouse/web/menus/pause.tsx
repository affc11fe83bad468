import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { twistsOf } from '../../../../core/sim/twists.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { actionOf } from '../../../../ui/keymap.ts';
import { Tidings } from '../../../../ui/tidings.tsx';
import type { Tuning } from '../../content/tuning.ts';
import type { PlayerView } from '../../rules/view-types.ts';
import { characterLines } from '../../text/campaign/describe.ts';
import { lootEffect } from '../../text/loot.ts';
import { lootName } from '../../text/names.ts';
import { badgeOf } from '../../text/party.ts';
import { Icon } from '../hud/icon.tsx';
import { KEYMAP } from '../keymap.ts';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import { ControlList } from './help.tsx';
import { Practice } from './practice.tsx';
import { Reseating } from './reseating.tsx';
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
  const { players } = match.hud.value;
  const isParty = players.length > 1;
  const { tuning } = match.show;
  const { run } = match.session;
  const twists = twistsOf(run.game, run.start.options);
  const isStart = run.turn === 0 && twists.length > 0;
  useMenuKeys((event) => {
    const resumes = !setting && !event.repeat && actionOf(KEYMAP, event) === 'pause';
    if (resumes) match.resume();
    return resumes;
  });
  if (setting) return <Settings onClose={() => setSetting(false)} />;
  return (
    <Dialog
      title={isStart ? 'The house has changed' : resumed ? 'Your saved game' : 'Paused'}
      class="wide"
      onClose={() => match.resume()}
    >
      {run.start.practice && <Practice />}
      <Tidings of={twists} />
      <div class="actions">
        <Button main first onPick={() => match.resume()}>
          {isStart ? 'Go in' : 'Resume'}
        </Button>
        <Button onPick={() => setSetting(true)}>Settings</Button>
        <Button onPick={onExit}>Exit game</Button>
        <Button onPick={onShare}>Share, or watch the replay</Button>
      </div>
      {isParty && <Reseating match={match} />}
      {players.map((player) => (
        <Belongings key={player.seat} player={player} tuning={tuning} isNamed={isParty} />
      ))}
      <ControlList hasKit={tuning.hasElements} devices={match.crew.devices} />
    </Dialog>
  );
}

interface Owner {
  readonly player: PlayerView;
  readonly tuning: Tuning;
  readonly isNamed: boolean;
}

function Belongings({ player: { seat, perks, belt, character }, tuning, isNamed }: Owner): VNode {
  return (
    <>
      {isNamed && perks.length + belt.length > 0 && (
        <h3>
          <Icon of={pictures.badge(seat, 'large')} /> {badgeOf(seat)}
        </h3>
      )}
      {perks.length + belt.length > 0 && (
        <ul class="owned">
          {belt.map(({ id }, index) => (
            <li key={index}>
              <Icon of={pictures.loot(id)} />
              <span>
                {lootName(id, tuning)} <small>{lootEffect(id, tuning)}</small>
              </span>
            </li>
          ))}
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
      {character &&
        characterLines(character, tuning)
          .slice(0, 2)
          .map((line) => <p key={line}>{line}</p>)}
    </>
  );
}
