import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Mode, titleOf } from '../../catalog.ts';
import { at } from '../../kit/lookup.ts';
import { counted } from '../../kit/prose.ts';
import { addressOf, readdress } from '../../ui/address.ts';
import type { Request } from '../../ui/screen.ts';
import { backlog } from '../use-logbook.ts';
import type { RoomId } from './rooms.ts';

/** One of some modes, and the control that chooses it. The address keeps the choice, for Back and a reload. */
export function useModePicker(
  room: RoomId,
  modes: readonly Mode[],
  { asked }: Request,
): [Mode, VNode] {
  const [chosen, choose] = useState(() => {
    const ofGame = modes.filter(({ manifest }) => manifest.id === asked.game);
    return ofGame.find(({ mode }) => mode === asked.mode) ?? ofGame[0] ?? at(modes, 0);
  });
  const pick = (each: Mode): void => {
    choose(each);
    readdress(addressOf(room, { game: each.manifest.id, ...(each.mode && { mode: each.mode }) }));
  };
  return [
    chosen,
    <label class="field" key="game">
      <span>Game</span>
      <select
        value={modes.indexOf(chosen)}
        onChange={({ currentTarget }) => pick(at(modes, currentTarget.selectedIndex))}
      >
        {modes.map((each, index) => (
          <option key={titleOf(each)} value={index}>
            {titleOf(each)}
          </option>
        ))}
      </select>
    </label>,
  ];
}

/** Says why a page may be about to grow. */
export function Backlog(): VNode | null {
  return backlog.value > 0 ? (
    <p class="small-print backlog">Looking through {counted(backlog.value, 'earlier game')}…</p>
  ) : null;
}

export function Unloaded(): VNode {
  return <p class="lead">This could not be loaded. Check your connection, and reload.</p>;
}
