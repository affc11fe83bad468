import type { VNode } from 'preact';
import type { Reply } from '../../../../core/text/reply.ts';
import { type Span, say } from '../../../../core/text/words.ts';
import { counted } from '../../../../kit/prose.ts';
import { useMore } from '../../../../ui/use-more.ts';
import type { Position } from '../../rules/maze.ts';
import type { Puzzle, View } from '../../rules/puzzle/view-types.ts';
import { hintWords } from '../../text/puzzle/proofs.ts';
import { cellWords, shotsOn, shotWords, suspectAt } from '../../text/puzzle/survey.ts';
import { recap } from '../../text/puzzle/tell.ts';
import { paragraphs } from '../news.tsx';
import { HintLegend, Legend, signsInPlay } from './legend.tsx';
import type { Hands } from './use-hands.ts';

export function chosenWords(view: View, place: Position): Span[] {
  const suspect = suspectAt(view, place);
  const shots = suspect?.otyugh ? shotsOn(view, place) : [];
  const [nearest] = shots;
  const aim = nearest
    ? `${counted(shots.length, 'shot reaches', 'shots reach')} it. Shoot takes the one ${shotWords(nearest)}.`
    : 'No shot reaches it yet.';
  return [...cellWords(view, place), ...(suspect?.otyugh ? [say(aim, 'quiet')] : [])];
}

/** The controls are named in the lessons, and at the start of a puzzle. */
function tipFor(view: View, cursor: Position | null): string | undefined {
  if (view.summary || view.loss || view.hint || (!view.lesson && view.moves > 0 && cursor))
    return undefined;
  if (view.canExplore) return 'Press Explore to visit all that is plainly safe.';
  return cursor && suspectAt(view, cursor)
    ? 'Sure that it is safe? Step in. Sure of an Otyugh? Shoot.'
    : 'Press a clue to see its caves, or a cave in doubt to choose it.';
}

function isSeen({ tone }: Span): boolean {
  return tone !== 'caption' && tone !== 'aside';
}

export function News({
  reply,
  hands: { cursor, isLooking },
}: {
  readonly reply: Reply<Puzzle>;
  readonly hands: Hands;
}): VNode {
  const { view, events } = reply.frame;
  const isWalk =
    events.length > 0 && events.every(({ kind }) => kind === 'walked' || kind === 'marked');
  const isChosen = cursor !== null && (isLooking || isWalk);
  const told = (isChosen ? chosenWords(view, cursor) : reply.lines)
    .filter(isSeen)
    .filter(({ topic }) => topic !== 'resumed');
  const lines = told.filter(({ tone }) => isChosen || tone !== 'quiet');
  const { hint, lesson, loss, summary } = view;
  // What still holds stays on show, whatever has been pressed since.
  const standing = [
    ...(loss || summary ? recap(view) : hint ? hintWords(hint) : []),
    ...(lesson && !summary ? [say(lesson.task, 'key'), say(lesson.idea)] : []),
  ].filter(({ text }) => !lines.some((line) => line.text === text));
  const tip = tipFor(view, cursor);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
    <section class="news reading" tabIndex={0} aria-label="What is happening" ref={useMore()}>
      <div data-outcome>{paragraphs(lines.slice(0, 1))}</div>
      {paragraphs([...lines.slice(1), ...standing])}
      {tip && <p class="tip">{tip}</p>}
      <HintLegend view={view} />
      {!summary && <Legend laws={view.laws} shown={signsInPlay(view)} />}
    </section>
  );
}
