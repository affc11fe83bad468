import { at } from '../../../../kit/lookup.ts';
import type { PotionId } from '../../content/potions.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Event } from '../../rules/events.ts';
import { beyond, centreOf } from '../../rules/geometry.ts';
import type { PlayerView, View } from '../../rules/view-types.ts';
import { colourOf } from '../looks.ts';
import { pictures } from '../pictures.ts';
import type { Camera } from './camera.ts';
import { BARREL_RADIUS, between, Debris, FOREVER, NOWHERE } from './debris.ts';
import { OURS } from './elements.ts';
import { CHIPS, FEEL } from './feel.ts';
import { aimOf } from './hunter.ts';
import type { Particles } from './particles.ts';
import { addStreak } from './streaks.ts';
import { drained, flashOf, speck } from './textures.ts';

/** Any more would only push one another off the screen before they were seen. */
const MOST_IMPACTS_A_TICK = 6;

const POTION_COLOURS: Readonly<Record<PotionId, string>> = {
  health: '#ff5a5a',
  speed: '#6db8ff',
  stamina: '#6fe07a',
  attack: '#ffe14a',
  time: '#ffffff',
};

/** Turns what happens into flashes, debris and jolts of the camera. */
export class Effects {
  private readonly particles: Particles;
  private readonly camera: Camera;
  private readonly breeds: Tuning['breeds'];
  private readonly debris: Debris;
  private impacts = 0;

  constructor(particles: Particles, camera: Camera, { breeds }: Tuning) {
    this.particles = particles;
    this.camera = camera;
    this.breeds = breeds;
    this.debris = new Debris(particles, camera);
  }

  tick({ players, tick }: View): void {
    this.impacts = 0;
    for (const player of players) if (!player.ghost) this.trail(player, tick);
  }

  /** What goes on all the time: dust at his heels, and the shimmer of potions. */
  private trail(player: PlayerView, tick: number): void {
    const feet = { x: player.x, y: player.y + 10 };
    if ((player.sprinting && tick % 6 === 0) || (player.dodge !== null && tick % 3 === 0))
      this.debris.puff(feet, 1);
    if (tick % 5 !== 0) return;
    for (const { potion } of player.effects) {
      const frames = [speck(POTION_COLOURS[potion])];
      this.particles.add({
        frames,
        x: feet.x + between(-14, 14),
        y: feet.y - between(0, 24),
        vy: -2,
        life: 22,
        scale: 2,
      });
    }
  }

  show(event: Event, view: View): void {
    const { particles, camera, breeds } = this;
    const isImpact = event.kind === 'hit' || event.kind === 'wall-hit';
    if (isImpact && ++this.impacts > MOST_IMPACTS_A_TICK) return;
    const player = 'hunter' in event ? at(view.players, event.hunter) : view.player;
    switch (event.kind) {
      case 'shot':
        this.shot(event, player);
        break;
      case 'swung':
        camera.kick(aimOf(player).x * 8, aimOf(player).y * 8);
        break;
      case 'hit':
        this.debris.spark(beyond(event, { x: event.dx, y: event.dy }, -breeds[event.breed].radius));
        this.debris.chips(event, { x: event.dx, y: event.dy }, CHIPS[event.breed], 4);
        break;
      case 'killed':
        this.kill(event);
        break;
      case 'wall-hit':
        this.debris.spark(event);
        this.debris.chips(event, { x: -event.dx / 2, y: -event.dy / 2 }, '#a89888', 2);
        break;
      case 'warded':
        this.debris.wave({ x: event.x, y: event.y - 26 }, 72, '#e0c0ff');
        break;
      case 'deflected':
        this.debris.spark(event, 2);
        break;
      case 'missile-ended':
      case 'risen':
      case 'felled':
        this.debris.puff(event, 3);
        break;
      case 'blinked':
        this.debris.chips(event, NOWHERE, CHIPS.voidwalker, 14);
        break;
      case 'smashed':
      case 'roared':
        this.debris.wave(event, 'radius' in event ? event.radius : 220, '#ffe0b0');
        this.debris.puff(event, 10, 5);
        camera.shake(event.kind === 'roared' ? 12 : 7);
        break;
      case 'blast':
        this.debris.blast(event);
        break;
      case 'hurt':
        this.debris.chips(event, { x: event.dx, y: event.dy }, '#ff3b4e', 10);
        camera.kick(event.dx * 14, event.dy * 14);
        camera.shake(5 + event.damage / 4);
        break;
      case 'died':
        this.debris.wave(player, 260, '#ff3b4e');
        camera.shake(14);
        break;
      case 'locked':
        for (const gate of view.gates) this.debris.puff(centreOf(gate), 8, 4);
        camera.shake(5);
        break;
      case 'cleared':
        this.debris.wave(player, 300, '#ffe9a8');
        break;
      case 'opened':
        this.debris.chips(event, NOWHERE, '#ffd24a', 30);
        break;
      case 'took':
        this.debris.wave(player, 30, '#ffffff');
        break;
      case 'drank':
        this.debris.wave(player, 70, POTION_COLOURS[event.potion]);
        break;
      case 'wailed':
        this.debris.wave(event, event.radius, colourOf(player.seat));
        break;
      case 'revived':
      case 'drawn-in':
        this.debris.wave(event, event.kind === 'revived' ? 120 : 50, colourOf(player.seat));
        this.debris.chips(event, NOWHERE, colourOf(player.seat), 14);
        break;
      case 'arrived':
        particles.clear();
        break;
      default:
        this.showElement(event, player);
    }
  }

