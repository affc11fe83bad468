import type { Bitmap } from '../../../../../ui/pixels/bitmap.ts';
import { hound, mockbird, moth, quillback, toad } from './foes/beasts.ts';
import { chorister, duchess, porter, squabbler, troll } from './foes/household.ts';
import { clatterjack, crab, puffball, tock, whelk } from './foes/oddities.ts';
import type { DeepPose } from './pose.ts';

/** Every pose of a foe has the same size, so that they can replace each other in place. */
export const FOE_PICTURES = {
  clatterjack,
  toad,
  whelk,
  squabbler,
  moth,
  hound,
  porter,
  mockbird,
  crab,
  puffball,
  chorister,
  duchess,
  quillback,
  tock,
  troll,
} satisfies Record<string, (pose: DeepPose) => Bitmap>;
