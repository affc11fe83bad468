// Icons with numbers, where words would not fit. A screen reader is given the words.

import type { VNode } from 'preact';
import type { Effect } from '../content/effects.ts';
import { OTHER_ICONS, STATUS_ICONS } from '../content/icons.ts';
import type { Fate, Option, View } from '../rules/view-types.ts';
import { effectsWords, short } from '../text/effects.ts';
import { correctionOf, ownFate, rangeWords } from '../text/forecasts.ts';
import type { Mark } from '../text/marks.ts';
import { Icon } from './pictures.tsx';

const NOTES: Partial<Record<Effect['do'], string>> = {
  cleanse: 'cures',
  dispel: 'strips',
  rally: 'summons move',
};

/** The marks of a description. */
export function marksIn(effects: readonly Effect[]): Mark[] {
  return effects.map((effect): Mark => {
    const isWide = 'to' in effect && ['foes', 'allies', 'summons'].includes(effect.to);
    const whom = isWide ? 'all' : '';
    if (effect.do === 'status') return { kind: effect.status, text: short(effect.amount), whom };
    if (effect.do === 'heal') return { kind: 'heal', text: short(effect.amount), whom };
    if (effect.do !== 'hit')
      return { kind: 'note', text: NOTES[effect.do] ?? effectsWords([effect]), whom: '' };
    const more = `${effect.plus || effect.finishes ? '+' : ''}${effect.times ? `×${effect.times}` : ''}`;
    return { kind: 'hit', text: `${short(effect.amount)}${more}`, whom };
  });
}

function briefly(whom: string): string {
  return whom
    .replace(/^(your side|heroes)$/, 'all')
    .replace(/other \w+/, 'rest')
    .replace('itself', 'self');
}

export function Chips({ marks }: { readonly marks: readonly Mark[] }): VNode {
  return (
    <>
      {marks.map(({ kind, text, whom }, index) => (
        <span key={index} class={`chip ${kind}`}>
          {kind !== 'note' && (
            <Icon
              name={
                kind === 'hit' || kind === 'heal' ? (OTHER_ICONS[kind] ?? '') : STATUS_ICONS[kind]
              }
            />
          )}
          {text}
          {whom && whom !== marks[index + 1]?.whom && <small> {briefly(whom)}</small>}
        </span>
      ))}
    </>
  );
}

/** What a card of the hand does. */
export function Gist({ option, view }: { readonly option: Option; readonly view: View }): VNode {
  const { summon, effects = [] } = option.about ?? {};
  const now = correctionOf(option, view);
  const marks = summon
    ? [{ kind: 'note', text: `${short(summon.health)} health`, whom: '' } as const]
    : Array.isArray(now)
      ? now
      : marksIn(effects);
  return (
    <span class="gist" aria-hidden="true">
      {!option.shut && <Chips marks={marks} />}
      {now === 'varies' && 'varies'}
      {now?.length === 0 && 'No effect'}
    </span>
  );
}

/** The villain's health after the round. */
export function Prospect({ fates }: { readonly fates: readonly Fate[] }): VNode | null {
  const own = ownFate(fates);
  if (!own) return null;
  return (
    <span class="prospect" aria-hidden="true">
      {own.least > 0
        ? `You: ${rangeWords(own).replace(' to ', '–')}`
        : `You ${own.most > 0 ? 'may ' : ''}fall`}
    </span>
  );
}
