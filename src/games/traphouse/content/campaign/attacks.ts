import type { Attack, Lob, MissileKind, Volley } from '../attacks.ts';
import { degrees, perSecond, seconds } from '../units.ts';

/** From and to are distances, and the rest are times: winding up, recovering, and until the next. */
export function timed(
  name: string,
  [from, to]: readonly [number, number],
  windUp: number,
  recover: number,
  rest?: number,
): Attack {
  const times = { windUpTicks: seconds(windUp), recoverTicks: seconds(recover) };
  return { name, from, to, ...times, ...(rest && { restTicks: seconds(rest) }) };
}

export function fan(
  missile: MissileKind,
  damage: number,
  speed: number,
  count = 1,
  gap = 0,
): Volley {
  return { missile, damage, speed: perSecond(speed), count, gap: degrees(gap) };
}

export function ring(missile: MissileKind, damage: number, speed: number, count: number): Volley {
  return fan(missile, damage, speed, count, 360 / count);
}

export function repeated(volley: Volley, count: number, gap: number, turn?: number): Volley {
  return {
    ...volley,
    bursts: { count, ticks: seconds(gap), ...(turn !== undefined && { turn: degrees(turn) }) },
  };
}

export function shells(damage: number, radius: number, count = 1, scatter = 0): Lob {
  return { damage, radius, ticks: seconds(0.9), count, scatter };
}

export function dash(damage: number, speed: number, time: number): NonNullable<Attack['leap']> {
  return { damage, speed: perSecond(speed), ticks: seconds(time) };
}

export const WING_ATTACKS = {
  'tray-bash': {
    ...timed('Tray bash', [0, 56], 0.5, 0.9),
    blow: { damage: 10, ahead: 26, radius: 32 },
  },
  swoop: { ...timed('Swoop', [0, 170], 0.5, 0.6, 1.4), leap: dash(6, 520, 0.4) },
  chomp: { ...timed('Chomp', [0, 200], 0.5, 0.35, 0.6), leap: dash(14, 560, 0.35) },
  'spit-cutlery': {
    ...timed('Cutlery', [120, 500], 0.5, 0.4, 1.5),
    volley: fan('orb', 8, 260, 5, 16),
  },
  topple: { ...timed('Topple', [0, 60], 0.55, 1), blow: { damage: 16, ahead: 28, radius: 38 } },
  toll: { ...timed('Toll', [0, 900], 1, 0.6, 4.5), calls: ['skeleton', 'skeleton'] },
  wail: { ...timed('Wail', [0, 300], 0.7, 0.5, 2.6), volley: ring('orb', 7, 210, 36) },
  snipe: { ...timed('Snipe', [90, 800], 0.9, 0.6, 2.2), volley: fan('arrow', 14, 800) },
  erupt: {
    ...timed('Erupt', [0, 200], 0.6, 1.6),
    blow: { damage: 12, ahead: 0, radius: 46 },
    volley: ring('bone', 7, 230, 12),
  },
  engulf: { ...timed('Engulf', [0, 130], 0.55, 0.7, 1.2), leap: dash(10, 380, 0.35) },
  crackle: {
    ...timed('Crackle', [0, 420], 0.6, 0.6, 2.6),
    volley: repeated(fan('spark', 7, 300), 5, 0.16),
  },
  pinch: { ...timed('Pinch', [0, 60], 0.45, 0.5), blow: { damage: 12, ahead: 28, radius: 32 } },
  froth: { ...timed('Froth', [110, 400], 0.6, 0.4, 3), volley: fan('bubble', 7, 260, 15, 6) },
  gob: { ...timed('Gob', [0, 600], 0.5, 0.6, 2.2), lob: { ...shells(12, 52), leaves: 'water' } },
  'go-off': {
    ...timed('Bomb', [0, 60], 0.7, 0),
    blow: { damage: 20, ahead: 0, radius: 80 },
    perishes: true,
  },
  coals: {
    ...timed('Coals', [0, 500], 0.6, 0.7, 3),
    lob: { ...shells(8, 40, 2, 110), leaves: 'fire' },
  },
  'fire-spit': {
    ...timed('Spit', [80, 360], 0.5, 0.3, 2),
    volley: fan('fireball', 8, 300, 9, 7),
  },
  unscrew: {
    ...timed('Unscrew', [0, 900], 0.8, 0.5, 3.5),
    reclaims: 240,
    volley: fan('cog', 9, 240, 3, 22),
  },
  sweep: {
    ...timed('Sweep', [0, 900], 0.7, 0.9, 2.2),
    volley: repeated(ring('cog', 7, 230, 40), 2, 0.8, 4),
  },
  mend: { ...timed('Mend', [0, 900], 0.7, 0.4, 2), mends: 260, volley: fan('orb', 7, 220) },
  tilt: { ...timed('Tilt', [0, 330], 0.7, 1.1, 1.6), leap: dash(16, 620, 0.55) },
} as const satisfies Record<string, Attack>;
