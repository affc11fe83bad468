import type { ComponentType, VNode } from 'preact';
import type { AskedOptions } from '../core/sim/contract.ts';
import type { Types } from '../core/sim/types.ts';
import type { Profile } from '../core/storage/store.ts';
import type { Listing } from '../core/text/content.ts';
import type { Terms } from '../kit/results.ts';
import type { Projector } from './projector.ts';

/** What the address asks of a page. */
export interface Request {
  /** The id of a stored run. */
  readonly run: string | undefined;
  readonly seed: string | undefined;
  readonly edition: string | undefined;
  readonly fresh: boolean;
  /** It asks for today's challenge. `seed` is then that of the game's usual one. */
  readonly isToday: boolean;
  /** It is a challenge that has been cut short or changed. */
  readonly isDamaged: boolean;
  /** It is a whole challenge, from Share. */
  readonly isChallenge: boolean;
  readonly asked: AskedOptions;
}

export interface PageProps {
  readonly profile: Profile;
  readonly request: Request;
}

/** What the catalog says of a game, which its screen may not ask the catalog for. */
export interface Cabinet extends Terms {
  /** The settings of today's challenge. False for a game in which a seed makes no challenge. */
  readonly daily?: false | Readonly<Record<string, string>>;
  /** For a game that is slow to begin: does that work away from the page, before the run is made. */
  makeReady?(start: Beginning): Promise<void>;
}

/** The options need not have been checked. */
export interface Beginning {
  readonly edition: number;
  readonly seed: string;
  readonly options: unknown;
}

export interface ScreenProps extends PageProps {
  readonly cabinet: Cabinet;
}

export interface WatchProps<T extends Types> {
  readonly projector: Projector<T>;
}

/** A game in the page: played, and watched as a replay. */
export interface Screens<T extends Types = Types> {
  Screen(props: ScreenProps): VNode | null;
  Watch(props: WatchProps<T>): VNode | null;
}

/** How a mode's content is shown in the collection. */
export interface Gallery {
  /** One canvas or image with a clear background, which the page fits to a square and may blacken. */
  Portrait(props: { readonly listing: Listing }): VNode | null;
}

export type Page = ComponentType<PageProps>;
