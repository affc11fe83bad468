import type { Effect } from '../content/effects.ts';
import { damageOf } from './battle/apply.ts';
import {
  type Fight,
  find,
  living,
  needsTarget,
  nextMoveOf,
  rehearsalOf,
  type Situation,
  villainOf,
} from './battle/field.ts';
import { endTurn, heroesAct, targetOf } from './battle/round.ts';
import type { Fighter } from './types.ts';
import type { Intent } from './view-types.ts';

function intentOf(situation: Situation, rehearsal: Fight, hero: Fighter): Intent {
  const { name, effects } = nextMoveOf(situation, hero);
  const target = targetOf(situation, hero);
  const later = (fighter: Fighter): Fighter => find(rehearsal.field, fighter.uid) ?? fighter;
  const exact = effects.map((effect): Effect => {
    if (effect.do !== 'hit') return effect;
    const { plus: _plus, finishes: _finishes, ...rest } = effect;
    const victim = effect.to === 'target' ? target : villainOf(situation.field);
    return { ...rest, amount: damageOf(rehearsal, later(hero), later(victim), effect) };
  });
  const isAimed = needsTarget(effects);
  return {
    name,
    effects: exact,
    target: isAimed ? target.name : null,
    targetUid: isAimed ? target.uid : null,
    stunned: Boolean(hero.statuses.stun),
    restsOnShield: effects.some((effect) => effect.do === 'hit' && effect.plus?.per === 'shield'),
  };
}

/** Each hero's next move as it would land if the party did nothing, after the heroes before it have moved. */
export function intentsOf(
  situation: Situation,
): { readonly hero: Fighter; readonly intent: Intent }[] {
  const rehearsal = rehearsalOf(situation);
  for (const friend of [villainOf(rehearsal.field), ...living(rehearsal.field, 'summon')])
    endTurn(rehearsal, friend);
  return living(situation.field, 'hero').map((hero) => {
    const intent = intentOf(situation, rehearsal, hero);
    const understudy = find(rehearsal.field, hero.uid);
    if (understudy) heroesAct(rehearsal, [understudy]);
    return { hero, intent };
  });
}
