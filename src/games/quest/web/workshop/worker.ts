import { checkInspected, type Report } from '../../authoring/check.ts';
import { inspect } from '../../authoring/inspect.ts';
import type { Finding } from '../../authoring/source.ts';

/** The quick reading comes first, so that mistakes and the map never wait for the proof. */
export type News =
  | {
      readonly kind: 'read';
      readonly data: object | undefined;
      readonly findings: readonly Finding[];
    }
  | { readonly kind: 'checked'; readonly report: Report };

addEventListener('message', ({ data: text }: MessageEvent<string>) => {
  const inspection = inspect(text);
  const { source, findings } = inspection;
  postMessage({ kind: 'read', data: source.data, findings } satisfies News);
  postMessage({ kind: 'checked', report: checkInspected(inspection) } satisfies News);
});
