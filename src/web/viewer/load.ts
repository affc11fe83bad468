import { gameOf } from '../../archive/bundle.ts';
import { findRun } from '../../core/find.ts';
import { DOCUMENT_BYTES } from '../../core/limits.ts';
import { textOfLink } from '../../core/link.ts';
import { Problem, Unreadable } from '../../core/problems.ts';
import { Reel } from '../../core/reel.ts';
import { readReplay, writeReplay } from '../../core/replay.ts';
import { handedReplay } from '../../ui/handed-replay.ts';
import type { PageProps } from '../../ui/screen.ts';

async function replayAsked({ place, request: { run, settings } }: PageProps): Promise<string> {
  const { link, game } = settings;
  if (typeof link === 'string') return textOfLink(link, DOCUMENT_BYTES);
  if (run === undefined) {
    const text = handedReplay();
    if (text === undefined)
      throw new Problem('Open a replay from History, or a file from Your data.');
    return text;
  }
  const { keeper, notices } = await findRun(place, await gameOf({ game: String(game) }), run);
  if (!keeper) throw new Problem(notices[0] ?? 'Its game is not saved in this browser.');
  const text = writeReplay(keeper.run);
  if (text === null) throw new Problem('Its recording is missing or damaged.');
  return text;
}

/** The replay that the address asks for, verified from end to end. */
export async function loadReel(
  page: PageProps,
  onProgress: (share: number) => void,
): Promise<Reel> {
  try {
    const replay = readReplay(await replayAsked(page));
    return await Reel.load(await gameOf(replay), replay, (share) => {
      onProgress(share);
      return new Promise((resolve) => setTimeout(resolve));
    });
  } catch (error) {
    if (error instanceof Unreadable) throw new Problem(`That replay ${error.message}.`);
    throw error instanceof Problem
      ? new Problem(`That replay cannot be opened. ${error.message}`)
      : error;
  }
}
