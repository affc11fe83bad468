import { at } from '../../../../kit/lookup.ts';
import type { MonsterKind } from '../../content/kinds.ts';
import type { Tuning } from '../../content/tuning.ts';
import { seconds, TILE } from '../../content/units.ts';
import type { Gun } from '../../content/weapons.ts';
import type { Point } from '../../rules/geometry.ts';
import { beyond, distance, tileCentre, tileOf } from '../../rules/geometry.ts';
import type { Intent } from '../../rules/input.ts';
import { BUTTONS, IDLE } from '../../rules/input.ts';
import { nearestOf } from '../../rules/party.ts';
import type { Terrain } from '../../rules/terrain.ts';
import { laneOf } from '../../rules/trap-bites.ts';
import type { CampaignView, MonsterView, PlayerView, View } from '../../rules/view-types.ts';
import { aimFrom } from '../aim.ts';
import { REACTION_TICKS } from '../danger.ts';
import { isLoaded } from '../errands.ts';
import { Charts } from '../map.ts';
import { crowding, type Duty, type HunterBot, walking } from '../party.ts';
import { STILL, WAYS } from '../skilled.ts';
import type { Taste } from './errands.ts';
import { Errands, GOOD_TASTE, indexOfBest } from './errands.ts';
import type { Perils, Risk } from './peril.ts';
import { perilsIn, riskOf, trapRisk, WALK_TICKS } from './peril.ts';
import { powerOf, rangeOf } from './worth.ts';

/** What can be taken from the bot, one at a time, to see what each is worth. */
export interface Skills {
  readonly taste: Taste;
  /** Whether it rolls, and uses its hunter's skill. */
  readonly dodges: boolean;
  readonly steps: boolean;
  readonly setsTraps: boolean;
  /** It holds its fire until nothing has died for this long, and so leaves the work to traps. */
  readonly patienceTicks: number;
}

export const SKILLS: Skills = {
  taste: GOOD_TASTE,
  dodges: true,
  steps: true,
  setsTraps: true,
  patienceTicks: 0,
};

const THINKS_EVERY = 3;
/** A blow that is this near, and that no step escapes, is rolled through. */
const LAST_MOMENT = 9;
const URGENCY = 14;
const ELBOW_ROOM = 130;
const FIRST_TO_DIE: readonly MonsterKind[] = [
  'bonecaller',
  'mender',
  'tinker',
  'archer',
  'toad',
  'imp',
  'sparker',
];

interface Step {
  readonly way: Point;
  readonly cost: number;
  readonly risk: Risk;
}

/** Plays the campaign from the view alone, and knows of monsters only what it saw 200 ms ago. */
export class CampaignBot implements HunterBot {
  private readonly tuning: Tuning;
  private readonly skills: Skills;
  private readonly errands: Errands;
  private readonly charts = new Charts();
  private readonly memory: View[] = [];
  private way = STILL;
  private killedAt = 0;
  private kills = 0;

  constructor(tuning: Tuning, skills = SKILLS) {
    this.tuning = tuning;
    this.skills = skills;
    this.errands = new Errands(tuning, skills.taste);
  }

  get isBusy(): boolean {
    return this.errands.isBusy;
  }

  play(view: View, duty?: Duty): Intent {
    if (view.perks.length > 0)
      return { ...IDLE, perk: indexOfBest(view.perks, ({ id }) => this.skills.taste.perk(id)) + 1 };
    this.memory.push(view);
    if (this.memory.length > REACTION_TICKS + 2) this.memory.shift();
    if (view.kills !== this.kills || view.gates.length === 0)
      [this.kills, this.killedAt] = [view.kills, view.tick];
    const intent =
      view.gates.length > 0 || !view.campaign
        ? this.fight(view, duty)
        : this.roam(view, view.campaign, duty);
    return { ...walking(this.way, view.player), ...intent };
  }

