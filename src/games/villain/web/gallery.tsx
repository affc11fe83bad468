import type { VNode } from 'preact';
import type { Listing } from '../../../core/text/content.ts';
import type { Gallery } from '../../../ui/screen.ts';
import { EDITIONS } from '../content/tuning.ts';
import { row } from '../rules/scale.ts';
import { Emblem } from './campaign/pictures.tsx';
import { Figure } from './pictures.tsx';

/** Where each kind's icon is written, and the colours that it is cut in. */
const EMBLEMS = {
  gear: { records: 'gear', mood: 'steel' },
  spell: { records: 'spells', mood: 'arcane' },
  item: { records: 'items', mood: 'venom' },
  boon: { records: 'boons', mood: 'pact' },
} as const;

function Portrait({ listing: { kind, id } }: { readonly listing: Listing }): VNode {
  const tuning = Object.values(EDITIONS.career).reduce((_, newer) => newer);
  if (kind === 'event') return <Figure id={row(tuning.encounters, id).figure} />;
  if (!Object.hasOwn(EMBLEMS, kind)) return <Figure id={id} />;
  const { records, mood } = EMBLEMS[kind as keyof typeof EMBLEMS];
  const { icon } = row<{ readonly icon: string }>(tuning[records], id);
  return <Emblem key={icon} icon={icon} mood={mood} />;
}

export const gallery: Gallery = {
  Portrait,
};
