import type { Bots } from './core/sim/bot.ts';
import type { AskedOptions, Game } from './core/sim/contract.ts';
import type { Content } from './core/text/content.ts';
import type { Keymap } from './ui/keymap.ts';
import type { Bitmap } from './ui/pixels/bitmap.ts';
import type { Cabinet, Gallery, Page } from './ui/screen.ts';
import type { Sharing } from './ui/share-dialog.tsx';

/** An option of one game, as a command-line flag. */
export interface Flag {
  readonly name: string;
  readonly value: string;
  readonly help: string;
  /** Such flags may also be given as bare words: all of them, in order. */
  readonly positional?: true;
}

/** A page with an address of its own. */
export interface Route {
  readonly id: string;
  readonly title: string;
  load(): Promise<Page>;
}

/** What stands in for a manifest's own fields, in a mode that is a Game of its own. */
interface SeparateMode
  extends Pick<
      Manifest,
      'blurb' | 'depth' | 'goal' | 'loadContent' | 'loadBots' | 'makeReady' | 'loadGallery'
    >,
    Required<Pick<Manifest, 'daily' | 'botFlags' | 'ladder'>> {
  /** What it is called where it stands beside the games, as among the dailies. */
  readonly heading: string;
}

/** All that the arcade knows of a game. It is always loaded, so it fetches the rest on demand. */
export interface Manifest extends Cabinet, Sharing {
  /** Permanent: it is in commands, links and saves. */
  readonly id: string;
  readonly blurb: string;
  /** Its place in the hall, from 1. */
  readonly position: number;
  /** The first is the default. Empty for a game that takes no `--mode`. */
  readonly modes: readonly string[];
  /** Those of `modes` that the Game lists as separate. `inMode` gives the manifest for one. */
  readonly separateModes?: Readonly<Record<string, SeparateMode>>;
  /** For a separate mode: the setting that makes it harder, and its values from the easiest. */
  readonly ladder?: { readonly setting: string; readonly steps: readonly (string | number)[] };
  /** A mode that never ends, and is neither stored nor scored. */
  readonly sandbox?: string;
  /** Whether a death can be played on from, under these stored options. */
  isRetried?(options: AskedOptions): boolean;
  readonly flags: readonly Flag[];
  /** Orders for its bots, which the game does not see. */
  readonly botFlags?: readonly Flag[];
  load(): Promise<Game>;
  loadContent(): Promise<Content>;
  loadBots?(): Promise<Bots>;

  // The terminal's build leaves out the game's `web/`, and so all that follows.

  /** 72 × 128. The marquee, x 6 to 65 and y 18 to 31, is left dark for its name. */
  drawCabinet(): Bitmap;
  /** Its `Screens`. */
  loadScreens(): Promise<object>;
  loadGallery?(): Promise<Gallery>;
  /** For a game with keys that the player can move. */
  loadKeymap?(): Promise<Keymap>;
  readonly pages?: readonly Route[];
}
