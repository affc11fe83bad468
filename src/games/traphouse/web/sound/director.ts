import { at } from '../../../../kit/lookup.ts';
import type { Sound, Tune } from '../../../../ui/sound/note.ts';
import { speaker } from '../../../../ui/sound/speaker.ts';
import type { Ailment } from '../../content/effects.ts';
import type { TrapKind, WeaponId } from '../../content/ids.ts';
import type { MonsterKind } from '../../content/kinds.ts';
import type { Look } from '../../content/pools.ts';
import { isPotion, RECORDS } from '../../content/records.ts';
import { seconds } from '../../content/units.ts';
import type { Event } from '../../rules/events.ts';
import { distance, middleOf } from '../../rules/geometry.ts';
import type { View } from '../../rules/view-types.ts';
import type { WingPack } from '../wings/pack.ts';
import { packOf, packWith } from '../wings/wings.ts';
import { AMBIENCE } from './ambience.ts';
import { CAMPAIGN_SOUNDS, CAMPAIGN_WEAPON_SOUNDS } from './campaign.ts';
import { FOOTSTEPS, SOUNDS } from './effects.ts';
import { Footsteps } from './footsteps.ts';
import { MONSTER_SOUNDS } from './monsters.ts';
import { MUSIC } from './music.ts';
import { PARTY_SOUNDS } from './party.ts';
import type { MonsterSounds } from './throats.ts';
import { WEAPON_SOUNDS } from './weapons.ts';

const HEARING = 900;
const LOW_HEALTH = 0.25;
/** One sound is not started again sooner than this, so that a crowd is no louder than a few. */
const LEAST_GAP_TICKS = 3;

const PLAIN: Readonly<Partial<Record<Event['kind'], Sound>>> = {
  reloading: SOUNDS.reloadStart,
  reloaded: SOUNDS.reloadDone,
  'shell-loaded': SOUNDS.shell,
  swapped: SOUNDS.swap,
  dry: SOUNDS.dry,
  hit: SOUNDS.hit,
  marked: SOUNDS.mark,
  risen: SOUNDS.rise,
  warded: SOUNDS.warded,
  roared: SOUNDS.roar,
  blinked: SOUNDS.blink,
  smashed: SOUNDS.smash,
  blast: SOUNDS.blast,
  'wall-hit': SOUNDS.wallHit,
  deflected: SOUNDS.deflected,
  hurt: SOUNDS.hurt,
  died: SOUNDS.died,
  dodged: SOUNDS.dodge,
  locked: SOUNDS.lock,
  cleared: SOUNDS.cleared,
  lever: SOUNDS.lever,
  'perks-offered': SOUNDS.stairs,
  'perk-taken': SOUNDS.perk,
  denied: SOUNDS.denied,
  opened: SOUNDS.chest,
  'fuse-lit': SOUNDS.fuse,
  'trap-warned': SOUNDS.trapWarning,
  drank: SOUNDS.drink,
  'potion-ended': SOUNDS.potionEnded,
  blocked: SOUNDS.deflected,
  cursed: SOUNDS.roar,
  reclaimed: SOUNDS.lock,
  claimed: CAMPAIGN_SOUNDS.claimed,
  'gadget-set': CAMPAIGN_SOUNDS.set,
  'gadget-sprung': CAMPAIGN_SOUNDS.snap,
  arced: CAMPAIGN_SOUNDS.arc,
  slammed: CAMPAIGN_SOUNDS.slam,
  fell: CAMPAIGN_SOUNDS.fall,
  shattered: CAMPAIGN_SOUNDS.shatter,
  ignited: CAMPAIGN_SOUNDS.ignite,
  paid: CAMPAIGN_SOUNDS.bought,
  'secret-found': CAMPAIGN_SOUNDS.secret,
  unhurt: CAMPAIGN_SOUNDS.secret,
  'skill-used': CAMPAIGN_SOUNDS.skill,
  travelled: CAMPAIGN_SOUNDS.travel,
  won: CAMPAIGN_SOUNDS.won,
  wailed: PARTY_SOUNDS.wail,
  revived: PARTY_SOUNDS.revive,
  'drawn-in': CAMPAIGN_SOUNDS.travel,
};

