import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { actionOf } from '../../../../ui/keymap.ts';
import { centreOf } from '../../rules/geometry.ts';
import type { View } from '../../rules/view-types.ts';
import { percent } from '../../text/figures.ts';
import { bearing, mapInWords } from '../../text/map.ts';
import { LOOK_NAMES, ROOM_NAMES } from '../../text/names.ts';
import { FloorMap, wholeFloor } from '../hud/map.tsx';
import { KEYMAP } from '../keymap.ts';
import type { Match } from '../match.ts';
import { useMenuKeys } from './use-menu-keys.ts';

function Chart({
  view,
  onGo,
}: {
  readonly view: View;
  readonly onGo: (room: number) => void;
}): VNode {
  if (!view.campaign) return <FloorMap view={view} whole />;
  const { reachable } = view.campaign;
  const { col, row, cols, rows } = wholeFloor(view);
  return (
    <div class="chart" style={{ '--shape': cols / rows }}>
      <FloorMap view={view} whole />
      {view.rooms
        .filter(({ id }) => reachable.includes(id))
        .map((room) => (
          <button
            type="button"
            key={room.id}
            aria-label={`Go to ${ROOM_NAMES[room.kind]} ${bearing(view.player, centreOf(room))}`}
            style={{
              left: percent((room.col - col) / cols),
              top: percent((room.row - row) / rows),
              width: percent(room.cols / cols),
              height: percent(room.rows / rows),
            }}
            onClick={() => onGo(room.id)}
          />
        ))}
    </div>
  );
}

export function FullMap({ match }: { readonly match: Match }): VNode {
  const view = match.hud.value;
  useMenuKeys((event) => {
    const isMapKey = actionOf(KEYMAP, event) === 'map';
    if (isMapKey) match.resume();
    return isMapKey;
  });
  return (
    <Dialog
      title={`Floor ${view.level}: ${LOOK_NAMES[view.look]}`}
      class="wide"
      closer="Back to the game"
      onClose={() => match.resume()}
    >
      <Chart view={view} onGo={(room) => match.goTo(room)} />
      <p data-outcome>{mapInWords(view)}</p>
      <p>
        <small>
          A gold room is new, a red bar is a locked door, and a green dot is loot.
          {view.campaign && ' Between fights, press a room that you have been in to go there.'}
        </small>
      </p>
    </Dialog>
  );
}
