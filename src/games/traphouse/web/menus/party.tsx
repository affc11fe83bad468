import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { prefer } from '../../../../ui/preferences.ts';
import { BADGES } from '../../content/party.ts';
import type { Mode } from '../../rules/state.ts';
import type { Holder } from '../controls/intent.ts';
import { keysName, type Seat, Seats, useJoining } from './seats.tsx';

interface Props {
  /** It begins with whoever opened it. */
  readonly first: readonly Holder[];
  readonly onBegin: (mode: Mode, holders: readonly Holder[]) => void;
  readonly onClose: () => void;
}

const MODES = [
  ['campaign', 'The campaign'],
  ['run', 'Endless'],
  ['easy', 'Endless on Easy'],
] as const;

/** Where a party is made up, before its run. */
export function Party({ first, onBegin, onClose }: Props): VNode {
  const [holders, setHolders] = useState(first);
  const add = (holder: Holder): void =>
    setHolders((now) => {
      // At a full table a person takes a bot's place.
      const seat = now.length < BADGES.length ? now.length : now.lastIndexOf('bot');
      const isSeated = holder !== 'bot' && now.includes(holder);
      return seat < 0 || isSeated ? now : now.toSpliced(seat, 1, holder);
    });
  useJoining(holders, (pad) => {
    add(pad);
    return true;
  });
  const changesOf = (seat: number): Seat['changes'] => {
    if (seat < holders.length)
      return [{ label: 'Leave', make: () => setHolders(holders.toSpliced(seat, 1)) }];
    if (seat > holders.length) return [];
    const keys = holders.includes('keys') ? [] : [{ label: keysName(), make: () => add('keys') }];
    return [{ label: 'Add a bot', make: () => add('bot') }, ...keys];
  };
  const isReady = holders.length > 1 && holders.some((holder) => holder !== 'bot');
  const begin = (mode: Mode): void => {
    if (!isReady) return;
    prefer({ seats: [...holders] });
    onBegin(mode, holders);
  };
  return (
    <Dialog title="Play together" class="wide" onClose={onClose}>
      <Seats
        seats={BADGES.map((_, seat) => ({ holder: holders[seat], changes: changesOf(seat) }))}
      />
      <p data-outcome>
        {isReady
          ? 'You cannot hurt each other. Whoever falls is a ghost, until a friend revives them.'
          : 'Each gamepad joins with one press. A party needs two, and a bot can be one of them.'}
      </p>
      <div class="actions">
        {MODES.map(([mode, label], index) => (
          <button
            key={mode}
            type="button"
            class={index === 0 && isReady ? 'button main' : 'button'}
            autofocus={index === 0}
            aria-disabled={!isReady}
            onClick={() => begin(mode)}
          >
            {label}
          </button>
        ))}
        <Button onPick={onClose}>Back</Button>
      </div>
    </Dialog>
  );
}
