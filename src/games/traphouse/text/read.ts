import * as v from 'valibot';
import { quote } from '../../../core/base/problems.ts';
import { wholeNumber } from '../../../core/storage/document.ts';
import { type Reading, say } from '../../../core/text/words.ts';
import { keysOf } from '../../../kit/lookup.ts';
import { tidied } from '../../../kit/prose.ts';
import { wrapAngle } from '../rules/geometry.ts';
import { BUTTONS, FULL_TILT, type Input } from '../rules/input.ts';
import { PERKS_OFFERED } from '../rules/perks.ts';
import type { Traphouse } from '../rules/types.ts';
import type { View } from '../rules/view-types.ts';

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

const EXAMPLE =
  'A line is one JSON object, such as {"move":[1,0],"aim":90,"hold":["fire"],"ticks":30}.';

function unclear(text: string): Reading<Traphouse> {
  return { kind: 'unclear', lines: [say(text, 'notice')] };
}

function wrong(field: keyof Line, view: View): Reading<Traphouse> {
  return unclear(`"${field}" must be ${meaningOf(field, view)}.`);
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
    return { kind: 'answer', understood: word, lines: [say(EXAMPLE), ...fields] };
  }
  const json = word === 'again' ? { again: true } : parsed(text.trim());
  if (typeof json !== 'object' || json === null || Array.isArray(json)) return unclear(EXAMPLE);

  const stranger = Object.keys(json).find((name) => !Object.hasOwn(FIELDS, name));
  if (stranger !== undefined) {
    return unclear(
      `There is no field ${quote(stranger)}. The fields are: ${Object.keys(FIELDS).join(', ')}.`,
    );
  }
  const line = v.safeParse(LINE, json);
  if (!line.success) return wrong(line.issues[0].path?.[0].key as keyof Line, view);
  if ((line.output.potion ?? 0) > view.player.potions.length) return wrong('potion', view);
  if (line.output.again) {
    return view.killedBy || view.campaign?.won
      ? { kind: 'again' }
      : unclear('"again" is for after a death, and you are alive.');
  }
  return {
    kind: 'play',
    understood: JSON.stringify(line.output),
    inputs: inputsOf(line.output, view),
  };
}

function inputsOf(
  { move = [0, 0], aim, hold = [], ticks = 1, potion = 0, perk = 0, retry, loop, choose, go }: Line,
  view: View,
): Input[] {
  const bitsOf = (names: readonly (keyof typeof BUTTONS)[]): number =>
    names.reduce(
      (bits, name) => (hold.some((held) => held === name) ? bits | BUTTONS[name] : bits),
      0,
    );
  const steady: Input = {
    moveX: Math.round(move[0] * FULL_TILT) | 0,
    moveY: Math.round(move[1] * FULL_TILT) | 0,
    aim: wrapAngle(((aim ?? view.player.aim) % 360) * 10),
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
  return Array.from({ length: ticks }, (_, tick) => (tick === 0 ? first : steady));
}
