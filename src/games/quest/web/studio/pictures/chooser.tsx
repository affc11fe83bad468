import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Dialog } from '../../../../../ui/dialog.tsx';
import { idOf } from '../../../rules/world/names.ts';
import { Art } from '../../art.tsx';
import { useDesk } from '../desk.ts';
import { galleryFor, type Use } from './gallery.ts';
import { guessedPicture } from './guess.ts';

interface Props {
  readonly title: string;
  readonly use: Use;
  /** It is for something new, which may be given a name. Otherwise the box searches. */
  readonly isNew?: boolean;
  /** `typed` may be empty, and so may `picture`, but not both. */
  readonly onPick: (typed: string, picture: string) => void;
  readonly onPaint: (typed: string) => void;
  readonly onClose: () => void;
}

/** The gallery. Pictures that fit what is typed come first. */
export function Chooser({ title, use, isNew = false, onPick, onPaint, onClose }: Props): VNode {
  const { story } = useDesk();
  const [typed, setTyped] = useState('');
  const all = useMemo(() => galleryFor(story, use), [story, use]);
  const name = idOf(typed) === '' ? '' : typed.trim();
  const words = idOf(typed)
    .split(' ')
    .filter(({ length }) => length > 1);
  const fitting = all.filter((each) =>
    words.some((word) => each.includes(word) || word.replace(/s$/, '').endsWith(each)),
  );
  const submit = (event: Event): void => {
    event.preventDefault();
    const found = fitting.find((each) => each === idOf(name)) ?? fitting[0];
    if (isNew && name) onPick(name, guessedPicture(name, use, all));
    else if (!isNew && found) onPick(name, found);
  };
  return (
    <Dialog title={title} class="paper chooser" onClose={onClose}>
      <form class="line" onSubmit={submit}>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
        <input
          type="text"
          dir="auto"
          maxLength={40}
          aria-label={isNew ? 'What is it called?' : 'Find a picture'}
          placeholder={isNew ? 'What is it called?' : 'Find a picture'}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {isNew && (
          <button type="submit" class="go" disabled={name === ''}>
            Add
          </button>
        )}
      </form>
      <p>{name && isNew ? `Pick a picture for ${name}.` : 'Pick a picture.'}</p>
      <div class={use === 'places' ? 'gallery wide' : 'gallery'}>
        <button type="button" class="paint" onClick={() => onPaint(name)}>
          <Art name="pencil" />
          Paint my own
        </button>
        {[...new Set([...fitting, ...all])].map((picture) => (
          <button type="button" key={picture} onClick={() => onPick(name, picture)}>
            <Art name={picture} />
            {picture}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
