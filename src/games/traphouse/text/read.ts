import * as v from 'valibot';
import { quote } from '../../../core/base/problems.ts';
import { wholeNumber } from '../../../core/storage/document.ts';
import { type Reading, say } from '../../../core/text/words.ts';
import { at, keysOf } from '../../../kit/lookup.ts';
import { counted, tidied } from '../../../kit/prose.ts';
import { wrapAngle } from '../rules/geometry.ts';
import { BUTTONS, FULL_TILT, type Input, type Intent, tickOf } from '../rules/input.ts';
import { PERKS_OFFERED } from '../rules/perks.ts';
import type { Traphouse } from '../rules/types.ts';
import type { PlayerView, View } from '../rules/view-types.ts';

const HELD = ['fire', 'melee', 'reload', 'sprint'] as const;
const PRESSED = ['dodge', 'swap', 'use', 'drink', 'skill', 'trap'] as const;
const AXIS = v.pipe(v.number(), v.minValue(-1), v.maxValue(1));
const MOST_TICKS = 3600;

const LINE = v.partial(
  v.strictObject({
    move: v.strictTuple([AXIS, AXIS]),
    aim: v.pipe(v.number(), v.finite()),
    hold: v.array(v.picklist([...HELD, ...PRESSED])),
    ticks: wholeNumber(1, MOST_TICKS),
    potion: wholeNumber(1),
    perk: wholeNumber(1, PERKS_OFFERED),
    again: v.boolean(),
    retry: v.boolean(),
    choose: wholeNumber(1, 99),
    go: wholeNumber(0, 99),
    loop: v.boolean(),
  }),
);

type Line = v.InferOutput<typeof LINE>;

/** These are the whole party's, so they may stand beside "players". */
const SHARED = ['ticks', 'again', 'retry', 'loop'] as const;

const FIELDS: Readonly<Record<keyof Line, string>> = {
  move: 'two numbers from -1 to 1, east and south',
  aim: 'a number of degrees, clockwise from east',
  hold: `a list of buttons from: ${[...HELD, ...PRESSED].join(', ')}`,
  ticks: `a whole number from 1 to ${MOST_TICKS}`,
  potion: 'a slot from 1 to {slots}',
  perk: `an offer from 1 to ${PERKS_OFFERED}`,
  again: 'true, to start over after a death',
  retry: 'true, to begin the floor again after a death on Easy or with Assist',
  choose: "one of the view's campaign.offers, from 1",
  go: "a room's id from the view's campaign.reachable",
  loop: 'true, to go round the house again after the ending',
};

function meaningOf(field: keyof Line, { player }: View): string {
  return FIELDS[field].replace('{slots}', String(player.potions.length));
}

function exampleFor({ players }: View): string {
  if (players.length === 1)
    return 'A line is one JSON object, such as {"move":[1,0],"aim":90,"hold":["fire"],"ticks":30}.';
  const hunters = players.map(({ seat }) => (seat === 0 ? { move: [1, 0], hold: ['fire'] } : {}));
  return `A line is one JSON object, such as ${JSON.stringify({ players: hunters, ticks: 30 })}.`;
}

/** What is wrong with a line, in words. */
class Unclear extends Error {}

function wrong(field: keyof Line, view: View): Unclear {
  return new Unclear(`"${field}" must be ${meaningOf(field, view)}.`);
}

