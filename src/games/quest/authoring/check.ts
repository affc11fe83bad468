import { prove } from '../rules/solver/prove.ts';
import { inspect } from './inspect.ts';
import { type Judgement, judgementOf } from './judge.ts';
import { mendsFor } from './mends/proved.ts';
import { confirmed } from './play-through.ts';
import type { Finding } from './source.ts';
import { warningsAbout } from './warnings.ts';

/** Under a second's work, since the verdict waits for it. The studio spends more. */
const MENDING_BUDGET = 3_000_000;

export interface Report extends Pick<Judgement, 'walkthrough'> {
  readonly verdict: Judgement['verdict'] | 'invalid';
  readonly problems: readonly Finding[];
  readonly warnings: readonly Finding[];
  /** Each is a change after which the world is proved. */
  readonly mends: readonly string[];
}

export function invalid(problems: readonly Finding[]): Report {
  return { verdict: 'invalid', walkthrough: [], problems, warnings: [], mends: [] };
}

export function checkText(text: string): Report {
  const { source, world, findings } = inspect(text);
  const { data, locate } = source;
  if (findings.length > 0 || !data || !world) return invalid(findings);
  const proof = prove(world);
  const { verdict, walkthrough, cause } = confirmed(data, judgementOf(world, proof));
  const mends = mendsFor(data, proof, MENDING_BUDGET).map((mend) => mend.text);
  const fix = mends[0] ? ` This is proved to mend it: ${mends[0]}` : '';
  const problems = cause ? [locate({ ...cause, message: cause.message + fix })] : [];
  return { verdict, walkthrough, problems, warnings: warningsAbout(world).map(locate), mends };
}

/** For a world that ships, which has been read already and has no lines to point to. */
export function checkData(data: object): Report {
  return checkText(JSON.stringify(data));
}
