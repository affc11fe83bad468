import { computed, signal } from '@preact/signals';
import { connectedPads } from '../../../../ui/gamepad.ts';
import { prefer, preferences } from '../../../../ui/preferences.ts';
import { CampaignBot } from '../../bots/campaign/skilled.ts';
import { Partner } from '../../bots/party.ts';
import { SkilledBot } from '../../bots/skilled.ts';
import type { Input, Intent } from '../../rules/input.ts';
import { tickOf } from '../../rules/input.ts';
import { viewFrom } from '../../rules/view.ts';
import type { View } from '../../rules/view-types.ts';
import { Controls, device, deviceOf, type Setting } from './controls.ts';
import type { Device, Holder } from './intent.ts';

/** Whatever plays a seat. It is given the view from that seat, and gives a tick's intent. */
interface Hand {
  next(view: View): Intent;
}

/** Who plays each hunter. That is no part of the run, so it can change at any pause. */
export class Crew {
  readonly holders = signal<readonly Holder[]>([]);
  readonly hands = signal<readonly Hand[]>([]);
  /** The people's controls, by seat. */
  readonly controls = computed(() =>
    this.hands.value.map((hand) => (hand instanceof Controls ? hand : undefined)),
  );
  /** The seats whose gamepads are not there. */
  readonly lost = signal<readonly number[]>([]);
  /** False for a party that nobody here has seated, as from a friend's link. */
  readonly wasSeated: boolean;
  private readonly setting: Setting;
  /** The seat that each gamepad had last. */
  private readonly seatsOfPads = new Map<Holder, number>();
  private listening = new AbortController();

  constructor(setting: Setting, size: number) {
    const { seats } = preferences.peek();
    const isSound = seats.length === size && seats.some((holder) => holder !== 'bot');
    this.setting = setting;
    this.wasSeated = size === 1 || isSound;
    this.hire(isSound ? seats : ['keys', ...new Array<Holder>(size - 1).fill('bot')]);
  }

  get people(): Controls[] {
    return this.controls.value.filter((each) => each !== undefined);
  }

  get devices(): Device[] {
    return [...new Set(this.people.map(({ device }) => device.value))];
  }

  give(seat: number, holder: Holder): void {
    const holders = this.holders.value.with(seat, holder);
    prefer({ seats: holders });
    this.hire(holders);
  }

  /** For a gamepad with no seat: that of one which is lost, or else its own old one or a bot's. */
  seatFor(pad: number): number | undefined {
    const holders = this.holders.value;
    const free = [this.seatsOfPads.get(pad), ...holders.keys()].filter(
      (seat) => seat !== undefined && holders[seat] === 'bot',
    );
    return this.lost.value[0] ?? free[0];
  }

  /** Called on every frame, with whether the game is being played or a menu is up. */
  follow(isLive: boolean): void {
    const { people } = this;
    for (const controls of people) controls.follow(isLive);
    const connected = people.length > 1 ? connectedPads() : undefined;
    const lost = this.holders.value.flatMap((holder, seat) =>
      typeof holder === 'number' && connected?.includes(holder) === false ? seat : [],
    );
    if (String(lost) !== String(this.lost.value)) this.lost.value = lost;
  }

  next(view: View): Input {
    return tickOf(this.hands.value.map((hand, seat) => hand.next(viewFrom(view, seat))));
  }

  release(): void {
    for (const controls of this.people) controls.release();
  }

  destroy(): void {
    this.listening.abort();
  }

  private hire(holders: readonly Holder[]): void {
    const { setting } = this;
    const { tuning } = setting;
    const isPerson = (seat: number): boolean => holders[seat] !== 'bot';
    const [first, ...others] = holders.filter((holder) => holder !== 'bot');
    const isAlone = others.length === 0;
    // A friend's gamepad may have been the last device used.
    if (first !== undefined && holders.length > 1) device.value = deviceOf(first);
    this.listening.abort();
    this.listening = new AbortController();
    for (const [seat, holder] of holders.entries()) this.seatsOfPads.set(holder, seat);
    this.holders.value = holders;
    this.hands.value = holders.map((holder) =>
      holder === 'bot'
        ? new Partner(tuning.descent ? new CampaignBot(tuning) : new SkilledBot(tuning), isPerson)
        : new Controls(setting, this.listening.signal, holder, isAlone),
    );
    this.follow(false);
  }
}
