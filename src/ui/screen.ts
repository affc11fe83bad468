import type { ComponentType } from 'preact';
import type { Settings } from '../core/contract.ts';
import type { Place } from '../core/keeper.ts';

/** What the address asks of a game. */
export interface Request {
  /** The id of a stored run. */
  readonly run: string | undefined;
  readonly seed: string | undefined;
  readonly fresh: boolean;
  readonly settings: Settings;
}

export interface ScreenProps {
  readonly place: Place;
  readonly request: Request;
}

/** A game's page. */
export type Screen = ComponentType<ScreenProps>;
