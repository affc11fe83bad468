import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { Dialogue } from '../../src/core/text/dialogue.ts';
import { bots } from '../../src/games/wizert/bots/index.ts';
import { game } from '../../src/games/wizert/index.ts';
import { detail, menuItems } from '../../src/games/wizert/text/menu.ts';
import { arranged, begin, range, typist } from '../support/runs.ts';
import { sample } from '../support/samples.ts';
import { huntBefore } from '../support/wizert.ts';

const numbersIn = (text) => text.match(/\d+/g)?.map(Number) ?? [];
const HEARD = { giggling: 'goblin', snoring: 'orc', wailing: 'banshee', 'a royal howl': 'queen' };

function after(isThere) {
  const { run, line } = huntBefore(isThere);
  run.play(line);
  return run;
}

it('over random turns, each forecast is what then happens', () => {
  const dice = Dice.seeded('forecasts');
  const checked = new Set();
  const gambles = [];
  let play = null;
  let bot = null;
  for (const turn of range(sample(10_000, 4000))) {
    if (play?.frame.status !== 'playing') {
      play = typist(begin(game, turn, { mode: dice.chance(0.1) ? 'classic' : 'rabid' }));
      bot = dice.chance(0.3) ? bots.create('skilled', dice, {}, play.run.tuning) : null;
    }
    const { view, text, choices, events, score } = play.frame;
    const command = bot?.next(view, events) ?? dice.pick(choices).command;
    const promise = detail(
      menuItems(view).find((item) => item.command === command),
      view,
    );
    const [cost, effect, back = 0] = numbersIn(promise);
    const help = play.send('help').text.join(' ');
    const isWaste = game.words.question(command, view) !== undefined;
    const frame = play.send(command);
    const event = (kind) => frame.events.find((each) => each.kind === kind);
    const claim = (name, actual, expected) => {
      checked.add(name);
      expect(actual, `${name}: seed ${frame.seed}, ${command} (${promise})`).toEqual(expected);
    };

    claim('help', /back a room, (\d+)%/.exec(help)[1], '50');
    if (view.enemy && frame.view.enemy && command !== 'flee')
      claim('cost', view.mp - frame.view.mp, cost);
    if (command === 'attack')
      claim('damage', event('burned').enemyHp, Math.max(0, view.enemy.hp - effect));
    if (command === 'heal')
      claim('heal', [event('healed').hp - view.hp, isWaste], [effect, effect === 0]);
    if (command === 'ward') {
      const stops = event('blocked') ? view.hunt.next.damage : undefined;
      const left = Math.max(0, view.enemy.hp - back);
      claim(
        'ward',
        [effect, frame.view.enemy?.hp ?? 0, event('struck'), isWaste],
        [stops, left, undefined, !stops],
      );
    }
    if (command === 'flee' && cost === 100) claim('sure flight', event('fled').escaped, true);
    else if (command === 'flee') gambles.push(Number(event('fled').escaped) - cost / 100);
    const [, blow] = /winds up a blow of (\d+)/.exec(text.join(' ')) ?? [];
    if (blow && frame.view.enemy && command !== 'ward')
      claim('wind-up', event('struck').damage, Number(blow));
    if (text.join(' ').includes('will not strike')) claim('rest', event('struck'), undefined);
    if (HEARD[promise]) claim('sound', event('met').enemy, HEARD[promise]);
    if (promise === 'a glimmer')
      claim('glimmer', [event('met'), isWaste ? event('drank').restored : 0], [undefined, 0]);
    if (promise === 'silence')
      claim('silence', [event('met'), event('drank')], [undefined, undefined]);
    if (promise === 'stairs') claim('stairs', frame.view.hunt.offers.length, 3);
    const gauge = [
      [/max HP/, ({ maxHp }) => maxHp],
      [/max MP/, ({ maxMp }) => maxMp],
      [/^Fireball/, ({ fireball }) => fireball.damage],
      [/^Heal/, ({ heal }) => heal.restores],
      [/^Ward/, ({ hunt }) => -hunt.ward.cost],
    ].find(([words]) => words.test(promise))?.[1];
    if (gauge) claim('boon', gauge(frame.view) - gauge(view), cost);
    if (view.hunt && frame.status === 'won') {
      const underPar = Math.max(0, view.hunt.par - view.hunt.turns - 1);
      claim('par', frame.score - score, 10 + 200 + frame.view.hp + 10 * underPar);
    }
  }
  expect(checked.size).toBe(14);
  expect(Math.abs(gambles.reduce((sum, each) => sum + each) / gambles.length)).toBeLessThan(0.07);
});

it('gives the general rule for Flee in help, during a wind-up too', () => {
  const { text } = typist(after(({ view }) => view.hunt.next?.beat === 'big')).send('help');
  expect(text.join(' ')).toMatch(
    /always flee from an enemy that is winding up.*back a room, 50% of the time/,
  );
});

it.each([
  ['heal', 'full health', ({ view }) => view.enemy, { hp: 20, mp: 9 }],
  ['ward', 'will not strike', ({ view }) => view.hunt.next?.beat === 'rest', { mp: 9 }],
  [
    'north',
    'potion in there',
    ({ view }) => view.hunt.floor === 1 && view.hunt.senses?.doors.north === 'potion',
    { hp: 20, mp: 24 },
  ],
])('asks a person, and no program, before a wasted %s', (line, why, isThere, vitals) => {
  const wasteful = () => arranged(after(isThere), (state) => Object.assign(state, vitals));
  const person = new Dialogue(wasteful(), { audience: 'terminal' });
  const { turn } = person.run;
  expect(person.send(line).question.text).toContain(why);
  expect(person.send('no').frame.turn).toBe(turn);
  person.send(line);
  expect(person.send('yes').frame.turn).toBe(turn + 1);
  expect(typist(wasteful()).send(line).turn).toBe(turn + 1);
});
