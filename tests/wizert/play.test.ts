import { describe, expect, it } from 'vitest';
import { ROOMS } from '../../src/games/wizert/content/rooms.ts';
import { EDITIONS } from '../../src/games/wizert/content/tuning.ts';
import { game } from '../../src/games/wizert/index.ts';
import { arranged, begin, range, reloaded, typist } from '../support/runs.ts';

// Goblins, Orcs and Banshees; + is a Health Potion and * a Magicka Potion.
//   library    B belfry      G+ kitchen   B gallery   garden
//   B crypt    O armoury     well         B* mirrors  O forge
//   clockwork  B webs        B throne     G cellar    observatory
//   B cells    * laboratory  O bridge     B chapel    B ice
//   roots      B+ banquet    G treasury   B statues   dragon
const placeOf = (room) => EDITIONS.classic[1].cells.findIndex((cell) => cell.room === room);

function wizert(room, { exit = 'dragon', cleared = [], seed = 1, ...figures } = {}) {
  return typist(
    arranged(begin(game, seed), (state) => {
      Object.assign(state, { place: placeOf(room), exit: placeOf(exit) }, figures);
      for (const each of [room, ...cleared]) state.rooms[placeOf(each)].enemyHp = 0;
    }),
  );
}

const said = (frame) => frame.text.join('\n');
const commands = (frame) => frame.choices.map((choice) => choice.command);

describe('walking', () => {
  it('starts with 100 HP, 200 MP and the classic menu', () => {
    const { frame } = wizert('well');
    expect(frame.view).toMatchObject({
      hp: 100,
      mp: 200,
      enemy: null,
      room: ROOMS.well.description,
    });
    expect(frame.text.slice(-5)).toEqual([
      'Press...',
      '1. To go north',
      '2. To go south',
      '3. To go east',
      '4. To go west',
    ]);
  });

  it.each([
    ['kitchen', ['1', 'n', 'N', 'north', ' NORTH ', 'go north']],
    ['throne', ['2', 's', 'South']],
    ['mirrors', ['3', 'e', 'east']],
    ['armoury', ['4', 'w', 'wEsT']],
  ])('reaches the %s by number, word or initial', (room, lines) => {
    for (const line of lines)
      expect(wizert('well').send(line).text).toContain(ROOMS[room].description);
  });

  it('refuses a wall, and does not offer it', () => {
    const frame = wizert('library').send('north');
    expect(frame).toMatchObject({ ok: false, turn: 0, understood: 'north' });
    expect(frame.text[0]).toContain('wall');
    expect(commands(frame)).toEqual(['south', 'east']);
  });

  it.each(['', '5', 'dance', 'attack', 'heal', 'flee', 'again', 'constructor'])(
    'gives the choices again for "%s"',
    (line) => {
      const frame = wizert('well').send(line);
      expect(frame).toMatchObject({ ok: false, turn: 0, view: { hp: 100, mp: 200 } });
      expect(frame.text).toContain('1. To go north');
    },
  );
});

describe('battle', () => {
  it.each([
    ['north', 'Goblin', 3, 'Body Slam', 2, 1],
    ['west', 'Orc', 5, 'Cleave', 3, 1],
    ['south', 'Banshee', 8, 'Screech', 5, 2],
  ])('to the %s is a %s of %i HP', (way, name, hp, attack, damage, fireballs) => {
    const play = wizert('well');
    const met = play.send(way);
    expect(met.view).toMatchObject({ hp: 100 - damage, enemy: { name, hp } });
    expect(said(met)).toMatch(new RegExp(`${name}.* ${hp} HP`));
    expect(said(met)).toContain(`${attack} for ${damage} damage. You have ${100 - damage} HP left`);
    expect(met.text.slice(-4)).toEqual([
      'Press...',
      '1. To Attack',
      '2. To Heal',
      '3. To Attempt to Flee',
    ]);

    for (const _ of range(fireballs)) play.send('1');
    expect(play.frame.view).toMatchObject({ enemy: null, mp: 200 - 3 * fireballs });
    expect(play.frame.events.map((event) => event.kind)).not.toContain('struck');
  });

  it('burns for 5 at a cost of 3, and is struck back', () => {
    const play = wizert('well');
    play.send('south');
    expect(play.send('a').view).toMatchObject({ hp: 90, mp: 197, enemy: { hp: 3 } });
    expect(play.frame.text[0]).toBe(
      'You spend 3 MP. Your Fireball burns the Banshee for 5 damage. It has 3 HP left.',
    );
  });

  it('heals 3 at a cost of 5, never past 100, and is struck back', () => {
    const banshee = wizert('well');
    banshee.send('south');
    expect(banshee.send('2').view).toMatchObject({ hp: 93, mp: 195 });
    expect(banshee.frame.text[0]).toMatch(/5 MP and heal your wounds, restoring 3 HP.* 8 HP/);
    const goblin = wizert('well');
    goblin.send('north');
    expect(goblin.send('h').events[0]).toMatchObject({ kind: 'healed', restored: 2, hp: 100 });
  });

  it('refuses to walk on, and refuses a spell that he cannot afford', () => {
    const play = wizert('well', { mp: 4 });
    play.send('south');
    for (const line of ['north', '4', 'heal'])
      expect(play.send(line)).toMatchObject({ ok: false, turn: 1, view: { hp: 95, mp: 4 } });
    expect(play.frame.text[0]).toContain('Heal costs 5 MP');
    expect(commands(play.frame)).toEqual(['attack', 'flee']);
  });

  it('escapes half the time to the room before, where the enemy waits with its wounds', () => {
    let escapes = 0;
    for (const seed of range(2000)) {
      const play = wizert('well', { seed });
      for (const line of ['south', 'attack', 'flee']) play.send(line);
      if (play.frame.view.enemy) {
        expect(said(play.frame)).toContain('fail to escape');
        expect(play.frame.view.hp).toBe(85);
        continue;
      }
      escapes++;
      expect(play.frame.text).toContain(ROOMS.well.description);
      expect(play.send('south').view).toMatchObject({ hp: 85, enemy: { hp: 3 } });
    }
    expect(Math.abs(escapes - 1000)).toBeLessThan(80);
  });

  it('does not reroll an escape on a reload', () => {
    for (const seed of range(20)) {
      const run = begin(game, seed);
      const play = typist(run);
      play.send(play.frame.choices[0].command);
      expect(typist(reloaded(run)).send('flee')).toEqual(play.send('flee'));
    }
  });
});

