import type { VNode } from 'preact';
import type { Listing } from '../../../../core/text/content.ts';
import type { Gallery } from '../../../../ui/screen.ts';
import { EDITIONS } from '../../content/campaign/table.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import { row } from '../../rules/scale.ts';
import { moodOf } from './card.tsx';
import { Emblem, Figure } from './pictures.tsx';

function Portrait({ listing: { kind, id } }: { readonly listing: Listing }): VNode {
  const table = Object.values(EDITIONS).reduce((_, newer) => newer);
  if (kind === 'enemy' || kind === 'boss') return <Figure id={id} />;
  if (kind === 'character') return <Figure id={row(table.characters, id).figure} />;
  if (kind === 'event') return <Figure id={row(table.events, id).figure} />;
  if (kind === 'relic') {
    const { icon, isGreat } = row(table.relics, id);
    return <Emblem key={id} icon={icon} mood={isGreat ? 'hex' : 'pact'} />;
  }
  const card = cardOf(table, id);
  if (card.beast) return <Figure id={card.picture} isTurned={kind === 'ally'} />;
  return <Emblem key={id} icon={card.picture} mood={moodOf(card)} />;
}

export const gallery: Gallery = {
  Portrait,
};
