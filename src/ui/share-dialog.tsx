import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { DOCUMENT_BYTES } from '../core/base/limits.ts';
import { LONGEST_LINK } from '../core/records/challenge.ts';
import { outcomeOf, type Rival } from '../core/records/rivals.ts';
import { scoresOrNone } from '../core/records/scores.ts';
import { writeReplay } from '../core/replay/replay.ts';
import { modeOf } from '../core/sim/editions.ts';
import type { Run } from '../core/sim/run.ts';
import { dayOf } from '../core/sim/seed.ts';
import type { Types } from '../core/sim/types.ts';
import { linkOfText } from '../core/storage/link.ts';
import type { SaveSlot } from '../core/storage/save-slot.ts';
import { dailyResult, type Terms } from '../kit/results.ts';
import { addressOfReplay, linkTo } from './address.ts';
import { Button } from './button.tsx';
import { type Challenge, ChallengeField, challengeFor } from './challenge-field.tsx';
import { CopyField } from './copy-field.tsx';
import { Dialog } from './dialog.tsx';
import { download } from './download.ts';
import { watchReplay } from './handed-replay.ts';
import { LinkReach } from './link-reach.tsx';
import { useLater } from './use-later.ts';
import { Versus } from './versus.tsx';

/** Text that could never be packed small enough is not tried. */
const LONGEST_LINKED_REPLAY = 2_000_000;

export interface Sharing {
  /** For a mode whose challenge link is not the same game: what it is, and how that differs. */
  otherChallenge?(mode: string): { readonly what: string; readonly how: string } | undefined;
}

export interface ShareProps<T extends Types> {
  readonly terms: Terms & Sharing;
  readonly run: Run<T>;
  /** Absent for a run that is being watched. */
  readonly slot?: SaveSlot<T>;
  readonly rival?: Rival;
  readonly onClose: () => void;
}

interface Shares {
  readonly result: string | undefined;
  readonly challenge: Challenge;
  readonly shown: string;
  readonly replay: string | null;
  readonly replayLink: string | undefined;
}

async function resultOf<T extends Types>(
  terms: Terms,
  slot: SaveSlot<T>,
): Promise<string | undefined> {
  if (!dayOf(slot.run.start.seed)) return undefined;
  const scores = await scoresOrNone(slot.profile.store);
  const entry = scores.find(({ run }) => run === slot.id);
  return entry && dailyResult(terms, entry, scores).join('\n');
}

async function linkOfReplay(replay: string | null): Promise<string | undefined> {
  if (replay === null || replay.length > LONGEST_LINKED_REPLAY) return undefined;
  const link = linkTo('replay', { link: await linkOfText(replay, DOCUMENT_BYTES) });
  return link.length <= LONGEST_LINK ? link : undefined;
}

async function sharesOf<T extends Types>(
  terms: Terms,
  run: Run<T>,
  slot?: SaveSlot<T>,
): Promise<Shares> {
  const episode = run.lastEpisode();
  const replay = writeReplay(episode ?? run);
  return {
    result: slot && (await resultOf(terms, slot)),
    challenge: await challengeFor(run, slot !== undefined),
    shown: episode ? `your last ${run.game.labelOf(episode.start.options)}` : 'this game',
    replay,
    replayLink: await linkOfReplay(replay),
  };
}

/** Every way to pass a run on. */
export function ShareDialog<T extends Types>({
  terms,
  run,
  slot,
  rival,
  onClose,
}: ShareProps<T>): VNode | null {
  const { value, failure } = useLater(
    useCallback(() => sharesOf(terms, run, slot), [terms, run, slot]),
  );
  if (!value && !failure) return null;
  const { replay, replayLink } = value ?? {};
  const other = terms.otherChallenge?.(modeOf(run.game, run.start.options));
  // Leaving the page for the viewer would be the end of a game that cannot be saved.
  const isSandbox = run.game.isKept?.(run.start.options) === false;
  const mayLeave = slot && (slot.isSaved || run.isFinished || isSandbox);
  const watch = (text: string): void =>
    slot?.isSaved && value?.shown === 'this game'
      ? location.assign(addressOfReplay(run.game.id, slot.name))
      : watchReplay(text);
  const result = value?.result && (
    <CopyField first label="Your result, with no spoilers" text={value.result} />
  );
  return (
    <Dialog closer="Done" title={rival ? 'Duel' : 'Share'} onClose={onClose}>
      {failure && <p>{failure}</p>}
      {rival && (
        <Versus terms={terms} rival={rival} own={run.isFinished ? outcomeOf(run) : undefined} />
      )}
      {!rival && result}
      {value && (
        <ChallengeField
          {...value.challenge}
          label={
            rival && run.isFinished
              ? 'Send this link back'
              : `Challenge a friend to ${other?.what ?? 'the same game'}`
          }
          hasGhost={terms.pace === 'real-time'}
        />
      )}
      {rival && result}
      {value && other && <p class="small-print">{other.how}</p>}
      {replayLink && (
        <CopyField label={`A link to the replay of ${value?.shown}`} text={replayLink} />
      )}
      {value && <LinkReach />}
      {replay === null && <p>This run's recording is missing or damaged, so it has no replay.</p>}
      {replay && !replayLink && (
        <p>The replay is too long for a link. Save it, and send the file.</p>
      )}
      {replay && (
        <div class="actions">
          {mayLeave && <Button onPick={() => watch(replay)}>Watch replay</Button>}
          <Button onPick={() => download(`${run.game.id}-replay.json`, replay)}>Save replay</Button>
        </div>
      )}
    </Dialog>
  );
}