describe('potions', () => {
  it('drinks after the enemy falls, and neither returns', () => {
    const play = wizert('well', { hp: 50 });
    expect(play.send('north').view.hp).toBe(48);
    expect(said(play.send('attack'))).toContain('restores 10 HP. You have 58 HP and 197 MP');
    play.send('south');
    expect(play.send('north').events).toEqual([expect.objectContaining({ kind: 'entered' })]);
  });

  it.each([
    [100, 20],
    [195, 5],
    [200, 0],
  ])('drinks on arrival with %i MP, and says that it restored %i', (mp, restored) => {
    const frame = wizert('webs', { mp }).send('south');
    expect(said(frame)).toContain(
      `restores ${restored} MP. You have 100 HP and ${mp + restored} MP`,
    );
  });
});

describe('endings', () => {
  it('wins at the exit, and offers another game on a derived seed', () => {
    const play = wizert('ice');
    expect(play.send('south')).toMatchObject({
      status: 'won',
      choices: [{ command: 'again' }, { command: 'rabid' }],
    });
    expect(said(play.frame)).toMatch(/You win.*play again/s);
    expect(play.send('north')).toMatchObject({ ok: false, status: 'won' });
    expect(play.send('again')).toMatchObject({
      ok: true,
      status: 'playing',
      turn: 0,
      view: { hp: 100 },
    });
    expect(play.frame.seed).not.toBe('1');
  });

  it('loses at 0 HP, never below', () => {
    const frame = wizert('well', { hp: 4 }).send('south');
    expect(frame).toMatchObject({ status: 'lost', view: { hp: 0, summary: { ending: 'slain' } } });
    expect(said(frame)).toMatch(/You lose.*play again/s);
  });

  const lastFireball = (way, options) => {
    const play = wizert('well', { mp: 5, ...options });
    play.send(way);
    return play.send('attack');
  };

  it('is stranded under 3 MP with enemies on every side', () => {
    const frame = lastFireball('west');
    expect(frame).toMatchObject({ status: 'lost', view: { summary: { ending: 'stranded' } } });
    expect(said(frame)).toMatch(/stranded.*play again/s);
    expect(lastFireball('west', { mp: 6 }).status).toBe('playing');
  });

  it('is not stranded while the exit or a Magicka Potion can be reached in peace', () => {
    expect(lastFireball('west', { cleared: ['belfry'], exit: 'library' }).status).toBe('playing');
    expect(lastFireball('west', { cleared: ['webs'] }).status).toBe('playing');
  });

  it('is saved by the potion that the last Fireball frees', () => {
    const play = wizert('well', { mp: 6 });
    for (const line of ['east', 'attack', 'attack']) play.send(line);
    expect(play.frame).toMatchObject({ status: 'playing', view: { mp: 20 } });
  });

  it('is judged in battle from the room that he would flee to', () => {
    // The potion lies beyond this Banshee, and no other way leads there.
    expect(lastFireball('south', { cleared: ['webs'] }).status).toBe('lost');
    expect(lastFireball('south', { cleared: ['webs', 'armoury'] }).status).toBe('playing');
  });
});
