import { at } from '../../../../kit/lookup.ts';
import { NOISES, type Noise, type PotionId } from '../../content/deep/potions.ts';
import type { Effect } from '../../content/deep/spells.ts';
import { fightWith, lairOf, SHALLOWS } from './beats.ts';
import type { Clash } from './blows.ts';
import { applyEffects } from './effects.ts';
import { change, knack } from './hero.ts';
import { makeKeen, type Play, roomHere, teach } from './play.ts';
import type { State } from './types.ts';

export function brewOf({ brews }: State, noise: Noise): PotionId {
  return at(brews, NOISES.indexOf(noise));
}

/** Whether it does nothing outside a fight. */
export function needsFight(effects: readonly Effect[]): boolean {
  return effects.every(({ kind }) => !['hp', 'mp', 'maxHp', 'maxMp', 'keen'].includes(kind));
}

/** False if his pack is full. */
export function pocket(play: Play, potion: PotionId): boolean {
  const { state, table, events } = play;
  const noise = at(NOISES, state.brews.indexOf(potion));
  const isTaken = state.hero.potions.length < table.potionsCarried;
  const name = state.named.includes(potion) ? table.potions[potion].name : null;
  if (isTaken) state.hero.potions.push(noise);
  events.push({ kind: 'found', noise, name, isTaken });
  teach(play, 'potion');
  return isTaken;
}

function name(
  { state, table, events }: Play,
  kind: 'drank' | 'threw' | 'studied',
  noise: Noise,
): void {
  const potion = brewOf(state, noise);
  const isNew = !state.named.includes(potion);
  if (isNew) state.named.push(potion);
  const { name, effects } = table.potions[potion];
  events.push({
    kind,
    noise,
    potion,
    name,
    effects: effects.map((effect) => ({ ...effect })),
    isNew,
  });
}

/** Leaves one of his own where the one on the floor was. */
export function swap(play: Play, noise: Noise): void {
  const { state } = play;
  const room = roomHere(state);
  const { potions } = state.hero;
  if (room.prize?.kind !== 'potion') return;
  potions.splice(potions.indexOf(noise), 1);
  pocket(play, room.prize.potion);
  room.prize = { kind: 'potion', potion: brewOf(state, noise) };
}

export function study(play: Play, noise: Noise): void {
  change(play.state.hero, 'mp', -play.table.studyCost, play.events);
  name(play, 'studied', noise);
}

/** What using a potion does to a fight. It takes no turn. */
export function usePotion(clash: Clash, noise: Noise, effects: readonly Effect[]): void {
  const { hero, table, events } = clash;
  hero.potions.splice(hero.potions.indexOf(noise), 1);
  clash.fight.hasDrunk = true;
  const tonic = knack(hero, 'potionHp', table);
  if (tonic > 0) change(hero, 'hp', tonic, events);
  applyEffects(clash, effects, false);
}

/** One that is meant for throwing is thrown if there is a foe. With none, he finds out the hard way. */
export function drink(play: Play, noise: Noise): void {
  const { state, table, events } = play;
  const { hero, fight } = state;
  const potion = brewOf(state, noise);
  const { ifDrunk, effects: usual } = table.potions[potion];
  const effects = (!fight && ifDrunk) || usual;
  name(play, fight && ifDrunk ? 'threw' : 'drank', noise);
  const isWasted = !fight && needsFight(effects);
  usePotion(
    { hero, fight: fight ?? fightWith(lairOf([]), SHALLOWS, true, table), table, events },
    noise,
    isWasted ? [] : effects,
  );
  if (isWasted) events.push({ kind: 'wasted' });
  if (effects.some(({ kind }) => kind === 'keen')) makeKeen(play);
}