  private showElement(event: Event, player: PlayerView): void {
    const { particles, camera } = this;
    switch (event.kind) {
      case 'arced':
      case 'beamed':
        addStreak(particles, event, event.kind === 'arced');
        break;
      case 'claimed':
      case 'gadget-set':
        this.debris.wave(event, 34, OURS);
        break;
      case 'shoved':
      case 'reclaimed':
        this.debris.wave(
          event,
          Math.min(400, event.radius),
          event.kind === 'shoved' ? '#ffffff' : '#ff3fb4',
        );
        camera.shake(6);
        break;
      case 'skill-used':
        this.debris.wave(player, 190, OURS);
        break;
      case 'blocked':
      case 'slammed':
        this.debris.spark(event, 2);
        if (event.kind === 'slammed') camera.shake(5);
        break;
      case 'shattered':
      case 'mended':
      case 'secret-found':
        this.debris.chips(
          event,
          NOWHERE,
          { shattered: '#a5ecff', mended: '#6fe07a', 'secret-found': '#a89888' }[event.kind],
          18,
          4,
        );
        break;
      case 'fell':
        particles.add({
          frames: [pictures.monster(event.breed).windUp],
          x: event.x,
          y: event.y,
          life: 30,
          grow: -0.9,
        });
        break;
      case 'combo':
        particles.add({
          frames: [pictures.figures(`+${event.coins}`, 'y')],
          x: event.x,
          y: event.y - 24,
          vy: -2,
          life: 45,
          scale: 2,
        });
        break;
      default:
    }
  }

  private shot({ weapon }: Extract<Event, { kind: 'shot' }>, player: PlayerView): void {
    const { kick, shake, casing } = FEEL[weapon];
    const way = aimOf(player);
    const side = way.x < 0 ? -1 : 1;
    this.camera.kick(-way.x * kick, -way.y * kick);
    this.camera.shake(shake);
    if (!casing) return;
    this.particles.add({
      frames: [pictures.casing(casing)],
      ...beyond(player, way, 12),
      vx: -way.y * side * between(0.5, 1.8) - way.x * between(0.4, 1.4),
      vy: way.x * side * between(0.5, 1.8) - way.y * between(0.4, 1.4),
      rise: between(2.5, 4),
      spin: between(-0.5, 0.5),
      life: 900,
      litter: true,
    });
  }

  private kill({ breed, x, y, dx, dy, by }: Extract<Event, { kind: 'killed' }>): void {
    if (by === 'pit') return;
    const { remains, strike } = pictures.monster(breed);
    const { weight, radius } = this.breeds[breed];
    const throwSpeed = 4.5 / Math.sqrt(weight);
    const mirrored = dx > 0;
    this.particles.add({
      frames: [flashOf(strike)],
      x,
      y: y - radius / 2,
      life: 6,
      grow: 0.3,
      mirrored,
    });
    this.particles.add({
      frames: [drained(remains)],
      x,
      y: y + radius / 3,
      vx: dx * throwSpeed,
      vy: dy * throwSpeed,
      rise: 2.5,
      life: FOREVER,
      litter: true,
      alpha: 0.6,
      mirrored,
    });
    this.debris.chips({ x, y }, { x: dx, y: dy }, CHIPS[breed], Math.round(radius * 0.8));
    this.debris.puff({ x, y }, 4, 2.5);
    this.camera.shake(2 + Math.min(10, weight));
    if (this.breeds[breed].phases) this.debris.blast({ x, y, radius: BARREL_RADIUS });
  }
}
