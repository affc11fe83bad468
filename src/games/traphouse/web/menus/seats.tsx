import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { at } from '../../../../kit/lookup.ts';
import type { PadButton } from '../../../../ui/gamepad.ts';
import { usherPads } from '../../../../ui/gamepad-menus.ts';
import type { CharacterId } from '../../content/campaign/hunters.ts';
import { badgeOf } from '../../text/party.ts';
import { keysDevice } from '../controls/controls.ts';
import type { Holder } from '../controls/intent.ts';
import { Icon } from '../hud/icon.tsx';
import { colourOf, figureOf } from '../looks.ts';
import { pictures } from '../pictures.ts';
import './seats.css';

export interface Seat {
  /** Undefined while it is empty. */
  readonly holder: Holder | undefined;
  readonly character?: CharacterId | null;
  readonly isLost?: boolean;
  /** What can be done with it. */
  readonly changes: readonly { readonly label: string; make(): void }[];
}

export function keysName(): string {
  return keysDevice.value === 'touch' ? 'Touch' : 'Keyboard';
}

function holderName({ holder, isLost }: Seat): string {
  if (isLost) return 'Gamepad lost';
  if (holder === undefined) return 'Needs a gamepad';
  return holder === 'bot' ? 'Bot' : holder === 'keys' ? keysName() : `Gamepad ${holder + 1}`;
}

/** A friend who has just joined is often still pressing. */
const SETTLING_MS = 1200;

/**
 * `join` is given a gamepad that has no seat, and `leave` one that has and presses B. Each gives
 * true if the press was for that.
 */
export function useJoining(
  isSeated: (pad: number) => boolean,
  join: (pad: number, button: PadButton) => boolean,
  leave?: (pad: number) => boolean,
): void {
  const joinedAt = useRef(new Map<number, number>()).current;
  useLayoutEffect(
    () =>
      usherPads((pad, button) => {
        const now = performance.now();
        if (!isSeated(pad)) {
          if (button) joinedAt.set(pad, now);
          return button !== undefined && join(pad, button);
        }
        const isSettling = now - (joinedAt.get(pad) ?? -SETTLING_MS) < SETTLING_MS;
        return (button === 'a' && isSettling) || (button === 'b' && leave?.(pad) === true);
      }),
    [isSeated, join, leave, joinedAt],
  );
}

/** Who plays each hunter of a party. */
export function Seats({ seats }: { readonly seats: readonly Seat[] }): VNode {
  return (
    <ul class="seats" aria-label="The party">
      {seats.map((each, seat) => (
        <li
          key={seat}
          class={each.holder === undefined || each.isLost ? 'empty' : ''}
          style={{ '--seat': colourOf(seat) }}
        >
          <Icon of={at(figureOf({ seat, character: each.character ?? null }).idle, 0)} />
          <b>
            <Icon of={pictures.badge(seat, 'large')} /> {badgeOf(seat)}
          </b>
          <span aria-live="polite">{holderName(each)}</span>
          {each.changes.map(({ label, make }, index) => (
            <button
              key={index}
              type="button"
              class="button"
              aria-label={`${label}: ${badgeOf(seat)}`}
              onClick={make}
            >
              {label}
            </button>
          ))}
        </li>
      ))}
    </ul>
  );
}