const WEAPONS: Readonly<Partial<Record<WeaponId, Sound>>> = {
  ...WEAPON_SOUNDS,
  ...CAMPAIGN_WEAPON_SOUNDS,
};
const TRAPS: Readonly<Partial<Record<TrapKind, Sound>>> = { ...SOUNDS, ...CAMPAIGN_SOUNDS };
const AILED: Readonly<Partial<Record<Ailment, Sound>>> = {
  frozen: CAMPAIGN_SOUNDS.frozen,
  wet: CAMPAIGN_SOUNDS.splash,
};
const VOICES: WingPack['voices'] = MONSTER_SOUNDS;
const TUNES: Readonly<Partial<Record<Look, Tune>>> = MUSIC;
const BACKGROUNDS: Readonly<Partial<Record<Look, Tune>>> = AMBIENCE;

function voiceOf({ breed }: { readonly breed: MonsterKind }): MonsterSounds | undefined {
  return VOICES[breed] ?? packWith(breed)?.voices[breed];
}

function tuneFor({ monsters, look }: View): Tune | undefined {
  const pack = packOf(look);
  const isBossAwake = monsters.some(
    ({ kind, stance }) => RECORDS.breeds[kind].phases && stance !== 'asleep',
  );
  return isBossAwake ? (pack?.bossTune ?? MUSIC.boss) : (pack?.tune ?? TUNES[look]);
}

function soundOf(event: Event): Sound | undefined {
  switch (event.kind) {
    case 'shot':
    case 'swung':
      return WEAPONS[event.weapon];
    case 'wound-up':
      return voiceOf(event)?.windUp;
    case 'attacked':
      return voiceOf(event)?.attack;
    case 'killed':
    case 'felled':
      return voiceOf(event)?.death;
    case 'trap-sprung':
      return TRAPS[event.trap];
    case 'ailed':
      return AILED[event.ailment];
    case 'combo':
      return event.count > 1 ? CAMPAIGN_SOUNDS.combo : CAMPAIGN_SOUNDS.coin;
    case 'took':
      if (event.refilled || event.loot === 'ammo') return SOUNDS.takeAmmo;
      return isPotion(event.loot, RECORDS) ? SOUNDS.takePotion : SOUNDS.takeWeapon;
    default:
      return PLAIN[event.kind];
  }
}

/** A little difference in pitch keeps a repeated sound from grating. */
function wobble(): number {
  return 0.96 + Math.random() * 0.08;
}

/** Decides what is heard: events by where they happen, footsteps, music and ambience. */
export class Director {
  private readonly footsteps = new Footsteps((gait, volume) =>
    speaker.play(FOOTSTEPS[gait], { volume, rate: wobble() }),
  );
  private readonly startedAt = new Map<Sound, number>();
  private tune: Tune | undefined;
  private loops: (() => void)[] = [];

  hear(view: View, events: readonly Event[]): void {
    const { players, tick } = view;
    for (const event of events) this.play(event, view);
    const living = players.filter(({ hp }) => hp > 0);
    const walker = living.find(({ dodge, vx, vy }) => dodge === null && (vx !== 0 || vy !== 0));
    this.footsteps.tick(walker ? (walker.sprinting ? 'sprint' : 'walk') : null);
    if (tick % seconds(1) === 0 && living.some(({ hp, maxHp }) => hp <= maxHp * LOW_HEALTH))
      speaker.play(SOUNDS.heartbeat);

    const tune = tuneFor(view);
    const background = packOf(view.look)?.ambient ?? BACKGROUNDS[view.look];
    if (!tune || !background || tune === this.tune) return;
    this.hush();
    this.tune = tune;
    this.loops = [speaker.loop(tune), speaker.loop(background, 'effects')];
  }

  /** Until the next tick is heard. */
  hush(): void {
    for (const stop of this.loops.splice(0)) stop();
    this.tune = undefined;
    this.footsteps.tick(null);
  }

  private play(event: Event, { players, tick }: View): void {
    const sound = soundOf(event);
    if (!sound || tick - (this.startedAt.get(sound) ?? Number.NEGATIVE_INFINITY) < LEAST_GAP_TICKS)
      return;
    this.startedAt.set(sound, tick);
    const ear = middleOf(players);
    const source = 'x' in event ? event : 'hunter' in event ? at(players, event.hunter) : ear;
    const volume = Math.max(0.2, 1 - distance(ear, source) / HEARING);
    speaker.play(sound, {
      volume,
      pan: Math.max(-0.8, Math.min(0.8, (source.x - ear.x) / 500)),
      rate: wobble(),
    });
  }
}
