import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Gallery } from '../../../ui/screen.ts';
import { collectedWorld } from '../review/collected.ts';
import { Art, OwnPictures } from './art.tsx';
import { fetched } from './box.ts';

interface Props {
  readonly name: string;
  readonly own: ReadonlyMap<string, string>;
}

function addressOf({ name, own }: Props): string {
  const holder = document.createElement('div');
  render(
    <OwnPictures.Provider value={own}>
      <Art name={name} />
    </OwnPictures.Provider>,
    holder,
  );
  const svg = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  render(null, holder);
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** A drawing as an image. It is made again when parts of it arrive from the picture box. */
function Still({ name, own }: Props): VNode {
  const image = useRef<HTMLImageElement>(null);
  useLayoutEffect(() => {
    if (image.current) image.current.src = addressOf({ name, own });
  }, [name, own, fetched.value]);
  return <img ref={image} alt="" width={100} height={100} />;
}

export async function loadGallery(): Promise<Gallery> {
  const world = await collectedWorld();
  return {
    Portrait({ listing }): VNode | null {
      const thing = world?.things.find(
        ({ kind, id }) => kind === listing.kind && id === listing.id,
      );
      const name = thing?.guises[0]?.picture;
      return world && name ? <Still name={name} own={world.pictures} /> : null;
    },
  };
}
