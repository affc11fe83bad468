import type { Feat, Review } from '../../../core/sim/review.ts';
import type { Quest } from '../rules/types.ts';
import { WORLD_IDS } from '../shelf.ts';
import { censusOf } from './census.ts';
import { collectedWorld } from './collected.ts';
import { FEATS, type StoryFeat } from './feats.ts';
import { marks } from './marks.ts';
import { fingerprintOf } from './stories.ts';

function featOf({ story, task, when = () => true, ...feat }: StoryFeat): Feat<Quest> {
  return {
    ...feat,
    text: `In ${story.name}, ${task}.`,
    tryIn: { world: story.id },
    when: (now) => story.fingerprints.includes(fingerprintOf(now.options.world)) && when(now),
  };
}

export async function loadReview(): Promise<Review<Quest>> {
  return {
    // A world whose folder has been deleted takes its feats with it.
    feats: FEATS.filter(({ story }) => WORLD_IDS.includes(story.id)).map(featOf),
    census: censusOf(await collectedWorld()),
    shelves: [
      { kind: 'person', heading: 'Friends and foes' },
      { kind: 'item', heading: 'Things to find' },
    ],
    marks,
  };
}
