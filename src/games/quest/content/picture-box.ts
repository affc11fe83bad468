import { idOf } from '../rules/world/names.ts';
import { ICON_SOURCES } from './icons.ts';
import box from './pictures.yaml';

/** Drawings that any world may ask for by name. */
export const BOX: ReadonlyMap<string, string> = new Map(
  Object.entries(box.pictures as Record<string, string>).map(([name, drawing]) => [
    idOf(name),
    drawing,
  ]),
);

/** The same for icons, each with the name of its file. */
export const ICONS: ReadonlyMap<string, string> = new Map(
  [...ICON_SOURCES.keys()].map((name) => [idOf(name), name]),
);
