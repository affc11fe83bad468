import type { VNode } from 'preact';
import type { View } from '../../rules/deep/view-types.ts';
import { foeName, intentWords, laterWords } from '../../text/deep/foes.ts';

interface Props {
  readonly view: View;
  readonly onFoe: (index: number) => void;
}

/** What each foe is about to do. */
export function Foes({ view: { fight, basics }, onFoe }: Props): VNode | null {
  if (!fight) return null;
  const { foes, aim } = fight;
  return (
    <div class="foes">
      {foes.map((foe, index) => (
        <button
          type="button"
          key={index}
          class={index === aim ? 'aimed' : ''}
          data-means={`foe ${index} ${index === aim}`}
          onClick={() => onFoe(index)}
        >
          <b>
            {foes.length > 1 && index === aim && (
              <span aria-label="Your target:" role="img">
                {'> '}
              </span>
            )}
            {foeName(foe, foes)}, {foe.hp} HP.
          </b>{' '}
          {intentWords(foe, basics)} <span class="quiet">{laterWords(foe)}</span>
        </button>
      ))}
    </div>
  );
}
