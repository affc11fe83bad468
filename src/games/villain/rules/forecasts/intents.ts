import type { Effect } from '../../content/effects.ts';
import {
  copyOf,
  type Fight,
  find,
  living,
  needsTarget,
  nextMoveOf,
  type Situation,
  villainOf,
} from '../battle/field.ts';
import { exchangeBlows, heroesAct, partingShots, targetOf } from '../battle/round.ts';
import type { Change, Field, Fighter } from '../types.ts';
import type { Fate, Intent } from '../view-types.ts';
import { changesIn, fatesOf, rehearsalOf } from './rehearsal.ts';

interface Cue {
  readonly target: Fighter;
  /** Whether the target that the hero has now is still standing. */
  readonly isFirstChoiceUp: boolean;
  /** Where its move is among the events. */
  readonly place: number;
}

interface Move extends Cue {
  readonly changes: Change[];
}

interface Watched {
  readonly field: Field;
  /** By the uid of each hero that moved. */
  readonly moves: ReadonlyMap<number, Move>;
}

function watch(situation: Situation, play: (fight: Fight) => void): Watched {
  const cues = new Map<number, Cue>();
  const fight: Fight = {
    ...rehearsalOf(situation),
    onCue(hero, target): void {
      const isFirstChoiceUp = find(fight.field, targetOf(situation, hero).uid) !== undefined;
      cues.set(hero.uid, { target, isFirstChoiceUp, place: fight.events.length });
    },
  };
  play(fight);
  const moves = [...cues].map(
    ([uid, cue]) =>
      [uid, { ...cue, changes: changesIn(fight.events.slice(cue.place, cue.place + 1)) }] as const,
  );
  return { field: fight.field, moves: new Map(moves) };
}

/**
 * A hero that would not get to move must still show what is to be feared from it. So it is spared its
 * stun or its change of phase, and the villain stands up again as it is now, while `cast` move in order.
 */
function unhindered(
  situation: Situation,
  hero: Fighter,
  cast: readonly Fighter[],
): Move | undefined {
  return watch(situation, (fight) => {
    const villain = villainOf(fight.field);
    for (const { uid } of cast) {
      const understudy = find(fight.field, uid);
      if (understudy && uid === hero.uid) {
        Object.assign(understudy, { phase: hero.phase, step: hero.step });
        delete understudy.statuses.stun;
      }
      if (villain.hp === 0) Object.assign(villain, villainOf(copyOf(situation.field)));
      if (understudy) heroesAct(fight, [understudy]);
    }
  }).moves.get(hero.uid);
}

/** Each blow takes its damage from the rehearsal. */
function asLanded(
  effects: readonly Effect[],
  changes: readonly Change[],
  victimOf: (effect: Effect & { do: 'hit' }) => Fighter,
): Effect[] {
  const seen = new Map<number, number>();
  return effects.map((effect): Effect => {
    if (effect.do !== 'hit') return effect;
    const { plus: _plus, finishes: _finishes, ...rest } = effect;
    const { uid } = victimOf(effect);
    const blows = changes.flatMap((change) =>
      change.kind === 'hit' && !change.cause && change.to.uid === uid ? change.amount : [],
    );
    const first = seen.get(uid) ?? 0;
    seen.set(uid, first + (effect.times ?? 1));
    return { ...rest, amount: blows[first] ?? 0 };
  });
}

function intentOf(situation: Situation, round: Watched, hero: Fighter): Intent {
  const { name, effects } = nextMoveOf(situation, hero);
  const firstChoice = targetOf(situation, hero);
  const move =
    round.moves.get(hero.uid) ??
    unhindered(situation, hero, living(situation.field, 'hero')) ??
    unhindered(situation, hero, [hero]);
  const { target = firstChoice, changes = [], isFirstChoiceUp = true } = move ?? {};
  const isAimed = needsTarget(effects);
  return {
    name,
    effects: asLanded(effects, changes, ({ to }) =>
      to === 'target' ? target : villainOf(situation.field),
    ),
    target: isAimed ? target.name : null,
    targetUid: isAimed ? target.uid : null,
    insteadOf: isAimed && !isFirstChoiceUp ? firstChoice.name : null,
    changes,
    isForestalled: !round.moves.has(hero.uid),
    stunned: Boolean(hero.statuses.stun),
    restsOnShield: effects.some((effect) => effect.do === 'hit' && effect.plus?.per === 'shield'),
  };
}

interface Threat {
  readonly intents: readonly { readonly hero: Fighter; readonly intent: Intent }[];
  readonly fates: readonly Fate[];
}

/** What the heroes would do, each after those before it, if the villain's side held back or fled. */
export function threatOf(situation: Situation, isFleeing: boolean): Threat {
  const heroes = living(situation.field, 'hero');
  if (heroes.length === 0) return { intents: [], fates: [] };
  const round = watch(situation, isFleeing ? partingShots : (fight) => exchangeBlows(fight, null));
  return {
    intents: heroes.map((hero) => ({ hero, intent: intentOf(situation, round, hero) })),
    fates: fatesOf(situation.field, [round.field]),
  };
}
