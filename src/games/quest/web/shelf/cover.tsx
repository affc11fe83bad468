import type { VNode } from 'preact';
import { bookmarkIn } from '../../../../core/storage/stories.ts';
import { counted } from '../../../../kit/prose.ts';
import { readingOf } from '../../rules/world/read.ts';
import { Art, OwnPictures } from '../art.tsx';
import type { Volume } from './volumes.ts';

interface Props {
  readonly volume: Volume;
  readonly onOpen: () => void;
  readonly onAfresh: () => void;
  readonly onRemove: () => void;
}

/** What tells two stories of one title apart. */
function versionOf({ ships, runs: [latest] }: Volume): string {
  if (ships) return 'The original';
  if (!latest) return 'A new version';
  const when = new Date(latest.savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return `The version you read on ${when}`;
}

export function Cover({ volume, onOpen, onAfresh, onRemove }: Props): VNode {
  const { title, about, cover, pictures } = readingOf(volume.world).world;
  const isBegun = bookmarkIn(volume.runs) !== undefined;
  const wins = volume.runs.filter(({ result }) => result.status === 'won');
  const best = Math.max(...wins.map(({ result }) => result.score));
  return (
    <li>
      <button type="button" class="cover" onClick={onOpen}>
        <OwnPictures.Provider value={pictures}>
          <Art name={cover} otherwise="journey" scene />
        </OwnPictures.Provider>
        <b dir="auto">{title}</b>
        <span dir="auto">{about}</span>
        {volume.hasNamesake && <small>{versionOf(volume)}</small>}
        {isBegun && <span class="bookmark">Go on reading</span>}
        {!isBegun && wins.length > 0 && (
          <span class="bookmark">Finished: {counted(best, 'point')}</span>
        )}
      </button>
      <div>
        {isBegun && (
          <button type="button" aria-label={`Start again: ${title}`} onClick={onAfresh}>
            Start again
          </button>
        )}
        {!volume.ships && (
          <button type="button" aria-label={`Remove: ${title}`} onClick={onRemove}>
            Remove
          </button>
        )}
      </div>
    </li>
  );
}
