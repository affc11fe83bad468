import type { VNode } from 'preact';
import { Dialog } from '../../../../ui/dialog.tsx';
import { LOOK_NAMES } from '../../text/names.ts';
import { isMapKey } from '../controls/keyboard.ts';
import { FloorMap, mapInWords } from '../hud/map.tsx';
import type { Match } from '../match.ts';
import { Choice } from './choice.tsx';
import { useMenuKeys } from './use-menu-keys.ts';

export function FullMap({ match }: { readonly match: Match }): VNode {
  const view = match.hud.value;
  useMenuKeys((event) => {
    if (isMapKey(event)) match.resume();
    return isMapKey(event);
  });
  return (
    <Dialog
      title={`Floor ${view.level}: ${LOOK_NAMES[view.look]}`}
      class="wide"
      onClose={() => match.resume()}
    >
      <FloorMap view={view} whole />
      <p>{mapInWords(view)}</p>
      <Choice main onPick={() => match.resume()}>
        Back to the game
      </Choice>
    </Dialog>
  );
}
