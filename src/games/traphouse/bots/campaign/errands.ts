import type { Route } from '../../content/campaign/descent.ts';
import type { PerkId } from '../../content/ids.ts';
import { isGun } from '../../content/records.ts';
import type { Tuning } from '../../content/tuning.ts';
import { TILE } from '../../content/units.ts';
import type { Point } from '../../rules/geometry.ts';
import { beyond, centreOf, isInside, toward } from '../../rules/geometry.ts';
import type { Intent } from '../../rules/input.ts';
import { BUTTONS } from '../../rules/input.ts';
import { nearestOf } from '../../rules/party.ts';
import type { CampaignView, Prompt, RoomView, View } from '../../rules/view-types.ts';
import { liveRoom, openMiddle } from '../errands.ts';
import type { Duty } from '../party.ts';
import { gainOf, spareSlot, worthOfPerk, worthOfRoute } from './worth.ts';

/** How the bot chooses: it takes whichever has the highest figure, and nothing at 0 or less. */
export interface Taste {
  perk(id: PerkId): number;
  offer(offer: Prompt, view: View, tuning: Tuning): number;
  route(route: Route, view: View): number;
}

export const GOOD_TASTE: Taste = { perk: worthOfPerk, offer: gainOf, route: worthOfRoute };

/** What to do at once, or else where to walk, and whether to strike the wall there. */
export type Errand = Partial<Intent> | { readonly to: Point | undefined; readonly strikes?: Point };

export function indexOfBest<Item>(items: readonly Item[], worthOf: (item: Item) => number): number {
  const worths = items.map(worthOf);
  const most = Math.max(0, ...worths);
  return most > 0 ? worths.indexOf(most) : -1;
}

/** Between fights: offers, then chests and cracks, then new rooms, the shops again, and the stairs last. */
export class Errands {
  /** Whether its latest errand was an offer. */
  isBusy = false;
  private readonly tuning: Tuning;
  private readonly taste: Taste;
  /** So that it never trades the same two things for ever, nor goes back twice. */
  private readonly done = new Set<string>();
  private goal: number | undefined;

  constructor(tuning: Tuning, taste: Taste) {
    this.tuning = tuning;
    this.taste = taste;
  }

  next(view: View, campaign: CampaignView, duty?: Duty): Errand {
    const { rooms, room, player, level, retries } = view;
    const keyOf = ({ x, y }: Point): string => `${level} ${retries} ${x} ${y}`;
    const { offers, cracks, reachable } = campaign;
    const isMine = ({ kind, hunter, cost }: Prompt): boolean =>
      hunter === null
        ? !duty?.follows || (duty.spends && kind === 'item' && cost !== null)
        : hunter === player.seat;
    const index = indexOfBest(offers, (offer) =>
      this.done.has(keyOf(offer)) || !isMine(offer)
        ? 0
        : this.taste.offer(offer, view, this.tuning),
    );
    const offer = offers[index];
    this.isBusy = offer !== undefined;
    if (offer) {
      const spare =
        offer.loot && isGun(offer.loot, this.tuning) ? spareSlot(player, this.tuning) : 0;
      if (spare > 0 && spare !== player.gunSlot) return { buttons: BUTTONS.swap };
      this.done.add(keyOf(offer));
      return { choose: index + 1 };
    }
    const here = liveRoom(view);
    const isGauntlet = here.kind === 'treasure' && here.chest === 'shut';
    const pickup = view.items.find(
      (item) =>
        isInside(item, here) &&
        (item.loot === 'key' || (item.loot === 'heart' && player.hp < player.maxHp)) &&
        !offers.some(({ x, y }) => x === item.x && y === item.y),
    );
    if (duty?.follows) return { to: duty.rally ?? (isGauntlet ? undefined : pickup) };
    if (isGauntlet)
      return view.prompt?.kind === 'chest' ? { buttons: BUTTONS.use } : { to: centreOf(here) };
    if (pickup) return { to: pickup };
    const crack = cracks.find((each) => isInside(each, here, -TILE));
    if (crack) return { to: beyond(crack, toward(crack, centreOf(here)), TILE), strikes: crack };

    const open = rooms.filter(({ visited }) => !visited);
    // It keeps to its choice, as the nearest room may change on the way there.
    const middles = (some: readonly RoomView[]): (Point & { id: number })[] =>
      some.map((each) => ({ ...openMiddle(each), id: each.id }));
    const fresh =
      middles(open.filter(({ id }) => id === this.goal))[0] ??
      nearestOf(middles(open.filter(({ stairs }) => !stairs)), player) ??
      middles(open)[0];
    this.goal = fresh?.id;
    if (fresh) {
      const beside = nearestOf(
        rooms.filter(({ visited }) => visited).map((each) => ({ ...centreOf(each), id: each.id })),
        fresh,
      );
      const jump = `${keyOf(fresh)} jump`;
      if (!beside || !reachable.includes(beside.id) || this.done.has(jump)) return { to: fresh };
      this.done.add(jump);
      return { go: beside.id };
    }
    const again = rooms.find(
      (each) =>
        ['shop', 'shrine', 'vault'].includes(each.kind) &&
        !this.done.has(`${keyOf(centreOf(each))} again`),
    );
    if (again) this.done.add(`${keyOf(centreOf(again))} again`);
    const next = again ?? rooms.find(({ stairs }) => stairs);
    if (next && next.id !== room) return { go: next.id };
    return again
      ? {}
      : { choose: indexOfBest(offers, (each) => this.worthOfStairs(each, view)) + 1 };
  }

  private worthOfStairs({ kind, route }: Prompt, view: View): number {
    const record = route && this.tuning.descent?.routes[route];
    return kind === 'stairs' ? 1000 + (record ? this.taste.route(record, view) : 0) : 0;
  }
}
