import type { Table } from '../../content/deep/table.ts';
import { rhythmOf, stanceOf } from './beats.ts';
import type { Event, Hap, Source } from './events.ts';
import { change, knack } from './hero.ts';
import type { Fight, Fighter, Hero } from './types.ts';

/** A fight while one input is played. */
export interface Clash {
  readonly hero: Hero;
  readonly fight: Fight;
  readonly table: Table;
  readonly events: Event[];
}

export function note({ table, events }: Clash, { id }: Fighter, hap: Hap, amount = 0): void {
  events.push({ kind: 'befell', foe: id, name: table.foes[id].name, hap, amount });
}

/** `damage` is what is left of the blow after `stopped`. */
export function hurtHero(
  clash: Clash,
  { id }: Fighter,
  blow: string,
  damage: number,
  stopped = 0,
): void {
  const { hero, table, events } = clash;
  if (hero.hp === 0) return;
  hero.hp = Math.max(0, hero.hp - damage);
  events.push({ kind: 'struck', foe: id, name: table.foes[id].name, blow, damage, stopped });
}

/** What a foe's body and stance make of the Wizert's own attack. */
function felt({ hero, table }: Clash, foe: Fighter, amount: number, by: Source): number {
  if (by !== 'staff' && by !== 'fire' && by !== 'spell') return amount;
  const { armour = 0, ghostly, fireproof, brittle } = table.foes[foe.id];
  if (by === 'fire' && fireproof) return 0;
  const stance = stanceOf(foe, table);
  const bare = by !== 'staff' ? amount : ghostly ? 1 : brittle ? amount * 2 : amount;
  if (stance === 'open') return bare * table.basics.openTimes + knack(hero, 'onOpen', table);
  return Math.max(0, bare - armour - (stance === 'shelled' ? table.basics.shell : 0));
}

export function hurtFoe(clash: Clash, foe: Fighter, amount: number, by: Source): void {
  if (foe.hp === 0 || foe.walled > 0) return;
  const { table, events } = clash;
  const { name, rises, volatile } = table.foes[foe.id];
  const damage = felt(clash, foe, amount, by);
  foe.hp = Math.max(0, foe.hp - damage);
  foe.hurt += damage;
  foe.isScorched ||= by === 'fire';
  events.push({ kind: 'hurt', foe: foe.id, name, by, damage, hp: foe.hp });
  if (foe.hp > 0) {
    if (volatile && by === 'fire') {
      foe.beat = rhythmOf(foe, table).length - 1;
      foe.mark = 'none';
      note(clash, foe, 'hurried');
    }
  } else if (rises && by !== 'staff' && !foe.isCornered) {
    foe.hp = rises;
    foe.isCornered = true;
    note(clash, foe, 'rose', rises);
  } else fell(clash, foe);
}

export function fell(clash: Clash, foe: Fighter): void {
  const { hero, fight, table, events } = clash;
  const { name, falls } = table.foes[foe.id];
  const aimedAt = fight.foes[fight.aim];
  foe.hp = 0;
  fight.foes = fight.foes.filter((each) => each !== foe);
  fight.aim = aimedAt ? Math.max(0, fight.foes.indexOf(aimedAt)) : 0;
  events.push({ kind: 'felled', foe: foe.id, name, falls });
  if (hero.hp === 0) return;
  const [mp, hp] = [table.killMp + knack(hero, 'killMp', table), knack(hero, 'killHp', table)];
  if (mp > 0 && hero.mp < hero.maxMp) change(hero, 'mp', mp, events);
  if (hp > 0 && hero.hp < hero.maxHp) change(hero, 'hp', hp, events);
  for (const friend of fight.foes) {
    const { grieves } = table.foes[friend.id];
    if (!grieves) continue;
    friend.anger += grieves;
    note(clash, friend, 'roused', grieves);
  }
}
