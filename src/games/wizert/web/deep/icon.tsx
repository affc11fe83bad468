import type { VNode } from 'preact';
import { Picture } from '../../../../ui/pixels/picture.tsx';
import type { Term } from '../../content/deep/bargain.ts';
import type { Input } from '../../rules/deep/types.ts';
import type { Heard, Offer, PotionView, View } from '../../rules/deep/view-types.ts';
import type { IconId } from '../art/deep/icons.ts';
import { PALETTE } from '../art/palette.ts';
import { pictures } from './pictures.ts';

export function Icon({ id }: { readonly id: IconId }): VNode {
  return <Picture bitmap={pictures.icon(id)} palette={PALETTE} class="icon" />;
}

export const HEARD_ICONS: Readonly<Record<Heard['of'], IconId>> = {
  foe: 'aim',
  potion: 'glugging',
  scroll: 'scroll',
  spring: 'heart',
  key: 'key',
  feature: 'star',
  stairs: 'stairs',
};

const TERM_ICONS: Readonly<Partial<Record<Term['kind'], IconId>>> = {
  hp: 'heart',
  maxHp: 'heart',
  keys: 'key',
  unlock: 'key',
  potions: 'glugging',
  name: 'scroll',
  hone: 'hone',
  keen: 'ear',
  lull: 'lullaby',
  descend: 'stairs',
};

function offerIcon({ gives: [gain], spell }: Offer): IconId {
  if (gain?.kind === 'charm') return gain.charm;
  return spell?.id ?? (gain && TERM_ICONS[gain.kind]) ?? 'star';
}

export function potionIcon({ noise, known }: PotionView): IconId {
  return known?.id ?? noise;
}

export function iconOf(input: Input, view: View): IconId {
  switch (input.verb) {
    case 'walk':
      return view.doors.some(({ direction, way }) => direction === input.door && way === 'locked')
        ? 'lock'
        : 'door';
    case 'cast':
      return input.spell;
    case 'drink':
    case 'study':
    case 'swap':
      return potionIcon(
        view.potions.find(({ noise }) => noise === input.noise) ?? {
          noise: input.noise,
          known: null,
        },
      );
    case 'take': {
      const offer = view.offers[input.index];
      return input.spell ?? (offer ? offerIcon(offer) : 'star');
    }
    case 'open': {
      const { page } = input;
      const offer = view.offers.find((_, index) => page === `take-${index}`);
      if (offer) return offerIcon(offer);
      return (
        view.spells.find(({ id }) => page === `cast-${id}`)?.id ??
        (page === 'pack' ? page : 'places')
      );
    }
    case 'return':
      return 'places';
    case 'ambush':
      return 'staff';
    default:
      return input.verb;
  }
}
