import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { actionOf } from '../../../../ui/keymap.ts';
import { LOOK_NAMES } from '../../text/names.ts';
import { FloorMap, mapInWords } from '../hud/map.tsx';
import { KEYMAP } from '../keymap.ts';
import type { Match } from '../match.ts';
import { useMenuKeys } from './use-menu-keys.ts';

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
      <FloorMap view={view} whole />
      <p data-outcome>{mapInWords(view)}</p>
      <p>
        <small>A gold room is new, a red bar is a locked door, and a green dot is loot.</small>
      </p>
    </Dialog>
  );
}
