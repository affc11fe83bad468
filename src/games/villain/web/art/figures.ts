import { Bitmap, CLEAR } from '../../../../ui/pixels/bitmap.ts';
import { apprentice, archmage, frostmage, illusionist, owl } from './figures/academy.ts';
import { champion, crossbowman, jester, knight, pikeman } from './figures/castle.ts';
import { archer, boar, druid, huntress, trapper } from './figures/forest.ts';
import { alchemist, forgelord, golem, miner, sapper } from './figures/mines.ts';
import { Puppet } from './figures/puppet.ts';
import {
  bat,
  drake,
  gargoyle,
  imp,
  mimic,
  skeleton,
  slime,
  spider,
  villain,
  witch,
  wolf,
  wraith,
  zombie,
} from './figures/summons.ts';
import { bishop, cleric, inquisitor, monk, paladin } from './figures/temple.ts';
import { crier, farmer, hound, mayor, watchman } from './figures/town.ts';

const FRIENDS = {
  villain,
  skeleton,
  imp,
  wolf,
  slime,
  bat,
  zombie,
  spider,
  wraith,
  gargoyle,
  witch,
  mimic,
  drake,
};
const HEROES = {
  farmer,
  watchman,
  hound,
  crier,
  archer,
  druid,
  boar,
  trapper,
  knight,
  pikeman,
  crossbowman,
  jester,
  cleric,
  paladin,
  inquisitor,
  monk,
  miner,
  sapper,
  golem,
  alchemist,
  apprentice,
  frostmage,
  illusionist,
  owl,
};
const BOSSES = { mayor, huntress, champion, bishop, forgelord, archmage };
const DRAWINGS = { ...FRIENDS, ...HEROES, ...BOSSES };

export type FigureId = keyof typeof DRAWINGS;

export const FIGURE_IDS = Object.keys(DRAWINGS) as FigureId[];

/** At most 40 × 44, or 56 × 60 for a boss. Friends face right and heroes left. */
export function figurePicture(id: FigureId): Bitmap {
  const blank = id in BOSSES ? new Puppet(54, 58) : new Puppet(38, 42);
  const picture = finished(DRAWINGS[id](blank));
  return id in FRIENDS ? picture : picture.mirrored();
}

/** Outlined, and trimmed so that whatever the screen puts overhead sits close to the head. */
export function finished(picture: Bitmap): Bitmap {
  let [left, right, top] = [picture.width, 0, picture.height];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (picture.at(x, y) === CLEAR) continue;
      [left, right, top] = [Math.min(left, x), Math.max(right, x), Math.min(top, y)];
    }
  }
  return new Bitmap(right - left + 1, picture.height - top)
    .stamp(picture, -left, -top)
    .outlined('k');
}
