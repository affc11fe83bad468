import type { Context } from '../../../../core/sim/contract.ts';
import { sample } from '../../../../kit/chance.ts';
import { at } from '../../../../kit/lookup.ts';
import { NOISES } from '../../content/deep/potions.ts';
import { strikeBargain } from './bargains.ts';
import { beatOf } from './beats.ts';
import { castCraft } from './crafts.ts';
import type { Event } from './events.ts';
import { playInFight } from './fight.ts';
import { change } from './hero.ts';
import { kitOf } from './options.ts';
import { type Play, roomHere, teach } from './play.ts';
import { drink, study, swap } from './potions.ts';
import { isOver } from './refuse.ts';
import { floorAt } from './stock.ts';
import type { Input, Options, State } from './types.ts';
import { summaryOf } from './view.ts';
import type { Deep } from './view-types.ts';
import { beginFight, flee, gather, returnTo, teachOfDoors, walk } from './walk.ts';

const MOST_SEED = 0x3fff_ffff;

export function start(options: Options, { dice, tuning: table }: Context<Deep>): State {
  const { pools, floors } = table;
  const kit = kitOf(options, table.kits);
  const [hp, mp] = [table.hp - kit.lessHp, table.mp - kit.lessMp];
  const floorSeeds = floors.map(() => dice.between(0, MOST_SEED));
  const features = sample(dice, pools.features);
  const floor = floorAt({ floorSeeds, features }, 0, table);
  at(floor.rooms, floor.start).isSeen = true;
  // It is dealt to every kit, so that a seed's potions make the same noises for all.
  const dealt = dice.pick(pools.firstSpells);
  const brews = sample(dice, pools.potions);
  return {
    tier: options.tier,
    hero: {
      hp,
      maxHp: hp,
      mp,
      maxMp: mp,
      keys: 0,
      spells: kit.spells.length > 1 ? [...kit.spells] : [...kit.spells, dealt],
      honed: [],
      charms: [...kit.charms],
      potions: kit.potions.map((id) => at(NOISES, brews.indexOf(id))),
    },
    fight: null,
    depth: 0,
    floorSeeds,
    features,
    brews,
    named: [...kit.potions],
    met: [],
    described: ['landing'],
    taught: [],
    floor,
    place: floor.start,
    cameFrom: null,
    steps: 0,
    alarm: at(floors, 0).alarm,
    raised: 0,
    isKeen: false,
    page: null,
    felled: 0,
    bane: null,
    isWon: false,
  };
}

function act(play: Play, input: Input): void {
  const { state, table, events } = play;
  const { hero, fight } = state;
  const { lair, prize } = roomHere(state);
  switch (input.verb) {
    case 'open':
      state.page = input.page;
      return;
    case 'walk':
      walk(play, input.door);
      return;
    case 'return':
      returnTo(play, input.scene);
      return;
    case 'ambush':
      if (lair) beginFight(play, lair, state.cameFrom !== null);
      return;
    case 'take':
      strikeBargain(play, input.index, input.spell);
      return;
    case 'study':
      study(play, input.noise);
      return;
    case 'swap':
      swap(play, input.noise);
      return;
    case 'drink':
      drink(play, input.noise);
      if (prize?.kind === 'potion') gather(play);
      return;
    default:
      if (fight) playInFight({ hero, fight, table, events }, input);
      else if (input.verb === 'cast') castCraft(play, input.spell, input.door);
  }
}

function winFight(play: Play): void {
  const { state, table, events } = play;
  const room = roomHere(state);
  const foes = room.lair?.foes ?? [];
  state.fight = null;
  state.felled += foes.length;
  room.lair = null;
  if (foes.some((id) => table.foes[id].carriesKey)) change(state.hero, 'keys', 1, events);
  state.isWon = state.place === state.floor.stairs && state.depth === table.floors.length - 1;
  if (!state.isWon) gather(play);
}

/** If he and the last foe fall together, he has lost. */
export function step(state: State, input: Input, { dice, tuning: table }: Context<Deep>): Event[] {
  const events: Event[] = [];
  const play = { state, table, dice, events };
  state.page = null;
  act(play, input);
  if (state.hero.hp === 0) {
    const last = events.findLast((event) => event.kind === 'struck');
    state.bane = last ? { foe: last.foe, blow: last.blow, damage: last.damage } : null;
    state.fight = null;
  } else if (state.fight?.foes.length === 0) winFight(play);
  else if (input.verb === 'flee') flee(play);

  if (isOver(state)) events.push({ kind: 'ended', ...summaryOf(state, table) });
  else if (!state.fight) teachOfDoors(play);
  else if (state.fight.foes.some((foe) => beatOf(foe, table).chant)) teach(play, 'chant');
  return events;
}
