// A move's changes, gathered into the few marks that a card or an intent has room for.

import { listed } from '../../../kit/prose.ts';
import type { Effect, StatusId } from '../content/effects.ts';
import type { Change, Who } from '../rules/types.ts';
import { effectsWords, short, signed } from './effects.ts';

export interface Mark {
  /** A `note` is only its words. */
  readonly kind: 'hit' | 'heal' | 'note' | StatusId;
  /** Such as "3×2". */
  readonly text: string;
  /** Empty for the move's own target. */
  readonly whom: string;
  /** For blows: the damage that they add up to. */
  readonly total?: number;
}

/** Whose move it is and whom it is aimed at, by uid. */
export interface Roles {
  readonly actor?: number;
  readonly target?: number | null;
}

/** Who is on the field, of which only their number matters. */
type Crowd = Readonly<Record<'party' | 'enemies', readonly unknown[]>>;

export function nameOf({ side, name }: Who): string {
  return side === 'villain' ? 'you' : name;
}

function blowsText(amounts: readonly number[]): string {
  const [first = 0] = amounts;
  return amounts.length > 1 && amounts.every((each) => each === first)
    ? `${short(first)}×${amounts.length}`
    : amounts.map(short).join('+');
}

interface Piece extends Pick<Mark, 'kind' | 'text' | 'total'> {
  readonly to?: Who;
}

const NOTES = {
  cleansed: 'cures',
  dispelled: 'strips',
  resisted: 'cannot stun',
  called: 'brings',
  'no-room': 'no room for',
};

function isAlike(one: Change, other: Change): boolean {
  if (one.kind !== other.kind || ('to' in one && 'to' in other && one.to.uid !== other.to.uid))
    return false;
  if (one.kind === 'find') return one === other;
  return !('status' in one && 'status' in other) || one.status === other.status;
}

/** All the changes of one kind to one fighter make one piece. */
function pieceOf(change: Change, amounts: readonly number[]): Piece[] {
  const sum = amounts.reduce((total, each) => total + each, 0);
  switch (change.kind) {
    case 'hit':
      return [{ kind: 'hit', text: blowsText(amounts), total: sum, to: change.to }];
    case 'bled':
      return [{ kind: 'hit', text: short(sum), to: change.to }];
    case 'healed':
      return [{ kind: 'heal', text: short(sum), to: change.to }];
    case 'status':
      return [{ kind: change.status, text: short(sum), to: change.to }];
    case 'grew':
      return [{ kind: 'note', text: `+${short(sum)} max health for`, to: change.to }];
    case 'mana':
    case 'gold':
      return [{ kind: 'note', text: `${signed(sum)} ${change.kind}` }];
    case 'find':
      return [{ kind: 'note', text: effectsWords([{ do: 'find', what: change.what }]) }];
    case 'gambled':
    case 'ploy':
      return [];
    case 'called':
    case 'no-room':
      return [{ kind: 'note', text: `${NOTES[change.kind]} ${change.to.name}` }];
    default:
      return [{ kind: 'note', text: NOTES[change.kind], to: change.to }];
  }
}

function piecesOf(changes: readonly Change[]): Piece[] {
  return changes.flatMap((change) => {
    const alike = changes.filter((other) => isAlike(change, other));
    const amounts = alike.flatMap((each) => ('amount' in each ? each.amount : []));
    return alike[0] === change ? pieceOf(change, amounts) : [];
  });
}

/** `kin` are all whom the move does this kind of thing to, by whatever amount. */
function whomOf(group: readonly Who[], kin: readonly Who[], view: Crowd, roles: Roles): string {
  const [only] = group;
  if (only && group.length === 1) {
    if (only.uid === roles.target) return '';
    return only.uid === roles.actor ? 'itself' : nameOf(only);
  }
  const parts = [
    ['summon', 'summons', view.party.length],
    ['hero', 'heroes', view.enemies.length],
  ] as const;
  const names = parts.flatMap(([side, plural, all]) => {
    const some = group.filter((each) => each.side === side);
    const isWhole = kin.filter((each) => each.side === side).length === all;
    if (isWhole && some.length > 1 && some.length * 2 > all)
      return some.length === all ? plural : `other ${plural}`;
    if (some.length < 3) return some.map(nameOf);
    // Those left out have fallen by then, or have no need of it.
    return `${some.length} ${kin.filter((each) => each.side === side).length > some.length ? 'other ' : ''}${plural}`;
  });
  const whom = listed([...(group.some(({ side }) => side === 'villain') ? ['you'] : []), ...names]);
  return whom === 'you and summons' ? 'your side' : whom;
}

/** Fighters who get the same share a mark. The largest group comes last, so that it can be "the others". */
export function marksOf(changes: readonly Change[], view: Crowd, roles: Roles = {}): Mark[] {
  const pieces = piecesOf(changes);
  const sortOf = ({ kind, text }: Piece): string => (kind === 'note' ? text : kind);
  return [...new Set(pieces.map(sortOf))].flatMap((sort) => {
    const kin = pieces.filter((piece) => sortOf(piece) === sort);
    const whoIn = (some: readonly Piece[]): Who[] => some.flatMap(({ to }) => to ?? []);
    return kin
      .filter((piece) => kin.find(({ text }) => text === piece.text) === piece)
      .map((piece) => ({ ...piece, group: whoIn(kin.filter(({ text }) => text === piece.text)) }))
      .sort((a, b) => a.group.length - b.group.length)
      .map(({ kind, text, total, group }) => ({
        kind,
        text,
        total,
        whom: whomOf(group, whoIn(kin), view, roles),
      }));
  });
}

/** Several blows as one mark, from the lightest to the heaviest. */
export function spanOf(blows: readonly Mark[], whom: string): Mark {
  const totals = blows.map(({ total = 0 }) => total);
  const ends = new Set([Math.min(...totals), Math.max(...totals)].map(short));
  return { kind: 'hit', text: [...ends].join('–'), whom };
}

export function marksWords(marks: readonly Mark[]): string {
  const parts = marks.map(({ kind, text, whom }, index) => {
    if (kind === 'note') return `${text} ${whom}`.trim();
    const next = marks[index + 1];
    const isAgain = marks[index - 1]?.kind === kind;
    const words =
      kind === 'stun'
        ? 'stun'
        : kind === 'heal'
          ? `+${text} health`
          : `${text}${isAgain ? '' : ` ${kind === 'hit' ? 'damage' : kind}`}`;
    // "5 damage and 2 burn to heroes" says whom once.
    if (whom && next?.whom === whom && next.kind !== 'note') return `${words} and`;
    return whom ? `${words} to ${whom}` : words;
  });
  return parts.join(', ').replaceAll(' and, ', ' and ');
}

const CHANGE_OF = { hit: 'hit', heal: 'healed', bleed: 'bled', mana: 'mana', gold: 'gold' };

/** Whether the numbers in a description are the ones that would come about. */
export function isAsDescribed(effects: readonly Effect[], changes: readonly Change[]): boolean {
  if (changes.length === 0 && effects.length > 0) return false;
  if (changes.some(({ kind }) => kind === 'no-room' || kind === 'resisted')) return false;
  return Object.entries(CHANGE_OF).every(([sort, kind]) => {
    const amountsIn = (some: readonly (Effect | Change)[]): string =>
      String([...new Set(some.flatMap((each) => ('amount' in each ? each.amount : [])))].sort());
    return (
      amountsIn(effects.filter((effect) => effect.do === sort)) ===
      amountsIn(changes.filter((change) => change.kind === kind))
    );
  });
}
