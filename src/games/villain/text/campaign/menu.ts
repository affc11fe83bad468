import type { Choice } from '../../../../core/text/frame.ts';
import { at } from '../../../../kit/lookup.ts';
import { counted } from '../../../../kit/prose.ts';
import { NOBODY } from '../../rules/battle/field.ts';
import { cardOf, lineupOf } from '../../rules/campaign/board.ts';
import { actOf } from '../../rules/campaign/chart.ts';
import { timesOfNext } from '../../rules/campaign/plays.ts';
import { habitKey } from '../../rules/campaign/reactions.ts';
import { settingOf } from '../../rules/campaign/setting.ts';
import type { Option } from '../../rules/campaign/types.ts';
import type { Actor, Enemy, HeldCard, View } from '../../rules/campaign/view-types.ts';
import { row } from '../../rules/scale.ts';
import { short } from '../effects.ts';
import { statusWords } from '../labels.ts';
import { cardText, powerText, tableOf } from './describe.ts';
import { followerWords, intentWords, threatWords } from './forecasts.ts';
import { commandOf, headingOf, LANES, labelOf, noteOf, shutWords, stopName } from './labels.ts';
import { endingLines } from './tell.ts';

export const LETTERS = 'abcde';

/** A hero is aimed at by a letter, which stays its own when others fall. */
export function letterOf(uid: number | undefined, { plan }: View): string | undefined {
  return LETTERS[lineupOf(plan).indexOf(uid ?? NOBODY)];
}

const AGAIN = { command: 'again', label: 'Play again' };

export function choices(view: View): Choice[] {
  const open = view.options
    .filter(({ shut }) => !shut)
    .map((option) => ({ command: commandOf(option, view), label: labelOf(option, view) }));
  return view.ending ? [{ ...AGAIN }, ...open] : open;
}

export function placeLine(view: View): string {
  const { act, depth, gold, mercy, dread, round, furyIn, plan } = view;
  if (!plan.battle)
    return `Act ${act}, ${actOf(act, tableOf(view)).name}, stop ${depth}. ${short(gold)} gold, mercy ${mercy}, dread ${dread}.`;
  const { deck, discard } = plan.battle;
  const fury = furyIn > 0 ? `fury in ${furyIn}` : 'fury';
  return `Act ${act}, turn ${round}, ${fury}. Deck ${deck.length}, discards ${discard.length}.`;
}

export function healthWords(fighter: Actor): string {
  const statuses = statusWords(fighter);
  return `${short(fighter.hp)}/${short(fighter.maxHp)} health${statuses && `, ${statuses}`}`;
}

/** What a hero does out of turn. */
export function habitOf({ kind, uid }: Enemy, view: View): string {
  const table = tableOf(view);
  const hero = row(table.heroes, kind);
  const counts = (hero.reactions ?? []).flatMap(({ every }, index) =>
    every
      ? ` ${every - ((view.plan.battle?.stirred[habitKey(uid, index)] ?? 0) % every)} to go.`
      : [],
  );
  return powerText(hero, table) + counts.join('');
}

/** The health at which something happens to a hero, if there is one. */
export function markWords({ yieldsAt, changesAt }: Enemy): string {
  if (yieldsAt) return `yields at ${short(yieldsAt)}`;
  return changesAt ? `new moves at ${short(changesAt)}` : '';
}

function enemyLines(view: View): string[] {
  return view.enemies.map((enemy) => {
    const mark = markWords(enemy);
    const hunted = enemy.isQuarry ? ", your summons' target" : '';
    return `${letterOf(enemy.uid, view)}) ${enemy.name}: ${healthWords(enemy)}${mark && `, ${mark}`}${hunted}. Next: ${intentWords(enemy, view)}. ${habitOf(enemy, view)}`.trim();
  });
}

export function fieldLines(view: View): string[] {
  const { self, party, mana, round } = view;
  if (round === 0) {
    const followers = party.map(({ name, hp, maxHp }) => `${name} ${hp}/${maxHp}`).join(', ');
    const resting = view.plan.resting.map((id) => cardOf(tableOf(view), id).name).join(', ');
    return [
      placeLine(view),
      `You: ${healthWords(self)}.${followers && ` With you: ${followers}.`}${resting && ` Slain, and resting until a camp: ${resting}.`}`,
    ];
  }
  return [
    placeLine(view),
    `You: ${healthWords(self)}, ${mana} mana.`,
    ...party.map(
      (summon) =>
        `Your ${summon.name}: ${healthWords(summon)}. Next: ${followerWords(summon, view)}.`,
    ),
    ...enemyLines(view),
    threatWords(view),
  ];
}

