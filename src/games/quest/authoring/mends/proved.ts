import { type Proof, proveBy } from '../../rules/solver/prove.ts';
import { Search } from '../../rules/solver/search.ts';
import { readingOf } from '../../rules/world/read.ts';
import { manuscriptOf } from '../editing/manuscript.ts';
import { ideasFor, type Mend } from './ideas.ts';

const MOST_MENDS = 3;
const MOST_CHANGES = 4;
const MOST_TRIES = 60;

interface Attempt extends Mend {
  readonly proof: Proof;
  readonly changes: number;
}

/** Changes after which the world is proved. Where one is not enough, a mend is made of several. */
export function mendsFor(data: object, proof: Proof, budget: number): Mend[] {
  if (proof.verdict === 'proved') return [];
  const mends: Mend[] = [];
  const unfinished: Attempt[] = [{ text: '', story: manuscriptOf(data), proof, changes: 0 }];
  const tried = new Set<string>();
  let left = budget;
  for (const { text, story, proof: fault, changes } of unfinished) {
    if (mends.length > 0 && changes > 1) break;
    for (const idea of ideasFor({ story, world: readingOf(story).world }, fault)) {
      if (left <= 0 || tried.size >= MOST_TRIES || mends.length >= MOST_MENDS) return mends;
      const whole = `${text} ${idea.text}`.trim();
      const name = whole
        .split(/(?<=\.) /)
        .sort()
        .join();
      if (
        tried.has(name) ||
        text.includes(idea.text) ||
        mends.some((mend) => mend.text === idea.text)
      )
        continue;
      const { world, mistakes } = readingOf(idea.story);
      if (mistakes.length > 0) continue;
      tried.add(name);
      const search = new Search(world, left);
      const next = proveBy(search);
      left = search.budget;
      if (next.verdict === 'proved') mends.push({ text: whole, story: idea.story });
      else if (
        changes + 1 < MOST_CHANGES &&
        (next.verdict === 'dead-end' || next.verdict === fault.verdict)
      )
        unfinished.push({ text: whole, story: idea.story, proof: next, changes: changes + 1 });
    }
  }
  return mends;
}
