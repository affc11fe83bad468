import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from '../../../../ui/dialog.tsx';
import { usherPads } from '../../../../ui/gamepad-menus.ts';
import { DECIDING_MS, pressCounts } from '../../../../ui/presses/press.ts';
import { digitOf } from '../../../../ui/use-keys.ts';
import type { PlayerView } from '../../rules/view-types.ts';
import { badgeOf, whose } from '../../text/party.ts';
import { Icon } from '../hud/icon.tsx';
import type { Match } from '../match.ts';
import { pictures } from '../pictures.ts';
import { useMenuKeys } from './use-menu-keys.ts';

/** A party chooses in turn. */
export function Perks({ match }: { readonly match: Match }): VNode | null {
  const player = match.hud.value.players.find(({ perksOffered }) => perksOffered.length > 0);
  const refusedAt = useRef(new Map<number, number>()).current;
  if (!player) return null;
  return <Choice key={player.seat} match={match} player={player} refusedAt={refusedAt} />;
}

interface Props {
  readonly match: Match;
  readonly player: PlayerView;
  /** When each gamepad last pressed A out of turn. */
  readonly refusedAt: Map<number, number>;
}

function Choice({ match, player, refusedAt }: Props): VNode {
  const { level, players } = match.hud.value;
  const { seat, perksOffered: perks } = player;
  // Nobody's device takes a friend's perk, but a click can, and a key if his gamepad is lost.
  const { crew } = match;
  const isAnyones = crew.people.length === 1;
  const isLost = crew.lost.value.includes(seat);
  const holder = crew.holders.value[seat];
  useLayoutEffect(
    () =>
      usherPads((pad, button) => {
        if (isLost && button && !crew.holders.value.includes(pad)) crew.give(seat, pad);
        const now = performance.now();
        // One who presses while he waits is still pressing when his own perks come up.
        const runsOn = button === 'a' && now - (refusedAt.get(pad) ?? -DECIDING_MS) < DECIDING_MS;
        const isRefused = !isAnyones && (pad !== holder || runsOn);
        if (isRefused && button === 'a') refusedAt.set(pad, now);
        return isRefused;
      }),
    [isAnyones, isLost, holder, crew, seat, refusedAt],
  );
  const [shownAt] = useState(() => performance.now());
  // Space dodges and the digits drink, so either may be on its way down as the perks come up.
  const take = (number: number): void => {
    if (performance.now() - shownAt >= DECIDING_MS) match.takePerk(seat, number);
  };
  useMenuKeys((event) => {
    const number = Number(digitOf(event));
    if (!isAnyones && !isLost && holder !== 'keys')
      return event.key === ' ' || event.key === 'Enter' || number > 0;
    if (perks[number - 1] && pressCounts(`perk ${number}`)) take(number);
    return perks[number - 1] !== undefined;
  });
  return (
    <Dialog
      title={`${whose(seat, players.length)}Take one perk down to floor ${level + 1}`}
      class="wide"
    >
      {players.length > 1 && (
        <ul class="roll turns">
          {players.map((each) => (
            <li key={each.seat} aria-current={each === player}>
              <Icon of={pictures.badge(each.seat, 'large')} /> {badgeOf(each.seat)}{' '}
              {each === player ? 'chooses' : each.perksOffered.length > 0 ? 'waits' : 'is ready'}
            </li>
          ))}
        </ul>
      )}
      {isLost && (
        <p class="lost" role="alert">
          The gamepad is lost. Plug one in and press A, or click a perk.
        </p>
      )}
      <div class="perks" data-controls data-outcome>
        {perks.map(({ id, name, effect }, index) => {
          const owned = player.perks.find((perk) => perk.id === id)?.count;
          return (
            <button type="button" key={id} onClick={() => take(index + 1)}>
              <Icon of={pictures.perk(id)} />
              <span>
                <b>
                  <kbd>{index + 1}</kbd> {name}
                </b>
                {effect}
                {owned && <small>You have {owned} already</small>}
              </span>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
