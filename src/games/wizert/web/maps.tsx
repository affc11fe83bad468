import type { VNode } from 'preact';
import type { Summary } from '../rules/types.ts';
import { lettersInWords } from '../text/hunt.ts';

/** The floors of a finished Rabid Hunt, with the rooms that were seen lit and boxed. */
export function Maps({
  hunt: { maps, key },
}: {
  readonly hunt: NonNullable<Summary['hunt']>;
}): VNode {
  return (
    <div class="maps" data-outcome>
      {maps.map(({ rows, seen }, floor) => (
        <div
          class="floor"
          key={floor}
          style={{ '--side': rows.length }}
          role="img"
          aria-label={`Floor ${floor + 1}: ${rows.join(', ')}`}
        >
          {[...rows.join('')].map((letter, place) => (
            <span key={place} class={seen.includes(place) ? 'seen' : ''}>
              {letter}
            </span>
          ))}
        </div>
      ))}
      <p>{lettersInWords(key)} Boxes show where you went.</p>
    </div>
  );
}
