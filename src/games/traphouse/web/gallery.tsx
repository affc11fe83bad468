import type { VNode } from 'preact';
import type { Listing } from '../../../core/text/content.ts';
import { at } from '../../../kit/lookup.ts';
import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import type { Gallery } from '../../../ui/screen.ts';
import type { CharacterId } from '../content/campaign/hunters.ts';
import type { LootId } from '../content/ids.ts';
import { TRAP_KINDS } from '../content/ids.ts';
import type { MonsterKind } from '../content/kinds.ts';
import { Icon } from './hud/icon.tsx';
import { pictures } from './pictures.ts';
import { trapPicture } from './trap-picture.ts';
import { fetchWings } from './wings/wings.ts';

function pictureOf({ kind, id }: Listing): Bitmap {
  if (kind === 'character') return at(pictures.player(id as CharacterId).idle, 0);
  if (kind === 'monster' || kind === 'boss') return at(pictures.monster(id as MonsterKind).idle, 0);
  const trap = TRAP_KINDS.find((each) => each === id);
  return trap ? trapPicture(trap) : pictures.loot(id as LootId);
}

function Portrait({ listing }: { readonly listing: Listing }): VNode {
  return <Icon of={pictureOf(listing)} />;
}

export const gallery: Gallery = { Portrait };

export async function campaignGallery(): Promise<Gallery> {
  await fetchWings();
  return gallery;
}
