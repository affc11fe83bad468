import { Dice } from '../../src/core/sim/dice.ts';

/** Notes each chance that is rolled, since 0.28 and 0.29 seldom roll differently. */
export function notingOdds(shares, play) {
  const { chance } = Dice.prototype;
  Dice.prototype.chance = function (share) {
    shares.add(share);
    return chance.call(this, share);
  };
  try {
    return play();
  } finally {
    Dice.prototype.chance = chance;
  }
}
