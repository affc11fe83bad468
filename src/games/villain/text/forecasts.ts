// What is about to happen, in words. Every number comes from a rehearsal in the view.

import { listed } from '../../../kit/prose.ts';
import type { Effect } from '../content/effects.ts';
import type { Change } from '../rules/types.ts';
import type { Enemy, Fate, Option, View } from '../rules/view-types.ts';
import { effectsWords, short } from './effects.ts';
import { isAsDescribed, type Mark, marksOf, marksWords, nameOf, spanOf } from './marks.ts';

/** A hero's effects, in the words of one who is on the other end. */
export function heroWords(effects: readonly Effect[]): string {
  return effectsWords(effects)
    .replaceAll('all foes', 'your side')
    .replaceAll('all allies', 'all heroes')
    .replace(/costs (\d+) health/, 'hurts itself for $1')
    .replaceAll('hurt ally', 'hurt hero');
}

export function intentMarks({ uid, intent }: Enemy, view: View): Mark[] {
  const marks = marksOf(intent.changes, view, { actor: uid, target: intent.targetUid });
  const perishes = intent.effects.some((effect) => effect.do === 'perish');
  return perishes ? [...marks, { kind: 'note', text: 'then dies', whom: '' }] : marks;
}

/** A cure with nobody to cure does nothing yet, and may well once the villain has moved. */
export function idleEffects({ intent: { effects, changes } }: Enemy): Effect[] {
  const lacks = (kind: Change['kind']): boolean => !changes.some((each) => each.kind === kind);
  return effects.filter(
    (effect) =>
      (effect.do === 'heal' && lacks('healed')) || (effect.do === 'cleanse' && lacks('cleansed')),
  );
}

export function aimWords({ intent: { target } }: Enemy): string {
  return target ? `at ${target === 'You' ? 'you' : target}` : '';
}

export function intentWords(enemy: Enemy, view: View): string {
  const { name, stunned, restsOnShield, insteadOf, isForestalled } = enemy.intent;
  if (stunned) return 'Stunned';
  const idle = idleEffects(enemy);
  const parts = [
    marksWords(intentMarks(enemy, view)),
    idle.length > 0 && `if needed, ${heroWords(idle)}`,
    restsOnShield && 'less without its shield',
    isForestalled && 'if it gets to move',
  ];
  const head = [name, aimWords(enemy), insteadOf && `once ${insteadOf} falls`];
  return `${head.filter(Boolean).join(' ')}: ${parts.filter(Boolean).join(', ') || 'nothing'}`;
}

export function ownFate(fates: readonly Fate[] = []): Fate | undefined {
  return fates.find(({ side }) => side === 'villain');
}

export function isLethal({ threat }: View): boolean {
  return ownFate(threat)?.most === 0;
}

export function rangeWords({ least, most }: Fate): string {
  return least === most ? short(least) : `${short(least)} to ${short(most)}`;
}

/** More than two are counted, to keep to a line. */
function fallen(fates: readonly Fate[], isSure: boolean): string[] {
  const names = (['summon', 'hero'] as const).flatMap((side) => {
    const some = fates.filter(
      (fate) => fate.side === side && fate.least === 0 && (fate.most === 0) === isSure,
    );
    return some.length > 2
      ? `${some.length} ${side === 'hero' ? 'heroes' : 'summons'}`
      : some.map(nameOf);
  });
  if (names.length === 0) return [];
  const isOne = names.length === 1 && !/^\d/.test(names[0] ?? '');
  return [`${listed(names)} ${isSure ? (isOne ? 'falls' : 'fall') : 'may fall'}`];
}

function fatesWords(fates: readonly Fate[]): string {
  const own = ownFate(fates);
  if (!own || own.most === 0) return 'YOU FALL';
  const health = own.least === 0 ? 'YOU MAY FALL' : `you have ${rangeWords(own)} health`;
  return [health, ...fallen(fates, true), ...fallen(fates, false)].join(', ');
}

/** The flee screen says it in its own question. */
export function threatWords(view: View): string {
  if (view.threat.length === 0 || view.screen === 'flee') return '';
  if (isLethal(view)) return 'DANGER: you fall this round, unless your side prevents it.';
  return `If your side changes nothing, ${fatesWords(view.threat).replace('you have', 'you end on')}.`;
}

/** `isTerse` tells only of the villain. */
export function outlookWords({ outlook, input }: Option, isTerse = false): string {
  const given = input.verb === 'sacrifice' ? input.target : undefined;
  const told = outlook?.filter(({ uid, side }) => (isTerse ? side === 'villain' : uid !== given));
  return told ? `Then ${fatesWords(told)}` : '';
}

export function fleeWords({ leaving, mode, threat }: View): string {
  const { ending, gold = 0, kept = 0 } = leaving ?? {};
  const loot = mode === 'daily' || gold === 0 ? '' : `keep ${short(kept)} of ${short(gold)} gold`;
  if (ending === 'fell')
    return `Flee? DANGER: the heroes act first, and you fall${loot && `. You ${loot}`}.`;
  const health = short(ownFate(threat)?.least ?? 0);
  return `Flee? The heroes act first. You get away on ${health} health${loot && `, and ${loot}`}.`;
}

/** The complete plays that a card can lead to, each with its forecast. */
export function forecastsOf({ input }: Pick<Option, 'input'>, { shortcuts }: View): Option[] {
  return shortcuts.filter(
    ({ input: { verb, id, target }, forecast }) =>
      forecast && verb === input.verb && id === input.id && target === (input.target ?? target),
  );
}

/** The range of the blow at the target, and whatever else does not depend on the choice. */
function whicheverTarget(plays: readonly Mark[][]): Mark[] {
  const isBlow = ({ kind, whom }: Mark): boolean => kind === 'hit' && whom === '';
  const blows = plays.flat().filter(isBlow);
  const rests = plays.map((marks) => marks.filter((mark) => !isBlow(mark)));
  const common = (rests[0] ?? []).filter((mark) =>
    rests.every((rest) => rest.some((other) => marksWords([other]) === marksWords([mark]))),
  );
  const hasMore = rests.some((rest) => rest.length > common.length);
  return [
    ...(blows.length > 0 ? [spanOf(blows, '')] : []),
    ...common,
    ...(hasMore ? [{ kind: 'note', text: 'etc.', whom: '' } as const] : []),
  ];
}

/** What a card would do now, where that is not what its description says. */
export function correctionOf(card: Option, view: View): Mark[] | undefined {
  const plays = forecastsOf(card, view);
  const effects = card.about?.effects ?? [];
  if (plays.every(({ forecast = [] }) => isAsDescribed(effects, forecast))) return undefined;
  const marks = plays.map(({ forecast = [], input }) =>
    marksOf(forecast, view, { target: input.target }),
  );
  return new Set(marks.map(marksWords)).size > 1 ? whicheverTarget(marks) : marks[0];
}
