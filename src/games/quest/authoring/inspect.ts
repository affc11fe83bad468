import { Problem } from '../../../core/base/problems.ts';
import { asArgument, counted } from '../../../kit/prose.ts';
import { readingOf } from '../rules/world/read.ts';
import type { World } from '../rules/world/world.ts';
import { mistakesInPictures } from './pictures.ts';
import { worldTextIn } from './published.ts';
import { withSlips } from './slips.ts';
import { type Finding, readSource, type Source } from './source.ts';

const MOST_FINDINGS = 200;

export interface Inspection {
  readonly source: Source;
  /** As much of the world as could be read. It is fit to play only if there are no findings. */
  readonly world?: World;
  readonly findings: readonly Finding[];
}

/** Finds every mistake in a world file, in the order of its lines. */
export function inspect(text: string): Inspection {
  const source = readSource(text);
  const { sheet, world, mistakes = [] } = source.data ? readingOf(source.data) : {};
  const located = [...mistakes, ...(sheet ? mistakesInPictures(sheet) : [])]
    .slice(0, MOST_FINDINGS)
    .map(source.locate);
  const findings = withSlips(text, [
    ...source.findings.slice(0, MOST_FINDINGS),
    ...located,
  ]).toSorted((a, b) => a.line - b.line || a.column - b.column);
  return { source, world, findings: findings.slice(0, MOST_FINDINGS) };
}

/** A world's data, or a `Problem` that gives its first mistake. */
export function playableWorld(text: string, file: string | null): object {
  const { source, findings } = inspect(text);
  const [first] = findings;
  if (!first && source.data) return source.data;
  const problem = new Problem(`${file ?? 'The world'}, line ${first?.line}: ${first?.message}`);
  problem.remedy = `It has ${counted(findings.length, 'mistake')}. To list them, run: catacade world check ${asArgument(file ?? 'FILE')}`;
  throw problem;
}

/** The same for a file that may be a published story. */
export async function worldInFile(text: string, file: string | null): Promise<object> {
  return playableWorld(await worldTextIn(text), file);
}
