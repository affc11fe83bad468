import type { VNode } from 'preact';
import { capitalised } from '../../../../../kit/prose.ts';
import type { Square } from '../../../authoring/editing/grid.ts';
import { type Choice, type Made, withCast, withPlace } from '../../../authoring/editing/making.ts';
import type { Cast, Manuscript } from '../../../authoring/editing/manuscript.ts';
import { useDesk } from '../desk.ts';
import { Chooser } from '../pictures/chooser.tsx';
import { withCanvas } from '../pictures/gallery.ts';

/** What is about to be added, and where. */
export type Addition =
  | { readonly section: 'places'; readonly square: Square }
  | { readonly section: Cast; readonly place: string };

/** `unnamed` is what one is called if it is painted before it is named. */
export const KINDS = {
  places: { word: 'place', picture: 'field', help: 'somewhere to go', unnamed: 'secret place' },
  items: { word: 'item', picture: 'key', help: 'to carry', unnamed: 'treasure' },
  people: { word: 'person', picture: 'gran', help: 'to talk to', unnamed: 'creature' },
  things: { word: 'thing', picture: 'chest', help: 'that stays put', unnamed: 'statue' },
} as const;

export function Adding({
  addition,
  onClose,
}: {
  readonly addition: Addition;
  readonly onClose: () => void;
}): VNode {
  const desk = useDesk();
  const { section } = addition;
  const { word, unnamed } = KINDS[section];
  const added = (story: Manuscript, choice: Choice): Made =>
    addition.section === 'places'
      ? withPlace(story, addition.square, choice)
      : withCast(story, addition.section, addition.place, choice);
  const pick = (typed: string, picture: string): void => {
    onClose();
    desk.make(section, (story) => added(story, { name: typed || picture, picture }));
  };
  const paint = (typed: string): void => {
    const canvas = withCanvas(desk.story, typed || unnamed, section);
    onClose();
    desk.make(section, () => added(canvas.story, { name: typed || unnamed, picture: canvas.name }));
    desk.paint(canvas.name);
  };
  const title = `A new ${word}${'place' in addition ? ` for ${capitalised(addition.place)}` : ''}`;
  return (
    <Chooser title={title} use={section} isNew onPick={pick} onPaint={paint} onClose={onClose} />
  );
}
