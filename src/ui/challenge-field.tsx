import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { clippedName, NAME_CHARACTERS } from '../core/base/limits.ts';
import { challengeOf, type Fields } from '../core/records/challenge.ts';
import { duelLinks, type Links, makesDuel, proofOf } from '../core/records/duel.ts';
import type { Run } from '../core/sim/run.ts';
import type { Types } from '../core/sim/types.ts';
import { linkTo } from './address.ts';
import { CopyField } from './copy-field.tsx';
import { prefer, preferences } from './preferences.ts';
import { useLater } from './use-later.ts';

export interface Challenge {
  readonly links: Links;
  /** For a duel: the same under another name. */
  readonly signed?: (name: string) => Promise<Links>;
}

/** A replay that is being watched may be someone else's, and so is no result of the player's to beat. */
export async function challengeFor<T extends Types>(
  run: Run<T>,
  isOwn: boolean,
): Promise<Challenge> {
  const linkOf = (query: Fields): string => linkTo(run.game.id, query);
  if (!isOwn || !(await makesDuel(run)))
    return { links: { link: linkOf(await challengeOf(run)), isProved: false } };
  const proof = await proofOf(run);
  const signed = (name: string): Promise<Links> => duelLinks(run, name.trim(), proof, linkOf);
  return { links: await signed(preferences.peek().name), signed };
}

interface Props extends Challenge {
  readonly label: string;
  /** Whether the friend would see the play as a ghost. */
  readonly hasGhost: boolean;
}

/** The link that begins the same game, with the player's name and result once there is one. */
export function ChallengeField({ links, signed, label, hasGhost }: Props): VNode {
  const { name } = preferences.value;
  const { value = links } = useLater(useCallback(async () => signed?.(name), [signed, name]));
  return (
    <>
      {signed && (
        <label class="setting">
          <span>From</span>
          <input
            type="text"
            value={name}
            placeholder="Your name"
            maxLength={NAME_CHARACTERS}
            autocomplete="off"
            onInput={({ currentTarget }) => prefer({ name: clippedName(currentTarget.value) })}
          />
        </label>
      )}
      <CopyField first label={label} text={value.link} />
      {signed && !value.isProved && (
        <p class="small-print">
          Your moves do not fit in that link, so it shows your result as claimed.
        </p>
      )}
      {value.long && (
        <CopyField
          label={`A long link, with your ${hasGhost ? 'ghost' : 'moves'}. Some chats cut it`}
          text={value.long}
        />
      )}
    </>
  );
}
