// What the hall shows of a player's progress. It goes by scores and the logbook alone, and fetches no game.

import { isScoreOf, MODES, type Mode, titleOf } from '../catalog.ts';
import { type Earned, featKey, type Logbook } from '../core/records/logbook.ts';
import type { Score } from '../core/records/scores.ts';
import { LOOKS, type Look, RANKS, type Rank } from '../core/sim/review.ts';
import type { Preferences } from '../core/storage/preferences.ts';
import { capitalised } from '../kit/prose.ts';
import { wasWon } from '../kit/results.ts';
import { addressOf } from '../ui/address.ts';

const LADDERS = MODES.filter(({ manifest }) => manifest.ladder);

export interface Plaque {
  /** The hardest that has been won, as "Tier 3". */
  readonly step: string | undefined;
  readonly trophies: number;
  readonly finest: Rank | undefined;
}

export interface Suggestion {
  readonly label: string;
  readonly address: string;
}

function earnedAt(gameId: string, { feats }: Logbook): Earned[] {
  return Object.entries(feats).flatMap(([key, earned]) =>
    key.startsWith(featKey(gameId, '')) ? earned : [],
  );
}

/** The place on its ladder of the hardest win, or −1. */
function highestWin(mode: Mode, scores: readonly Score[]): number {
  const { setting = '', steps = [] } = mode.manifest.ladder ?? {};
  const wins = scores.filter((score) => isScoreOf(mode, score) && wasWon(mode.manifest, score));
  const won = new Set(wins.map(({ table }) => table?.options[setting]));
  return steps.findLastIndex((step) => won.has(step));
}

export function stepName(step: string | number): string {
  return typeof step === 'number' ? `Tier ${step}` : capitalised(step);
}

export function plaqueOf(gameId: string, scores: readonly Score[], logbook: Logbook): Plaque {
  const mode = LADDERS.find(({ manifest }) => manifest.id === gameId);
  const step = mode?.manifest.ladder?.steps[highestWin(mode, scores)];
  const earned = earnedAt(gameId, logbook);
  return {
    step: step === undefined ? undefined : stepName(step),
    trophies: earned.length,
    finest: RANKS.findLast((rank) => earned.some((each) => each.rank === rank)),
  };
}

export function looksOpen(gameId: string, logbook: Logbook, unlockAll: boolean): Look[] {
  return LOOKS.filter(
    (look) => unlockAll || earnedAt(gameId, logbook).some((each) => each.look === look),
  );
}

/** The one that was chosen, or else the finest that is earned. */
export function lookOf(
  gameId: string,
  logbook: Logbook,
  { looks, unlockAll }: Preferences,
): Look | undefined {
  const chosen = looks[gameId];
  if (chosen === undefined) return looksOpen(gameId, logbook, false).at(-1);
  return looksOpen(gameId, logbook, unlockAll).find((look) => look === chosen);
}

export function latestOf(scores: readonly Score[]): Score | undefined {
  return scores.toSorted((a, b) => b.at - a.at)[0];
}

/**
 * The next step up in the game that was played last, or in another once that has none. Whoever has
 * played, but has ended no run of a deep mode, is shown them all.
 */
export function nextToTry(scores: readonly Score[], hasRun: boolean): Suggestion | undefined {
  const latest = latestOf(scores);
  if (!latest && !hasRun) return undefined;
  if (!scores.some((score) => LADDERS.some((mode) => isScoreOf(mode, score))))
    return { label: 'New ways to play', address: addressOf('new') };
  const lately = LADDERS.filter(({ manifest }) => manifest.id === latest?.game);
  for (const mode of [...lately, ...LADDERS]) {
    const { id, ladder = { setting: '', steps: [] } } = mode.manifest;
    const step = ladder.steps[highestWin(mode, scores) + 1];
    if (step === undefined) continue;
    const asked = { mode: String(mode.mode), [ladder.setting]: String(step) };
    const label =
      step === ladder.steps[0]
        ? titleOf(mode)
        : `${titleOf(mode)}, ${stepName(step).toLowerCase()}`;
    return { label: `Next: ${label}`, address: addressOf(id, asked) };
  }
  return { label: 'Next: a custom run', address: addressOf('custom') };
}
