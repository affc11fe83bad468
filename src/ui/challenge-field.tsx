import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { NAME_CHARACTERS } from '../core/base/limits.ts';
import { challengeOf, type Fields } from '../core/records/challenge.ts';
import { duelLinks, type Links, makesDuel, proofOf } from '../core/records/duel.ts';
import type { Run } from '../core/sim/run.ts';
import type { Types } from '../core/sim/types.ts';
import { linkTo } from './address.ts';
import { CopyField } from './copy-field.tsx';
import { prefer, preferences } from './preferences.ts';
import { useLater } from './use-later.ts';

export interface DuelTerms {
  readonly isDuel: boolean;
  readonly proof: string | undefined;
}

/** A replay that is being watched is someone else's, and so is no result of the player's to beat. */
export async function duelTermsOf<T extends Types>(
  run: Run<T>,
  isOwn: boolean,
): Promise<DuelTerms> {
  const isDuel = isOwn && (await makesDuel(run));
  return { isDuel, proof: isDuel ? await proofOf(run) : undefined };
}

async function linksOf<T extends Types>(
  run: Run<T>,
  terms: DuelTerms,
  name: string,
): Promise<Links> {
  const linkOf = (query: Fields): string => linkTo(run.game.id, query);
  return terms.isDuel
    ? duelLinks(run, name, terms.proof, linkOf)
    : { link: linkOf(await challengeOf(run)), isProved: false };
}

interface Props<T extends Types> {
  readonly run: Run<T>;
  readonly terms: DuelTerms;
  readonly label: string;
  /** Whether the friend would see the play as a ghost. */
  readonly hasGhost: boolean;
}

/** The link that begins the same game, with the player's name and result once there is one. */
export function ChallengeField<T extends Types>({ run, terms, label, hasGhost }: Props<T>): VNode {
  const { name } = preferences.value;
  const { value } = useLater(
    useCallback(() => linksOf(run, terms, name.trim()), [run, terms, name]),
  );
  return (
    <>
      <CopyField first label={label} text={value?.link ?? ''} />
      {terms.isDuel && (
        <label class="setting">
          <span>From</span>
          <input
            type="text"
            value={name}
            placeholder="Your name"
            maxLength={NAME_CHARACTERS}
            autocomplete="off"
            onInput={({ currentTarget }) =>
              prefer({ name: [...currentTarget.value].slice(0, NAME_CHARACTERS).join('') })
            }
          />
        </label>
      )}
      {terms.isDuel && value && !value.isProved && (
        <p class="small-print">
          Your moves do not fit in that link, so it shows your result as claimed.
        </p>
      )}
      {value?.long && (
        <CopyField
          label={`A long link, with your ${hasGhost ? 'ghost' : 'moves'}. Some chats cut it`}
          text={value.long}
        />
      )}
    </>
  );
}
