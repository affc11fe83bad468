import { at, keysOf } from '../../../kit/lookup.ts';
import { addToCombo, answerWithTwists, mourn, setOff } from './campaign/answers.ts';
import type { Happening, World } from './world.ts';

/** Answers may set off more answers, so a tick has room for only this many. The rest go unanswered. */
const MOST_ANSWERS = 400;

export function answerAll(world: World): void {
  const { due, tuning } = world;
  for (let index = 0; index < due.length; index++) {
    const happening = at(due, index);
    if (tuning.hasElements && happening.when === 'kill') mourn(world, happening);
    if (tuning.hasElements && happening.when === 'trap-kill') addToCombo(world, happening);
    if (index >= MOST_ANSWERS) continue;
    answerWithPerks(world, happening);
    answerWithTwists(world, happening);
  }
  due.length = 0;
}

function answerWithPerks(world: World, happening: Happening): void {
  for (const id of keysOf(happening.hunter.perks)) {
    const { trigger } = world.tuning.perks[id];
    if (trigger?.when === happening.when) setOff(world, id, trigger, happening);
  }
}
