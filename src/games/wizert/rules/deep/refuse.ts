import { DIRECTIONS } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Noise } from '../../content/deep/potions.ts';
import type { Table } from '../../content/deep/table.ts';
import { bargainsHere, picksFor, refuseBargain } from './bargains.ts';
import { refuseCraft } from './crafts.ts';
import { isAimed } from './effects.ts';
import { refuseInFight } from './fight.ts';
import { roomHere } from './play.ts';
import { brewOf, needsFight } from './potions.ts';
import { stepsByKnownWays } from './senses.ts';
import type { Input, Page, Refusal, State } from './types.ts';
import { isAtEase } from './walk.ts';
import { FAR, isWalkable, sideOf } from './ways.ts';

const notNow = (): Refusal => ({ kind: 'not-now' });

export function isOver({ hero, isWon }: State): boolean {
  return isWon || hero.hp === 0;
}

function canSwap(state: State, table: Table): boolean {
  return roomHere(state).prize?.kind === 'potion' && isAtEase(state, table);
}

/** It goes by what he knows of the potion, so that a refusal names nothing. */
function refusePotion(
  state: State,
  verb: 'drink' | 'study' | 'swap',
  noise: Noise,
  table: Table,
): Refusal | null {
  const { hero, fight } = state;
  if (!hero.potions.includes(noise)) return notNow();
  if (verb === 'swap') return canSwap(state, table) ? null : notNow();
  const potion = brewOf(state, noise);
  const isNamed = state.named.includes(potion);
  if (verb === 'study') {
    if (fight || isNamed) return { kind: fight ? 'in-fight' : 'not-now' };
    return hero.mp < table.studyCost ? { kind: 'short', of: 'mp', needs: table.studyCost } : null;
  }
  if (fight?.hasDrunk) return { kind: 'one-potion' };
  if (!isNamed) return null;
  const { effects } = table.potions[potion];
  if (!fight) return needsFight(effects) ? { kind: 'no-fight' } : null;
  return at(fight.foes, fight.aim).walled > 0 && effects.some(isAimed)
    ? { kind: 'walled-up' }
    : null;
}

export function hasPage(state: State, page: Page, table: Table): boolean {
  if (page === 'pack') return true;
  if (state.fight) return false;
  return (
    page === 'places' ||
    state.hero.spells.some(
      (id) => page === `cast-${id}` && (table.spells[id].craft ?? 'keen') !== 'keen',
    ) ||
    bargainsHere(state, table).some(
      (bargain, index) => page === `take-${index}` && picksFor(state, bargain, table),
    )
  );
}

function refuseAtLarge(state: State, input: Input, table: Table): Refusal | null {
  const room = roomHere(state);
  switch (input.verb) {
    case 'walk': {
      const way = room.ways[sideOf(input.door)];
      if (way === 'locked') return state.hero.keys > 0 ? null : { kind: 'locked' };
      return isWalkable(way) ? null : { kind: 'wall' };
    }
    case 'return': {
      const goal = state.floor.rooms.findIndex(({ scene }) => scene === input.scene);
      const steps = stepsByKnownWays(state, state.place, table)[goal] ?? FAR;
      return steps > 0 && steps < FAR ? null : notNow();
    }
    case 'ambush':
      return room.lair ? null : { kind: 'no-fight' };
    case 'cast':
      return refuseCraft(state, input.spell, input.door, table);
    case 'take': {
      const bargain = bargainsHere(state, table)[input.index];
      return bargain ? refuseBargain(state, bargain, input.spell, table) : notNow();
    }
    default:
      return { kind: 'no-fight' };
  }
}

export function refuse(state: State, input: Input, table: Table): Refusal | null {
  const { hero, fight } = state;
  if (isOver(state)) return { kind: 'over' };
  switch (input.verb) {
    case 'open':
      return input.page !== state.page && (!input.page || hasPage(state, input.page, table))
        ? null
        : notNow();
    case 'drink':
    case 'study':
    case 'swap':
      return refusePotion(state, input.verb, input.noise, table);
    case 'walk':
    case 'return':
    case 'ambush':
    case 'take':
      return fight ? { kind: 'in-fight' } : refuseAtLarge(state, input, table);
    default:
      return fight ? refuseInFight(hero, fight, input, table) : refuseAtLarge(state, input, table);
  }
}

/** Every input that makes sense now, open or shut, but for walks back and pages. */
export function inputsOf(state: State, table: Table): Input[] {
  const { hero, fight } = state;
  const inputs: Input[] = [];
  if (fight) {
    inputs.push({ verb: 'staff' }, { verb: 'brace' });
    for (const spell of hero.spells) inputs.push({ verb: 'cast', spell });
    inputs.push({ verb: 'flee' });
    fight.foes.forEach((_, index) => {
      if (index !== fight.aim) inputs.push({ verb: 'aim', index });
    });
  } else {
    for (const door of DIRECTIONS) inputs.push({ verb: 'walk', door });
    bargainsHere(state, table).forEach((bargain, index) => {
      if (!picksFor(state, bargain, table)) inputs.push({ verb: 'take', index });
      else for (const spell of hero.spells) inputs.push({ verb: 'take', index, spell });
    });
    if (roomHere(state).lair) inputs.push({ verb: 'ambush' });
    for (const spell of hero.spells) {
      const { craft } = table.spells[spell];
      if (craft === 'keen') inputs.push({ verb: 'cast', spell });
      else if (craft) for (const door of DIRECTIONS) inputs.push({ verb: 'cast', spell, door });
    }
  }
  for (const noise of new Set(hero.potions)) {
    inputs.push({ verb: 'drink', noise });
    if (canSwap(state, table)) inputs.push({ verb: 'swap', noise });
    if (!fight && !state.named.includes(brewOf(state, noise)))
      inputs.push({ verb: 'study', noise });
  }
  return inputs;
}
