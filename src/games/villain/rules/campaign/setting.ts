import { keysOf } from '../../../../kit/lookup.ts';
import { Recent, remembering } from '../../../../kit/memo.ts';
import { twistsIn } from '../../../../kit/twists.ts';
import type { Law, Laws, Moment, Power, Reaction } from '../../content/campaign/powers.ts';
import type { Table } from '../../content/campaign/table.ts';
import { hit } from '../../content/effects.ts';
import type { BattleRules } from '../battle/field.ts';
import type { Kit } from '../kit.ts';
import { row } from '../scale.ts';
import { SIDES } from '../types.ts';
import type { Board } from './types.ts';

export interface Ready extends Reaction {
  readonly name: string;
  /** It tells this reaction from every other in the battle. */
  readonly key: string;
}

/** What the villain, the tier, the twists, the relics and the pacts add up to. */
export interface Setting {
  readonly laws: Laws;
  readonly reactions: Readonly<Partial<Record<Moment, Ready[]>>>;
  readonly kit: Kit;
  readonly rules: BattleRules;
}

const SETTINGS_KEPT = 64;
const NO_GROWTH = { linear: 0, square: 0 };

function powersOf(board: Board, table: Table): (Power & { readonly name: string })[] {
  const character = table.characters[board.character];
  return [
    { ...character, name: character.knack },
    // Tier 0 has no rule, but it takes a place, and saves hold keys that are made from the places.
    ...table.tiers.slice(0, board.tier + 1),
    ...twistsIn(board, table.twists),
    ...board.relics.map((id) => row(table.relics, id)),
    ...(board.battle?.pacts ?? []).map((id) => {
      const { name, pact } = row(table.cards, id);
      return { name, ...pact };
    }),
  ];
}

function kitFor(laws: Laws): Kit {
  const stats = {
    health: 0,
    mana: laws.mostMana,
    regen: laws.regen,
    slots: laws.slots,
    defence: 0,
    strikePercent: 0,
    spellPercent: 0,
    summonPercent: 0,
    summonHealthPercent: 0,
    spellDiscount: 0,
    summonDiscount: 0,
    goldPercent: 0,
  };
  const weapon = { name: 'Strike', effects: [hit(laws.strikeDamage)] };
  return { stats, statsAlone: stats, triggers: [], weapon, percents: {} };
}

function rulesFor(laws: Laws, isBoss: boolean, table: Table): BattleRules {
  const furyFrom = laws.furyFrom + (isBoss ? table.bossFuryLater : 0);
  const lasts = { villain: laws.shieldLasts, summon: 0, hero: laws.heroShieldsLast };
  return {
    heroes: table.heroes,
    summons: table.summons,
    spells: {},
    items: {},
    cheapestCast: 0,
    heroHealth: NO_GROWTH,
    heroPower: NO_GROWTH,
    mostHeroes: table.mostHeroes,
    bossEvery: 1,
    furyFrom,
    bossFuryFrom: furyFrom,
    chillPercent: laws.chillPercent,
    cursePercent: laws.cursePercent,
    freezesAt: laws.freezesAt,
    shatter: laws.shatter,
    waryTurns: 2,
    thornsCutShort: true,
    fadingShields: SIDES.filter((side) => !lasts[side]),
    lasting: (['burn', 'poison'] as const).filter((status) => laws[`${status}Lasts`]),
  };
}

function worked(board: Board, table: Table): Setting {
  const laws: Record<Law, number> = { ...table.laws };
  const reactions: Partial<Record<Moment, Ready[]>> = {};
  powersOf(board, table).forEach(({ name, laws: more = {}, reactions: own = [] }, place) => {
    for (const law of keysOf(more)) laws[law] += more[law] ?? 0;
    own.forEach((reaction, index) => {
      const ready = { ...reaction, name, key: `${place}.${index}` };
      reactions[reaction.when] = [...(reactions[reaction.when] ?? []), ready];
    });
  });
  for (const law of keysOf(laws)) laws[law] = Math.max(0, laws[law]);
  laws.slots = Math.min(laws.slots, table.mostSlots);
  const rules = rulesFor(laws, board.battle?.rank === 'boss', table);
  return { laws, reactions, kit: kitFor(laws), rules };
}

const settingsOf = remembering((_table: Table) => new Recent<Setting>(SETTINGS_KEPT));

export function settingOf(board: Board, table: Table): Setting {
  const { character, tier, twists, relics, battle } = board;
  const key = `${character} ${tier} ${twists} ${relics} ${battle?.rank} ${battle?.pacts}`;
  return settingsOf(table).get(key, () => worked(board, table));
}
