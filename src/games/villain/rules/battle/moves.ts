import { at } from '../../../../kit/lookup.ts';
import type { Effect, Move, Trigger } from '../../content/effects.ts';
import { row, scaled } from '../scale.ts';
import type { Change, Fighter } from '../types.ts';
import { apply } from './apply.ts';
import {
  type Act,
  exposed,
  type Fight,
  find,
  type Ground,
  heroPower,
  isBoss,
  isOver,
  living,
  strikeOf,
  summonOf,
  villainOf,
  weakest,
  who,
} from './field.ts';

export function trigger(fight: Fight, when: Trigger, target?: Fighter): void {
  const { field, kit } = fight;
  for (const trait of kit.triggers) {
    if (trait.when !== when || villainOf(field).hp === 0) continue;
    if (trait.alone && living(field, 'summon').length > 0) continue;
    perform(
      fight,
      villainOf(field),
      { name: trait.name, effects: trait.effects ?? [] },
      target,
      true,
    );
  }
  fight.house?.react(when, target);
}

function beginPhase(fight: Fight, boss: Fighter): void {
  const next = row(fight.tuning.heroes, boss.kind).phases?.[boss.phase];
  if (!next || boss.hp === 0 || boss.hp * 100 > boss.maxHp * next.belowPercent) return;
  boss.phase++;
  // It loses the move that it had shown, so no unannounced blow ever lands.
  boss.step = -1;
  fight.events.push({ kind: 'phase', who: who(boss), cry: next.cry });
  perform(
    fight,
    boss,
    { name: 'Second Wind', effects: scaled(next.effects, heroPower(fight)) },
    undefined,
  );
}

/** Clears away the fallen one at a time, so that each falls once however the triggers chain. */
export function settle(fight: Fight): void {
  const { field, events, tuning } = fight;
  while (true) {
    const index = field.fighters.findIndex(({ hp, side }) => hp === 0 && side !== 'villain');
    if (index < 0) break;
    const fallen = at(field.fighters.splice(index, 1), 0);
    const isHero = fallen.side === 'hero';
    if (isHero)
      events.push({
        kind: 'fell',
        who: who(fallen),
        isBoss: isBoss(fallen, tuning),
        gold: 0,
        experience: 0,
      });
    else events.push({ kind: 'lost', who: who(fallen) });
    trigger(fight, isHero ? 'kill' : 'loss', fallen);
  }
  if (!fight.holdsPhases) for (const hero of living(field, 'hero')) beginPhase(fight, hero);
  fight.house?.settled();
}

export function perform(
  fight: Fight,
  actor: Fighter,
  { name, effects }: Move,
  target: Fighter | undefined,
  isEcho = false,
): Change[] {
  const act: Act = { fight, actor, target, changes: [], isEcho };
  for (const effect of effects) apply(act, effect);
  const { changes } = act;
  const leadsOn = effects.some((effect) => effect.do === 'strike' || effect.do === 'rally');
  if (changes.length > 0 || !isEcho || leadsOn)
    fight.events.push({ kind: 'move', by: who(actor), name, changes });
  settle(fight);
  for (const effect of effects) followUp(fight, effect, target);
  return changes;
}

/** The hero that the party's next single blow goes to. */
export function quarry({ field }: Ground): Fighter | undefined {
  const open = exposed(living(field, 'hero'));
  return open.find(({ uid }) => uid === field.focus) ?? weakest(open);
}

export function strikeAt(fight: Fight, target: Fighter | undefined): void {
  perform(fight, villainOf(fight.field), strikeOf(fight), target);
  if (!isOver(fight.field)) trigger(fight, 'strike', target);
}

function followUp(fight: Fight, effect: Effect, target: Fighter | undefined): void {
  const { field } = fight;
  if (effect.do === 'strike') {
    for (let blow = 0; blow < effect.amount && !isOver(field); blow++)
      strikeAt(fight, find(field, target?.uid) ?? quarry(fight));
  } else if (effect.do === 'rally') {
    for (const summon of living(field, 'summon')) {
      if (summon.hp > 0 && !isOver(field))
        perform(fight, summon, at(summonOf(fight, summon.kind).moves, 0), quarry(fight));
    }
  }
}
