import { useEffect, useRef, useState } from 'preact/hooks';
import { notify } from '../../../../ui/notices.tsx';
import { optional } from '../../../../ui/optional.ts';
import type { Report } from '../../authoring/check.ts';
import type { Finding } from '../../authoring/source.ts';
import type { News } from './worker.ts';

const PAUSE_MS = 350;

export interface Check {
  /** The last text that could be read at all, mistakes or no. */
  readonly sketch?: object;
  /** The last that had no mistake. */
  readonly playable?: object;
  readonly findings: readonly Finding[];
  /** Absent while the present text is being checked. */
  readonly report?: Report;
}

function warnUnchecked(): void {
  notify('The world could not be checked. Reload to try again. Your draft is kept.');
}

/** Checks the text in a worker once typing pauses. A check that is overtaken is abandoned. */
export function useCheck(text: string): Check {
  const [check, setCheck] = useState<Check>({ findings: [] });
  const idle = useRef<Worker | undefined>(undefined);
  useEffect(() => {
    let busy: Worker | undefined;
    setCheck((earlier) => ({ ...earlier, report: undefined }));
    const timer = setTimeout(() => {
      busy =
        idle.current ??
        optional(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
      idle.current = undefined;
      if (!busy) return warnUnchecked();
      busy.onerror = warnUnchecked;
      busy.onmessage = ({ data: news }: MessageEvent<News>): void => {
        if (news.kind === 'read') {
          const { data, findings } = news;
          setCheck(({ sketch, playable }) => ({
            sketch: data ?? sketch,
            playable: findings.length === 0 ? data : playable,
            findings,
          }));
          return;
        }
        [idle.current, busy] = [busy, undefined];
        setCheck((earlier) => ({
          ...earlier,
          report: news.report,
          findings: news.report.problems,
        }));
      };
      busy.postMessage(text);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [text]);
  useEffect(() => () => idle.current?.terminate(), []);
  return check;
}
