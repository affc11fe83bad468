// What a published story carries. Files that have been handed out depend on this form.

import { Problem } from '../../../core/base/problems.ts';
import { textOfLink } from '../../../core/storage/link.ts';
import { WORLD_BYTES } from './limits.ts';

/** It is packed as a link is, so no text of the author's stands in the page as markup. */
export interface Cargo {
  readonly world: object;
  /** Those of the picture box, and the icons as SVG, that the story shows. */
  readonly drawings: Readonly<Record<string, string>>;
  readonly icons: Readonly<Record<string, string>>;
}

export const CARGO_BYTES = 3 * WORLD_BYTES;

export function isPublished(text: string): boolean {
  return /^\W*<!doctype html/i.test(text) && text.includes('name="catacade-story"');
}

/** A world file's text, which may be inside a published story. */
export async function worldTextIn(text: string): Promise<string> {
  if (!/^\W*<(!doctype html|html)/i.test(text)) return text;
  const [, packed] = /name="catacade-source" content="([^"]*)"/.exec(text) ?? [];
  if (packed === undefined)
    throw new Problem(
      'That is a web page with no story in it. Give a world file, or a published story.',
    );
  return textOfLink(packed.replace(/\s/g, ''), WORLD_BYTES);
}
