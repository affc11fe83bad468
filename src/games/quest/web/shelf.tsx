import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addressOf } from '../../../ui/address.ts';
import { notify } from '../../../ui/notices.tsx';
import { readingOf } from '../rules/world/read.ts';
import { shippedWorld, WORLD_IDS } from '../shelf.ts';
import { Art, OwnPictures } from './art.tsx';

/** The covers of the worlds that ship. */
export function Shelf({ onOpen }: { readonly onOpen: (world: object) => void }): VNode {
  const [worlds, setWorlds] = useState<readonly object[]>([]);
  useEffect(() => {
    Promise.all(WORLD_IDS.flatMap((id) => shippedWorld(id) ?? [])).then(setWorlds, () =>
      notify(
        'The stories could not be loaded. Check that the arcade is still running, and reload.',
      ),
    );
  }, []);
  return (
    <div class="shelf">
      <h2>Pick a story</h2>
      <ul>
        {worlds.map((data) => {
          const { title, about, cover, pictures } = readingOf(data).world;
          return (
            <li key={title}>
              <button type="button" onClick={() => onOpen(data)}>
                <OwnPictures.Provider value={pictures}>
                  <Art name={cover} otherwise="journey" scene />
                </OwnPictures.Provider>
                <b>{title}</b>
                <span>{about}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <a href={addressOf('workshop')}>Write your own story</a>
    </div>
  );
}
