// The way from stop to stop: what each brings, and how one scene leads to the next.

import { at } from '../../../../kit/lookup.ts';
import { deed, type Gift } from '../../content/campaign/ploys.ts';
import { type Effect, heal } from '../../content/effects.ts';
import { living, villainOf } from '../battle/field.ts';
import { capped, percentOf, row } from '../scale.ts';
import { clearField, newBattle, openBattle } from './battle.ts';
import type { Bout } from './board.ts';
import { boutOn } from './bout.ts';
import { actOf, drawChart, waysOn } from './chart.ts';
import { findCards, findEvent, findGroup, findRelics, type March } from './finds.ts';
import { editable, gainCard, gainRelic } from './grimoire.ts';
import { enact, react } from './reactions.ts';
import type { Battle, Ending, Event, Scene, Stop } from './types.ts';

const POINTS = { stop: 10, battle: 20, elite: 60, boss: 200, won: 1000, health: 5 };
const RELICS_OFFERED = { treasure: 2, elite: 2, boss: 3 };

export function boutOf({ state, table, dice, news }: March): Bout {
  return boutOn(state.board, table, dice, news);
}

/** Effects outside a battle, which are the villain's own doing. */
export function befall(march: March, name: string, effects: readonly Effect[]): void {
  const bout = boutOf(march);
  enact(bout, villainOf(bout.field), { name, effects }, undefined, true);
}

export function earn(march: March, gold: number): number {
  const { field, setting } = boutOf(march);
  const earned = percentOf(gold, setting.laws.goldPercent);
  field.gold = capped(field.gold + earned);
  return earned;
}

function mendAll(march: March, name: string, amount: number): void {
  const summons = living(march.state.board.field, 'summon');
  const most = Math.max(0, ...summons.map(({ maxHp }) => maxHp));
  befall(march, name, [heal(amount), heal(most, 'summons'), deed('wake')]);
}

export function restOf({ field, setting }: Pick<Bout, 'field' | 'setting'>): number {
  return percentOf(villainOf(field).maxHp, setting.laws.restPercent);
}

export function rest(march: March): void {
  mendAll(march, 'Rest', restOf(boutOf(march)));
}

export function beginAct(march: March): void {
  const { state, table, dice, news } = march;
  state.act++;
  state.battles = 0;
  state.chart = drawChart(state.act, table, dice);
  const laps = Math.floor((state.act - 1) / table.acts.length);
  state.board.field.heroPercent = capped(laps * laps * table.onwardPercent);
  const { name, area, opening } = actOf(state.act, table);
  state.area = area;
  const [boss = ''] = row(
    table.groups,
    at(at(state.chart.rows, table.rows.length), 0).group ?? '',
  ).heroes;
  const text = state.act > table.acts.length ? 'There are always more lamps.' : opening;
  news.push({ kind: 'act', act: state.act, name, text, boss: row(table.heroes, boss).name });
}

function sceneAt(march: March, { kind, group }: Pick<Stop, 'kind' | 'group'>): Scene {
  const { weights, stock } = march.table;
  if (kind === 'event') return { is: 'event', id: findEvent(march) };
  if (kind === 'camp') return { is: 'camp', done: [] };
  if (kind === 'treasure')
    return { is: 'relics', offers: findRelics(march, RELICS_OFFERED.treasure) };
  if (kind !== 'merchant') return { is: 'battle', group: group ?? findGroup(march) };
  const cards = findCards(march, stock.cards, weights.battle);
  return { is: 'merchant', cards, relics: findRelics(march, stock.relics), erases: true };
}

export function travel(march: March, lane: number): void {
  const { state } = march;
  const stop = at(at(state.chart.rows, state.chart.trail.length), lane);
  state.chart.trail.push(lane);
  state.depth++;
  state.score += POINTS.stop;
  state.scenes.push(sceneAt(march, stop));
  if (stop.kind !== 'camp') return;
  befall(march, 'Camp', [deed('wake')]);
  react(boutOf(march), 'camp');
}

function isLastBattle({ state, table }: March): boolean {
  return state.act === table.acts.length && waysOn(state.chart).length === 0;
}

