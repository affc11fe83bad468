import { SKIN, WOOD } from '../palette.ts';
import { Sketch } from '../sketch.ts';

const FACES = {
  smug: '....bb. bb..... kkk.kkk .wk..wk ....S.. .b..... ..bbb..',
  grin: '....... .bb..bb .wk..wk .wk..wk ....S.. .bwwwb. ..bbb..',
  stern: '....... bb....b .kk..kk .wk..wk ....S.. ....... ..bbb..',
  pious: '....... ....... ....... bbb..bb ....S.. .b..b.. ..bb...',
  shout: '.bb..bb ....... .kk..kk ....S.. ..kkk.. ..kqk.. ..kRk..',
  lady: '....... ....... kkk.kkk .wk..wk ....... ..r.... ...rr..',
};

/** A sketch with the parts that people share. Everyone is drawn facing right. */
export class Puppet extends Sketch {
  head(x: number, y: number, face: keyof typeof FACES, skin = SKIN): this {
    return this.ball(skin, x, y, 5).pixels(x - 2, y - 3, FACES[face]);
  }

  /** From the hips down to the floor, with the feet `stride` to either side. */
  legs(hose: string, boots: string, x: number, hips: number, stride = 4, girth = 1.5): this {
    const floor = this.height;
    for (const side of [1, -1]) {
      const foot = x + side * stride;
      const [heel, cuff] = [foot - 2, floor - 4];
      this.limb(hose, `${x + side * 2},${hips} ${foot},${cuff}`, girth + 0.5, girth).slab(
        boots,
        `${heel},${cuff} ${foot + 2},${cuff} ${foot + 2},${floor - 2} ${foot + 5},${floor - 1} ${foot + 5},${floor} ${heel},${floor}`,
      );
    }
    return this;
  }

  /** A sleeve with a hand at its last joint. */
  arm(sleeve: string, joints: string, hand = SKIN, girth = 1.5): this {
    const [x = 0, y = 0] = joints.split(/[ ,]/).slice(-2).map(Number);
    return this.limb(sleeve, joints, girth).ball(hand, x, y, girth);
  }

  belt(left: number, y: number, width: number, leather = 'a'): this {
    return this.rect(left, y, width, 2, leather).rect(
      left + Math.round(width * 0.55),
      y,
      2,
      2,
      'y',
    );
  }

  pole(ends: string, material = WOOD): this {
    return this.limb(material, ends, 0.6);
  }

  flame(x: number, bottom: number): this {
    return this.pixels(
      x - 3,
      bottom - 8,
      '...o... ...oo.. .o.oo.. .ooyoO. OooyyoO OoyyyoO OoywyoO .OywyO. ..OoO..',
    );
  }

  sparkle(x: number, y: number, colour: string): this {
    return this.line(x - 1, y, x + 1, y, colour)
      .line(x, y - 1, x, y + 1, colour)
      .dot(x, y, 'w');
  }
}

export type Drawing = (on: Puppet) => Puppet;