export function costWords({ cost, blood }: HeldCard): string {
  return blood > 0 ? `${cost > 0 ? `${cost} mana and ` : ''}${blood} health` : `${cost} mana`;
}

const headOf = (card: HeldCard): string => `${card.name} (${costWords(card)})`;

export function playsOfCard({ id }: HeldCard, { options }: View): Option[] {
  return options.filter(({ input }) => input.verb === 'play' && input.id === id);
}

/** A numbered line of the menu. */
export interface Entry {
  readonly head: string;
  readonly note: string;
  readonly isShut: boolean;
}

export function entriesOf(view: View): Entry[] {
  if (view.screen === 'battle') {
    return view.hand.map((card) => ({
      head: headOf(card),
      note: cardText(card.id, tableOf(view)),
      isShut: playsOfCard(card, view)[0]?.shut !== undefined,
    }));
  }
  const entries = view.options.map((option) => {
    const { price, shut } = option;
    const tags = [price !== undefined && `${price} gold`, shut && shutWords(shut)]
      .filter(Boolean)
      .join(', ');
    return {
      head: `${labelOf(option, view)}${tags && ` (${tags})`}`,
      note: noteOf(option, view),
      isShut: shut !== undefined,
    };
  });
  return view.ending ? [{ head: AGAIN.label, note: '', isShut: false }, ...entries] : entries;
}

/** What else can be done in a battle. */
export function keysLine(view: View): string {
  const { options, canUndo, depth, plan } = view;
  const isTwice = plan.battle && timesOfNext(plan.battle, settingOf(plan, tableOf(view))) > 1;
  const isOpen = (verb: string): boolean =>
    options.some(({ input, shut }) => input.verb === verb && !shut);
  return [
    isTwice ? 'Next card plays twice.' : depth <= 1 && '"1 a" - Card 1 at hero a',
    plan.battle?.discount && 'Prices are for the next card only.',
    isOpen('strike') && 's - Strike',
    isOpen('sacrifice') && 'x - Sacrifice',
    canUndo && 'u - Undo',
    'e - End turn',
  ]
    .filter(Boolean)
    .join('   ');
}

/** The rest of the act, a row to a line. */
export function mapLines(view: View): string[] {
  const { rows, trail } = view.map;
  return rows.slice(trail.length).map((stops, ahead) => {
    const isLast = rows[trail.length + ahead + 1]?.length !== LANES.length;
    const told = stops.map((stop, lane) => {
      const ways = isLast ? '' : `, then ${stop.ways.map((way) => LANES[way]).join(' or ')}`;
      return `${stops.length > 1 ? `${at(LANES, lane)} ` : ''}${stopName(stop, view)}${ways}`;
    });
    return `${counted(ahead + 1, 'stop')} on: ${told.join('; ')}.`;
  });
}

export function entryLines(view: View): string[] {
  return entriesOf(view).map(
    ({ head, note }, index) => `${index + 1} - ${head}${note && `: ${note}`}`,
  );
}

/** A listener has heard the cards' rules and the summons' moves once this turn already. */
function midTurnLines(view: View): string[] {
  const party = view.party.map((summon) => ` ${summon.name}: ${healthWords(summon)}.`).join('');
  const hand = view.hand.map((card, index) => `${index + 1} - ${headOf(card)}`);
  return [
    `You: ${healthWords(view.self)}, ${view.mana} mana.${party}`,
    ...enemyLines(view),
    threatWords(view),
    hand.length > 0 ? `${hand.join(', ')}. "hand" gives their rules.` : 'Your hand is empty.',
  ];
}

export function menu(view: View): string[] {
  if (view.ending) return [...endingLines(view), ...entryLines(view)];
  if (view.plan.battle?.turn.played.length) return [...midTurnLines(view), keysLine(view)];
  const entries = entryLines(view);
  if (view.screen === 'battle') return [...fieldLines(view), ...entries, keysLine(view)];
  const hint = view.screen === 'map' ? ' Type "map" for the whole act.' : '';
  return [...fieldLines(view), headingOf(view) + hint, ...entries];
}
