import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CAST, keyIn, withValue } from '../../../authoring/editing/manuscript.ts';
import { idOf } from '../../../rules/world/names.ts';
import { Art } from '../../art.tsx';
import { useDesk } from '../desk.ts';
import { Chooser } from './chooser.tsx';
import { dotsIn, STAND_IN_FOR, type Use, withCanvas } from './gallery.ts';

interface Props {
  readonly label: string;
  readonly path: readonly string[];
  readonly value: string;
  readonly onChange: (picture: string) => void;
}

export function PictureButton({ label, path, value, onChange }: Props): VNode {
  const { story, edit, paint } = useDesk();
  const [isChoosing, setChoosing] = useState(false);
  const [section, owner = 'cover'] = path;
  const use: Use =
    section === 'player' ? 'people' : (CAST.find((each) => each === section) ?? 'places');
  const shown = value || (section === 'player' ? 'girl' : path.length > 2 ? owner : 'journey');
  const own = keyIn(story, 'pictures', shown);
  const paintAfresh = (): void => {
    const canvas = withCanvas(story, section === 'player' ? 'player' : owner, use);
    setChoosing(false);
    if (edit(() => withValue(canvas.story, path, canvas.name))) paint(canvas.name);
  };
  const pick = (_typed: string, picture: string): void => {
    setChoosing(false);
    onChange(picture);
  };
  return (
    <>
      <button
        type="button"
        class={use === 'places' ? 'picture-button wide' : 'picture-button'}
        aria-label={`${label}: ${shown}. Change it`}
        onClick={() => setChoosing(true)}
      >
        <Art name={idOf(shown)} otherwise={STAND_IN_FOR[use]} />
        Change
      </button>
      <button
        type="button"
        onClick={own !== undefined && dotsIn(story, own) ? (): void => paint(own) : paintAfresh}
      >
        Paint
      </button>
      {isChoosing && (
        <Chooser
          title="Pictures"
          use={use}
          onPick={pick}
          onPaint={paintAfresh}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
