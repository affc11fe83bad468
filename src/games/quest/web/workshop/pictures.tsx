import type { VNode } from 'preact';
import { ICONS } from '../../content/icons.ts';
import { BOX } from '../../content/picture-box.ts';
import { Art } from '../art.tsx';

/** Every picture that a world can ask for, with the world's own first. */
export function Pictures({ own }: { readonly own: readonly string[] }): VNode {
  const drawn = [...BOX.keys()];
  const isScene = (name: string): boolean => BOX.get(name)?.startsWith('size 160 90') ?? false;
  const shelves = {
    'Your own': own,
    'For places': drawn.filter(isScene),
    'For people and things': drawn.filter((name) => !isScene(name)),
    'Small signs': [...ICONS.keys()].filter((name) => !BOX.has(name)),
  };
  return (
    <>
      <p>
        To use one, add a line such as <code>picture: dog</code> under a place, item, person or
        thing. Anything with no such line gets the picture of its own name.
      </p>
      {Object.entries(shelves)
        .filter(([, names]) => names.length > 0)
        .map(([heading, names]) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <ul class="gallery">
              {names
                .filter((name) => !name.startsWith('part '))
                .map((name) => (
                  <li key={name}>
                    <Art name={name} />
                    {name}
                  </li>
                ))}
            </ul>
          </section>
        ))}
    </>
  );
}
