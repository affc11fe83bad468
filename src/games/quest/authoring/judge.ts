import { offerOf } from '../rules/scene.ts';
import type { Proof } from '../rules/solver/prove.ts';
import type { Mistake } from '../rules/world/fields.ts';
import type { World } from '../rules/world/world.ts';
import { lineOf } from '../text/phrases.ts';
import { causeOf } from './causes.ts';

/** A proof in words. */
export interface Judgement {
  readonly verdict: Proof['verdict'];
  /** The commands that win, or for a dead end those that trap the player. */
  readonly walkthrough: readonly string[];
  readonly cause: Mistake | undefined;
}

export function judgementOf(world: World, proof: Proof): Judgement {
  const moves = 'moves' in proof ? proof.moves : [];
  return {
    verdict: proof.verdict,
    walkthrough: moves.map((move) => lineOf(offerOf(world, move))),
    cause: causeOf(world, proof),
  };
}
