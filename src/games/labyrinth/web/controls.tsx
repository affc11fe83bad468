import type { VNode } from 'preact';
import { DIRECTIONS } from '../../../kit/directions.ts';
import { Button } from '../../../ui/button.tsx';
import { Keyed } from '../../../ui/keyed.tsx';
import { keyOf } from '../../../ui/keymap.ts';
import { useFocusWithin } from '../../../ui/use-focus.ts';
import type { Tuning } from '../content/tuning.ts';
import { hasLoot } from '../rules/purse.ts';
import type { View } from '../rules/types.ts';
import { meritOf } from '../text/blows.ts';
import { answersOf } from '../text/menu.ts';
import { KEYMAP } from './keymap.ts';
import type { Hands } from './use-hands.ts';

interface Props {
  readonly view: View;
  readonly turn: number;
  readonly tuning: Tuning;
  readonly hands: Hands;
  onShare(): void;
}

export function Controls({ view, turn, tuning, hands, onShare }: Props): VNode {
  const stage = view.summary ? 'ended' : view.fight ? 'fighting' : 'walking';
  const element = useFocusWithin<HTMLFieldSetElement>(
    `${stage} ${hands.aim?.direction}`,
    stage === 'ended',
  );
  return (
    <Keyed>
      <fieldset
        data-controls
        data-given={view.fight ? turn : `${view.stench} ${view.breeze}`}
        class={`controls ${stage} ${hands.aim?.direction ? 'ranging' : ''}`}
        ref={element}
      >
        <legend class="unseen">Controls</legend>
        {stage === 'walking' && <Walking view={view} hands={hands} />}
        {stage === 'fighting' &&
          answersOf(view).map(({ key, command, label }) => (
            <button
              type="button"
              class="button"
              key={key}
              data-means={command}
              onClick={() => hands.send(command)}
            >
              <kbd>{key}</kbd> {label} <small>{meritOf(command, tuning, view.fight)}</small>
            </button>
          ))}
        {stage === 'ended' && (
          <>
            <Button main onPick={() => hands.send('again')}>
              Play again
            </Button>
            <Button onPick={() => hands.send('reset')}>Retry this one</Button>
            {!view.revealed && (
              <Button onPick={() => hands.send('reveal')}>Show the dungeon</Button>
            )}
            <Button onPick={onShare}>Share</Button>
          </>
        )}
      </fieldset>
    </Keyed>
  );
}

function Walking({ view, hands }: Pick<Props, 'view' | 'hands'>): VNode {
  const { aim } = hands;
  const distances = Array.from({ length: view.farthestShot }, (_, index) => index + 1);
  return (
    <>
      <div class="compass">
        {DIRECTIONS.map((direction) => (
          <button
            type="button"
            key={direction}
            data-pad={direction}
            class={`button ${direction} ${view.exits.includes(direction) ? '' : 'shut'} ${aim?.direction === direction ? 'main' : ''}`}
            aria-label={`${aim ? 'Aim' : 'Move'} ${direction}${view.exits.includes(direction) ? '' : ' (wall)'}`}
            onClick={() => hands.point(direction)}
          >
            <span class="pointer" />
          </button>
        ))}
      </div>
      <div class="deeds">
        {aim?.direction ? (
          distances.map((distance) => (
            <button
              type="button"
              class="button distance"
              key={distance}
              aria-label={`Shoot ${aim.direction} ${distance}`}
              onClick={() => hands.loose(distance)}
            >
              {distance}
            </button>
          ))
        ) : (
          <>
            <button
              type="button"
              class={`button ${hasLoot(view) ? 'main' : 'shut'}`}
              data-pad="x"
              onClick={() => hands.send('pick')}
            >
              <kbd>{keyOf(KEYMAP, 'pick').name}</kbd> Pick
            </button>
            <button
              type="button"
              class="button"
              onClick={() => hands.send(view.hopeless ? 'reset' : 'hint')}
            >
              {view.hopeless ? (
                'Reset'
              ) : (
                <>
                  <kbd>{keyOf(KEYMAP, 'hint').name}</kbd> Hint
                </>
              )}
            </button>
          </>
        )}
        <button
          type="button"
          key="shoot"
          data-pad="y"
          class={`button shoot ${view.arrows > 0 ? '' : 'shut'}`}
          onClick={hands.toggleAim}
        >
          <kbd>{aim ? 'Esc' : keyOf(KEYMAP, 'shoot').name}</kbd> {aim ? 'Cancel' : 'Shoot'}
        </button>
      </div>
    </>
  );
}
