import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../../ui/pixels/canvas.ts';
import { Picture } from '../../../../ui/pixels/picture.tsx';
import { useLater } from '../../../../ui/use-later.ts';
import { type CampaignBackdropId, campaignBackdropPicture } from '../art/campaign/backdrops.ts';
import { cardScene, MOODS, type MoodId, withSubject } from '../art/campaign/card-scenes.ts';
import { campaignFigurePicture } from '../art/campaign/figures.ts';
import { PALETTE } from '../art/palette.ts';
import { emblemOf } from './emblems.ts';

const figureOf = remembered((id: string, isTurned: boolean) => {
  const picture = campaignFigurePicture(id);
  return isTurned ? picture.mirrored() : picture;
});
const backdropOf = remembered(campaignBackdropPicture);
const sceneOf = remembered((mood: MoodId, name: string) =>
  cardScene(mood, [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 97),
);
const BLANK = new Bitmap(40, 40);

interface FigureProps {
  readonly id: string;
  /** It has changed sides, and faces the other way. */
  readonly isTurned?: boolean;
}

export function Figure({ id, isTurned = false }: FigureProps): VNode {
  return <Picture bitmap={figureOf(id, isTurned)} palette={PALETTE} class="figure" />;
}

export function Backdrop({ id }: { readonly id: string }): VNode {
  return (
    <Picture bitmap={backdropOf(id as CampaignBackdropId)} palette={PALETTE} class="backdrop" />
  );
}

interface EmblemProps {
  readonly icon: string;
  readonly mood: MoodId;
}

function useEmblem(icon: string | undefined, mood: MoodId): Bitmap {
  const cut = useCallback(
    async () => (icon ? emblemOf(icon, MOODS[mood].shades) : BLANK),
    [icon, mood],
  );
  return useLater(cut).value ?? BLANK;
}

export function Emblem({ icon, mood }: EmblemProps): VNode {
  return <Picture bitmap={useEmblem(icon, mood)} palette={PALETTE} class="figure emblem" />;
}

interface SceneProps extends FigureProps {
  readonly mood: MoodId;
  /** Whether `id` names a figure, and not an icon. */
  readonly isFigure: boolean;
}

export function CardScene({ id, mood, isFigure, isTurned = false }: SceneProps): VNode {
  const emblem = useEmblem(isFigure ? undefined : id, mood);
  const subject = isFigure ? figureOf(id, isTurned) : emblem;
  const bitmap = useMemo(() => withSubject(sceneOf(mood, id), subject), [mood, id, subject]);
  return <Picture bitmap={bitmap} palette={PALETTE} class="scene" />;
}
