import type { VNode } from 'preact';
import { todaysSeed } from '../../../host.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import { PALETTE } from './art/palette.ts';
import { Choices } from './choices.tsx';
import { pictures } from './pictures.ts';

export function Title({ onBegin }: { readonly onBegin: (seed?: string) => void }): VNode {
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
      <div class="story">
        <p class="title">The door has slammed behind you.</p>
        <p>You are the Wizert, a mighty sorcerer with no sense of direction.</p>
        <p>
          Somewhere in these 25 rooms is the way out. In most of the others, something is waiting.
        </p>
      </div>
      <Choices
        options={[
          { key: '1', label: 'Enter the dungeon', onPick: () => onBegin() },
          {
            key: '2',
            label: "Today's dungeon",
            detail: 'the same for everyone',
            onPick: () => onBegin(todaysSeed()),
          },
        ]}
        stage="title"
      />
    </div>
  );
}
