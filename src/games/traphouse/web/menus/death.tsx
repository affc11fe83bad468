import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Keeper, Place } from '../../../../core/keeper.ts';
import { NAME_CHARACTERS } from '../../../../core/limits.ts';
import { counted } from '../../../../kit/prose.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { downloadReplay } from '../../../../ui/download.ts';
import { prefer, preferences } from '../../../../ui/preferences.ts';
import { ScoreTable } from '../../../../ui/score-table.tsx';
import type { Traphouse } from '../../rules/types.ts';
import { killerName, timePlayed } from '../../text/names.ts';
import { device } from '../controls/controls.ts';
import type { Match } from '../match.ts';
import { Choice } from './choice.tsx';
import { TABLES } from './scores.tsx';
import { useMenuKeys } from './use-menu-keys.ts';
import { useScore } from './use-score.ts';

interface Props {
  readonly match: Match;
  readonly place: Place;
  readonly keeper: Keeper<Traphouse>;
  readonly onAgain: () => void;
  readonly onWatch: () => void;
  readonly onExit: () => void;
}

export function Death({ match, place, keeper, onAgain, onWatch, onExit }: Props): VNode {
  const { mode, killedBy, level, score, kills, tick } = match.hud.value;
  const { name } = preferences.value;
  const table = useScore(place, keeper, name);
  // The field takes the focus only while there is no name, and a keyboard to give one.
  const [asksName] = useState(name === '' && mode !== 'range' && device.value === 'keyboard');
  const goOn = mode === 'easy' ? () => match.retryFloor() : onAgain;
  useMenuKeys(({ key, target, isComposing }) => {
    const isTyping = target instanceof HTMLInputElement;
    const goesOn = isTyping ? key === 'Enter' && !isComposing : key.toLowerCase() === 'r';
    if (goesOn) goOn();
    return goesOn;
  });

  return (
    <Dialog title={`Killed by ${killedBy ? killerName(killedBy) : ''}`} class="death">
      <p class="tally">
        <b>{score} points</b> Floor {level} · {counted(kills, 'kill')} · {timePlayed(tick)}
      </p>
      {mode !== 'range' && (
        <label class="setting">
          <span>Your name</span>
          <input
            type="text"
            value={name}
            maxLength={NAME_CHARACTERS}
            autocomplete="off"
            autofocus={asksName}
            onInput={(event) =>
              prefer({ name: [...event.currentTarget.value].slice(0, NAME_CHARACTERS).join('') })
            }
          />
        </label>
      )}
      <div class="actions">
        <Choice main first={!asksName} onPick={goOn}>
          {mode === 'easy' ? 'Restart the floor' : 'Play again'}
        </Choice>
        {mode === 'easy' && <Choice onPick={onAgain}>New game</Choice>}
        <Choice onPick={onExit}>Exit game</Choice>
      </div>
      {mode !== 'range' && (
        <ScoreTable
          caption={TABLES[mode]}
          scores={table}
          depthLabel="Floor"
          rows={5}
          run={keeper.id}
        />
      )}
      <div class="actions">
        <Choice onPick={onWatch}>Watch replay</Choice>
        <Choice onPick={() => downloadReplay(keeper.run)}>Save replay</Choice>
      </div>
    </Dialog>
  );
}
