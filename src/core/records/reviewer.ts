import { causeOf } from '../base/problems.ts';
import type { Types } from '../sim/types.ts';
import type { Ending, Subscriber } from './endings.ts';
import { type Earnings, logEnding } from './logging.ts';
import type { Breathe } from './reviewing.ts';

/** Enters each ending's feats, sightings and cause of death in the logbook. */
export class Reviewer<T extends Types = Types> implements Subscriber<T> {
  private readonly onEarnings: (earnings: Earnings) => void;
  private readonly breathe: Breathe | undefined;

  /** With `breathe`, for a game whose runs take seconds to review, no save waits for the review. */
  constructor(onEarnings: (earnings: Earnings) => void, breathe?: Breathe) {
    this.onEarnings = onEarnings;
    this.breathe = breathe;
  }

  /** It never throws, or it would hold up later scores. A run that is missed is caught up with later. */
  async onEnding(ending: Ending<T>): Promise<readonly string[]> {
    if (!ending.run.game.loadReview) return [];
    const logged = logEnding(ending, this.breathe)
      .catch((error: unknown) => ({ feats: [], unlocked: [], notices: [this.trouble(error)] }))
      .then(this.onEarnings);
    if (!this.breathe) await logged;
    return [];
  }

  async onGoingOn(): Promise<void> {}

  trouble(error: unknown): string {
    return `Feats cannot be kept just now (${causeOf(error, 'their record')}). This game will be looked at again later.`;
  }
}
