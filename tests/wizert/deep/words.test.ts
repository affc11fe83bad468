import { expect, it } from 'vitest';
import { Dialogue } from '../../../src/core/text/dialogue.ts';
import { NOISES } from '../../../src/games/wizert/content/deep/potions.ts';
import { EDITIONS } from '../../../src/games/wizert/content/deep/table.ts';
import { game } from '../../../src/games/wizert/deep.ts';
import { PRIZE_SOUNDS } from '../../../src/games/wizert/rules/deep/senses.ts';
import { listings } from '../../../src/games/wizert/text/deep/content.ts';
import { PALETTE } from '../../../src/games/wizert/web/art/palette.ts';
import { pictures } from '../../../src/games/wizert/web/deep/pictures.ts';
import { VOICES } from '../../../src/games/wizert/web/deep/voices.ts';
import { crossroads, fightAgainst, playedBy } from '../../support/deep.ts';
import { begin, range, reloaded, typist } from '../../support/runs.ts';
import { sample } from '../../support/samples.ts';

const table = EDITIONS[1];
const { pools } = table;
const foes = [...pools.enemies, ...pools.bosses];

it('has at least the content that was planned', () => {
  const count = (wanted) => listings(table).filter(({ kind }) => kind === wanted).length;
  for (const [kind, least] of Object.entries({
    enemy: 14,
    boss: 3,
    spell: 14,
    potion: 8,
    feature: 20,
    tier: 6,
  }))
    expect(count(kind), kind).toBeGreaterThanOrEqual(least);
});

it('describes things from their records', () => {
  const changed = structuredClone(table);
  changed.foes.orc.rhythm[1].damage = 77;
  changed.spells.nettle.effects[0].amount = 77;
  changed.potions.wit.effects[0].amount = 77;
  changed.features.forge[0].takes[0].amount = 77;
  const told = listings(changed).filter(({ text }) => text.includes('77'));
  expect(told.map(({ id }) => id)).toEqual(['orc', 'nettle', 'wit', 'forge']);
});

it('gives each thing a picture of its own', () => {
  const all = [
    ...foes.map((id) => pictures.foe(id, 'idle', false)),
    ...[...pools.spells, ...pools.potions, ...NOISES, ...pools.charms].map((id) =>
      pictures.icon(id),
    ),
    ...[...pools.features, ...pools.passages].map((id) => pictures.scene(id, 1, false)),
  ];
  expect(
    new Set(all.map((picture) => Buffer.from(picture.toRgba(PALETTE)).toString('latin1'))).size,
  ).toBe(all.length);
});

it('gives each foe and each prize a sound of its own', () => {
  const sounds = [...foes.map((id) => table.foes[id].sound), ...Object.values(PRIZE_SOUNDS)];
  expect(
    new Set(sounds.map((sound) => JSON.stringify(VOICES[sound].length > 0 && VOICES[sound]))).size,
  ).toBe(sounds.length);
});

it.each([
  ['1', 'staff'],
  ['Attack!', 'staff'],
  ['cast fireball', 'cast fireball'],
  ['cast fierball', 'cast fireball'],
  ['hit it', 'staff'],
  ['run away', 'flee'],
  ['wait', 'brace'],
  ['listen', 'listen'],
  ['what angry', 'what angry'],
  ['what does echo mean?', 'what echo'],
  ['whack it with my staff', 'staff'],
  ['kill moth', 'aim 2. staff'],
  ["what's snoring", 'what snoring'],
  ['FIRE', 'cast fireball'],
  ['３', 'cast fireball'],
  ['red ink', 'cast red ink'],
  ['fireball the moth', 'aim 2. cast fireball'],
  ['hit moth', 'aim 2. staff'],
  ['aim at the ink moth', 'aim 2'],
  ['drink the fizzing potion', 'drink fizzing'],
  ['what is an orc?', 'what an orc'],
  ['what snoring', 'what snoring'],
  ['what shelled', 'what shelled'],
])('reads %j in a fight', (line, understood) => {
  const play = fightAgainst('orc moth', 0, {
    spells: ['fireball', 'redInk'],
    potions: ['fizzing'],
  });
  expect(play.send(line)).toMatchObject({ ok: true, understood });
});

it.each([
  '',
  'xyzzy',
  '99',
  '-1',
  '1.5',
  '6',
  'take 9',
  'cast',
  'drink',
  'brace north',
  '__proto__',
  'again',
  '🙂',
])('answers %j with the choices again, at no cost', (line) => {
  for (const play of [crossroads(), fightAgainst('orc')]) {
    const before = play.frame;
    const after = play.send(line);
    expect(after).toMatchObject({ ok: false, turn: before.turn, view: before.view });
    expect(after.text.slice(after.text.indexOf('Press...'))).toEqual(
      before.text.slice(before.text.indexOf('Press...')),
    );
  }
});

it('asks a person before a move that is sure to kill', () => {
  const dialogue = new Dialogue(fightAgainst('orc', 1, { hp: 9 }).run, { audience: 'terminal' });
  expect(dialogue.send('staff').question.text).toMatch(/death/);
  expect(dialogue.send('no').frame.view.hp).toBe(9);
  expect(dialogue.send('brace').frame.view.hp).toBe(3);
});

it('asks a person before a spring is wasted', () => {
  const { run } = crossroads({ hero: { mp: 1 }, rooms: { here: { prize: { kind: 'spring' } } } });
  const dialogue = new Dialogue(run, { audience: 'terminal' });
  expect(dialogue.send('bathe').question.text).toMatch(/wasted/);
  expect(dialogue.send('drink deep').frame.view.mp).toBe(7);
});

it('forecasts truly, saves whole and speaks plainly, through whole runs', () => {
  let forecasts = 0;
  for (const seed of range(sample(6, 1), 700)) {
    let play = typist(begin(game, seed, { tier: seed % 6 }));
    playedBy('skilled', seed, seed % 6, ({ view, input, events }) => {
      const { forecast } =
        view.moves.find((move) => JSON.stringify(move.input) === JSON.stringify(input)) ?? {};
      expect(play.run.play(input)).toEqual({ ok: true, events });
      if (play.run.turn % 7 === 0) play = typist(reloaded(play.run));
      const { text } = new Dialogue(play.run).retell(events).frame;
      expect(text.join('\n')).not.toMatch(
        /undefined|NaN|null|false|\[object| {2}|\.\.(?!\.)(?<!Press\.{2,3})/,
      );
      if (!forecast) return;
      forecasts++;
      expect(play.run.view()).toMatchObject({
        hp: view.hp + forecast.hp,
        mp: view.mp + forecast.mp,
      });
      expect(play.run.view().fight === null).toBe(forecast.wins || forecast.isFatal);
    });
  }
  expect(forecasts).toBeGreaterThan(30);
});

it('says that Mend is for a fight, and what it gives before the blows', () => {
  expect(listings(table).find(({ name }) => name === 'Mend').text).toContain('+6 HP, in a fight');
  const { frame } = fightAgainst('orc', 0, { spells: ['mend'], hp: 20 });
  expect(frame.text.join('\n')).toMatch(/Mend: 3 MP; up to \+6 HP; .*\d HP in all/);
});

it('tells of a win by a burst, and does not call the burst his own damage', () => {
  const braceBy = (foes) =>
    fightAgainst(foes)
      .lines('brace, brace')
      .text.find((line) => line.includes('Brace:'));
  expect(braceBy('puffball')).toMatch(/It bursts, you win but lose \d+ HP/);
  expect(braceBy('puffball orc')).toMatch(/It bursts, foes take \d+/);
});
