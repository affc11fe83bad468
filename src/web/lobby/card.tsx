import type { ComponentChildren, VNode } from 'preact';
import type { Manifest } from '../../catalog.ts';
import { shortened } from '../../core/base/limits.ts';
import { PALETTE } from '../../ui/cabinet/palette.ts';
import { Picture } from '../../ui/pixels/picture.tsx';
import { cabinetOf } from '../scenery.ts';

interface Props {
  readonly manifest: Manifest;
  readonly children: ComponentChildren;
}

/** A panel of the lobby, beside its game's cabinet. */
export function Card({ manifest, children }: Props): VNode {
  return (
    <li class="panel">
      <Picture bitmap={cabinetOf(manifest.id)} palette={PALETTE} />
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
      seed <bdi>{shortened(seed, 30)}</bdi>
    </>
  );
}
