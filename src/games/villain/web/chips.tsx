// Icons with numbers, where words would not fit. A screen reader is given the words.

import type { VNode } from 'preact';
import type { Effect } from '../content/effects.ts';
import { OTHER_ICONS, STATUS_ICONS } from '../content/icons.ts';
import type { Fate, Option, View } from '../rules/view-types.ts';
import { effectsWords, short } from '../text/effects.ts';
import { correctionOf, ownFate, rangeWords } from '../text/forecasts.ts';
import { type Mark, spanOf } from '../text/marks.ts';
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

function briefly({ kind, whom }: Mark): string {
  if (whom === 'itself') return 'self';
  if (whom.includes('other')) return 'rest';
  const isMany = /^your side$|^heroes$|^\d| and /.test(whom);
  if (!isMany || (kind === 'hit' && /^\d| and /.test(whom))) return whom.replace(/\d+ /, '');
  return kind === 'heal' || kind === 'note' ? '' : 'all';
}

/** Blows at a crowd become one range where naming each would take more than `most` chips. */
export function gathered(marks: readonly Mark[], most: number, whom: string): Mark[] {
  const blows = marks.filter((mark) => mark.kind === 'hit' && !['', 'you'].includes(mark.whom));
  const size = blows.reduce((sum, mark) => sum + mark.whom.split(' and ').length, 0);
  if (size <= most) return [...marks];
  const crowd = blows.some((mark) => mark.whom.startsWith('you ')) ? 'all' : whom;
  return marks.flatMap((mark) =>
    mark === blows[0] ? spanOf(blows, crowd) : blows.includes(mark) ? [] : mark,
  );
}

function iconOf(kind: Exclude<Mark['kind'], 'note'>): string {
  return kind === 'hit' || kind === 'heal' ? (OTHER_ICONS[kind] ?? '') : STATUS_ICONS[kind];
}

export function Chips({ marks }: { readonly marks: readonly Mark[] }): VNode {
  const whoms = marks.map(briefly);
  return (
    <>
      {marks.map(({ kind, text }, index) => (
        <span key={index} class={`chip ${kind}`}>
          {kind !== 'note' && <Icon name={iconOf(kind)} />}
          {text}
          {whoms[index] && (whoms[index] === 'you' || whoms[index] !== whoms[index + 1]) && (
            <small> {whoms[index]}</small>
          )}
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
    : now
      ? gathered(now, 1, 'all')
      : marksIn(effects);
  return (
    <span class="gist" aria-hidden="true">
      {!option.shut && <Chips marks={marks} />}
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
