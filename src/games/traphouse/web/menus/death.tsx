import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NAME_CHARACTERS } from '../../../../core/base/limits.ts';
import type { SaveSlot } from '../../../../core/storage/save-slot.ts';
import { counted } from '../../../../kit/prose.ts';
import { clockTime, scoreWords } from '../../../../kit/results.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { preferences } from '../../../../ui/preferences.ts';
import { ScoreTable } from '../../../../ui/score-table.tsx';
import type { Traphouse } from '../../rules/types.ts';
import { killerName } from '../../text/names.ts';
import { device } from '../controls/controls.ts';
import type { Match } from '../match.ts';
import { useMenuKeys } from './use-menu-keys.ts';
import { useScore } from './use-score.ts';

const TABLES = { run: 'High scores', easy: 'High scores on Easy' } as const;

interface Props {
  readonly match: Match;
  readonly slot: SaveSlot<Traphouse>;
  readonly onAgain: () => void;
  readonly onShare: () => void;
  readonly onExit: () => void;
}

export function Death({ match, slot, onAgain, onShare, onExit }: Props): VNode {
  const { mode, killedBy, level, score, kills, tick } = match.hud.value;
  const { name } = preferences.value;
  const [table, rename] = useScore(slot);
  const isScored = mode !== 'range' && !slot.run.start.practice;
  // The field takes the focus only while there is no name, and a keyboard to give one.
  const [asksName] = useState(name === '' && isScored && device.value === 'keyboard');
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
        <b>{scoreWords({ score, speed: slot.run.speed })}</b> Floor {level} ·{' '}
        {counted(kills, 'kill')} · {clockTime(tick)}
      </p>
      {slot.run.start.practice && <p>This try was practice, so it sets no score.</p>}
      {isScored && (
        <label class="setting">
          <span>Your name</span>
          <input
            type="text"
            value={name}
            maxLength={NAME_CHARACTERS}
            autocomplete="off"
            autofocus={asksName}
            onInput={(event) =>
              rename([...event.currentTarget.value].slice(0, NAME_CHARACTERS).join(''))
            }
          />
        </label>
      )}
      <div class="actions">
        <Button main first={!asksName} onPick={goOn}>
          {mode === 'easy' ? 'Restart the floor' : 'Play again'}
        </Button>
        {mode === 'easy' && <Button onPick={onAgain}>New game</Button>}
        <Button onPick={onExit}>Exit game</Button>
      </div>
      {isScored && (
        <ScoreTable
          caption={TABLES[mode]}
          scores={table}
          depthLabel="Floor"
          rows={5}
          run={slot.id}
        />
      )}
      <Button onPick={onShare}>Share, or watch the replay</Button>
    </Dialog>
  );
}
