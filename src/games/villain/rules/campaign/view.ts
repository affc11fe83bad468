import { plainCopy } from '../../../../core/base/plain.ts';
import type { Result } from '../../../../core/sim/contract.ts';
import { ployIn } from '../../content/campaign/ploys.ts';
import { type Table, turnedKindOf } from '../../content/campaign/table.ts';
import type { Effect } from '../../content/effects.ts';
import { find, isBoss, living, nextMoveOf, villainOf } from '../battle/field.ts';
import { quarry } from '../battle/moves.ts';
import { row } from '../scale.ts';
import type { Fighter } from '../types.ts';
import { breaksIn, cardOf, copyOfBoard } from './board.ts';
import { yieldsAt } from './bout.ts';
import { afterTurn, brokenIn, fatesOf } from './forecast.ts';
import { optionsOf } from './menus.ts';
import { priceOf } from './plays.ts';
import { moveOfSummon } from './reactions.ts';
import { type Setting, settingOf } from './setting.ts';
import type { Board, State } from './types.ts';
import type { Actor, Enemy, Follower, View } from './view-types.ts';

const TURNED = turnedKindOf('');

/** For a summon that has been turned, the card that it came from. */
export function cardBehind({ kind, side }: Pick<Fighter, 'kind' | 'side'>): string | undefined {
  return side === 'summon' ? kind : kind.startsWith(TURNED) ? kind.slice(TURNED.length) : undefined;
}

function actor(fighter: Fighter, table: Table): Actor {
  const { uid, side, kind, name, hp, maxHp, statuses } = fighter;
  const card = cardBehind(fighter);
  const figure = card ? cardOf(table, card).picture : kind;
  return { uid, side, kind, name, hp, maxHp, statuses: { ...statuses }, figure };
}

function copied(effects: readonly Effect[]): Effect[] {
  return effects.map((effect) =>
    effect.do === 'ploy' || 'plus' in effect ? plainCopy(effect) : { ...effect },
  );
}

function follower(summon: Fighter, table: Table): Follower {
  const { name, effects } = moveOfSummon({ table }, summon);
  const stopped = summon.statuses.stun ? 'stunned' : null;
  const might = summon.statuses.might ?? 0;
  const blows = copied(effects).map((effect) =>
    effect.do === 'hit' ? { ...effect, amount: effect.amount + might } : effect,
  );
  return Object.assign(actor(summon, table), {
    intent: { name, effects: blows, stopped },
  } as const);
}

type Forecasts = Pick<View, 'enemies' | 'threat'>;
const NO_FORECASTS = (): Forecasts => ({ enemies: [], threat: [] });

function forecastsOf(board: Board, table: Table, setting: Setting): Forecasts {
  const { field, battle } = board;
  const ended = afterTurn(board, table);
  const ground = { field, kit: setting.kit, tuning: setting.rules };
  const heroes = living(field, 'hero');
  const hunted = heroes.length > 1 && living(field, 'summon').length > 0 && quarry(ground);
  const broken = brokenIn(ended);
  const enemies = heroes.map((hero): Enemy => {
    const { name, effects } = nextMoveOf(ground, hero);
    const changes = ended.moves.get(hero.uid);
    const isBroken = broken.some(({ who }) => who.uid === hero.uid);
    const isLeft = find(ended.board.field, hero.uid) && villainOf(ended.board.field).hp === 0;
    const late = isBroken ? 'broken' : isLeft ? 'needless' : 'forestalled';
    const phase = row(table.heroes, hero.kind).phases?.[hero.phase];
    const why = hero.statuses.stun ? 'stunned' : late;
    return Object.assign(actor(hero, table), {
      intent: {
        name,
        effects: copied(effects),
        changes: changes ?? [],
        stopped: changes ? null : why,
      } as const,
      isBoss: isBoss(hero, setting.rules),
      isQuarry: hero === hunted,
      breaksIn: breaksIn({ board, setting }, hero),
      paysBack: effects.map(ployIn).some((ploy) => ploy?.is === 'per' && ploy.count === 'smart'),
      changesAt: phase ? Math.floor((hero.maxHp * phase.belowPercent) / 100) : null,
      yieldsAt: hero.uid === battle?.waverer ? yieldsAt({ setting }, hero) : null,
    });
  });
  return { enemies, threat: fatesOf(board, ended) };
}

export function mapOf({ chart }: State, table: Table): View['map'] {
  const rows = chart.rows.map((stops) =>
    stops.map(({ kind, group, ways }) => ({
      kind,
      hero: group ? (row(table.groups, group).heroes[0] ?? null) : null,
      ways: ways.slice(),
    })),
  );
  return { rows, trail: [...chart.trail] };
}

function viewOf(state: State, table: Table, isWhole: boolean): View {
  const { board, ending, scenes } = state;
  const { field, battle, dread, mercy } = board;
  const [scene] = scenes;
  const setting = settingOf(board, table);
  const self = villainOf(field);
  const summons = living(field, 'summon');
  const { enemies, threat } =
    battle && isWhole ? forecastsOf(board, table, setting) : NO_FORECASTS();
  return {
    mode: 'campaign',
    edition: table.edition,
    screen: ending ? 'ending' : (scene?.is ?? 'map'),
    character: board.character,
    tier: board.tier,
    act: state.act,
    depth: state.depth,
    area: state.area,
    score: state.score,
    gold: field.gold,
    hp: self.hp,
    maxHp: self.maxHp,
    mana: field.mana,
    dread,
    mercy,
    round: field.round,
    furyIn: battle ? Math.max(0, setting.rules.furyFrom - field.round) : 0,
    self: actor(self, table),
    party: isWhole ? summons.map((summon) => follower(summon, table)) : [],
    summons: battle && isWhole ? summons.map((summon) => actor(summon, table)) : [],
    enemies,
    threat,
    hand: (battle?.hand ?? []).map((id) => {
      const card = cardOf(table, id);
      const { mana = 0, health = 0 } = battle ? priceOf(card, board, battle, setting) : {};
      return { id, name: card.name, cost: mana, blood: health };
    }),
    grimoire: isWhole ? board.grimoire.map((id) => ({ id, name: cardOf(table, id).name })) : [],
    relics: isWhole ? board.relics.map((id) => ({ id, name: row(table.relics, id).name })) : [],
    map: isWhole || !scene ? mapOf(state, table) : { rows: [], trail: [] },
    subject: scene?.is === 'event' ? scene.id : scene?.is === 'verdict' ? scene.hero : null,
    edit: scene?.is === 'grimoire' ? scene.edit : null,
    isEditOwed: scene?.is === 'grimoire' && !scene.optional,
    options: optionsOf(state, table),
    canUndo: state.slate !== null,
    ending: ending && { ...ending, path: mercy > dread ? 'mercy' : 'dread' },
    plan: copyOfBoard(board),
  };
}

export function view(state: State, table: Table): View {
  return viewOf(state, table, true);
}

/** It has the hand and the options, and nobody but the villain. */
export function outline(state: State, table: Table): View {
  return viewOf(state, table, false);
}

export function result({ ending, score, depth }: State): Result {
  return { status: ending?.status ?? 'playing', score, depth };
}
