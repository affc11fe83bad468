// Cards and relics joining the villain, and cards being changed.

import type { Edit } from '../../content/campaign/ploys.ts';
import { PLUS, type Table } from '../../content/campaign/table.ts';
import { living, villainOf } from '../battle/field.ts';
import { row } from '../scale.ts';
import { cardOf, removeOne } from './board.ts';
import { boutOn } from './bout.ts';
import type { March } from './finds.ts';
import { answer } from './reactions.ts';
import type { Board } from './types.ts';

export function editable({ grimoire }: Board, edit: Edit, table: Table): string[] {
  if (edit === 'erase' && grimoire.length <= table.leastCards) return [];
  return [...new Set(grimoire)].filter((id) =>
    edit === 'improve'
      ? Object.hasOwn(table.cards, id + PLUS)
      : edit === 'erase' || cardOf(table, id).kind !== 'junk',
  );
}

export function gainCard({ state, table, news }: March, id: string): void {
  state.board.grimoire.push(id);
  const { name } = cardOf(table, id);
  news.push({ kind: 'gained', what: 'card', edition: table.edition, id, name });
}

export function gainRelic({ state: { board }, table, dice, news }: March, id: string): void {
  const { name, reactions = [] } = row(table.relics, id);
  board.relics.push(id);
  news.push({ kind: 'gained', what: 'relic', edition: table.edition, id, name });
  const bout = boutOn(board, table, dice, news);
  for (const reaction of reactions)
    if (reaction.when === 'pickup')
      answer(bout, villainOf(board.field), { ...reaction, name, key: id });
}

/** Of several alike, a standing summon is the first to be improved, and the last to be struck out. */
export function editCard({ state: { board }, table, news }: March, edit: Edit, id: string): void {
  const { grimoire, resting, field } = board;
  const standing = living(field, 'summon').filter(({ kind }) => kind === id);
  const [summon] = standing;
  news.push({ kind: 'edited', edit, name: cardOf(table, id).name });
  if (edit === 'copy') grimoire.push(id);
  else if (edit === 'erase') {
    removeOne(grimoire, id);
    const isLast = grimoire.filter((each) => each === id).length < standing.length;
    if (!removeOne(resting, id) && summon && isLast)
      field.fighters.splice(field.fighters.indexOf(summon), 1);
  } else {
    const kind = id + PLUS;
    grimoire[grimoire.indexOf(id)] = kind;
    if (summon) {
      const { health } = row(table.summons, kind);
      const name = summon.name.replace(cardOf(table, id).name, cardOf(table, kind).name);
      const taken = field.fighters.some((each) => each.name === name);
      const better = {
        ...summon,
        kind,
        name: taken ? summon.name : name,
        hp: health,
        maxHp: health,
      };
      field.fighters[field.fighters.indexOf(summon)] = better;
    } else if (removeOne(resting, id)) resting.push(kind);
  }
}
