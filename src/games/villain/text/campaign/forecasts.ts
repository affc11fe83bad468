import { counted } from '../../../../kit/prose.ts';
import { flattened, ployIn } from '../../content/campaign/ploys.ts';
import { type Fate, previewOf } from '../../rules/campaign/forecast.ts';
import type { Input } from '../../rules/campaign/types.ts';
import type { Enemy, Follower, View } from '../../rules/campaign/view-types.ts';
import type { Change } from '../../rules/types.ts';
import { short, signed } from '../effects.ts';
import { marksOf, marksWords, nameOf } from '../marks.ts';
import { deedsWords } from './deeds.ts';
import { tableOf } from './describe.ts';

/** What a ploy did, where that is not plain from the other changes. */
function ployChangeWords({ is, amount, name }: Change & { kind: 'ploy' }): string {
  const words: Readonly<Record<string, string>> = {
    draw: `draws up to ${amount}`,
    redeal: 'swaps your hand',
    echo: 'your next card plays twice',
    cheapen: `your next card costs ${amount} less`,
    restrike: 'you may Strike again',
    resacrifice: 'you may sacrifice again',
    recall: "this turn's cards come back",
    conjure: `adds ${counted(amount, name)}`,
    convert: `turns ${name} against you`,
    delay: `${name} skips a move`,
    misdirect: `the move will go to ${name}`,
    quench: `the ${name} ends`,
    wake: `${name} is back`,
  };
  return words[is] ?? `${signed(amount)} ${is}`;
}

export function ploysIn(changes: readonly Change[]): string[] {
  return changes.flatMap((change) => (change.kind === 'ploy' ? ployChangeWords(change) : []));
}

function changesBrief(changes: readonly Change[], view: View, actor?: number): string {
  return [marksWords(marksOf(changes, view, { actor })), ...ploysIn(changes)]
    .filter(Boolean)
    .join(', ');
}

function isPrick(change: Change): change is Change & { kind: 'hit' } {
  return change.kind === 'hit' && change.cause === 'thorns';
}

/** Less what thorns do to the hero, which would read as a second blow. */
export function ownChanges({ intent }: Enemy): Change[] {
  return intent.changes.filter((change) => !isPrick(change) && change.kind !== 'resisted');
}

/** The parts of a hero's move that grow with something, which the player may be able to lessen. */
export function scalings({ intent }: Enemy, view: View): string[] {
  return flattened(intent.effects)
    .filter((effect) => ployIn(effect)?.is === 'per')
    .map((effect) => deedsWords([effect], tableOf(view)));
}

export function intentWords(enemy: Enemy, view: View): string {
  const { uid, intent, breaksIn } = enemy;
  const { name, effects, changes, stopped } = intent;
  if (stopped === 'stunned') return `${stopped}, and misses its move`;
  if (stopped === 'broken') return `${name}, but ${breaksIn ? 'it will be' : 'it is'} broken`;
  if (stopped === 'forestalled') return `${name}, but it is beaten or stunned first`;
  if (stopped) return `${name} (${deedsWords(effects, tableOf(view))}), if you were still standing`;
  const isPiercing = flattened(effects).some((effect) => effect.do === 'hit' && effect.pierces);
  const notes = [...scalings(enemy, view), ...(isPiercing ? ['piercing'] : [])];
  const pricks = changes.filter(isPrick).reduce((sum, { amount }) => sum + amount, 0);
  if (pricks > 0) notes.push(`thorns deal it ${short(pricks)}`);
  if (breaksIn) notes.push(`${short(breaksIn)} damage breaks it`);
  return `${name}, ${changesBrief(ownChanges(enemy), view, uid) || 'nothing as things stand'}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

export function followerWords({ intent }: Follower, view: View): string {
  return intent.stopped ? 'stunned' : deedsWords(intent.effects, tableOf(view));
}

function fateWords(fate: Fate): string {
  const { hp, left, exit, side } = fate;
  if (fate.rises) return `you fall, and use up your one reprieve to rise with ${left} health`;
  const verb = exit ?? (left < hp ? 'loses' : 'gains');
  return `${nameOf(fate)} ${side === 'villain' ? verb.slice(0, -1) : verb}${exit ? '' : ` ${short(Math.abs(hp - left))}`}`;
}

/** Friends who change, and heroes who leave the field. */
export function fatesWords(fates: readonly Fate[]): string {
  const told = fates.filter(
    ({ side, hp, left, exit, rises }) => exit || rises || (side !== 'hero' && left !== hp),
  );
  const isSafe = !told.some(({ side }) => side === 'villain');
  return [...(isSafe ? ['you lose nothing'] : []), ...told.map(fateWords)].join(', ');
}

export function isLethal({ threat }: View): boolean {
  return threat[0]?.exit === 'falls';
}

export function threatWords({ threat }: View): string {
  return threat.length > 0 ? `If the turn ends now: ${fatesWords(threat)}.` : '';
}

export function previewWords(input: Input, view: View): string {
  const { changes, later, wins, breaks } = previewOf(view.plan, tableOf(view), input);
  const outcome = wins ? 'That wins the battle' : `If the turn then ends: ${fatesWords(later)}`;
  const { pact } = tableOf(view).cards[input.id ?? ''] ?? {};
  const otherwise = pact ? 'holds for this battle' : 'nothing at once';
  const broken = breaks.map(({ name }) => ` It breaks ${name}.`).join('');
  return `${changesBrief(changes, view) || otherwise}.${broken} ${outcome}.`;
}
