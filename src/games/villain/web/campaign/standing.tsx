import type { VNode } from 'preact';
import { Gauge } from '../../../../ui/gauge.tsx';
import { SCREEN_ICONS } from '../../content/campaign/icons.ts';
import { row } from '../../rules/scale.ts';
import { short } from '../../text/effects.ts';
import { Icon } from '../pictures.tsx';
import { KEYMAP } from './keymap.ts';
import { Emblem } from './pictures.tsx';
import type { SceneProps } from './props.ts';

export const BOOKS = ['map', 'grimoire', 'relics', 'log'] as const;
const MOST_RELICS_SHOWN = 8;

/** How the march stands, and the ways to the map, the grimoire, the relics and the log. */
export function Standing({ view, table, lookUp }: SceneProps): VNode {
  const { act, hp, maxHp, round, furyIn, plan, relics } = view;
  const sum = (what: 'gold' | 'mercy' | 'dread'): VNode => (
    <span class={`sum ${what}`}>
      <Icon name={SCREEN_ICONS[what]} /> {short(view[what])}
      <span class="word"> {what}</span>
    </span>
  );
  return (
    <nav class="standing" aria-label="Your march">
      <button
        type="button"
        class="facts"
        data-means="terms"
        onClick={() => lookUp({ is: 'terms' })}
      >
        {plan.battle && !view.ending ? (
          <>
            <span class={furyIn <= 1 ? 'tone-bad' : ''}>
              Turn {round}, {furyIn > 0 ? `fury in ${furyIn}` : 'fury!'}
            </span>
            <span>
              Deck {plan.battle.deck.length}, discards {plan.battle.discard.length}
            </span>
          </>
        ) : (
          <>
            <span>Act {act}</span>
            <Gauge value={hp} most={maxHp} write={short} />
          </>
        )}
        <span class="sums">
          {sum('gold')} {sum('mercy')} {sum('dread')}
        </span>
      </button>
      <div class="trophies">
        {relics.slice(-MOST_RELICS_SHOWN).map(({ id, name }) => (
          <button
            type="button"
            key={id}
            aria-label={name}
            title={name}
            onClick={() => lookUp({ is: 'relic', id })}
          >
            <Emblem icon={row(table.relics, id).icon} mood="pact" />
          </button>
        ))}
      </div>
      {BOOKS.map((book) => (
        <button type="button" key={book} class="tome" onClick={() => lookUp({ is: book })}>
          <Icon name={SCREEN_ICONS[book]} />
          {KEYMAP.actions[book].label}
        </button>
      ))}
    </nav>
  );
}
