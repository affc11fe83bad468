import { type Judgement, judgementOf } from '../../authoring/judge.ts';
import type { Mend } from '../../authoring/mends/ideas.ts';
import { mendsFor } from '../../authoring/mends/proved.ts';
import { warningsAbout } from '../../authoring/warnings.ts';
import { PROOF_BUDGET, prove } from '../../rules/solver/prove.ts';
import type { Mistake } from '../../rules/world/fields.ts';
import { readingOf } from '../../rules/world/read.ts';

export interface News extends Judgement {
  readonly warnings: readonly Mistake[];
  /** Absent from the first news, so that the verdict never waits for them. */
  readonly mends?: readonly Mend[];
}

addEventListener('message', ({ data }: MessageEvent<object>) => {
  const { world } = readingOf(data);
  const proof = prove(world);
  const news: News = { ...judgementOf(world, proof), warnings: warningsAbout(world) };
  if (news.cause) postMessage(news);
  postMessage({ ...news, mends: mendsFor(data, proof, PROOF_BUDGET) } satisfies News);
});