  private roam(view: View, campaign: CampaignView, duty?: Duty): Partial<Intent> {
    const { player, tick } = view;
    const buttons =
      BUTTONS.reload | (player.stamina > 0.7 * player.maxStamina ? BUTTONS.sprint : 0);
    if (tick % THINKS_EVERY !== 0) return { buttons };
    const errand = this.errands.next(view, campaign, duty);
    this.way = STILL;
    if (!('to' in errand)) return errand;
    if (errand.to && errand.strikes && distance(player, errand.to) < TILE / 2)
      return { aim: aimFrom(player, errand.strikes), buttons: BUTTONS.melee };
    const wanted = errand.to ? this.charts.of(view).flow.direction(player, [errand.to]) : STILL;
    this.way =
      view.traps.length > 0 ? this.bestStep(view, this.perils(player), wanted, 3).way : wanted;
    return { buttons };
  }

  private get seen(): View {
    return this.memory[1] ?? at(this.memory, 0);
  }

  private perils(player: Point): Perils {
    return perilsIn(this.seen, at(this.memory, 0), player, this.tuning);
  }

  private fight(view: View, duty?: Duty): Partial<Intent> {
    const { player, tick } = view;
    const { tuning, skills, seen } = this;
    const { terrain } = this.charts.of(view);
    const target = targetFor(player, seen, terrain);
    const slot = bestSlot(player, tuning);
    const gun = tuning.guns[at(player.guns, slot).id];
    const apart = target ? distance(player, target) - target.radius : Number.POSITIVE_INFINITY;
    const isInSight = target !== undefined && terrain.sees(player, target);
    const isPatient = tick - this.killedAt < skills.patienceTicks && !view.campaign?.boss;
    // A shy monster with a shield would neither come nor lower it, so it must be gone up to.
    const isStalemate = target?.guard && tuning.breeds[target.kind].isShy;
    const isInRange = isInSight && !isStalemate && apart < Math.min(330, 0.8 * rangeOf(gun));
    const potion = potionFor(view);
    const buttons =
      (isInSight && !target.warded && apart < rangeOf(gun) && !isPatient ? BUTTONS.fire : 0) |
      (isInSight && apart < player.blade.reach + 15 && player.stamina > 160 ? BUTTONS.melee : 0) |
      (skills.setsTraps &&
      isInSight &&
      apart < 240 &&
      tick % 20 === 0 &&
      player.belt.some(({ ready }) => ready === 1)
        ? BUTTONS.trap
        : 0) |
      (player.gunSlot === slot ? 0 : BUTTONS.swap) |
      (potion > 0 ? BUTTONS.drink : 0) |
      (tick % THINKS_EVERY === 0 ? this.move(view, target, isInRange, duty) : 0);
    return { buttons, potion, ...(target && { aim: this.aimAt(player, target, gun) }) };
  }

  /** Chooses the way, and gives the button, if any, that it takes to live. */
  private move(
    view: View,
    target: MonsterView | undefined,
    isInRange: boolean,
    duty?: Duty,
  ): number {
    const { player } = view;
    const { flow } = this.charts.of(view);
    const { seen, skills } = this;
    const open = seen.traps
      .filter(({ hunter, phase }) => hunter === null && phase === 'idle')
      .map(({ col, row, facing }) =>
        beyond(tileCentre(col, row), laneOf({ facing }), facing ? TILE : 0),
      );
    const trap = skills.setsTraps
      ? nearestOf(
          open.filter(
            (place) => !this.charts.of(view).terrain.isSolid(tileOf(place.x), tileOf(place.y)),
          ),
          player,
        )
      : undefined;
    const isWorthIt =
      trap && (!target || distance(trap, player) < (skills.patienceTicks > 0 ? 500 : 130));
    const goal = duty?.rally ?? (isWorthIt ? trap : target && !isInRange ? target : undefined);
    const wanted = goal && flow.direction(player, [goal]);
    if (!skills.steps) {
      this.way = wanted ?? STILL;
      return 0;
    }
    const perils = this.perils(player);
    // The longer nothing dies, the nearer it will go for a shot.
    const eagerness =
      1.2 + Math.min(6, Math.max(0, view.tick - this.killedAt - seconds(8)) / seconds(2));
    const usual = view.campaign?.boss ? 1.2 : eagerness;
    const step = this.bestStep(view, perils, wanted, duty?.isUrgent ? URGENCY : usual);
    this.way = step.way;
    if (!skills.dodges || player.dodge !== null) return 0;
    const isCaught = step.risk.soonest < LAST_MOMENT;
    const crowd = seen.monsters.filter((monster) => distance(monster, player) < ELBOW_ROOM).length;
    if (player.skill === 1 && (crowd >= 2 || (isCaught && perils.movers.length > 0)))
      return BUTTONS.skill;
    if (!isCaught || player.stamina < this.tuning.dodge.cost) return 0;
    this.way = this.bestStep(view, perils, wanted, 1.2, true).way;
    return BUTTONS.dodge;
  }

