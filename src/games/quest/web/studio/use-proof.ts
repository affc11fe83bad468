import { useEffect, useRef, useState } from 'preact/hooks';
import { notify } from '../../../../ui/notices.tsx';
import { optional } from '../../../../ui/optional.ts';
import type { Manuscript } from '../../authoring/editing/manuscript.ts';
import { confirmed } from '../../authoring/play-through.ts';
import type { News } from './worker.ts';

const PAUSE_MS = 350;

function warnUnchecked(): void {
  notify('The story could not be checked. Reload to try again. Your draft is kept.');
}

/** Proves a story in a worker once editing pauses. Undefined until then, and one that is overtaken is abandoned. */
export function useProof(story: Manuscript | undefined): News | undefined {
  const [latest, setLatest] = useState<{ readonly story: Manuscript; readonly news: News }>();
  const idle = useRef<Worker | undefined>(undefined);
  useEffect(() => {
    if (!story) return undefined;
    let busy: Worker | undefined;
    const timer = setTimeout(() => {
      busy =
        idle.current ??
        optional(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
      idle.current = undefined;
      if (!busy) return warnUnchecked();
      busy.onerror = warnUnchecked;
      busy.onmessage = ({ data: news }: MessageEvent<News>): void => {
        if (news.mends) [idle.current, busy] = [busy, undefined];
        setLatest({ story, news: { ...news, ...confirmed(story, news) } });
      };
      busy.postMessage(story);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      busy?.terminate();
    };
  }, [story]);
  useEffect(() => () => idle.current?.terminate(), []);
  return latest?.story === story ? latest?.news : undefined;
}
