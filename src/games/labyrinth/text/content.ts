import type { Content, Listing } from '../../../core/text/content.ts';
import { capitalised, counted } from '../../../kit/prose.ts';
import type { Blow, Grade, Tuning } from '../content/tuning.ts';
import { bestAnswer } from '../rules/duel.ts';
import type { Labyrinth } from '../rules/types.ts';
import { meritOf, signalsMet } from './blows.ts';
import { ARROW_RULE, BREEZE_RULE, killRule, STENCH_RULE } from './help.ts';
import { between, percent, SIGNAL_LINES } from './phrases.ts';

const GRADES: readonly Grade[] = ['best', 'fair', 'poor'];

function entry(kind: string, id: string, ...sentences: string[]): Listing {
  return { kind, id, name: capitalised(id), text: sentences.join(' ') };
}

function otyugh({ otyughHits, woundedKillChance, points }: Tuning): Listing {
  const wounded = `A wounded one still eats you ${percent(woundedKillChance)} of the time.`;
  return entry(
    'monster',
    'otyugh',
    `It eats whoever walks in, and one guards the exit. ${killRule(otyughHits)}`,
    ...(otyughHits > 1 ? [wounded] : []),
    `A kill scores ${points.otyugh}.`,
    STENCH_RULE,
  );
}

function wanderers(tuning: Tuning): Listing[] {
  const { wanderChance, shadowSight, duel, points } = tuning;
  const moves = `It moves on ${percent(wanderChance)} of your moves`;
  return [
    entry('monster', 'thief', `${moves}, and takes all your gems when you meet.`),
    entry(
      'monster',
      'shadow',
      `${moves}, and hunts you within ${counted(shadowSight, 'step')}.`,
      `It fights with ${duel.shadowHp} HP against your ${duel.hp}.`,
      `Beating it scores ${points.shadow}. Auto ${meritOf('auto', tuning)}.`,
    ),
  ];
}

function blow(id: Blow, tuning: Tuning): Listing {
  const outcomes = GRADES.flatMap((grade) => {
    const signals = signalsMet(id, grade, tuning);
    const { dealt, taken } = tuning.duel.damage[grade];
    return signals
      ? `Against ${signals}, you deal ${between(dealt)} and take ${between(taken)}.`
      : [];
  });
  return entry('blow', id, ...outcomes);
}

function fighting(tuning: Tuning): Listing[] {
  const { signals, blows } = tuning.pools;
  return [
    ...signals.map((id) =>
      entry('signal', id, SIGNAL_LINES[id], `The best answer is ${bestAnswer(id, tuning)}.`),
    ),
    ...blows.map((id) => blow(id, tuning)),
  ];
}

function fixtures(tuning: Tuning): Listing[] {
  const { cavesToAPit, startingArrows, arrowsInAPile, farthestShot, gemsInAHoard, points } = tuning;
  return [
    entry(
      'trap',
      'pit',
      `It takes all your gems and arrows. ${BREEZE_RULE}`,
      `Unless you choose, there is one for each ${counted(cavesToAPit, 'cave')}.`,
    ),
    entry(
      'weapon',
      'arrow',
      `You start with ${startingArrows}, and a pile holds ${between(arrowsInAPile)}.`,
      `It flies up to ${counted(farthestShot, 'cave')}.`,
      ARROW_RULE,
    ),
    ...tuning.pools.gems.map((id) =>
      entry(
        'gem',
        id,
        `It scores ${points[id]}, and lies in hoards of ${between(gemsInAHoard)} gems.`,
      ),
    ),
  ];
}

export const content: Content<Labyrinth> = {
  list(tuning, { mode }): Listing[] {
    // Fair mode's options allow no thieves or Shadows, and so no fights.
    const roaming = mode === 'fair' ? [] : [...wanderers(tuning), ...fighting(tuning)];
    return [otyugh(tuning), ...roaming, ...fixtures(tuning)];
  },
};
