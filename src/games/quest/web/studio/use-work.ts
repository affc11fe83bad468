import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/base/problems.ts';
import type { Draft } from '../../../../core/storage/drafts.ts';
import { addressOf, readdress } from '../../../../ui/address.ts';
import { notify } from '../../../../ui/notices.tsx';
import type { Drafts } from './drafts.ts';

const MOST_UNDOS = 500;
/** Typing that stops for longer than this is a new step to undo. */
const RUN_MS = 2000;

/** One draft's text, which both the studio and the text view change. */
export interface Work {
  readonly text: string;
  readonly keeping: 'saved' | 'saving' | 'unsaved';
  /** The text as it is now, even before the page has caught up. */
  current(): string;
  change(text: string, run?: string): void;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
}

export function warnUnkept(error: unknown): void {
  notify(
    `Drafts cannot be kept just now (${messageOf(error)}). Use Share to download your story, so as not to lose it.`,
  );
}

export function useWork(drafts: Drafts, draft: Draft): Work {
  const trail = useMemo(
    () => ({ texts: [draft.text], at: 0, run: '', ranAt: 0, isOpen: true }),
    [draft],
  );
  const [{ text, keeping }, setShown] = useState<Pick<Work, 'text' | 'keeping'>>({
    text: draft.text,
    keeping: 'saved',
  });
  const current = (): string => trail.texts[trail.at] ?? '';
  // A reload must find this draft, and not the link or another tab's.
  const pin = (): void => {
    const address = addressOf('workshop', { draft: drafts.keptAs(draft.id) });
    if (
      trail.isOpen &&
      location.hash !== address &&
      location.hash.startsWith(addressOf('workshop'))
    )
      readdress(address);
  };
  const moveTo = (at: number, run = ''): void => {
    Object.assign(trail, { at, run, ranAt: performance.now() });
    const next = current();
    const settle = (outcome: Work['keeping']): void => {
      pin();
      if (current() === next) setShown({ text: next, keeping: outcome });
    };
    setShown({ text: next, keeping: 'saving' });
    pin();
    drafts.save(draft.id, next).then(
      () => settle('saved'),
      (error: unknown) => {
        settle('unsaved');
        warnUnkept(error);
      },
    );
  };
  const change = (next: string, run?: string): void => {
    if (next === current()) return;
    const goesOn = run === trail.run && performance.now() - trail.ranAt < RUN_MS;
    trail.texts = [...trail.texts.slice(0, trail.at + (goesOn ? 0 : 1)), next].slice(-MOST_UNDOS);
    moveTo(trail.texts.length - 1, run);
  };
  useEffect(() => {
    const catchUp = (): void =>
      void drafts
        .newerText(draft.id)
        .then((newer) => newer === undefined || change(newer), warnUnkept);
    addEventListener('focus', catchUp);
    // It was saved as it was opened, and that may have failed.
    void drafts.isUnkept(draft.id).then((isUnkept) => {
      if (isUnkept) setShown({ text: current(), keeping: 'unsaved' });
    });
    return () => {
      trail.isOpen = false;
      removeEventListener('focus', catchUp);
    };
  }, [trail]);
  const stepping = (by: number): (() => void) | undefined =>
    trail.texts[trail.at + by] === undefined
      ? undefined
      : (): void => {
          if (trail.texts[trail.at + by] !== undefined) moveTo(trail.at + by);
        };
  return { text, keeping, current, change, undo: stepping(-1), redo: stepping(1) };
}
