import { capitalised, counted, listed, withArticle } from '../../../../kit/prose.ts';
import { SCENES } from '../../content/deep/scenes.ts';
import type { Prize } from '../../rules/deep/types.ts';
import type { DoorView, Heard, PlaceView } from '../../rules/deep/view-types.ts';

export const PRIZES: Readonly<Record<Prize['kind'], string>> = {
  potion: 'a potion',
  scroll: 'a scroll',
  spring: 'a spring',
  key: 'a key',
  feature: 'a bargain',
  stairs: 'the stairs',
};

function soundWords({ sound, of, name, hasEcho, isAsleep }: Heard): string {
  if (of === 'stairs') return 'the stairs';
  const what =
    of === 'foe'
      ? `${name ? withArticle(name) : 'a foe'}${isAsleep ? ', asleep' : ''}`
      : PRIZES[of];
  return `${sound}${hasEcho ? ' with an echo' : ''} (${what}${hasEcho ? ', or so it seems' : ''})`;
}

function heardWords(heard: readonly Heard[]): string {
  const sounds = heard.map(soundWords);
  const once = [...new Set(sounds)].map((words) =>
    sounds.indexOf(words) === sounds.lastIndexOf(words) ? words : `${words}, two of them`,
  );
  return listed(once) || 'silence';
}

export function doorWords({ way, been, heard, further, hasDraught, isEasiest }: DoorView): string {
  const parts = [
    way === 'locked' && 'Locked',
    way === 'sealed' && 'Sealed',
    isEasiest && 'The easiest way down',
    hasDraught && 'A draught',
    been && `Back to ${SCENES[been].name.replace('The', 'the')}`,
    (!been || heard.length > 0) && capitalised(heardWords(heard)),
    further.length > 0 &&
      `Further off, ${listed([...new Set(further.map(({ of, sound }) => (of === 'foe' ? sound : PRIZES[of])))])}`,
  ];
  return parts.filter(Boolean).join('. ');
}

export function placeWords({ steps, holds, untried }: PlaceView): string {
  const parts = [
    `${counted(steps, 'room')} away`,
    holds && `It has ${PRIZES[holds]}`,
    ...untried.map((heard) => `A door to ${heardWords(heard)}`),
  ];
  return parts.filter(Boolean).join('. ');
}
