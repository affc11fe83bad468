import { idOf } from '../rules/world/names.ts';
import box from './pictures.yaml';

/** Drawings that any world may ask for by name. */
export const BOX: ReadonlyMap<string, string> = new Map(
  Object.entries(box.pictures as Record<string, string>).map(([name, drawing]) => [
    idOf(name),
    drawing,
  ]),
);
