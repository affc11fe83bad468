import { Dice } from '../src/core/sim/dice.ts';
import { BREEDS } from '../src/games/traphouse/content/monsters.ts';
import { TICKS_A_SECOND, TILE } from '../src/games/traphouse/content/units.ts';
import type { Point } from '../src/games/traphouse/rules/geometry.ts';
import { IDLE } from '../src/games/traphouse/rules/input.ts';
import { hunterAt } from '../src/games/traphouse/rules/party.ts';
import type { Bullet } from '../src/games/traphouse/rules/state.ts';
import { type Arena, bulletIn, MARGIN, runIn } from './arena.ts';
import {
  type Comparison,
  compare,
  type Figure,
  loadPeer,
  race,
  rounded,
  type Work,
} from './measure.ts';

const TICKS = 120;
const { radius, speed } = BREEDS.zombie;

/** The room grows with the crowd, so that it is as thick at every size. */
function arenaOf(monsters: number): Arena {
  const side = Math.round(61 * Math.sqrt(monsters / 500));
  return { cols: side, rows: side, monsters, bullets: 4 * monsters };
}

/** Spent bullets are made up at once, on both sides alike. */
function topUp(bullets: Bullet[], arena: Arena, dice: Dice): void {
  while (bullets.length < arena.bullets) bullets.push(bulletIn(arena, dice, 0));
}

function ourTicks(arena: Arena): Work {
  return () => {
    const run = runIn(arena);
    const dice = Dice.seeded('bullets');
    const { bullets } = run.snapshot().state;
    return () => {
      for (let tick = 0; tick < TICKS; tick++) {
        if (!run.play(IDLE).ok) throw new Error('The player fell.');
        topUp(bullets, arena, dice);
      }
      return TICKS;
    };
  };
}

interface Body {
  readonly center: Point;
  setCircle(radius: number): void;
  setCollideWorldBounds(collides: boolean): void;
  setVelocity(x: number, y: number): void;
}

interface Physics {
  add: { body(x: number, y: number, width: number, height: number): Body };
  world: {
    tree: { search(box: { minX: number; minY: number; maxX: number; maxY: number }): Body[] };
    separate(one: Body, other: Body): boolean;
    update(time: number, delta: number): void;
    postUpdate(): void;
  };
}

/** Monsters are bodies, found and parted through its tree. Bullets are plain data that query it. */
function peerTicks(arena: Arena): Work {
  const { ArcadePhysics } = loadPeer<{ ArcadePhysics: new (config: object) => Physics }>(
    'arcade-physics',
  );
  const edge = MARGIN + arena.cols * TILE;
  return () => {
    const { state } = runIn(arena).snapshot();
    const { monsters, bullets } = state;
    const player = hunterAt(state, 0);
    const { add, world } = new ArcadePhysics({
      width: edge,
      height: edge,
      gravity: { x: 0, y: 0 },
    });
    const order = new Map<Body, number>();
    for (const { x, y } of monsters) {
      const body = add.body(x - radius, y - radius, 2 * radius, 2 * radius);
      body.setCircle(radius);
      body.setCollideWorldBounds(true);
      order.set(body, order.size);
    }
    const near = (x: number, y: number, reach: number): Body[] =>
      world.tree.search({ minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach });
    const fly = (bullet: Bullet): boolean => {
      const { x, y, vx, vy } = bullet;
      const reach = Math.max(Math.abs(vx), Math.abs(vy)) / 2 + 3;
      const isHit = near(x + vx / 2, y + vy / 2, reach).some(({ center }) => {
        const along = ((center.x - x) * vx + (center.y - y) * vy) / (vx * vx + vy * vy);
        const share = Math.max(0, Math.min(1, along));
        return (
          (x + share * vx - center.x) ** 2 + (y + share * vy - center.y) ** 2 <= (radius + 3) ** 2
        );
      });
      bullet.x += vx;
      bullet.y += vy;
      return !isHit && Math.min(bullet.x, bullet.y) > MARGIN && Math.max(bullet.x, bullet.y) < edge;
    };
    const dice = Dice.seeded('bullets');
    let flying = bullets;
    return () => {
      for (let tick = 0; tick < TICKS; tick++) {
        for (const body of order.keys()) {
          const [dx, dy] = [player.x - body.center.x, player.y - body.center.y];
          const scale = (speed * TICKS_A_SECOND) / (Math.sqrt(dx * dx + dy * dy) || 1);
          body.setVelocity(dx * scale, dy * scale);
        }
        world.update((tick * 1000) / TICKS_A_SECOND, 1000 / TICKS_A_SECOND);
        for (const [body, index] of order) {
          for (const other of near(body.center.x, body.center.y, radius)) {
            if ((order.get(other) ?? 0) > index) world.separate(body, other);
          }
        }
        world.postUpdate();
        flying = flying.filter(fly);
        topUp(flying, arena, dice);
      }
      return TICKS;
    };
  };
}

export function tick(): Comparison {
  return compare('tick', 'ms', ourTicks(arenaOf(500)), peerTicks(arenaOf(500)));
}

export function crowds(): Figure[] {
  const [few = 0, many = 0] = race(...[50, 500].map((count) => ourTicks(arenaOf(count))));
  const figure = rounded(many / few);
  return [{ what: 'A tick of 500 monsters over one of 50', figure, target: 'at most 13' }];
}
