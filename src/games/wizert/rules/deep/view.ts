import type { Result } from '../../../../core/sim/contract.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Bargain } from '../../content/deep/bargain.ts';
import type { Beat } from '../../content/deep/foe.ts';
import type { Noise } from '../../content/deep/potions.ts';
import { SCENES } from '../../content/deep/scenes.ts';
import type { Table } from '../../content/deep/table.ts';
import { bargainsHere, namedIn, picksFor, spellTaught } from './bargains.ts';
import { beatOf, blowOf, rhythmOf } from './beats.ts';
import type { Summary } from './events.ts';
import { forecastOf } from './forecast.ts';
import { factsOf, knack, priceOf } from './hero.ts';
import { roomHere } from './play.ts';
import { brewOf } from './potions.ts';
import { inputsOf, isOver, refuse } from './refuse.ts';
import { doorsOf, isKeen, placesOf } from './senses.ts';
import type { Fighter, State } from './types.ts';
import type { FoeView, Move, Offer, PotionView, View } from './view-types.ts';
import { stairsHp } from './walk.ts';

export const POINTS = { floor: 100, foe: 10, win: 500, hp: 5 };

export function result({ hero, depth, felled, isWon }: State): Result {
  const score =
    depth * POINTS.floor + felled * POINTS.foe + (isWon ? POINTS.win + hero.hp * POINTS.hp : 0);
  return { status: isWon ? 'won' : hero.hp === 0 ? 'lost' : 'playing', score, depth: depth + 1 };
}

export function summaryOf(state: State, table: Table): Summary {
  const { hero, depth, bane, felled, isWon } = state;
  return {
    isWon,
    floor: depth + 1,
    floorName: at(table.floors, depth).name,
    bane: bane && { ...bane, name: table.foes[bane.foe].name },
    mp: hero.mp,
    potions: hero.potions.length,
    felled,
    spells: hero.spells.map((id) => table.spells[id].name),
    score: result(state).score,
  };
}

function copyOf(beat: Beat): { -readonly [Field in keyof Beat]: Beat[Field] } {
  return beat.chant ? { ...beat, chant: { ...beat.chant } } : { ...beat };
}

function foeView(foe: Fighter, table: Table): FoeView {
  const { name } = table.foes[foe.id];
  const rhythm = rhythmOf(foe, table);
  const intent = copyOf(beatOf(foe, table));
  if (intent.damage) intent.damage = blowOf(foe, intent);
  if (foe.isExposed) intent.stance = 'open';
  const later = copyOf(at(rhythm, (foe.beat + Number(foe.mark !== 'dazed')) % rhythm.length));
  if (later.damage) later.damage = blowOf({ ...foe, hurtBefore: 0 }, later);
  return { ...foe, name, intent, later };
}

function potionView(state: State, noise: Noise, table: Table): PotionView {
  const id = brewOf(state, noise);
  if (!state.named.includes(id)) return { noise, known: null };
  const { name, effects, ifDrunk } = table.potions[id];
  return {
    noise,
    known: {
      id,
      name,
      effects: effects.map((effect) => ({ ...effect })),
      isThrown: ifDrunk !== undefined,
    },
  };
}

function offerOf(state: State, bargain: Bargain, table: Table): Offer {
  const { label, gives, takes } = bargain;
  const taught = spellTaught(state, bargain, table);
  return {
    label,
    gives: gives.map((term) => ({ ...term })),
    takes: takes.map((term) => ({ ...term })),
    spell: taught ? factsOf(taught, state.hero.spells.includes(taught), table) : null,
    ...namedIn(bargain, table),
    picks: picksFor(state, bargain, table),
  };
}

/** An outline has no forecasts, and does not listen at the doors. */
function build(state: State, table: Table, isWhole: boolean): View {
  const { hero, fight, depth } = state;
  const { scene, lair, prize } = roomHere(state);
  const isAtLarge = !fight && !isOver(state);
  const foes = fight?.foes.map((foe) => foeView(foe, table));
  const aimed = fight && foes?.[fight.aim];
  const places = isAtLarge ? placesOf(state, table) : [];
  const offers = isAtLarge
    ? bargainsHere(state, table).map((bargain) => offerOf(state, bargain, table))
    : [];
  const isHoning = offers.some(({ picks }) => picks === 'hone');
  const moves = (isOver(state) ? [] : inputsOf(state, table)).map((input): Move => {
    const shut = refuse(state, input, table);
    return { input, shut, forecast: isWhole && !shut ? forecastOf(state, input, table) : null };
  });
  for (const place of places)
    moves.push({ input: { verb: 'return', scene: place.scene }, shut: null, forecast: null });
  const { basics, stepsToStir } = table;
  return {
    hp: hero.hp,
    maxHp: hero.maxHp,
    mp: hero.mp,
    maxMp: hero.maxMp,
    keys: hero.keys,
    room: SCENES[scene].description,
    roomName: SCENES[scene].name,
    scene,
    enemy: aimed ? { name: aimed.name, hp: aimed.hp } : null,
    tier: state.tier,
    floor: depth + 1,
    floors: table.floors.length,
    floorName: at(table.floors, depth).name,
    alarm: state.alarm,
    girth: at(table.floors, depth).girth,
    isKeen: isKeen(state, table),
    ...(!table.hasDraughts && { isAirStill: true }),
    ...(!table.stairsRefill && { isMpKept: true }),
    ...(stepsToStir > 0 && { stepsToStir: stepsToStir - (state.steps % stepsToStir) }),
    basics: {
      ...basics,
      staff: basics.staff + knack(hero, 'staff', table),
      brace: basics.brace + knack(hero, 'brace', table),
    },
    studyCost: table.studyCost,
    spells: hero.spells.map((id) => {
      const isHoned = hero.honed.includes(id);
      const ifHoned = isHoning && !isHoned ? factsOf(id, true, table) : null;
      const { cost, hpCost } = priceOf(state, id, table);
      return Object.assign(
        factsOf(id, isHoned, table),
        { cost, ifHoned },
        hpCost > 0 && { hpCost },
      );
    }),
    potions: hero.potions.map((noise) => potionView(state, noise, table)),
    charms: hero.charms.map((id) => ({ id, ...table.charms[id] })),
    fight: fight && foes ? { ...fight, foes } : null,
    sleepers: isAtLarge && lair ? lair.foes.map((id) => ({ id, name: table.foes[id].name })) : [],
    holds: prize?.kind ?? null,
    stairsHp: stairsHp(state, table),
    doors: isAtLarge && isWhole ? doorsOf(state, table) : [],
    offers,
    places,
    page: state.page,
    moves,
    summary: isOver(state) ? summaryOf(state, table) : null,
  };
}

export function view(state: State, table: Table): View {
  return build(state, table, true);
}

export function outline(state: State, table: Table): View {
  return build(state, table, false);
}
