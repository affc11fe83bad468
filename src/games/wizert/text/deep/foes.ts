import { capitalised, listed } from '../../../../kit/prose.ts';
import type { Beat, Chant, Foe, Stance, Traits } from '../../content/deep/foe.ts';
import type { Basics } from '../../content/deep/table.ts';
import type { FoeView } from '../../rules/deep/view-types.ts';

function chantWords(chant: Chant): string {
  if (chant.kind === 'pilfer') return 'steals a potion';
  if (chant.kind === 'summon') return 'calls for help';
  const { kind, amount } = chant;
  if (kind === 'drain') return `drains ${amount} MP`;
  return kind === 'heal' ? `heals every foe by ${amount}` : `makes every foe hit ${amount} harder`;
}

export function stanceWords(stance: Stance, { shell, bristles, openTimes }: Basics): string {
  if (stance === 'open')
    return `wide open, takes ${openTimes === 2 ? 'double' : `${openTimes} times the`} damage`;
  if (stance === 'shelled') return `shelled, takes ${shell} less damage`;
  return stance === 'mirrored'
    ? "mirrored, turns a spell's damage on you"
    : `bristling, pricks for ${bristles} if your staff hits it`;
}

function blowWords({ damage = 0, hits }: Beat): string {
  return hits ? `${hits} hits of ${damage}` : `${damage} damage`;
}

/** `hasEchoed` is for a beat whose damage already counts its echo. */
export function beatWords(beat: Beat, basics: Basics, hasEchoed = false): string {
  const { damage, pierces, staggersAt, recoil, echoes, bursts, stance, chant } = beat;
  const parts = [
    damage &&
      `${blowWords(beat)}${echoes && !hasEchoed ? ' plus what it took the turn before' : ''}`,
    pierces && 'bracing is no help',
    staggersAt && `${staggersAt} damage this turn stops it`,
    recoil && `bracing deals it ${recoil} damage`,
    bursts && 'kills it and hits its friends too',
    chant && `a chant that ${chantWords(chant)}`,
    stance && stanceWords(stance, basics),
  ];
  return parts.filter(Boolean).join('; ') || 'harmless';
}

export function traitWords(foe: Traits): string[] {
  const { temper, armour, rises, regrows, grieves, roams, imitates } = foe;
  const traits = [
    foe.sleeps && 'It is often found asleep.',
    roams && (roams === 'hunts' ? 'It hunts you from room to room.' : 'It walks its rounds.'),
    imitates && `It imitates ${imitates === 'foe' ? 'another foe' : 'a potion'}, but with an echo.`,
    foe.comesWith && 'It comes in pairs.',
    temper && `Its blows grow by ${temper} each time round.`,
    armour && `Unless it is wide open, it takes ${armour} less damage.`,
    foe.ghostly && 'A staff does only 1 damage to it.',
    foe.fireproof && 'Fire does nothing to it.',
    foe.brittle && 'A staff does double damage to it.',
    foe.volatile && 'Fire makes it burst at once.',
    rises && `Unless your staff fells it, it gets up once with ${rises} HP.`,
    regrows && `It regrows ${regrows} HP a turn, unless it is burnt or stung.`,
    grieves && `It hits ${grieves} harder when a friend falls.`,
    foe.swallows && 'It swallows each spell until you cast another.',
    foe.carriesKey && 'It carries a key.',
    foe.clings && 'You cannot flee from it.',
  ];
  return traits.filter((trait) => typeof trait === 'string');
}

function rhythmWords(rhythm: readonly Beat[], basics: Basics): string {
  return rhythm.map((beat) => `${beat.name} (${beatWords(beat, basics)})`).join(', then ');
}

/** All that is known of a kind of foe. */
export function foeWords(foe: Foe, basics: Basics): string {
  const { hp, sound, rhythm, otherwise, cornered } = foe;
  return [
    `${hp} HP. Heard as ${sound}.`,
    ...traitWords(foe),
    `Rhythm: ${rhythmWords(rhythm, basics)}.`,
    ...(otherwise ? [`In some runs: ${rhythmWords(otherwise, basics)}.`] : []),
    ...(cornered ? [`From half its HP: ${rhythmWords(cornered, basics)}.`] : []),
  ].join(' ');
}

/** What a floor adds to every foe, as a sentence to follow another. */
export function depthWords(alarm: number, girth: number): string {
  const more = [alarm > 0 && `hit ${alarm} harder`, girth > 0 && `have ${girth} more HP`].filter(
    (part) => part !== false,
  );
  return more.length > 0 ? ` Foes on this floor ${listed(more)}.` : '';
}

/** Twins are told apart by their order. */
export function foeName(foe: FoeView, foes: readonly FoeView[]): string {
  const twins = foes.filter(({ id }) => id === foe.id);
  return twins.length > 1 ? `${foe.name} ${twins.indexOf(foe) + 1}` : foe.name;
}

function glimpse(beat: Beat): string {
  const { damage, chant, stance, name } = beat;
  const gist = [
    damage && `about ${damage * (beat.hits ?? 1)} damage`,
    beat.echoes && 'all that you deal it now',
    chant && 'a chant',
    stance === 'open' ? 'wide open' : stance,
  ];
  return `${name} (${listed(gist.filter((part) => typeof part === 'string')) || 'harmless'})`;
}

/** What it will do after this move. */
export function intentWords(foe: FoeView, basics: Basics): string {
  const { intent, walled, sting, mark } = foe;
  const stung = sting > 0 ? ` Stung for ${sting}.` : '';
  const thawing = mark === 'thawing' ? ' Too cold to freeze.' : '';
  const now =
    walled > 0
      ? `Walled up for ${walled} more`
      : `${intent.name}: ${beatWords(intent, basics, true)}`;
  return `${capitalised(now)}.${stung}${thawing}`;
}

export function laterWords({ intent, later, mark }: FoeView): string {
  if (mark === 'beguiled') return 'Then it loses a turn.';
  return intent.bursts ? '' : `Then ${glimpse(later)}.`;
}