  private bestStep(
    view: View,
    perils: Perils,
    wanted: Point | undefined,
    eagerness: number,
    isRoll = false,
  ): Step {
    const { player } = view;
    const { terrain } = this.charts.of(view);
    const { seen, tuning } = this;
    const { dodge, player: body } = tuning;
    const stride = isRoll ? dodge.speed * dodge.ticks : body.speed * WALK_TICKS;
    const near = [...seen.monsters, ...seen.marks].filter(
      (monster) => distance(monster, player) < 2.5 * ELBOW_ROOM,
    );
    const traps = {
      ...seen,
      traps: seen.traps.filter(
        ({ col, row }) => distance(tileCentre(col, row), player) < stride + 3 * TILE,
      ),
    };
    let best: Step | undefined;
    for (const way of isRoll ? WAYS.slice(1) : wanted ? [wanted, ...WAYS] : WAYS) {
      const end = { x: player.x, y: player.y };
      terrain.slide(end, way.x * stride, way.y * stride, body.radius);
      const risk = riskOf(player, end, perils, isRoll ? dodge.ticks : 0);
      let cost =
        risk.harm +
        1.5 * crowding(end, view) +
        trapRisk(end, traps, tuning) +
        trapRisk(beyond(player, way, stride / 3), traps, tuning) / 2;
      for (const monster of near)
        cost += Math.max(0, ELBOW_ROOM + monster.radius - distance(end, monster)) ** 2 / 2200;
      if (wanted)
        cost -=
          (eagerness * ((end.x - player.x) * wanted.x + (end.y - player.y) * wanted.y)) / stride;
      // A way that soon ends in a wall is how one gets cornered.
      else
        cost -=
          way === STILL ? 0.6 : terrain.isClear(player, beyond(player, way, 3 * TILE)) ? 0.7 : 0;
      if (!best || cost < best.cost) best = { way, cost, risk };
    }
    return best as Step;
  }

  private aimAt(player: Point, target: MonsterView, { bulletSpeed }: Gun): number {
    const before = at(this.memory, 0).monsters.find(({ id }) => id === target.id) ?? target;
    const pace = { x: target.x - before.x, y: target.y - before.y };
    return aimFrom(
      player,
      beyond(target, pace, (REACTION_TICKS + distance(player, target) / bulletSpeed) * 0.7),
    );
  }
}

function targetFor(from: Point, seen: View, terrain: Terrain): MonsterView | undefined {
  const cost = (monster: MonsterView): number =>
    distance(from, monster) +
    (terrain.sees(from, monster) ? 0 : 400) +
    (monster.warded ? 5000 : 0) +
    (monster.guard ? 120 : 0) -
    (FIRST_TO_DIE.includes(monster.kind) ? 110 : 0);
  const open = seen.monsters.filter(({ stance }) => stance !== 'down' && stance !== 'burrowing');
  return open[indexOfBest(open, (monster) => 10_000 - cost(monster))];
}

function bestSlot({ guns }: PlayerView, tuning: Tuning): number {
  return indexOfBest(guns, (gun) => (isLoaded(gun) ? powerOf(tuning.guns[gun.id]) : 0));
}

/** A slot from 1, or 0. */
function potionFor({ player, monsters, campaign }: View): number {
  if (player.hp < 30 && player.potions.includes('health'))
    return player.potions.indexOf('health') + 1;
  if ((monsters.length < 10 && !campaign?.boss) || player.effects.length > 0) return 0;
  return player.potions.findIndex((potion) => potion !== null && potion !== 'health') + 1;
}
