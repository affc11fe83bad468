import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Header } from '../../../core/storage/headers.ts';
import { listRuns } from '../../../core/storage/listing.ts';
import type { Store } from '../../../core/storage/store.ts';
import { addressOf } from '../../../ui/address.ts';
import type { OpeningProps } from '../../../ui/turns/parts.ts';
import { useLater } from '../../../ui/use-later.ts';
import { readingOf } from '../rules/world/read.ts';
import { shippedWorld, WORLD_IDS } from '../shelf.ts';
import { Art, OwnPictures } from './art.tsx';

interface Story {
  readonly data: object;
  /** Its latest game, if that was left part way. */
  readonly begun: Header | undefined;
}

async function storiesIn(store: Store): Promise<Story[]> {
  const worlds = await Promise.all(WORLD_IDS.flatMap((id) => shippedWorld(id) ?? []));
  // With no storage there is nothing to go on with, and the stories still play.
  const { runs } = await listRuns(store, ['quest']).catch(() => ({ runs: [] }));
  return worlds.map((data) => {
    const { title } = readingOf(data).world;
    const latest = runs.find(({ label, turn }) => label === title && turn > 0);
    return { data, begun: latest?.finished ? undefined : latest };
  });
}

/** The covers of the worlds that ship. A book opens where it was left. */
export function Shelf({ store, onBegin, onResume }: OpeningProps): VNode {
  const { value: stories = [], failure } = useLater(useCallback(() => storiesIn(store), [store]));
  return (
    <div class="shelf">
      <h2>Pick a story</h2>
      {failure && <p>The stories could not be loaded. Check your connection, and reload.</p>}
      <ul>
        {stories.map(({ data, begun }) => {
          const { title, about, cover, pictures } = readingOf(data).world;
          const begin = (): void => onBegin({ world: data });
          return (
            <li key={title}>
              <button
                type="button"
                class="cover"
                onClick={begun ? () => onResume(begun.name) : begin}
              >
                <OwnPictures.Provider value={pictures}>
                  <Art name={cover} otherwise="journey" scene />
                </OwnPictures.Provider>
                <b>{title}</b>
                <span>{about}</span>
                {begun && <span class="bookmark">Go on reading</span>}
              </button>
              {begun && (
                <button
                  type="button"
                  class="afresh"
                  aria-label={`Start again: ${title}`}
                  onClick={begin}
                >
                  Start again
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <a href={addressOf('workshop')}>Write your own story</a>
    </div>
  );
}
