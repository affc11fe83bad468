import { type Bitmap, CLEAR, grid } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { dither, flecks, noise } from '../../../../../ui/pixels/patterns.ts';
import type { PassageId } from '../../../content/deep/passages.ts';
import { Canvas } from '../canvas.ts';
import { BONE, GOLD, IRON, ROBE, STEEL, STONE, VELVET, WOOD } from '../palette.ts';
import { candle, column, sparkle } from '../props.ts';
import { windingStair, ZONES } from './zones.ts';

/** Paints an opaque 160 by 100 view afresh on each call. */
export function passagePicture(id: PassageId, zone: 0 | 1 | 2): Bitmap {
  const room = ZONES[zone]().shadow(80, 88, 40, 5);
  THINGS[id](room);
  return room;
}

const TIMBER = 'uoY';

/** Too small to read, but plainly writing. */
function scribble(room: Canvas, x: number, y: number, width: number): Canvas {
  return room.rect(x, y, width, 2, flecks('k', 0.7));
}

const THINGS: Record<PassageId, (room: Canvas) => void> = {
  boots(room): void {
    const boot = new Canvas(22, 24)
      .mass('10,2 10,2 20,2 20,2 20,21 20,21 1,21 1,21 1,14 11,14', WOOD)
      .slab(9, 1, 12, 3, TIMBER)
      .lines('11,8 13,8 / 11,11 13,11 / 9,14 12,14', 'Y')
      .lines('1,21 12,21 / 15,21 19,21', 'l');
    for (let place = 0; place < 12; place++) {
      const [x, y] = [35 + (place % 4) * 23, 14 + (place >> 2) * 26];
      room.stamp(boot.recoloured({ o: 'oordo'.charAt(place % 5) }), x, y);
      room.slab(32, y + 23, 96, 2, 'dll');
    }
  },
  coal(room): void {
    for (let lump = 0; lump < 36; lump++) {
      const row = Math.floor(Math.sqrt(lump));
      const [x, y] = [76 + (lump - row * row - row) * 7, 42 + row * 8 + noise(lump, 1) * 7];
      room.block(
        `${x - 7},${y} ${x - 2},${y - 6} ${x + 6},${y - (lump % 7)} ${x + 7},${y + 4} ${x - 3},${y + 6}`,
        lump % 12 > 9 || lump === 25 ? 'kknd' : BONE,
      );
    }
    room
      .limbs('120,78 128,62', TIMBER, 1.4)
      .block('110,78 128,78 126,95 112,95', VELVET)
      .ball(119, 78, 9, 2, 'W')
      .lines('114,80 114,88 / 115,80 115,85 / 122,80 122,84', 'W');
  },
  laundry(room): void {
    room.limbs('28,22 28,88 / 132,22 132,88', WOOD, 1.4).curves('28,24 80,32 132,24', 'Y');
    const shroud = new Canvas(30, 56)
      .block('4,2 26,2 25,26 29,52 22,48 16,54 9,48 1,52 5,26', 'dlWW')
      .curves('9,26 7,46 / 15,30 16,50 / 21,26 22,44', 'l')
      .ellipse(11, 13, 1, 2, 'd')
      .ellipse(19, 13, 1, 2, 'd')
      .slab(6, 1, 2, 5, TIMBER)
      .slab(22, 1, 2, 5, TIMBER);
    room.pair(shroud, 34, 24).stamp(shroud, 65, 27);
  },
  cheese(room): void {
    room
      .slab(52, 74, 6, 16, TIMBER)
      .slab(102, 74, 6, 16, TIMBER)
      .slab(44, 70, 72, 5, TIMBER)
      .block('50,48 110,40 110,69 50,69', 'oYYY')
      .block('50,48 88,28 102,31 110,40', 'YYW');
    for (const [x, y] of points('57,54 70,64 100,48 104,62 80,49 90,35')) {
      room.ellipse(x, y, 3, 2, 'o');
    }
    for (let link = 0; link < 14; link++) {
      for (const x of [40 + link * 4, 120 - link * 4]) {
        room.figure(grid('.WWl. W...l l...d .ldd.'), x - 2, 88 - link * 4);
      }
    }
    room.slab(75, 52, 11, 10, 'urR').stamp(grid('kkk kkk .k. .k.'), 79, 55);
  },
  pillar(room): void {
    room
      .slab(44, 0, 72, 6, 'ndl')
      .slab(62, 86, 36, 6, 'dlW')
      .stamp(column(66, STONE), 66, 21)
      .stamp(column(66, STONE), 76, 21)
      .slab(63, 19, 34, 5, 'dlW')
      .ball(64, 26, 4, 4, STONE)
      .ball(95, 26, 4, 4, STONE)
      .lines('64,26 / 95,26 / 86,50 80,55 84,60 78,66 / 80,0 77,3 81,6', 'k');
  },
  signpost(room): void {
    room.slab(77, 14, 6, 76, 'uoo').ball(80, 12, 4, 4, GOLD).ball(80, 90, 12, 3, STONE);
    const arm = new Canvas(50, 14).block('1,7 9,1 49,1 49,13 9,13', 'oYYY');
    scribble(scribble(arm, 12, 4, 32), 12, 8, 22);
    room.stamp(arm, 36, 18).stamp(arm.mirrored(), 74, 32);
    room.stamp(arm, 38, 46).stamp(arm.mirrored(), 72, 60);
  },
  cart(room): void {
    for (let x = 42; x < 120; x += 14) room.slab(x, 87, 8, 5, 'uoo');
    room.slab(38, 85, 84, 2, 'dlW');
    for (const [x, y] of points('80,38 68,42 92,41 58,45 102,45 80,45'))
      room.ball(x, y, 7, 6, IRON);
    room
      .block('48,48 112,48 105,76 55,76', 'urrR')
      .slab(45, 46, 70, 4, 'dlW')
      .lines('64,50 66,75 / 96,50 94,75', 'k')
      .rect(54, 53, 54, 1, dither(CLEAR, 'Y', 0.2));
    for (const x of [63, 97]) {
      room.ball(x, 76, 8, 8, STEEL).ellipse(x, 76, 5, 5, 'n').ball(x, 76, 2, 2, GOLD);
    }
  },
  cage(room): void {
    room
      .limbs('80,0 80,16', STEEL, 0.6)
      .limbs('60,58 100,58', WOOD, 1)
      .pair(
        new Canvas(80, 80).limbs(
          '80,18 54,22 54,44 54,78 / 80,18 62,26 62,44 58,56 62,78 / 80,18 72,28 74,40 58,54 73,68 72,78',
          'oYY',
          0.6,
        ),
        0,
        0,
      )
      .limbs('56,34 80,37 104,34', GOLD, 1)
      .ball(80, 17, 5, 3, GOLD)
      .slab(51, 76, 58, 5, 'oYW');
    for (const [x, y] of points('78,68 112,84 98,90 48,88')) {
      room.figure(grid('....RRR ..RRWRr .RWRrr. W.rr...'), x, y);
    }
  },
  bath(room): void {
    room.limbs('114,86 116,26 100,24 100,36', GOLD, 1.4).ball(100, 37, 5, 2, GOLD);
    for (const [x, y] of points('58,51 68,48 78,51 90,52 62,36 74,30')) {
      room.ball(x, y, y / 9, y / 9, 'cCWW');
    }
    const foot = new Canvas(70, 96)
      .limbs('54,84 42,82 36,90 / 54,86 46,87 44,93 / 57,86 54,89 53,94', BONE, 1.5, 0)
      .limbs('62,74 54,78 56,85', GOLD, 4, 2.6);
    room
      .mass('44,54 44,54 116,54 116,54 110,80 50,80', BONE)
      .limbs('42,54 118,54', 'lWW', 2)
      .pair(foot, 0, 0);
  },
  umbrellas(room): void {
    room.ellipse(80, 88, 22, 3, 'b').rect(58, 36, 45, 52, (x, y) => {
      return x % 4 === 0 && (y + x * x * 0.19) % 9 < 4 ? 'C' : CLEAR;
    });
    const furled = new Canvas(50, 92)
      .limbs('42,60 42,42 35,42 35,49', TIMBER, 1)
      .block('36,56 42,59 49,56 42,90', ROBE)
      .lines('40,60 42,80 / 38,66 46,68', 'B');
    room
      .pair(furled, 0, 0)
      .limbs('80,10 80,72 80,80 72,80 72,73', TIMBER, 1)
      .mass(
        '50,40 50,40 56,16 104,16 110,40 110,40 100,33 90,40 90,40 80,33 70,40 70,40 60,33',
        VELVET,
      )
      .curves('80,16 71,24 70,38 / 80,16 89,24 90,38', 'u');
  },
  harp(room): void {
    room
      .glow(78, 50, 22, 'o')
      .lines('78,26 78,74', 'W')
      .limbs('68,85 108,34', 'uooY', 5, 2.4)
      .limbs('58,18 74,14 88,38 102,26 108,34', GOLD, 3)
      .limbs('58,16 60,86', GOLD, 2.6)
      .ball(58, 14, 5, 5, GOLD)
      .slab(52, 85, 30, 5, 'oYW')
      .lines('66,17 / 72,19 / 84,29 / 90,32 / 96,30', 'k')
      .stamp(sparkle('C'), 76, 46);
  },
  ladder(room): void {
    const rung = (step: number, reach: number): string => {
      const angle = Math.min(Math.max(step - 6, 0), 6) * (Math.PI / 6);
      return `${80 - reach * Math.cos(angle)},${36 - reach * Math.sin(angle) + Math.max(Math.abs(step - 9) - 3, 0) * 9}`;
    };
    const steps = [...Array(19).keys()];
    for (const step of steps.slice(1, -1)) {
      room.limbs(`${rung(step, 12)} ${rung(step, 26)}`, TIMBER, 1);
    }
    for (const reach of [12, 26]) {
      room.limbs(steps.map((step) => rung(step, reach)).join(' '), 'uooY', 1.4);
    }
  },
  boat(room): void {
    room
      .slab(126, 66, 7, 24, TIMBER)
      .block('34,58 70,54 104,54 120,52 100,70 46,68', 'ku')
      .slab(56, 60, 8, 8, TIMBER)
      .slab(90, 59, 8, 8, TIMBER)
      .limbs('34,58 76,52 122,52', 'dll', 1)
      .mass('34,58 34,58 76,70 122,52 122,52 110,86 42,88', 'nbBB')
      .curves('38,69 76,79 116,65 / 43,78 76,85 111,75', 'n')
      .limbs('34,58 76,70 122,52', 'lWW', 1.2)
      .limbs('88,46 62,82', TIMBER, 1)
      .limbs('64,79 55,92', TIMBER, 2, 3)
      .limbs('120,56 118,80 126,72 134,72', 'oY', 0.6);
  },
  crystals(room): void {
    for (let place = 0; place < 8; place++) {
      const [x, y] = [47 + (place % 4) * 22, place < 4 ? 48 : 84];
      const cluster = new Canvas(24, 30);
      for (const shard of [
        '9,29 2,19 2,12 8,16 13,29',
        '12,29 16,17 22,14 22,21 16,29',
        '9,29 7,9 12,1 16,9 15,29',
      ]) {
        cluster.block(shard, ['bcCW', 'pmMW', 'egGW'][place % 3] ?? '');
      }
      room.stamp(cluster, x - 12, y - 29).slab(x - 11, y, 22, 8, 'uoo');
      scribble(room.slab(x - 6, y + 2, 12, 5, 'lWW'), x - 4, y + 3, 8);
    }
  },
  desk(room): void {
    room.slab(42, 62, 76, 28, 'uoo').slab(38, 58, 84, 4, TIMBER);
    for (const x of [47, 70, 93]) room.slab(x, 67, 20, 18, 'ouu');
    for (let y = 55; y > 22; y -= 3) room.slab(42 + ((y * y) % 5), y, 15, 2, 'lWW');
    room.lines('70,26 84,14 98,26', 'l').slab(66, 26, 38, 20, 'lWW');
    scribble(room, 72, 29, 26)
      .stamp(
        grid('rrrr.rrrr.rrrr r....r..r.r..r rrrr.r..r.r..r ...r.r..r.r..r rrrr.rrrr.rrrr'),
        78,
        34,
      )
      .figure(grid('....W.... ..YYYYo.. .YWYYYYo. .YYYYYYo. ddddddddd'), 84, 52);
    scribble(room, 74, 41, 22);
    candle(room, 113, 50, 6);
  },
  horse(room): void {
    room
      .limbs('102,52 116,46 114,70', GOLD, 2, 3)
      .limbs('68,60 56,84 / 96,60 106,84', BONE, 4, 2)
      .limbs('38,76 60,90 100,90 122,76', VELVET, 2)
      .limbs('62,22 74,28 76,48', GOLD, 3, 4)
      .mass('58,20 68,26 74,48 106,44 108,68 60,68 58,40 44,48 38,38', BONE)
      .block('57,25 58,14 64,24', BONE)
      .mass('76,45 94,45 92,62 78,62', VELVET)
      .lines('46,33 50,43 78,48', 'r')
      .stamp(grid('kkk. .kWk .kk.'), 52, 29)
      .lines('43,39 / 98,53 100,53 / 101,58 103,58 / 66,56 68,56 / 70,61 72,61', 'd');
  },
  landing(room): void {
    // The flight is hinged twice, and its foot has already left the floor.
    room
      .slab(92, 10, 28, 38, 'ndl')
      .patch('96,12 116,12 116,47 116,47 96,47 96,47', 'k')
      .block('120,46 92,46 92,53 84,53 84,60 76,60 76,67 68,67 68,75 90,75 120,54', STONE)
      .block('68,75 68,67 62,67 62,59 55,59 55,51 48,51 48,43 40,43 42,60 58,77', STONE)
      .block('42,44 48,44 48,37 55,37 55,30 62,30 62,23 50,23 40,34', STONE)
      .lines(
        '119,46 92,46 92,53 84,53 84,60 76,60 76,67 62,67 62,59 55,59 55,51 48,51 48,37 55,37 55,30 62,30 62,23',
        'R',
      )
      .ball(67, 72, 2, 2, GOLD)
      .ball(43, 43, 2, 2, GOLD)
      .curves('62,86 44,82 36,68 / 50,87 38,82 34,76 / 66,24 74,28 76,36', 'W');
  },
  stairs(room): void {
    windingStair(room.ellipse(80, 74, 52, 23, 'k'), 80, 69, 52).curves(
      '76,74 66,54 80,38 68,24 60,32 68,34 / 86,74 98,56 88,40 100,26 106,34 98,36',
      dither('c', 'C'),
    );
  },
};
