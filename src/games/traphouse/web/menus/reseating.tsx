import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { listed } from '../../../../kit/prose.ts';
import { badgeOf } from '../../text/party.ts';
import { device } from '../controls/controls.ts';
import type { Holder } from '../controls/intent.ts';
import type { Match } from '../match.ts';
import { keysName, type Seat, Seats, useJoining } from './seats.tsx';

/** In a pause a seat can change hands: a bot covers for a friend, or a friend takes a bot's place. */
export function Reseating({ match: { crew, hud } }: { readonly match: Match }): VNode {
  const [holders, lost] = [crew.holders.value, crew.lost.value];
  const isShared = crew.people.length > 1;
  // One person alone has every device, and must not be seated twice for using the pause menu.
  const [isOwnPad] = useState(!isShared && holders.includes('keys') && device.peek() === 'gamepad');
  const [isFull, setFull] = useState(false);
  // The A that is asked of a gamepad which comes back must not also press Resume.
  const awaited = useRef(new Set<Holder | undefined>()).current;
  for (const seat of lost) awaited.add(holders[seat]);
  useJoining(
    (pad) => holders.includes(pad) && !awaited.has(pad),
    (pad, button) => {
      if (awaited.delete(pad) && holders.includes(pad)) return button === 'a';
      if (isOwnPad) return false;
      const seat = crew.seatFor(pad);
      if (seat !== undefined) crew.give(seat, pad);
      setFull(seat === undefined);
      return true;
    },
  );
  const changesOf = (holder: Holder, seat: number): Seat['changes'] => {
    const takesKeys = (holder === 'bot' || lost.includes(seat)) && !holders.includes('keys');
    return [
      ...(holder !== 'bot' && isShared
        ? [{ label: 'Let a bot play', make: () => crew.give(seat, 'bot') }]
        : []),
      ...(takesKeys ? [{ label: keysName(), make: () => crew.give(seat, 'keys') }] : []),
    ];
  };
  const seats = holders.map((holder, seat) => ({
    holder,
    character: hud.value.players[seat]?.character,
    isLost: lost.includes(seat),
    changes: changesOf(holder, seat),
  }));
  return (
    <>
      {lost.length > 0 && (
        <p class="lost" role="alert" data-outcome>
          Waiting for {listed(lost.map(badgeOf))}. Plug in the gamepad and press A, or let a bot
          play.
        </p>
      )}
      {isFull && !holders.includes('bot') && (
        <p class="lost" role="alert">
          Every seat is taken, and a party cannot grow in mid-run.
        </p>
      )}
      <Seats seats={seats} />
      {holders.includes('bot') && (
        <small>A friend's gamepad takes a bot's place with one press.</small>
      )}
    </>
  );
}
