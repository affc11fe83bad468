import type { ComponentType } from 'preact';
import type { AskedOptions, Game } from '../../core/sim/contract.ts';
import type { Types } from '../../core/sim/types.ts';
import type { Profile } from '../../core/storage/store.ts';
import type { Reply } from '../../core/text/reply.ts';
import type { Keymap } from '../keymap.ts';
import type { Tune } from '../sound/note.ts';
import type { Conversation } from '../use-session.ts';

/** Starts a new run. It throws if a setting is wrong, but a separate mode shows a notice instead. */
export type Begin = (asked: AskedOptions, seed?: string) => void;

export interface PlayProps<T extends Types> {
  readonly conversation: Conversation<T>;
  readonly onShare: () => void;
  /** Goes to the opening page, if the game has one. */
  readonly onOpening?: () => void;
  /** Absent in a replay. */
  readonly onBegin?: Begin;
}

export interface OpeningProps {
  readonly profile: Profile;
  readonly onBegin: Begin;
  /** Returns to the run that was in play, if there was one. */
  readonly onBack?: () => void;
  /** Goes on with a stored run, by the name of its document. */
  readonly onResume: (name: string) => void;
}

export interface HelpProps<T extends Types> {
  /** Undefined before a run has begun. */
  readonly view: T['view'] | undefined;
  readonly tuning?: T['tuning'];
  readonly onClose: () => void;
}

export interface MenuProps<T extends Types> {
  readonly conversation: Conversation<T>;
  readonly onBegin: Begin;
  readonly onClose: () => void;
}

/** What a turn game brings to the page. The bar, the menu, saving and watching are common to all. */
export interface Parts<T extends Types> {
  readonly game: Game<T>;
  /** Short enough for the bar of a phone. */
  readonly title: string;
  readonly class: string;
  readonly tune: Tune;
  readonly playSounds: (reply: Reply<T>) => void;
  readonly keymap?: Keymap;
  /** For a game whose status stays `playing`: whether this is the view of an ending. */
  readonly isEnding?: (view: T['view']) => boolean;
  readonly Play: ComponentType<PlayProps<T>>;
  readonly Help: ComponentType<HelpProps<T>>;
  /** The game's own buttons in the menu. */
  readonly Menu?: ComponentType<MenuProps<T>>;
  /** Fetches the `Parts` of each separate mode of the game, which are for that mode's own types. */
  readonly separateModes?: Readonly<Record<string, () => Promise<object>>>;
  /** Where a run is chosen, and its button in the bar. Without it, the usual run begins at once. */
  readonly opening?: {
    readonly label: string;
    readonly Page: ComponentType<OpeningProps>;
  };
}
