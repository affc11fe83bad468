import { at } from '../../../../kit/lookup.ts';
import type { Noise } from '../../content/deep/potions.ts';
import type { Effect } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import type { Clash } from '../../rules/deep/blows.ts';
import { playInFight, refuseInFight, trial } from '../../rules/deep/fight.ts';
import { usePotion } from '../../rules/deep/potions.ts';
import type { Fight, FightInput, Hero, Input } from '../../rules/deep/types.ts';
import type { View } from '../../rules/deep/view-types.ts';

/** What things are worth to the planner, in HP. */
export interface Prices {
  readonly mp: number;
  readonly potion: number;
  /** The potions that it may use. */
  readonly brews: ReadonlyMap<Noise, readonly Effect[]>;
  /** How many lines of play it keeps after each turn. */
  readonly width: number;
}

export interface Plan {
  readonly inputs: readonly Input[];
  readonly hero: Hero;
  /** HP, MP and potions spent, at their prices. A fight that cannot be won costs more than any that can. */
  readonly cost: number;
  readonly wins: boolean;
}

interface Line {
  readonly clash: Clash;
  readonly input?: Input;
  readonly before?: Line;
  readonly worth: number;
}

const MOST_TURNS = 30;
const DEFEAT = 200;
/** About what it costs to take 1 HP off a foe. */
const FOE_HP = 0.6;

export function heroOf({ hp, maxHp, mp, maxMp, keys, spells, charms, potions }: View): Hero {
  return {
    hp,
    maxHp,
    mp,
    maxMp,
    keys,
    spells: spells.map(({ id }) => id),
    honed: spells.filter(({ isHoned }) => isHoned).map(({ id }) => id),
    charms: charms.map(({ id }) => id),
    potions: potions.map(({ noise }) => noise),
  };
}

function wealth({ hp, mp, potions }: Hero, prices: Prices): number {
  return hp + mp * prices.mp + potions.length * prices.potion;
}

function worthOf({ hero, fight }: Clash, prices: Prices): number {
  let work = 0;
  for (const { hp, sting, anger } of fight.foes)
    work += 4 + anger + Math.max(0, hp - (sting * (sting + 1)) / 2);
  return (
    wealth(hero, prices) + fight.wards * 3 - work * FOE_HP * (1 - Math.min(0.5, fight.whet * 0.1))
  );
}

/** Every way to play one turn, with up to `spare` moves before it that take no turn. */
function extend(line: Line, prices: Prices, spare: number, found: Line[]): void {
  const { hero, fight, table } = line.clash;
  const attempt = (from: Line, input: Input, play: (clash: Clash) => void): void => {
    const clash = trial(from.clash.hero, from.clash.fight, table);
    play(clash);
    const next = { clash, input, before: from, worth: worthOf(clash, prices) };
    if (clash.fight.turn > fight.turn || clash.fight.foes.length === 0 || clash.hero.hp === 0)
      found.push(next);
    else if (spare > 0) extend(next, prices, spare - 1, found);
  };
  const moves: FightInput[] = [
    { verb: 'staff' },
    ...hero.spells.map((spell) => ({ verb: 'cast' as const, spell })),
  ];
  attempt(line, { verb: 'brace' }, (clash) => playInFight(clash, { verb: 'brace' }));
  fight.foes.forEach((foe, index) => {
    const aimed = { ...fight, aim: index };
    const from: Line =
      index === fight.aim
        ? line
        : {
            ...line,
            clash: { ...line.clash, fight: aimed },
            input: { verb: 'aim', index },
            before: line,
          };
    for (const move of moves)
      if (!refuseInFight(hero, aimed, move, table))
        attempt(from, move, (clash) => playInFight(clash, move));
    if (spare === 0 || fight.hasDrunk || foe.walled > 0) return;
    for (const [noise, effects] of prices.brews)
      if (hero.potions.includes(noise))
        attempt(from, { verb: 'drink', noise }, (clash) => usePotion(clash, noise, effects));
  });
}

function inputsTo(line: Line): Input[] {
  return line.before && line.input ? [...inputsTo(line.before), line.input] : [];
}

/** A fight rolls no dice and hides nothing, so it is searched to its end by the game's own rules. */
export function planFight(hero: Hero, fight: Fight, table: Table, prices: Prices): Plan {
  const first: Line = { clash: { hero, fight, table, events: [] }, worth: 0 };
  let lines = [first];
  let best: Line | undefined;
  let last = first;
  for (let turn = 0; turn < MOST_TURNS && lines.length > 0; turn++) {
    const found: Line[] = [];
    for (const line of lines) extend(line, prices, 1, found);
    found.sort((a, b) => b.worth - a.worth);
    last = found.find(({ clash }) => clash.hero.hp > 0) ?? (turn === 0 ? at(found, 0) : last);
    lines = [];
    for (const line of found) {
      const { hero: after, fight: left } = line.clash;
      if (after.hp === 0) continue;
      if (left.foes.length === 0) best = best && best.worth >= line.worth ? best : line;
      else if (
        lines.length < prices.width &&
        line.worth !== lines.at(-1)?.worth &&
        wealth(after, prices) > (best?.worth ?? 0)
      )
        lines.push(line);
    }
  }
  const end = best ?? last;
  const cost =
    wealth(hero, prices) - (best ? wealth(best.clash.hero, prices) : last.worth - DEFEAT);
  return { inputs: inputsTo(end), hero: end.clash.hero, cost, wins: best !== undefined };
}
