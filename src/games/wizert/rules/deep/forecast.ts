import type { Table } from '../../content/deep/table.ts';
import type { Hap } from './events.ts';
import { playInFight, trial } from './fight.ts';
import { brewOf, usePotion } from './potions.ts';
import type { Input, State } from './types.ts';
import type { Forecast } from './view-types.ts';

/** Null for an input that is no move of a fight, and for a potion that has no name yet. */
export function forecastOf(state: State, input: Input, table: Table): Forecast | null {
  const { hero, fight } = state;
  if (!fight) return null;
  const tried = trial(hero, fight, table);
  if (input.verb === 'drink') {
    const potion = brewOf(state, input.noise);
    if (!state.named.includes(potion)) return null;
    usePotion(tried, input.noise, table.potions[potion].effects);
  } else if (
    input.verb === 'staff' ||
    input.verb === 'brace' ||
    input.verb === 'flee' ||
    input.verb === 'cast'
  )
    playInFight(tried, input);
  else return null;
  let dealt: number | null = null;
  let [felled, sting] = [0, 0];
  let stops: Forecast['stops'] = null;
  for (const event of tried.events) {
    if (event.kind === 'hurt' && event.by === 'sting') sting += event.damage;
    else if (event.kind === 'hurt') dealt = (dealt ?? 0) + event.damage;
    else if (event.kind === 'felled') felled++;
    else if (event.kind === 'befell' && event.hap === 'broken') stops = 'chant';
    else if (event.kind === 'befell' && event.hap === 'staggered') stops = 'blow';
  }
  const isChanted = tried.events.some(({ kind }) => kind === 'chanted');
  const befell = (hap: Hap): boolean =>
    tried.events.some((event) => event.kind === 'befell' && event.hap === hap);
  const { hp, mp } = tried.hero;
  return {
    dealt,
    felled,
    stops,
    isChanted,
    sting,
    rises: befell('rose'),
    bursts: befell('burst'),
    hp: hp - hero.hp,
    mp: mp - hero.mp,
    isFatal: hp === 0,
    wins: hp > 0 && tried.fight.foes.length === 0,
  };
}
