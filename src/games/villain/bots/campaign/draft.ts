// The skilled bot's choices between battles.

import { at } from '../../../../kit/lookup.ts';
import type { StopKind } from '../../content/campaign/acts.ts';
import type { Card } from '../../content/campaign/cards/card.ts';
import { type Edit, type Gift, ployIn } from '../../content/campaign/ploys.ts';
import type { Power } from '../../content/campaign/powers.ts';
import { PLUS, sparedCardOf, type Table } from '../../content/campaign/table.ts';
import type { Effect } from '../../content/effects.ts';
import { cardOf, plainId } from '../../rules/campaign/board.ts';
import { editable } from '../../rules/campaign/grimoire.ts';
import { settingOf } from '../../rules/campaign/setting.ts';
import type { Option } from '../../rules/campaign/types.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { row } from '../../rules/scale.ts';
import { themesOf } from './themes.ts';
import { cardWorth, powerWorth } from './worth.ts';

/** Worths here are in health, over the rest of the march. */
const DRAWS = 4;
const TURNS = 12;
const GOLD = 0.17;

/** How well it goes with the cards and relics that are held. */
function fit(thing: Partial<Card> & Power, view: View, table: Table): number {
  const { plan, character } = view;
  const held = [
    table.characters[character],
    ...plan.grimoire.map((id) => cardOf(table, id)),
    ...plan.relics.map((id) => row(table.relics, id)),
  ].map(themesOf);
  const { feeds, pays } = themesOf(thing);
  const fed = pays.map((theme) =>
    theme === 'dread' || theme === 'mercy'
      ? Math.min(8, view[theme]) - 3
      : Math.min(5, held.filter((each) => each.feeds.includes(theme)).length) - 2,
  );
  const paid = feeds.map((theme) =>
    Math.min(3, held.filter((each) => each.pays.includes(theme)).length),
  );
  return (fed.length > 0 ? Math.max(...fed) * 0.9 : 0) + Math.max(0, ...paid) * 0.45;
}

function worthOfCard(id: string, view: View, table: Table): number {
  const card = cardOf(table, id);
  const { grimoire } = view.plan;
  const cards = grimoire.map((each) => cardOf(table, each));
  const usual = cards.reduce((sum, each) => sum + cardWorth(each), 0) / cards.length;
  const spare = cards.filter(({ beast }) => beast).length - settingOf(view.plan, table).laws.slots;
  const guards =
    cards.filter((each) => themesOf(each).feeds.includes('wall')).length / cards.length;
  const need = card.beast
    ? spare < 0
      ? 1.5
      : -1.2 * spare - 0.5
    : themesOf(card).feeds.includes('wall')
      ? (0.45 - guards) * 10
      : 0;
  const copies = grimoire.filter((each) => plainId(each) === plainId(id)).length;
  return (
    DRAWS *
    (cardWorth(card) +
      fit(card, view, table) +
      need -
      usual -
      copies * (card.pact ? 3 : 0.6) -
      Math.max(0, cards.length - 18) * 0.25)
  );
}

function worthOfThing(id: string, view: View, table: Table): number {
  if (Object.hasOwn(table.cards, id)) return worthOfCard(id, view, table);
  const relic = row(table.relics, id);
  return TURNS * (powerWorth(relic) + fit(relic, view, table) * 0.5) + 5;
}

function worthOfEdit(edit: Edit, id: string, table: Table): number {
  const worth = cardWorth(cardOf(table, id));
  return (
    DRAWS *
    (edit === 'improve'
      ? cardWorth(cardOf(table, id + PLUS)) - worth + 0.5 + worth * 0.05
      : edit === 'erase'
        ? 1.8 - worth
        : worth - 1)
  );
}

function bestEdit(edit: Edit, view: View, table: Table): number {
  return Math.max(0, ...editable(view.plan, edit, table).map((id) => worthOfEdit(edit, id, table)));
}

/** Health is dearer the less of it there is. */
function dearness({ hp, maxHp }: View): number {
  return 0.45 + 1.6 * (1 - hp / maxHp) * (1 - hp / maxHp) * 2;
}

