import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { mixText } from '../base/hash.ts';

/** The only source of chance in the rules. Its four words are saved with the state. */
export class Dice {
  private generator: ReturnType<typeof xoroshiro128plusFromState>;

  constructor(words: readonly number[]) {
    this.generator = xoroshiro128plusFromState(words);
  }

  /** The generator does not mix its seed, so seeds 1, 2 and 3 would otherwise roll alike. */
  static seeded(seed: string): Dice {
    return new Dice([mixText(1, seed), mixText(2, seed), mixText(3, seed), mixText(4, seed) | 1]);
  }

  words(): readonly number[] {
    return this.generator.getState();
  }

  /** Goes on from words that were noted earlier. */
  adopt(words: readonly number[]): void {
    this.generator = xoroshiro128plusFromState(words);
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return uniformInt(this.generator, least, most);
  }

  /** From 0 up to 1. It takes the high bits, which are the generator's best. */
  fraction(): number {
    return (this.generator.next() >>> 0) / 0x1_0000_0000;
  }

  chance(share: number): boolean {
    return this.fraction() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError('There is nothing to pick from.');
    return items[this.between(0, items.length - 1)] as Item;
  }
}
