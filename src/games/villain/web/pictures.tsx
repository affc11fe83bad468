import type { VNode } from 'preact';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { Option } from '../rules/view-types.ts';
import { type BackdropId, backdropPicture } from './art/backdrops.ts';
import { type FigureId, figurePicture } from './art/figures.ts';
import { PALETTE } from './art/palette.ts';

const figureOf = remembered(figurePicture);
const backdropOf = remembered(backdropPicture);

export function Figure({ id }: { readonly id: string }): VNode {
  return <Picture bitmap={figureOf(id as FigureId)} palette={PALETTE} class="figure" />;
}

export function Backdrop({ id }: { readonly id: string }): VNode {
  return <Picture bitmap={backdropOf(id as BackdropId)} palette={PALETTE} class="backdrop" />;
}

/** It takes the colour of the text around it. */
export function Icon({ name }: { readonly name: string }): VNode {
  return <i class="icon" style={{ maskImage: `url(./icons/masks/${name}.svg)` }} />;
}

/** An option's figure, or else its icon. */
export function Emblem({ figure, icon }: Pick<Option, 'figure' | 'icon'>): VNode {
  return (
    <span class="emblem">{figure ? <Figure id={figure} /> : icon && <Icon name={icon} />}</span>
  );
}
