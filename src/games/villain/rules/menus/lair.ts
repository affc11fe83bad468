import type { Tuning } from '../../content/tuning.ts';
import type { Situation } from '../battle/field.ts';
import { row } from '../scale.ts';
import type { State, Villain } from '../types.ts';
import type { Option } from '../view-types.ts';
import { skillPoints } from '../villain.ts';
import {
  canHold,
  hasFreeHand,
  isInUse,
  isItem,
  nameOf,
  partsOf,
  priceOf,
  salePriceOf,
  upgradePrice,
} from '../wares.ts';
import { aboutWare, lacking, opening, plain, wareOption } from './about.ts';

export function shelvesOf({ pools }: Tuning): string[] {
  return [...pools.slots, 'spell', 'summon'];
}

function shelfOf(ware: string, { tuning }: Situation): string {
  const [kind, id] = partsOf(ware);
  return kind === 'gear' ? row(tuning.gear, id).slot : kind;
}

function versusWorn(situation: Situation, villain: Villain, ware: string): Pick<Option, 'versus'> {
  const slot = situation.tuning.pools.slots.find((each) => each === shelfOf(ware, situation));
  const worn = slot && villain.worn[slot] && `gear ${villain.worn[slot]}`;
  if (!worn || worn === ware) return {};
  return {
    versus: {
      name: nameOf(worn, situation.tuning).name,
      about: aboutWare(situation, worn, villain.owned[worn] ?? 0),
    },
  };
}

export function buying(situation: Situation, villain: Villain, ware: string): Option {
  const price = priceOf(ware, situation.tuning);
  return {
    ...wareOption(situation, { verb: 'buy', id: ware }, ware, villain.owned[ware]),
    ...versusWorn(situation, villain, ware),
    price,
    ...(canHold(villain, ware, situation.tuning)
      ? lacking('gold', price, villain.gold)
      : { shut: { kind: 'full-bag' } }),
  };
}

export function selling(situation: Situation, villain: Villain, ware: string): Option {
  return {
    ...wareOption(situation, { verb: 'sell', id: ware }, ware, villain.owned[ware]),
    price: salePriceOf(ware, situation.tuning),
  };
}

function spares(situation: Situation, villain: Villain): Option[] {
  return Object.keys(villain.owned)
    .filter((ware) => !isInUse(villain, ware))
    .map((ware) => selling(situation, villain, ware));
}

function equipping(situation: Situation, villain: Villain, ware: string): Option {
  const inUse = isInUse(villain, ware);
  const isGear = ware.startsWith('gear ');
  const option = wareOption(
    situation,
    { verb: inUse && !isGear ? 'unequip' : 'equip', id: ware },
    ware,
    villain.owned[ware],
  );
  if (inUse) return isGear ? { ...option, shut: { kind: 'worn' } } : option;
  if (!hasFreeHand(villain, ware, situation.tuning))
    return { ...option, shut: { kind: 'full-hands' } };
  return { ...option, ...versusWorn(situation, villain, ware) };
}

function wardrobe(situation: Situation, villain: Villain, shelf?: string): Option[] {
  return Object.keys(villain.owned)
    .filter((ware) => !isItem(ware) && (shelf === undefined || shelfOf(ware, situation) === shelf))
    .map((ware) => equipping(situation, villain, ware));
}

function shelves(situation: Situation, villain: Villain): Option[] {
  return shelvesOf(situation.tuning).map((shelf) => {
    const wares = Object.keys(villain.owned).filter((ware) => shelfOf(ware, situation) === shelf);
    const names = (inUse: boolean): string[] =>
      wares
        .filter((ware) => isInUse(villain, ware) === inUse)
        .map((ware) => nameOf(ware, situation.tuning).name);
    const about = { holds: { used: names(true), spare: names(false) } };
    return {
      input: { verb: 'choose', id: shelf },
      name: shelf,
      about,
      ...(wares.length === 0 && { shut: { kind: 'nothing' } }),
    };
  });
}

