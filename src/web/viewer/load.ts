import { gameOf } from '../../archive/stored-run.ts';
import { manifestOf } from '../../catalog.ts';
import { DOCUMENT_BYTES } from '../../core/base/limits.ts';
import { Problem, Unreadable } from '../../core/base/problems.ts';
import { Playback, readReplay, writeReplay } from '../../core/replay/replay.ts';
import { SeekableReplay } from '../../core/replay/seekable-replay.ts';
import { inMode } from '../../core/sim/modes.ts';
import { findRun } from '../../core/storage/find.ts';
import { textOfLink } from '../../core/storage/link.ts';
import { handedReplay } from '../../ui/handed-replay.ts';
import type { PageProps } from '../../ui/screen.ts';

async function replayAsked({ profile, request: { run, asked } }: PageProps): Promise<string> {
  const { link, game, until } = asked;
  if (typeof link === 'string') return textOfLink(link, DOCUMENT_BYTES);
  if (run === undefined) {
    const text = handedReplay();
    if (text === undefined)
      throw new Problem('Open a replay from History, or open its file again.');
    return text;
  }
  const { slot, notices } = await findRun(profile, await gameOf({ game: String(game) }), run);
  if (!slot) throw new Problem(notices[0] ?? 'Its game is not saved in this browser.');
  const text = writeReplay(slot.run);
  if (text === null) throw new Problem('Its recording is missing or damaged.');
  if (!(Number(until) < slot.run.turn)) return text;
  const playback = new Playback(slot.run.game, readReplay(text));
  while (playback.run.turn < Number(until)) playback.next();
  return writeReplay(playback.run) ?? text;
}

/** The replay that the address asks for, verified from end to end. */
export async function loadReplay(
  page: PageProps,
  onProgress: (share: number) => void,
): Promise<SeekableReplay> {
  try {
    const replay = readReplay(await replayAsked(page));
    const game = await gameOf(replay);
    await inMode(manifestOf(game.id), Object(replay.options).mode).makeReady?.(replay);
    return await SeekableReplay.load(game, replay, (share) => {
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
