import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { clippedName, NAME_CHARACTERS } from '../../../../core/base/limits.ts';
import type { OpenedRun } from '../../../../core/records/begin.ts';
import { inMode } from '../../../../core/sim/modes.ts';
import { dayOf, isFirstTry } from '../../../../core/sim/seed.ts';
import { at } from '../../../../kit/lookup.ts';
import { counted, listed } from '../../../../kit/prose.ts';
import { clockTime, dailyResult, scoreWords, type Terms } from '../../../../kit/results.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { actionOf, initial, type Keymap, keyOf } from '../../../../ui/keymap.ts';
import { preferences } from '../../../../ui/preferences.ts';
import { pressCounts, pressInHand } from '../../../../ui/presses/press.ts';
import { ScoreTable } from '../../../../ui/score-table.tsx';
import { Tidings } from '../../../../ui/tidings.tsx';
import { isComposing } from '../../../../ui/use-keys.ts';
import { useLater } from '../../../../ui/use-later.ts';
import { useShut } from '../../../../ui/use-shut.ts';
import { locks } from '../../campaign-locks.ts';
import { isGentle } from '../../rules/settings.ts';
import type { Traphouse } from '../../rules/types.ts';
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
import { waysOnward } from './onward.ts';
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
  readonly terms: Terms;
  readonly isDuel: boolean;
  readonly onOpen: (opened: OpenedRun<Traphouse>) => void;
  readonly onShare: () => void;
  readonly onExit: () => void;
}

export function Ending({ match, live, terms, isDuel, onOpen, onShare, onExit }: Props): VNode {
  const { mode, killedBy, level, score, kills, tick, campaign, players } = match.hud.value;
  const isParty = players.length > 1;
  const { name } = preferences.value;
  const { run, slot } = live.session;
  const isScored = mode !== 'range' && !run.start.practice;
  const canRetry = killedBy !== null && isGentle(run.start.options);
  const isDrawn = useLater(
    useCallback(() => fetchWings(campaign?.won ? ['works'] : []), [campaign?.won]),
  ).value;
  const unlocked = live.unlocked.value;
  const shut = useShut(live.slot.profile, locks);
  const ways = [
    ...(canRetry ? [{ label: 'Restart the floor', go: () => match.retryFloor() }] : []),
    ...waysOnward(live.slot, isDuel, shut ?? locks.all).map(({ label, open }) => ({
      label,
      go: () => onOpen(open()),
    })),
  ];
  const { label: onward, go: goOn } = at(ways, 0);
  const { goal = 0 } = inMode(terms, mode);
  const hasFallenShort = campaign && level <= goal && killedBy;
  // The locks may have been read before this run's score was in.
  const nextLock = shut?.find((lock) => !('floor' in lock && Number(lock.floor) <= level));
  const offersAssist = !campaign?.assist && !isDuel && !dayOf(run.start.seed);
  const entry = isFirstTry(run.start) && live.scores.value.find((each) => each.run === slot?.id);
  const [daily, , streak] = entry ? dailyResult(terms, entry, live.scores.value) : [];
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
        {mode === 'range' ? 'Range' : `Floor ${level}`}
        {level <= goal && ` of ${goal}`} · {counted(kills, 'kill')} · {clockTime(tick)}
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
      {daily && (
        <p data-outcome>
          <b class="unlocked">This was the daily, and it counted. {streak}.</b>{' '}
          <small>{daily}</small>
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
      {hasFallenShort && (nextLock || offersAssist) && (
        <p>
          {nextLock && `Next to unlock: ${nextLock.name}. ${nextLock.how} `}
          {offersAssist && (
            <small>Too hard? Assist halves the damage, and lets you try a floor again.</small>
          )}
        </p>
      )}
      {isScored && (
        <label class="setting">
          <span>{isParty ? 'Party name' : 'Your name'}</span>
          <input
            type="text"
            value={name}
            maxLength={NAME_CHARACTERS}
            autocomplete="off"
            onInput={(event) => live.rename(clippedName(event.currentTarget.value))}
          />
        </label>
      )}
      <div class="actions">
        <Button main first onPick={goOn}>
          {onward}
        </Button>
        {ways.slice(1).map(({ label, go }) => (
          <Button key={label} onPick={go}>
            {label}
          </Button>
        ))}
        {campaign?.won && <Button onPick={() => match.loop()}>Go round again, harder</Button>}
        <Button onPick={onExit}>Exit game</Button>
        <Button onPick={onShare}>Share, or watch the replay</Button>
      </div>
      {device.value === 'keyboard' && (
        <small>
          <kbd>Enter</kbd> or <kbd>{keyOf(KEYMAP, 'again').name}</kbd> {onward}
        </small>
      )}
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