function worthOfGift(gift: Gift, view: View, table: Table): number {
  if (gift.what === 'card') return worthOfCard(gift.id, view, table);
  if (gift.what === 'edit') return bestEdit(gift.edit, view, table);
  if (gift.what === 'battle') return 16 - 22 * dearness(view);
  return gift.what === 'relic' ? 22 : gift.rarity === 'rare' ? 14 : 7;
}

function worthOfEffect(effect: Effect, view: View, table: Table): number {
  const ploy = ployIn(effect);
  const all = (effects: readonly Effect[]): number =>
    effects.reduce((sum, each) => sum + worthOfEffect(each, view, table), 0);
  if (ploy?.is === 'gift') return worthOfGift(ploy.gift, view, table);
  if (ploy?.is === 'per')
    return (
      all([ploy.effect]) *
      (ploy.count === 'dread' || ploy.count === 'mercy' ? view[ploy.count] : view.party.length)
    );
  if (ploy)
    return ploy.is === 'dread'
      ? 5 * ploy.amount
      : ploy.is === 'devour'
        ? -4 * view.party.length
        : 1;
  if (effect.do === 'gamble')
    return (all(effect.win) * effect.percent + all(effect.lose) * (100 - effect.percent)) / 100;
  if (effect.do === 'heal')
    return effect.to === 'summons'
      ? 3
      : Math.min(effect.amount, view.maxHp - view.hp) * dearness(view);
  const each = { bleed: -dearness(view) * 1.2, gold: GOLD, grow: 1.8 }[effect.do as string] ?? 0;
  return 'amount' in effect ? each * effect.amount : 0;
}

/** The best road from a stop to the act's end, guessing at the health and gold along it. */
function worthOfRoad(
  view: View,
  index: number,
  lane: number,
  health: number,
  gold: number,
): number {
  const stop = view.map.rows[index]?.[lane];
  if (!stop || stop.kind === 'boss') return health * 45;
  // Bands hit harder after the first act.
  const toll = view.act > 1 ? 0.2 : 0.1;
  const risk = Math.max(0, 0.4 + 2 * toll - health);
  const [worth, wear, purse] = (
    {
      battle: [7 - risk * 500 * toll, -toll, 25],
      elite: [24 - Math.max(0, 0.75 - health) * 110, -0.22, 40],
      event: [8, 0, 0],
      merchant: [Math.min(gold, 220) * 0.09, 0, -gold * 0.8],
      camp: health < 0.6 ? [0, 0.35, 0] : [10, 0, 0],
      treasure: [22, 0, 0],
    } satisfies Partial<Record<StopKind, number[]>>
  )[stop.kind] as [number, number, number];
  return (
    worth +
    Math.max(
      ...stop.ways.map((way) => worthOfRoad(view, index + 1, way, health + wear, gold + purse)),
    )
  );
}

export function worthOfOption(
  { input: { verb, id = '' }, price = 0 }: Option,
  view: View,
  table: Table,
): number {
  const subject = view.subject ?? '';
  switch (verb) {
    case 'go':
      return worthOfRoad(view, view.map.trail.length, Number(id), view.hp / view.maxHp, view.gold);
    case 'take':
    case 'buy':
      return worthOfThing(id, view, table) - price * GOLD * 0.6;
    case 'open':
      return bestEdit(id as Edit, view, table) - price * GOLD * 0.6;
    case 'choose':
      return 1000 + worthOfEdit(view.edit ?? 'improve', id, table);
    case 'rest': {
      const healed = Math.min(
        view.maxHp - view.hp,
        (view.maxHp * settingOf(view.plan, table).laws.restPercent) / 100,
      );
      return (
        healed * dearness(view) +
        view.party.reduce((sum, { hp, maxHp }) => sum + (maxHp - hp) * 0.2, 0)
      );
    }
    case 'spare':
      return worthOfCard(sparedCardOf(subject), view, table) + 2;
    case 'finish':
      return (
        table.gold.finish * GOLD +
        (view.dread * table.dreadPercent.each < table.dreadPercent.most ? 4 : 0)
      );
    case 'answer':
      return at(row(table.events, subject).answers, Number(id)).effects.reduce(
        (sum, effect) => sum + worthOfEffect(effect, view, table),
        0,
      );
    default:
      return 0;
  }
}
