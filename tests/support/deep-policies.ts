import { Dice } from '../../src/core/sim/dice.ts';
import { Explorer } from '../../src/games/wizert/bots/deep/explorer.ts';
import { naive } from '../../src/games/wizert/bots/deep/naive.ts';
import { botOf, planning, skilled } from '../../src/games/wizert/bots/deep/skilled.ts';
import { at } from '../../src/kit/lookup.ts';

const openIn = (view) => view.moves.filter(({ shut }) => !shut);
const first = (view, ...tests) =>
  tests.map((test) => test && openIn(view).find(({ input }) => test(input))).find(Boolean)?.input;
const verb = (wanted) => (input) => input.verb === wanted;
const spell = (wanted) => (input) => input.verb === 'cast' && input.spell === wanted;
const blowOf = ({ intent }) => (intent.damage ?? 0) * (intent.hits ?? 1);

/** Ward or brace the big blow, heal on a rest, staff a chant, and burn what is open or tough. */
function thumb(view) {
  const { foes, aim } = view.fight;
  const { intent, hp, id } = foes[aim];
  const coming = foes.reduce((sum, foe) => sum + blowOf(foe), 0);
  const weakest = foes.indexOf(foes.toSorted((a, b) => a.hp - b.hp)[0]);
  const burns = id !== 'toad' && intent.stance !== 'mirrored' && intent.stance !== 'shelled';
  return (
    openIn(view).find(({ forecast }) => forecast?.wins && forecast.mp > -4)?.input ??
    first(
      view,
      view.hp < view.maxHp / 3 && verb('drink'),
      weakest !== aim && ((input) => input.index === weakest),
      coming >= 7 && spell('ward'),
      coming >= 7 && verb('brace'),
      intent.chant && verb('staff'),
      coming === 0 && view.maxHp - view.hp >= 6 && spell('mend'),
      burns &&
        (intent.stance === 'open' || (view.scene === 'stairs' && hp > 7)) &&
        spell('fireball'),
      verb('staff'),
      verb('brace'),
    )
  );
}

/** It takes whichever forecast looks best for this one turn, and never thinks of the next. */
const greedy = (damageWorth) => (view, _fight, mpPrice) => {
  const worth = ({ input, forecast: { dealt, sting, hp, mp, wins, stops, isFatal } }) =>
    (dealt + sting) * damageWorth +
    hp +
    mp * mpPrice +
    wins * 8 +
    (stops ? 2 : 0) -
    isFatal * 99 -
    (input.verb === 'drink') * 7;
  const moves = openIn(view).filter(({ input, forecast }) => forecast && input.verb !== 'flee');
  return moves.toSorted((a, b) => worth(b) - worth(a))[0].input;
};

const blazing = (view) =>
  first(view, view.hp < 10 && verb('drink'), spell('fireball'), verb('staff'), verb('brace'));

/** Takes the mildest new door, with the draught to break ties, and any offer that it can afford. */
class Mild extends Explorer {
  next(view) {
    const offers = openIn(view).filter(
      ({ input }) => input.verb === 'take' && input.spell !== 'fireball',
    );
    if (offers.length > 0 && (view.hp > view.maxHp / 2 || view.holds !== 'feature'))
      return this.offerOf(offers).input;
    if (view.sleepers.length > 0) return { verb: 'ambush' };
    const ways = this.atlas
      .routes(this.here)
      .flatMap((route) =>
        route.spot.doors
          .filter(
            (door) =>
              door.way === 'open' &&
              (!this.atlas.behind(route.spot, door) || this.foesBehind(door).length > 0),
          )
          .map((door) => ({ route, door })),
      );
    const fear = ({ route, door }) =>
      this.foesBehind(door).reduce((sum, id) => sum + this.table.foes[id].threat, 0) +
      (route.spot.height - door.hasDraught * 2) * this.hurry;
    const way = ways.toSorted((a, b) => fear(a) - fear(b))[0];
    return way
      ? { verb: 'walk', door: way.route.first ?? way.door.direction }
      : openIn(view)[0].input;
  }

  hurry = 0.1;
  offerOf = (offers) => at(offers, offers.length - 1);
}

class Hurried extends Mild {
  hurry = 100;
}

/** It weighs offers well, and walks with the draught whatever it hears. */
class Deaf extends Explorer {
  foesBehind() {
    return [];
  }
}

const careless = (table, dice) =>
  new (class extends Explorer {
    bestOffer(view) {
      const offers = openIn(view).filter(({ input }) => input.verb === 'take');
      return offers.length > 0 ? dice.pick(offers).input : undefined;
    }
  })(table);

export const LAZY = {
  naive: (_, dice) => naive(dice),
  'mildest door, ward the big blow, heal on a rest': (table) => botOf(new Mild(table), thumb),
  'the draught, and the same in a fight': (table) => botOf(new Hurried(table), thumb),
  'mildest door, best forecast': (table) => botOf(new Mild(table), greedy(0.7)),
  'the draught, best forecast': (table) => botOf(new Hurried(table), greedy(0.7)),
};

/** The skilled bot, with one skill taken away. */
export const LESSER = {
  'blind to signals': (table) => botOf(new Explorer(table), blazing),
  'rules of thumb in a fight': (table) => botOf(new Explorer(table), thumb),
  'one turn ahead in a fight': (table) => botOf(new Explorer(table), greedy(0.7)),
  'deaf at the doors': (table) => botOf(new Deaf(table), planning(table)),
  'offers at random': (table, dice) => botOf(careless(table, dice), planning(table)),
};

/** The skilled bot with other tastes, for a second try at a seed. */
export function whimsical(table, dice, isCareful = false) {
  const explorer = new Explorer(table);
  const [thrift, worthOf] = [0.7 + dice.fraction(), explorer.judge.offerWorth.bind(explorer.judge)];
  const priceOf = explorer.mpPrice.bind(explorer);
  explorer.mpPrice = (view) => priceOf(view) * thrift;
  explorer.judge.offerWorth = (...asked) => worthOf(...asked) * (0.5 + dice.fraction());
  if (!isCareful) return botOf(explorer, planning(table));
  const [fear, lossOf] = [1 + dice.fraction() * 4, explorer.judge.hpLost.bind(explorer.judge)];
  explorer.judge.hpLost = (plan) => lossOf(plan) * fear;
  return botOf(explorer, planning(table, 48));
}

/** Whole runs that a seed gets before it is searched floor by floor. */
export const TRIES = Array.from({ length: 20 }, (_, index) => `try ${index}`);

export const POLICIES = {
  ...Object.fromEntries(
    TRIES.map((name) => [name, (table) => whimsical(table, Dice.seeded(name))]),
  ),
  skilled,
  ...LAZY,
  ...LESSER,
};
