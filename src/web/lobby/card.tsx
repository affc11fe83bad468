import type { ComponentChildren, VNode } from 'preact';
import type { Entry } from '../../catalog.ts';
import { Picture } from '../../ui/pixels/picture.tsx';
import { PALETTE } from '../art/palette.ts';
import { cabinetOf } from '../scenery.ts';

interface Props {
  readonly entry: Entry;
  readonly children: ComponentChildren;
}

/** A panel of the lobby, beside its game's cabinet. */
export function Card({ entry, children }: Props): VNode {
  return (
    <li class="panel">
      <Picture bitmap={cabinetOf(entry.id)} palette={PALETTE} />
      <div>{children}</div>
    </li>
  );
}

export function dateWords(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** A seed may be long, and in any script. */
export function Seed({ seed }: { readonly seed: string }): VNode {
  return (
    <>
      seed <bdi>{seed.length > 30 ? `${[...seed].slice(0, 30).join('')}…` : seed}</bdi>
    </>
  );
}
