import type { VNode } from 'preact';
import { newestEdition, tuningFor } from '../../../core/sim/editions.ts';
import { addressOfDaily } from '../../../ui/address.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { OpeningProps } from '../../../ui/turns/parts.ts';
import { game } from '../index.ts';
import { PALETTE } from './art/palette.ts';
import { Choices } from './choices.tsx';
import { pictures } from './pictures.ts';

export function Title({ onBegin, onBack }: OpeningProps): VNode {
  const classic = game.options({});
  const { cells } = tuningFor(game, newestEdition(game, classic), classic);
  return (
    <div class="console opening">
      <div class="frame">
        <div class="scene">
          <Picture
            bitmap={pictures.title()}
            palette={PALETTE}
            label="The Wizert, a fireball in his hand, faces the dungeon."
          />
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus. */}
      <section class="story" tabIndex={0} aria-label="The story">
        <p class="title">The door has slammed behind you.</p>
        <p>You are the Wizert, a mighty sorcerer with no sense of direction.</p>
        <p>
          Somewhere in these {cells.length} rooms is the way out. In most of the others, something
          is waiting.
        </p>
      </section>
      <Choices
        options={[
          {
            key: '1',
            label: 'Enter the dungeon',
            detail: 'Classic',
            onPick: () => onBegin({ mode: 'classic' }),
          },
          {
            key: '2',
            label: 'Rabid Hunt',
            detail: 'every choice counts',
            onPick: () => onBegin({ mode: 'rabid' }),
          },
          {
            key: '3',
            label: "Today's dungeon",
            detail: 'the same for everyone',
            onPick: () => location.assign(addressOfDaily('wizert', {})),
          },
          ...(onBack ? [{ key: '4', label: 'Back', detail: 'to your game', onPick: onBack }] : []),
        ]}
        stage="title"
      />
    </div>
  );
}