export function winBattle(march: March, { rank, yielded }: Battle): void {
  const { state, table, news } = march;
  clearField(boutOf(march));
  const fought = state.scenes.shift();
  state.score += POINTS[rank];
  news.push({ kind: 'victory', gold: earn(march, table.gold[rank]) });
  for (const hero of fought?.is === 'battle' ? row(table.groups, fought.group).heroes : []) {
    const { name, fall: text } = row(table.heroes, hero);
    if (text) news.push({ kind: 'beaten', hero, name, text });
  }
  const bout = boutOf(march);
  react(bout, 'victory');
  const { hp, maxHp } = villainOf(bout.field);
  const isLast = isLastBattle(march);
  if (isLast) {
    state.score += POINTS.won + POINTS.health * hp;
    end(march, { status: 'won', killer: '', blow: '' });
  }
  const { offers, recoveryPercent } = bout.setting.laws;
  const isBoss = rank === 'boss';
  if (isBoss && !isLast) mendAll(march, 'Respite', percentOf(maxHp - hp, recoveryPercent));
  if (yielded) state.scenes.push({ is: 'verdict', hero: yielded });
  state.scenes.push({
    is: 'cards',
    offers: findCards(march, offers, table.weights[rank]),
  });
  if (rank !== 'battle')
    state.scenes.push({ is: 'relics', offers: findRelics(march, RELICS_OFFERED[rank], isBoss) });
  // Gold is worth having to the end, since the pedlar waits between an act's two bosses.
  if (isBoss && waysOn(state.chart).length > 0)
    state.scenes.push(sceneAt(march, { kind: 'merchant', group: null }));
}

export function marchOn(march: March): void {
  const { hp, maxHp } = villainOf(march.state.board.field);
  march.state.ending = null;
  mendAll(march, 'Respite', maxHp - hp);
}

function end({ state, news }: March, ending: Ending): void {
  state.ending = ending;
  news.push({ kind: 'ended', status: ending.status });
}

export function deathIn(event: Event): Omit<Ending, 'status'> | undefined {
  if (event.kind === 'suffered')
    return event.who.side === 'villain' && event.left === 0
      ? { killer: event.status, blow: '' }
      : undefined;
  if (event.kind !== 'move') return undefined;
  const blow = event.changes.find(
    (change) => change.kind === 'hit' && change.to.side === 'villain' && change.left === 0,
  );
  if (blow?.kind !== 'hit') return undefined;
  return blow.cause
    ? { killer: blow.cause, blow: '' }
    : { killer: event.by?.name ?? '', blow: event.name };
}

export function fall(march: March): void {
  const { killer = '', blow = '' } = march.news.map(deathIn).findLast(Boolean) ?? {};
  end(march, { status: 'lost', killer, blow });
}

function scenesFor(march: March, gift: Gift): Scene[] {
  if (gift.what === 'edit') return [{ is: 'grimoire', edit: gift.edit, optional: false }];
  if (gift.what === 'battle') return [{ is: 'battle', group: gift.id }];
  if (gift.what === 'cards') {
    const { offers } = boutOf(march).setting.laws;
    return [{ is: 'cards', offers: findCards(march, offers, { [gift.rarity]: 1 }) }];
  }
  if (gift.what === 'card') gainCard(march, gift.id);
  else for (const id of findRelics(march, 1)) gainRelic(march, id);
  return [];
}

function isEmpty({ state, table }: March, scene: Scene): boolean {
  if (scene.is === 'grimoire') return editable(state.board, scene.edit, table).length === 0;
  return scene.is === 'relics' && scene.offers.length === 0;
}

/** Gives what is due, and goes on until there is something for the player to decide. */
export function moveOn(march: March): void {
  const { state, table } = march;
  const { board, scenes } = state;
  if (state.ending || board.battle) return;
  const brought: Scene[] = [];
  for (let gift = board.due.shift(); gift; gift = board.due.shift())
    brought.push(...scenesFor(march, gift));
  scenes.unshift(...brought);
  while (scenes[0] && isEmpty(march, scenes[0])) scenes.shift();
  const [scene] = scenes;
  if (!scene && waysOn(state.chart).length === 0) beginAct(march);
  if (scene?.is !== 'battle') return;
  const group = row(table.groups, scene.group);
  state.area = group.area;
  board.battle = newBattle(board, group, table);
  openBattle(boutOf(march), board.battle, group);
}
