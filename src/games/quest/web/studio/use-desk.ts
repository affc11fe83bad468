import { useState } from 'preact/hooks';
import { Problem } from '../../../../core/base/problems.ts';
import { notify } from '../../../../ui/notices.tsx';
import { type Manuscript, manuscriptOf, namesIn } from '../../authoring/editing/manuscript.ts';
import { rewritten } from '../../authoring/editing/rewrite.ts';
import { readSource } from '../../authoring/source.ts';
import type { Desk, Focus } from './desk.ts';
import type { Check } from './use-check.ts';
import type { Work } from './use-work.ts';

/** What was chosen, and where it stood in its list, by which it is found again after a renaming. */
interface Chosen extends Focus {
  readonly index: number;
  readonly count: number;
}

function focusOf(story: Manuscript, chosen: Chosen | undefined): Focus | undefined {
  if (!chosen) return undefined;
  const names = namesIn(story, chosen.section);
  const name = names.includes(chosen.name)
    ? chosen.name
    : names.length === chosen.count
      ? names[chosen.index]
      : undefined;
  return name === undefined ? undefined : { ...chosen, name };
}

interface Hooks extends Pick<Desk, 'paint' | 'playFrom'> {
  onShow(focus: Focus): void;
}

/** The desk for a draft, and a count of the times that something has been chosen. */
export function useDeskFor(
  work: Work,
  { story = {}, faults }: Check,
  { onShow, ...hooks }: Hooks,
): [Desk, number] {
  const [{ chosen, visit }, choose] = useState<{
    readonly chosen?: Chosen;
    readonly visit: number;
  }>({ visit: 0 });
  const showIn = (shown: Manuscript, focus: Focus | undefined): void => {
    const names = focus ? namesIn(shown, focus.section) : [];
    const next = focus && { ...focus, index: names.indexOf(focus.name), count: names.length };
    choose((earlier) => ({ chosen: next, visit: earlier.visit + 1 }));
    if (focus) onShow(focus);
  };
  const edit: Desk['edit'] = (change, run) => {
    const text = work.current();
    try {
      work.change(
        rewritten(
          text,
          change(text === work.text ? story : manuscriptOf(readSource(text).data ?? {})),
        ),
        run,
      );
      return true;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notify(error.message);
      return false;
    }
  };
  const make: Desk['make'] = (section, maker) => {
    let made: ReturnType<typeof maker> | undefined;
    const isMade = edit((before) => {
      made = maker(before);
      return made.story;
    });
    if (isMade && made) showIn(made.story, { section, name: made.name });
  };
  return [
    {
      ...hooks,
      story,
      faults,
      focus: focusOf(story, chosen),
      edit,
      make,
      show: (focus) => showIn(story, focus),
    },
    visit,
  ];
}