function upgrades(situation: Situation, villain: Villain): Option[] {
  const { tuning } = situation;
  const skills = tuning.pools.skills.map((skill): Option => {
    const { points, stats } = tuning.skills[skill];
    const level = villain.skills[skill] ?? 0;
    const isFull = skill === 'slots' && tuning.base.slots + level >= tuning.mostSlots;
    return {
      input: { verb: 'train', id: skill },
      name: skill,
      level,
      points,
      about: { trait: { stats: { ...stats } } },
      ...(isFull
        ? { shut: { kind: 'at-best' } }
        : lacking('points', points, skillPoints(villain, tuning))),
    };
  });
  const wares = Object.entries(villain.owned)
    .filter(([ware]) => isInUse(villain, ware))
    .map(([ware, level]): Option => {
      const now = wareOption(situation, { verb: 'upgrade', id: ware }, ware, level);
      const about = aboutWare(situation, ware, level);
      // A small number may need several steps to round up, and gold is never taken for nothing.
      const next = nextLevel(situation, ware, level);
      if (next === undefined) return { ...now, shut: { kind: 'at-best' } };
      const price = upgradePrice(level, tuning);
      return {
        ...now,
        about: aboutWare(situation, ware, next),
        versus: { name: now.name, about },
        price,
        ...lacking('gold', price, villain.gold),
      };
    });
  return [...skills, ...wares];
}

/** The next level at which a ware is any better, if there is one. */
export function nextLevel(situation: Situation, ware: string, level: number): number | undefined {
  const now = JSON.stringify(aboutWare(situation, ware, level));
  for (let next = level + 1; next <= situation.tuning.upgrade.most; next++) {
    if (JSON.stringify(aboutWare(situation, ware, next)) !== now) return next;
  }
  return undefined;
}

/** Gear, spells and summons that are owned and not in use. */
function unworn(villain: Villain): string[] {
  return Object.keys(villain.owned).filter((ware) => !isItem(ware) && !isInUse(villain, ware));
}

function mainMenu({ tuning }: Situation, villain: Villain): Option[] {
  return [
    plain('raid'),
    opening('shop'),
    opening('equipment', { unused: unworn(villain).length }),
    opening('upgrade', { unused: skillPoints(villain, tuning) }),
    opening('journal'),
  ];
}

export function lairOptions(
  situation: Situation,
  { screen, villain, pending, mode }: State,
): Option[] {
  const back = plain('back');
  switch (screen) {
    case 'shop': {
      const sell = opening(
        'sell',
        spares(situation, villain).length === 0 ? { shut: { kind: 'nothing' } } : {},
      );
      return [...villain.stock.map((ware) => buying(situation, villain, ware)), sell, back];
    }
    case 'sell':
      return [...spares(situation, villain), back];
    case 'confirm':
      return [plain('yes'), plain('no')];
    case 'equipment':
      return [...shelves(situation, villain), back];
    case 'choose':
      return [...wardrobe(situation, villain, pending?.id), back];
    case 'upgrade':
      return [...upgrades(situation, villain), back];
    case 'journal': {
      const pages = situation.tuning.story.slice(0, villain.pages);
      return [
        ...pages.map(
          ({ title }, index): Option => ({
            input: { verb: 'read', id: String(index) },
            name: title,
          }),
        ),
        back,
      ];
    }
    case 'menu':
      return mainMenu(situation, villain);
    default:
      if (mode !== 'career') return screen === 'start' ? [plain('raid')] : [];
      return screen === 'start' ? [opening('menu')] : [opening('menu'), plain('raid')];
  }
}

export function lairShortcuts(situation: Situation, { screen, villain, mode }: State): Option[] {
  if (mode !== 'career' || screen === 'confirm' || screen === 'menu') return [];
  if (screen === 'shop') {
    const equippings = unworn(villain).map((ware) => equipping(situation, villain, ware));
    return [...mainMenu(situation, villain), ...spares(situation, villain), ...equippings];
  }
  const isDressing = screen === 'equipment' || screen === 'choose';
  return [
    ...mainMenu(situation, villain),
    ...(isDressing ? [...shelves(situation, villain), ...wardrobe(situation, villain)] : []),
  ];
}
