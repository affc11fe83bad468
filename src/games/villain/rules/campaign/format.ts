import * as v from 'valibot';
import type { Format } from '../../../../core/sim/contract.ts';
import { wholeNumber } from '../../../../core/storage/document.ts';
import { keysOf } from '../../../../kit/lookup.ts';
import { storedTier } from '../../../../kit/tiers.ts';
import { storedTwists } from '../../../../kit/twists.ts';
import { STOPS } from '../../content/campaign/acts.ts';
import { EDITS } from '../../content/campaign/ploys.ts';
import type { Table } from '../../content/campaign/table.ts';
import { STATUSES } from '../../content/effects.ts';
import { NOBODY } from '../battle/field.ts';
import { LARGEST } from '../scale.ts';
import { SIDES } from '../types.ts';
import { fitsItsScreen, isSoundBoard, isSoundChart } from './soundness.ts';
import { type Board, type Input, type Scene, type State, VERBS } from './types.ts';
import type { Campaign } from './view-types.ts';

const AMOUNT = wholeNumber(0, LARGEST);
const SIGNED = wholeNumber(-LARGEST, LARGEST);
const WORDS = v.array(v.string());

function idIn(records: object): v.GenericSchema<unknown, string> {
  return v.picklist(Object.keys(records));
}

function boardSchema(table: Table): v.GenericSchema<unknown, Board> {
  const cards = v.array(idIn(table.cards));
  const fighter = v.strictObject({
    uid: AMOUNT,
    side: v.picklist(SIDES),
    kind: v.string(),
    name: v.string(),
    hp: AMOUNT,
    maxHp: wholeNumber(1, LARGEST),
    statuses: v.record(v.picklist(STATUSES), wholeNumber(1, LARGEST)),
    phase: AMOUNT,
    step: AMOUNT,
    target: AMOUNT,
  });
  const battle = v.strictObject({
    rank: v.picklist(['battle', 'elite', 'boss']),
    deck: cards,
    hand: v.pipe(cards, v.maxLength(table.mostInHand)),
    table: cards,
    discard: cards,
    pacts: cards,
    lineup: v.pipe(v.array(AMOUNT), v.maxLength(table.mostHeroes)),
    stood: v.record(v.string(), AMOUNT),
    staggered: v.array(AMOUNT),
    turn: v.strictObject({
      played: cards,
      strikes: SIGNED,
      sacrifices: SIGNED,
      losses: AMOUNT,
      bled: v.boolean(),
      answered: WORDS,
    }),
    stirred: v.record(v.string(), AMOUNT),
    losses: AMOUNT,
    owed: AMOUNT,
    echoes: AMOUNT,
    discount: AMOUNT,
    waverer: wholeNumber(NOBODY),
    yielded: v.nullable(alliesIn(table)),
  });
  return v.pipe(
    v.strictObject({
      character: v.picklist(keysOf(table.characters)),
      tier: storedTier(table.tiers),
      twists: storedTwists(table.twists),
      field: v.strictObject({
        fighters: v.array(fighter),
        mana: AMOUNT,
        gold: AMOUNT,
        depth: v.literal(1),
        heroPercent: AMOUNT,
        round: AMOUNT,
        nextUid: AMOUNT,
        focus: wholeNumber(NOBODY),
      }),
      grimoire: cards,
      resting: cards,
      relics: v.array(idIn(table.relics)),
      dread: AMOUNT,
      mercy: AMOUNT,
      isReprieved: v.boolean(),
      // All that is due is given before a step ends.
      due: v.array(v.never()),
      battle: v.nullable(battle),
    }),
    v.check((board) => isSoundBoard(board, table), 'its field is not one that can be fought on'),
  );
}

function alliesIn({ pools, heroes }: Table): v.GenericSchema<unknown, string> {
  return v.picklist(pools.heroes.filter((id) => heroes[id]?.ally));
}

