import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { clippedName, NAME_CHARACTERS } from '../../../../core/base/limits.ts';
import { at } from '../../../../kit/lookup.ts';
import { counted, listed } from '../../../../kit/prose.ts';
import { clockTime, scoreWords } from '../../../../kit/results.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { actionOf, initial, type Keymap } from '../../../../ui/keymap.ts';
import { preferences } from '../../../../ui/preferences.ts';
import { pressCounts, pressInHand } from '../../../../ui/presses/press.ts';
import { ScoreTable } from '../../../../ui/score-table.tsx';
import { Tidings } from '../../../../ui/tidings.tsx';
import { isComposing } from '../../../../ui/use-keys.ts';
import { useLater } from '../../../../ui/use-later.ts';
import { isGentle } from '../../rules/settings.ts';
import { STORY } from '../../text/campaign/describe.ts';
import { killerName } from '../../text/names.ts';
import { badgeOf, tallyWords } from '../../text/party.ts';
import { device } from '../controls/controls.ts';
import { Icon } from '../hud/icon.tsx';
import type { LiveRun } from '../live-run.ts';
import { figureOf } from '../looks.ts';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import { fetchWings } from '../wings/wings.ts';
import { Practice } from './practice.tsx';
import { useMenuKeys } from './use-menu-keys.ts';

const TABLES = {
  run: 'High scores',
  easy: 'High scores on Easy',
  campaign: 'High scores for this hunter and tier',
} as const;

const KEYMAP = {
  game: 'traphouse-ending',
  actions: { again: initial('Play again', 'R') },
  fixed: '',
} satisfies Keymap;

interface Props {
  readonly match: Match;
  readonly live: LiveRun;
  readonly onAgain: () => void;
  readonly onShare: () => void;
  readonly onExit: () => void;
}

export function Ending({ match, live, onAgain, onShare, onExit }: Props): VNode {
  const { mode, killedBy, level, score, kills, tick, campaign, players } = match.hud.value;
  const isParty = players.length > 1;
  const { name } = preferences.value;
  const { run, slot } = live.session;
  const isScored = mode !== 'range' && !run.start.practice;
  // The field takes the focus only while there is no name, and a keyboard to give one.
  const [asksName] = useState(name === '' && isScored && !isParty && device.value === 'keyboard');
  const canRetry = killedBy !== null && isGentle(run.start.options);
  const isDrawn = useLater(
    useCallback(() => fetchWings(campaign?.won ? ['works'] : []), [campaign?.won]),
  ).value;
  const unlocked = live.unlocked.value;
  const goOn = canRetry ? () => match.retryFloor() : onAgain;
  const onward = canRetry ? 'Restart the floor' : 'Play again';
  useMenuKeys((event) => {
    // The fight's last presses are no part of a name.
    if (pressInHand()?.isLeftOver && event.key !== 'Tab') return true;
    const isTyping = event.target instanceof HTMLInputElement;
    const goesOn = isTyping
      ? event.key === 'Enter' && !isComposing(event)
      : actionOf(KEYMAP, event) === 'again';
    if (goesOn && pressCounts(onward)) goOn();
    return goesOn;
  });

  return (
    <Dialog
      title={
        killedBy
          ? `${isParty ? 'The party fell to' : 'Killed by'} ${killerName(killedBy)}`
          : STORY.title
      }
      class={killedBy ? 'death' : 'death won'}
    >
      <p class="tally" data-outcome>
        <b>{scoreWords({ score, speed: run.speed })}</b>{' '}
        {mode === 'range' ? 'Range' : `Floor ${level}`} · {counted(kills, 'kill')} ·{' '}
        {clockTime(tick)}
      </p>
      {isParty && (
        <ul class="roll">
          {players.map(({ seat, tally }) => (
            <li key={seat}>
              <Icon of={pictures.badge(seat, 'large')} />
              <span>
                {badgeOf(seat)} <small>{tally && tallyWords(tally)}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      {unlocked.length > 0 && (
        <p class="unlocked" data-outcome>
          Unlocked: {listed(unlocked)}.
        </p>
      )}
      {campaign?.won && (
        <p class="story">
          {isDrawn && <Icon of={pictures.monster('architect').remains} />}
          {players.map((player) => (
            <Icon key={player.seat} of={at(figureOf(player).idle, 0)} />
          ))}
          <span>{STORY.ending}</span>
        </p>
      )}
      {run.start.practice && <Practice />}
      {isScored && (
        <label class="setting">
          <span>{isParty ? 'Party name' : 'Your name'}</span>
          <input
            type="text"
            value={name}
            maxLength={NAME_CHARACTERS}
            autocomplete="off"
            autofocus={asksName}
            onInput={(event) => live.rename(clippedName(event.currentTarget.value))}
          />
        </label>
      )}
      <div class="actions">
        <Button main first={!asksName} onPick={goOn}>
          {onward}
        </Button>
        {canRetry && <Button onPick={onAgain}>New game</Button>}
        {campaign?.won && <Button onPick={() => match.loop()}>Go round again, harder</Button>}
        <Button onPick={onExit}>Exit game</Button>
        <Button onPick={onShare}>Share, or watch the replay</Button>
      </div>
      <div aria-live="polite">
        <Tidings of={live.feats.value} />
      </div>
      {isScored && (
        <ScoreTable
          caption={isParty ? `High scores for a party of ${players.length}` : TABLES[mode]}
          scores={live.table.value}
          depthLabel="Floor"
          rows={5}
          run={slot?.id}
        />
      )}
    </Dialog>
  );
}
