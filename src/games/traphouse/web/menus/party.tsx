import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { prefer } from '../../../../ui/preferences.ts';
import { BADGES } from '../../content/party.ts';
import type { Mode } from '../../rules/settings.ts';
import { MODES } from '../../text/party.ts';
import type { Holder } from '../controls/intent.ts';
import { keysName, type Seat, Seats, useJoining } from './seats.tsx';

interface Props {
  /** It begins with whoever opened it. */
  readonly first: readonly Holder[];
  readonly onBegin: (mode: Mode, holders: readonly Holder[]) => void;
  readonly onClose: () => void;
}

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
  const leave = (seat: number): void => setHolders(holders.toSpliced(seat, 1));
  useJoining(
    (pad) => holders.includes(pad),
    (pad) => {
      add(pad);
      return true;
    },
    (pad) => {
      // The first seat's B goes back, and a friend's only gives up his own place.
      const seat = holders.indexOf(pad);
      if (seat > 0) leave(seat);
      return seat > 0;
    },
  );
  const changesOf = (seat: number): Seat['changes'] => {
    if (seat < holders.length) return [{ label: 'Leave', make: () => leave(seat) }];
    if (seat > holders.length) return [];
    const keys = holders.includes('keys') ? [] : [{ label: keysName(), make: () => add('keys') }];
    return [{ label: 'Add a bot', make: () => add('bot') }, ...keys];
  };
  const hasPerson = holders.some((holder) => holder !== 'bot');
  const isReady = hasPerson && holders.length > 1;
  const begin = (mode: Mode): void => {
    const seated = holders.length === 1 && hasPerson ? [...holders, 'bot' as const] : holders;
    if (hasPerson) {
      prefer({ seats: [...seated] });
      onBegin(mode, seated);
    } else add('keys');
  };
  return (
    <Dialog title="Play together" class="wide" onClose={onClose}>
      <Seats
        seats={BADGES.map((_, seat) => ({ holder: holders[seat], changes: changesOf(seat) }))}
      />
      <p data-outcome>
        {isReady
          ? 'You cannot hurt each other. Whoever falls is a ghost, until a friend revives them.'
          : 'Each friend needs a gamepad, and joins by pressing a button on it. Alone, you get a bot.'}
      </p>
      <div class="actions">
        {MODES.map(([mode, label], index) => (
          <Button key={mode} main={index === 0} first={index === 0} onPick={() => begin(mode)}>
            {label}
          </Button>
        ))}
        <Button onPick={onClose}>Back</Button>
      </div>
    </Dialog>
  );
}