function isObject(json: unknown): json is Record<string, unknown> {
  return typeof json === 'object' && json !== null && !Array.isArray(json);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function read(text: string, view: View): Reading<Traphouse> {
  const word = tidied(text);
  if (word === 'quit') return { kind: 'quit' };
  if (word === 'help') {
    const fields = keysOf(FIELDS).map((name) => say(`${name}: ${meaningOf(name, view)}`));
    const party = say('players: a list with one object of those fields for each hunter');
    return { kind: 'answer', understood: word, lines: [say(exampleFor(view)), ...fields, party] };
  }
  try {
    return readingOf(word === 'again' ? { again: true } : parsed(text.trim()), view);
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    return { kind: 'unclear', lines: [say(error.message, 'notice')] };
  }
}

function readingOf(json: unknown, view: View): Reading<Traphouse> {
  if (!isObject(json)) throw new Unclear(exampleFor(view));
  const { players, ...rest } = json;
  const line = lineOf(rest, view);
  const hunters = huntersOf(players, line, view);
  const { again, ticks = 1, retry, loop } = sharedBy([line, ...hunters]);
  if (again) {
    if (view.killedBy || view.campaign?.won) return { kind: 'again' };
    throw new Unclear(
      `"again" is for after a death, and ${view.players.length > 1 ? 'someone is' : 'you are'} alive.`,
    );
  }
  const intents = view.players.map((player) =>
    intentsOf({ ...at(hunters, player.seat), retry, loop }, player),
  );
  const first = tickOf(intents.map((each) => each.first));
  const steady = tickOf(intents.map((each) => each.steady));
  return {
    kind: 'play',
    understood: JSON.stringify(players === undefined ? line : { players: hunters, ...line }),
    inputs: Array.from({ length: ticks }, (_, tick): Input => (tick === 0 ? first : steady)),
  };
}

function lineOf(json: object, view: View): Line {
  const stranger = Object.keys(json).find((name) => !Object.hasOwn(FIELDS, name));
  if (stranger !== undefined)
    throw new Unclear(
      `There is no field ${quote(stranger)}. The fields are: ${Object.keys(FIELDS).join(', ')}.`,
    );
  const line = v.safeParse(LINE, json);
  if (!line.success) throw wrong(line.issues[0].path?.[0].key as keyof Line, view);
  if ((line.output.potion ?? 0) > view.player.potions.length) throw wrong('potion', view);
  return line.output;
}

/** A line for each hunter. One that asks nothing of any hunter suits a party of any size. */
function huntersOf(players: unknown, line: Line, view: View): Line[] {
  const size = view.players.length;
  const own = keysOf(line).find((field) => SHARED.every((shared) => shared !== field));
  if (players === undefined && (size === 1 || !own)) return view.players.map(() => line);
  const given = players === undefined ? [line] : players;
  if (!Array.isArray(given) || !given.every(isObject))
    throw new Unclear(`"players" must be a list of objects. ${exampleFor(view)}`);
  if (given.length !== size)
    throw new Unclear(
      `That line is for ${counted(given.length, 'hunter')}, and the party has ${size}. ${exampleFor(view)}`,
    );
  if (own) throw new Unclear(`"${own}" belongs in one of the objects in "players".`);
  return given.map((hunter) => lineOf(hunter, view));
}

function sharedBy(lines: readonly Line[]): Line {
  const agreed = (field: keyof Line): unknown => {
    const values = new Set(lines.flatMap((line): unknown => line[field] ?? []));
    if (values.size > 1) throw new Unclear(`"${field}" is the whole party's. Give it once.`);
    return [...values][0];
  };
  return Object.fromEntries(SHARED.map((field) => [field, agreed(field)]));
}

function intentsOf(
  { move = [0, 0], aim, hold = [], potion = 0, perk = 0, retry, loop, choose, go }: Line,
  player: PlayerView,
): { readonly first: Intent; readonly steady: Intent } {
  const bitsOf = (names: readonly (keyof typeof BUTTONS)[]): number =>
    names.reduce(
      (bits, name) => (hold.some((held) => held === name) ? bits | BUTTONS[name] : bits),
      0,
    );
  const steady: Intent = {
    moveX: Math.round(move[0] * FULL_TILT) | 0,
    moveY: Math.round(move[1] * FULL_TILT) | 0,
    aim: wrapAngle(((aim ?? player.aim) % 360) * 10),
    buttons: bitsOf(HELD),
    potion: 0,
    perk: 0,
  };
  const first = {
    ...steady,
    buttons:
      steady.buttons | bitsOf(PRESSED) | (retry ? BUTTONS.retry : 0) | (loop ? BUTTONS.loop : 0),
    potion,
    perk,
    ...(choose && { choose }),
    ...(go !== undefined && { go }),
  };
  return { first, steady };
}