function sceneSchema(table: Table): v.GenericSchema<unknown, Scene> {
  const found = Object.keys(table.cards).filter((id) =>
    Object.hasOwn(table.prices, table.cards[id]?.rarity ?? ''),
  );
  const [cards, relics] = [v.array(v.picklist(found)), v.array(idIn(table.relics))];
  return v.variant('is', [
    v.strictObject({ is: v.literal('battle'), group: idIn(table.groups) }),
    v.strictObject({ is: v.literal('verdict'), hero: alliesIn(table) }),
    v.strictObject({ is: v.literal('cards'), offers: cards }),
    v.strictObject({ is: v.literal('relics'), offers: relics }),
    v.strictObject({ is: v.literal('event'), id: idIn(table.events) }),
    v.strictObject({ is: v.literal('merchant'), cards, relics, erases: v.boolean() }),
    v.strictObject({ is: v.literal('camp'), done: v.array(v.picklist(['rest', ...EDITS])) }),
    v.strictObject({ is: v.literal('grimoire'), edit: v.picklist(EDITS), optional: v.boolean() }),
  ]);
}

function stateSchema(table: Table): v.GenericSchema<unknown, State> {
  const board = boardSchema(table);
  const stop = v.strictObject({
    kind: v.picklist(STOPS),
    group: v.nullable(idIn(table.groups)),
    ways: v.array(AMOUNT),
  });
  const play = v.strictObject({
    verb: v.picklist(['play', 'strike', 'sacrifice']),
    id: v.exactOptional(idIn(table.cards)),
    target: v.exactOptional(AMOUNT),
  });
  const plays = v.array(
    v.pipe(
      play,
      v.check(({ verb, id }) => (verb === 'play') === (id !== undefined), 'a play names no card'),
    ),
  );
  const shape = v.strictObject({
    board,
    act: wholeNumber(1),
    depth: AMOUNT,
    area: v.picklist(Object.values(table.groups).map(({ area }) => area)),
    chart: v.pipe(
      v.strictObject({ rows: v.array(v.array(stop)), trail: v.array(AMOUNT) }),
      v.check((chart) => isSoundChart(chart, table), 'its map leads nowhere'),
    ),
    scenes: v.array(sceneSchema(table)),
    slate: v.nullable(v.strictObject({ board, plays })),
    met: WORDS,
    marks: WORDS,
    battles: AMOUNT,
    score: AMOUNT,
    ending: v.nullable(
      v.strictObject({ status: v.picklist(['won', 'lost']), killer: v.string(), blow: v.string() }),
    ),
  });
  // Its parts must be sound before they can be read together.
  return v.config(
    v.pipe(
      shape,
      v.check((state) => fitsItsScreen(state, table), 'its screen does not fit the rest'),
    ),
    { abortPipeEarly: true },
  );
}

function readInput(text: string): Input | undefined {
  const [, word, id, target] = /^(\w+)(?: (\w+\+?))?(?: @(\d+))?$/.exec(text) ?? [];
  const verb = VERBS.find((each) => each === word);
  return (
    verb && {
      verb,
      ...(id !== undefined && { id }),
      ...(target !== undefined && { target: Number(target) }),
    }
  );
}

export const format: Format<Campaign> = {
  options: (table) =>
    v.strictObject({
      mode: v.literal('campaign'),
      character: v.picklist(keysOf(table.characters)),
      tier: storedTier(table.tiers),
      twists: storedTwists(table.twists),
    }),
  state: stateSchema,
  writeInput: ({ verb, id, target }) =>
    `${verb}${id === undefined ? '' : ` ${id}`}${target === undefined ? '' : ` @${target}`}`,
  readInput,
  facts: ({ board: { field, grimoire, relics }, depth }) => [
    depth,
    field.gold,
    field.mana,
    grimoire.length,
    relics.length,
    ...field.fighters.map(({ hp }) => hp),
  ],
  stepsPerCheck: 1,
};
