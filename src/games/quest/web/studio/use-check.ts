import { useMemo } from 'preact/hooks';
import { type Manuscript, manuscriptOf } from '../../authoring/editing/manuscript.ts';
import { inspect } from '../../authoring/inspect.ts';
import { mistakesInPictures } from '../../authoring/pictures.ts';
import type { Finding } from '../../authoring/source.ts';
import { readingOf } from '../../rules/world/read.ts';
import type { Fault } from './desk.ts';
import { useProof } from './use-proof.ts';
import type { News } from './worker.ts';

const MOST_FAULTS = 50;

const UNTITLED: Fault = {
  path: ['title'],
  message: 'Give your story a title and a goal, under Cover.',
  isWarning: true,
};

export interface Check {
  /** Absent while the text is not well enough formed to be edited in any other way. */
  readonly story: Manuscript | undefined;
  /** The world, if it has no mistake. */
  readonly playable: object | undefined;
  /** What is wrong, by the thing at fault and by the line. */
  readonly faults: readonly Fault[];
  readonly findings: readonly Finding[];
  readonly proof: News | undefined;
}

export function useCheck(text: string): Check {
  const { source, findings, story, mistakes } = useMemo(() => {
    const inspection = inspect(text);
    const { data, findings: slips } = inspection.source;
    const read = data && slips.length === 0 ? manuscriptOf(data) : undefined;
    const reading = read && inspection.findings.length > 0 ? readingOf(read) : undefined;
    const all = reading ? [...reading.mistakes, ...mistakesInPictures(reading.sheet)] : [];
    return { ...inspection, story: read, mistakes: all.slice(0, MOST_FAULTS) };
  }, [text]);
  const playable = findings.length === 0 ? source.data : undefined;
  const proof = useProof(playable && story);
  return useMemo(() => {
    const causes = proof?.cause ? [proof.cause] : [];
    const warnings = (proof?.warnings ?? [])
      .slice(0, MOST_FAULTS)
      .map((each) => ({ ...each, isWarning: true }));
    return {
      story,
      playable,
      faults: [
        ...mistakes,
        ...causes,
        ...warnings,
        ...(story?.title === 'My Story' ? [UNTITLED] : []),
      ],
      findings: [...findings, ...causes.map(source.locate)],
      proof,
    };
  }, [source, findings, story, mistakes, playable, proof]);
}
