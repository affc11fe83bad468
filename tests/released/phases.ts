// The phases that a state can be in. They are read from its schema, so a new one cannot go without a save.

import { range } from '../support/runs.ts';

const TRAPHOUSE = {
  'floor.rooms.phase': null,
  'monsters.stance': null,
  'players.offer?': null,
  'killedBy?': null,
  'checkpoint?': null,
};
const CAMPAIGN = { ...TRAPHOUSE, 'progress.isWon': null, 'gadgets?': null, 'claims?': null };
const PARTY = { 'players.ghost?': null, 'players.followTicks?': null };

/**
 * The fields that say what phase a state is in. One that ends in `?` is only there or not. Any item
 * of a list will do, unless a function picks the one that is in play.
 */
const FIELDS = {
  deep: {
    'fight?': null,
    'floor.rooms.prize.kind': ({ floor, place }) => floor.rooms[place].prize?.kind,
    'page?': null,
    'bane?': null,
    isWon: null,
  },
  puzzle: {
    grade: null,
    'lesson?': null,
    marks: null,
    hintStage: null,
    'slip.kind': null,
    isPractice: null,
    revealed: null,
  },
  'villain-campaign': {
    'scenes?': null,
    'scenes.is': ({ scenes }) => scenes[0]?.is,
    'board.battle.rank': null,
    'slate?': null,
    'ending.status': null,
  },
  'traphouse-campaign': {
    ...CAMPAIGN,
    'floor.rooms.kind': ({ floor, room }) => floor.rooms[room].kind,
  },
  'campaign-party': { ...CAMPAIGN, ...PARTY },
  'endless-party': { ...TRAPHOUSE, ...PARTY },
  worlds: { status: null, 'talksTo?': null, 'flipped?': null },
};

const stances = (...names) => names.map((name) => `monsters.stance ${name}`);

/** Traphouse's modes share one schema, which allows what only some of them have. */
const NEVER = {
  'traphouse-campaign': [...stances('asleep'), 'floor.rooms.kind range'],
  'campaign-party': stances('asleep'),
  'endless-party': stances('asleep', 'burrowing', 'streaming'),
};

function valuesAllowed(schema, [name, ...rest]) {
  const path = name === undefined ? [] : [name, ...rest];
  const inner = schema.wrapped ?? schema.item;
  if (inner) return valuesAllowed(inner, path);
  if (schema.type === 'variant') return schema.options.flatMap((each) => valuesAllowed(each, path));
  if (name !== undefined) return valuesAllowed(schema.entries[name], rest);
  if (schema.type === 'boolean') return [false, true];
  if (schema.type !== 'number') return schema.options ?? [schema.literal];
  const [least, most] = ['min_value', 'max_value'].map(
    (bound) => schema.pipe.find(({ type }) => type === bound).requirement,
  );
  return range(most - least + 1, least);
}

/** Every phase that this mode's schema allows. */
export function phasesAllowed(name, { game, tuning }) {
  const schema = game.format.state(tuning);
  return Object.keys(FIELDS[name])
    .flatMap((field) => {
      const values = field.endsWith('?') ? [false, true] : valuesAllowed(schema, field.split('.'));
      return values.map((value) => `${field} ${value}`);
    })
    .filter((phase) => !NEVER[name]?.includes(phase));
}

function valuesAt(state, field) {
  const values = field
    .replace('?', '')
    .split('.')
    .reduce((found, name) => found.flatMap((each) => each[name] ?? []), [state]);
  if (!field.endsWith('?')) return values;
  return [values.some((value) => value !== null)];
}

export function phasesOf(name, run) {
  const { state } = run.snapshot();
  return Object.entries(FIELDS[name]).flatMap(([field, inPlay]) =>
    (inPlay ? [inPlay(state)] : valuesAt(state, field)).map((value) => `${field} ${value}`),
  );
}
