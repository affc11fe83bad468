import type { Content, Listing } from '../../../../core/text/content.ts';
import { capitalised, listed } from '../../../../kit/prose.ts';
import { tierListings } from '../../../../kit/tiers.ts';
import { twistListings } from '../../../../kit/twists.ts';
import type { Bargain } from '../../content/deep/bargain.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import type { Kit } from '../../content/deep/kits.ts';
import { SCENES } from '../../content/deep/scenes.ts';
import type { Table } from '../../content/deep/table.ts';
import { namedIn } from '../../rules/deep/bargains.ts';
import { castingOf } from '../../rules/deep/hero.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import { charmWords, effectsWords, offerWords, spellWords } from './describe.ts';
import { foeWords } from './foes.ts';
import { tierWords } from './tiers.ts';

function bargainWords(bargain: Bargain, table: Table): string {
  return `${bargain.label}: ${offerWords({ ...bargain, spell: null, ...namedIn(bargain, table) })}.`;
}

function kitWords({ pitch, spells, charms, potions, lessHp, lessMp }: Kit, table: Table): string {
  const things = [
    ...spells.map((id) => table.spells[id].name),
    ...(spells.length > 1 ? [] : ['one more spell at random']),
    ...charms.map((id) => `the ${table.charms[id].name}`),
    ...potions.map((id) => `a potion of ${table.potions[id].name}`),
  ];
  return `${pitch} ${table.hp - lessHp} HP and ${table.mp - lessMp} MP, with ${listed(things)}.`;
}

export function listings(table: Table): Listing[] {
  const { pools, foes, spells, potions, charms, features, tiers, basics } = table;
  const foe = (kind: string, id: FoeId): Listing => ({
    kind,
    id,
    name: foes[id].name,
    text: foeWords(foes[id], basics),
  });
  return [
    ...pools.enemies.map((id) => foe('enemy', id)),
    ...pools.bosses.map((id) => foe('boss', id)),
    ...pools.spells.map((id) => ({
      kind: 'spell',
      id,
      name: spells[id].name,
      text: `${spellWords(spells[id])}. Honed, ${spellWords(castingOf(id, true, table))}.`,
    })),
    ...pools.potions.map((id) => {
      const { name, effects, ifDrunk } = potions[id];
      const text = ifDrunk
        ? `Thrown: ${effectsWords(effects)}. Tried outside a fight: ${effectsWords(ifDrunk)}`
        : effectsWords(effects);
      return { kind: 'potion', id, name, text: `${capitalised(text)}.` };
    }),
    ...pools.charms.map((id) => ({
      kind: 'charm',
      id,
      name: charms[id].name,
      text: `${capitalised(charmWords(charms[id]))}.`,
    })),
    ...pools.features.map((id) => ({
      kind: 'feature',
      id,
      name: SCENES[id].name,
      text: features[id].map((bargain) => bargainWords(bargain, table)).join(' '),
    })),
    ...tierListings(tiers, tierWords),
    ...table.kits.map((kit) => ({
      kind: 'kit',
      id: kit.id,
      name: kit.name,
      text: kitWords(kit, table),
    })),
    ...twistListings(table.twists),
  ];
}

export const content: Content<Deep> = { list: listings };
