import type { VNode } from 'preact';
import { Dialog } from '../../../ui/dialog.tsx';
import { KeyedHelp } from '../../../ui/keyed.tsx';
import { keyNames } from '../../../ui/keymap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { HelpProps } from '../../../ui/turns/parts.ts';
import type { Labyrinth } from '../rules/types.ts';
import { rulesInBrief, scoreRule } from '../text/help.ts';
import { arrowPicture, breezePicture, stenchPicture } from './art/features.ts';
import { otyughPicture, shadowPicture } from './art/figures.ts';
import { PALETTE } from './art/palette.ts';
import { KEYMAP } from './keymap.ts';

/** One for each of the rules, in their order. */
const pictures = remembered(() => [
  otyughPicture('unhurt', 0),
  stenchPicture('strong', 0),
  breezePicture(0),
  arrowPicture(),
  shadowPicture(0),
]);

export function Help({ view, onClose }: HelpProps<Labyrinth>): VNode | null {
  if (!view) return null;
  const rules = rulesInBrief(view);
  const named = keyNames(KEYMAP);
  return (
    <Dialog closer="Back to the game" title="How to play" class="labyrinth-help" onClose={onClose}>
      {pictures().map((bitmap, index) => (
        <p key={rules[index]}>
          <Picture bitmap={bitmap} palette={PALETTE} />
          {rules[index]}
        </p>
      ))}
      <div>{scoreRule(view)}</div>
      <div>
        Move with the arrow keys or {named('north', 'west', 'south', 'east')}, or click in your row
        or column. Click a known cell to walk there, and your own to pick up ({named('pick')}).
        Shoot with {named('shoot')}, a direction, and 1 to {view.farthestShot}. Drag to pan, and
        scroll or pinch to zoom. Faded haze was smelt before your last kill. On a gamepad the stick
        walks, X picks up and Y shoots.
      </div>
      <KeyedHelp />
    </Dialog>
  );
}
