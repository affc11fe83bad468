import type { VNode } from 'preact';
import { keysOf } from '../../../../kit/lookup.ts';
import type { View } from '../../rules/puzzle/view-types.ts';
import { kindsOf } from '../../text/hints.ts';
import { MARK_NAMES, marksIn } from '../../text/puzzle/proofs.ts';
import type { Look } from '../art/marks.ts';
import { HINT_LOOKS, SIGNS } from '../art/signs.ts';

type Kind = keyof typeof SIGNS;

const MEANINGS: Readonly<Record<Kind, string>> = {
  strong: 'Strong: an Otyugh at 1 step, or two at 2',
  faint: 'Faint: just one Otyugh, at 2 steps',
  breeze: 'Breeze: a pit at 1 step',
  'otyugh-doubt': 'Near a stench: work it out',
  'pit-doubt': 'Beside a breeze: may be a pit',
  'was-strong': 'Was strong',
  'was-faint': 'Was faint',
  safe: 'Your mark: safe',
  otyugh: 'Your mark: Otyugh',
  pit: 'Your mark: pit',
};

export function Sign({ look: { path, colour, fill } }: { readonly look: Look }): VNode {
  return (
    <svg class="sign" viewBox="-56 -56 112 112" aria-hidden="true">
      <path d={path} stroke={colour} fill={fill ?? 'none'} />
    </svg>
  );
}

function Key({
  name,
  entries,
}: {
  readonly name: string;
  readonly entries: readonly (readonly [Look, string])[];
}): VNode {
  return (
    <ul class="signs" aria-label={name}>
      {entries.map(([look, meaning]) => (
        <li key={meaning}>
          <Sign look={look} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}

/** Beside the board there is room only for the signs that are in play. The buttons show the pencil's. */
export function signsInPlay({ pits, cells }: View): Kind[] {
  return [
    'strong',
    'faint',
    'otyugh-doubt',
    ...(pits > 0 ? (['breeze', 'pit-doubt'] as const) : []),
    ...(cells.some(({ was }) => was) ? (['was-strong', 'was-faint'] as const) : []),
  ];
}

export function Legend({
  laws,
  shown = keysOf(MEANINGS),
}: {
  readonly laws: View['laws'] | undefined;
  readonly shown?: readonly Kind[];
}): VNode {
  const meanings = laws?.breezeHidesStench
    ? { ...MEANINGS, 'otyugh-doubt': 'Near a stench, or a breeze that may hide one' }
    : MEANINGS;
  const kinds = shown.filter((kind) => !(laws?.noDoubtSigns && kind.endsWith('-doubt')));
  return <Key name="Legend" entries={kinds.map((kind) => [SIGNS[kind], meanings[kind]])} />;
}

/** With no view, it has every kind. */
export function HintLegend({ view }: { readonly view?: View }): VNode | null {
  const kinds = view ? kindsOf(marksIn(view)) : keysOf(MARK_NAMES);
  if (kinds.length === 0) return null;
  return (
    <Key
      name="The marks of a hint or a loss"
      entries={kinds.map((kind) => [HINT_LOOKS[kind], MARK_NAMES[kind]])}
    />
  );
}
