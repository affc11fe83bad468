import { describe, expect, it } from 'vitest';
import { battle, TABLE } from '../../support/campaign.ts';

const health = ({ view }, index = 0) => view.enemies[index].maxHp - view.enemies[index].hp;
const HEALTH = TABLE.characters.keeper.health;
const CHARGING = { kind: 'boar', step: 1 };
const CHARGE = TABLE.heroes.boar.moves[1].effects[0].amount;

it('keeps unspent mana, up to the most', () => {
  expect(battle({ mana: 2 }).send('end').view.mana).toBe(5);
  expect(battle({ mana: 8 }).send('end').view.mana).toBe(9);
});

it('gives one free Strike a turn', () => {
  const play = battle();
  expect(play.send('s').view).toMatchObject({ mana: 3 });
  expect(health(play.frame)).toBe(4);
  expect(play.send('s')).toMatchObject({
    ok: false,
    text: expect.arrayContaining(['Strike has been used this turn.']),
  });
  play.send('e');
  expect(play.send('s').ok).toBe(true);
});

it('lets a shield take a blow, and then fade', () => {
  const play = battle({ hand: ['cloak', 'cloak'], heroes: [CHARGING] });
  play.send('cloak');
  expect(play.send('end').view.hp).toBe(HEALTH - CHARGE + 6);
  const quiet = battle({ hand: ['cloak'] });
  quiet.send('cloak');
  expect(quiet.send('end').view.self.statuses).toEqual({});
});

describe('a summon', () => {
  it('stays after the battle with its wounds, and out of the next deck', () => {
    const play = battle({
      summons: [{ kind: 'wolf', hp: 5 }, 'rat'],
      heroes: [{ kind: 'boar', hp: 1 }],
    });
    expect(play.send('s').view.party).toMatchObject([{ name: 'Wolf', hp: 5 }]);
    while (play.frame.view.screen !== 'battle') play.send(play.frame.choices[0].command);
    const { deck, hand } = play.frame.view.plan.battle;
    expect([...deck, ...hand]).not.toContain('wolf');
  });

  it('gives its card back when sacrificed, and its blow goes to the villain', () => {
    const play = battle({ summons: ['wolf'], heroes: [{ ...CHARGING, target: 10 }] });
    const { view } = play.send('x');
    expect([view.plan.battle.discard, health(play.frame)]).toEqual([['wolf'], 10]);
    expect(view.threat[0].left).toBe(HEALTH - CHARGE);
  });

  it('counts its might in the move that it shows', () => {
    const shown = (might) =>
      battle({ summons: [{ kind: 'wolf', statuses: might ? { might } : {} }] }).frame.view.party[0]
        .intent.effects[0].amount;
    expect(shown(8)).toBe(shown(0) + 8);
  });

  it('rests when slain', () => {
    const play = battle({ summons: ['wolf'], heroes: [{ ...CHARGING, target: 10 }] });
    expect(play.send('e').view.plan).toMatchObject({ resting: ['wolf'] });
  });
});

describe('a hero who wavers', () => {
  const beaten = (hp) => {
    const play = battle({
      hand: ['spite'],
      heroes: [{ kind: 'farmer', hp }],
      piles: { waverer: 20 },
    });
    play.send('spite');
    return play;
  };

  it('yields if left standing, and joins as a card if spared', () => {
    const { view } = beaten(7).send('spare');
    expect([view.mercy, view.dread, view.grimoire.at(-1).name]).toEqual([1, 0, 'Farmer']);
  });

  it('gives gold and dread if finished, and dread weakens the next heroes', () => {
    const play = beaten(7);
    const { gold } = play.frame.view;
    expect(play.send('finish').view).toMatchObject({ dread: 1, gold: gold + 22 });
    while (play.frame.view.screen !== 'battle') play.send(play.frame.choices[0].command);
    const { kind, maxHp } = play.frame.view.enemies[0];
    expect(maxHp).toBe(
      Math.round((TABLE.heroes[kind].health * (100 - 2 * play.frame.view.dread)) / 100),
    );
  });

  it('gives neither if felled outright', () => {
    expect(beaten(6).frame.view.screen).toBe('cards');
  });
});

describe('a move that takes winding up', () => {
  const { breaks, effects } = TABLE.heroes.boar.moves[1];
  const charge = (more) => battle({ heroes: [{ kind: 'boar', step: 1 }], ...more });
  const lossAfter = (play) => play.frame.view.hp - play.send('end').view.hp;

  it('lands in full if the hero is a point short of breaking', () => {
    const play = charge({ piles: { stood: { 20: TABLE.heroes.boar.health + breaks - 5 } } });
    expect(play.send('s').view.enemies[0].breaksIn).toBe(1);
    expect(lossAfter(play)).toBe(effects[0].amount);
  });

  it('is lost once the damage is done, as the preview says', () => {
    const play = charge({ hand: ['tripwire'] });
    expect(play.send('peek 1').text.join()).toContain('It breaks Charge.');
    expect(play.send('1').view.enemies[0].intent.stopped).toBe('broken');
    expect(lossAfter(play)).toBe(0);
    expect(play.frame.text).toContain('Boar staggers, and Charge is broken.');
  });

  it("is broken by summons' blows, and not by poison", () => {
    expect(lossAfter(charge({ summons: ['bear+', 'wolf'] }))).toBe(0);
    const poisoned = { kind: 'boar', step: 1, statuses: { poison: 30 } };
    expect(lossAfter(battle({ heroes: [poisoned] }))).toBe(effects[0].amount);
  });

  it('stays broken when the hero is healed', () => {
    const play = battle({ hand: ['hatpin'], heroes: ['baker', 'crier'] });
    play.send('1 b');
    expect(play.send('e').text).toContain('Crier staggers, and Hear Ye is broken.');
  });

  it('takes no account of the turn before', () => {
    const play = battle({ heroes: ['boar'], hand: ['hatpin+'] });
    play.send('1');
    expect(play.send('end').view.enemies[0].breaksIn).toBe(breaks);
  });
});

describe('a move that pays back', () => {
  const lossAfter = (play) => play.frame.view.hp - play.send('end').view.hp;

  it('does nothing to one who holds back, or who only poisons', () => {
    expect(lossAfter(battle({ heroes: ['watchman'] }))).toBe(0);
    expect(lossAfter(battle({ heroes: [{ kind: 'watchman', statuses: { poison: 9 } }] }))).toBe(0);
  });

  it("returns the villain's blows and the summons', as the intent says", () => {
    const play = battle({ character: 'leech', heroes: ['watchman'], summons: ['wolf'] });
    const { view } = play.send('s');
    expect(view.enemies[0].paysBack).toBe(true);
    const after = play.send('end').view;
    const lost = TABLE.heroes.watchman.health - after.enemies[0].hp;
    expect(lost).toBeGreaterThan(TABLE.laws.strikeDamage);
    expect([view.threat[0].left, after.hp]).toEqual([view.hp - lost, view.hp - lost]);
  });
});

describe('taking back', () => {
  it('undoes each play in turn, to the very same view', () => {
    const play = battle({ hand: ['spite', 'wolf', 'cloak'] });
    const views = ['spite', 'wolf', 's', 'x'].map((line) => [play.frame.view, play.send(line).ok]);
    for (const [view, ok] of views.toReversed())
      expect([play.send('undo').view, ok]).toEqual([view, true]);
    expect(play.send('undo').ok).toBe(false);
  });

  it.each(['read ahead', 'end'])('cannot pass "%s", which shows cards', (line) => {
    const play = battle({ hand: ['spite', 'readAhead'] });
    for (const each of ['spite', line]) play.send(each);
    expect(play.send('undo').ok).toBe(false);
  });
});

describe('each villain', () => {
  it('the Keeper spurs the first summon with a Strike', () => {
    expect(health(battle({ summons: ['wolf', 'skeleton'] }).send('s'))).toBe(4 + 4);
  });

  it('Madam Tallow burns with saved mana', () => {
    expect(health(battle({ character: 'chandler', mana: 5 }).send('e'))).toBe(5);
  });

  it('Doctor Sallow pays for mana in health, but never with his last', () => {
    const doctor = (hp) =>
      battle({ character: 'leech', mana: 0, hand: ['spite'], villain: { hp } }).send('1');
    expect(doctor(3).view.hp).toBe(1);
    expect(doctor(2).ok).toBe(false);
  });

  it('the Understudy plays the third card twice', () => {
    const play = battle({ character: 'mummer', hand: ['spite', 'spite', 'spite'] });
    expect([1, 2, 3].map(() => health(play.send('1')))).toEqual([6, 12, 24]);
  });
});

describe('a boss', () => {
  it('punishes the same card twice', () => {
    const play = battle({ heroes: ['mayor'], hand: ['spite', 'spite+'] });
    expect(play.send('1').view.hp).toBe(HEALTH);
    expect(play.send('1').view.hp).toBeLessThan(HEALTH);
  });

  it('turns a summon', () => {
    const { view } = battle({
      heroes: [{ kind: 'bishop', step: 1, target: 10 }],
      summons: ['wolf'],
    }).send('e');
    expect([view.summons, view.enemies[1].figure]).toEqual([[], 'wolf']);
  });

  it('burns saved mana', () => {
    const [poor, rich] = [0, 3].map(
      (mana) => battle({ heroes: [{ kind: 'archmage', step: 2 }], mana }).send('e').view,
    );
    expect([rich.hp < poor.hp, rich.mana]).toEqual([true, 3]);
  });

  it('shows a new move as it changes phase, and its guards flee when it falls', () => {
    const half = Math.floor(TABLE.heroes.mayor.health / 2);
    const { view } = battle({ heroes: [{ kind: 'mayor', hp: half + 1 }] }).send('s');
    expect(view.enemies.map(({ intent }) => intent.name)).toEqual(['Purse', 'Halt']);
    const last = battle({ heroes: [{ kind: 'mayor', hp: 1, phase: 1 }, 'hound'] }).send('s a');
    expect(last.view.screen).toBe('cards');
  });

  it('makes the move that it showed, though a summon then takes it to its next phase', () => {
    const mayor = { kind: 'mayor', hp: Math.floor(TABLE.heroes.mayor.health / 2) + 1 };
    const { events, view } = battle({ heroes: [mayor], summons: ['wolf'] }).send('e');
    const names = events.flatMap(({ kind, name }) => (kind === 'move' ? name : []));
    expect([names, view.enemies[0].intent.name]).toEqual([
      ['Bite', 'Red Tape', 'Second Wind'],
      'Purse',
    ]);
  });
});

it('names thorns in an intent, and ends the blows of a hero whom they fell', () => {
  const play = battle({
    heroes: [{ kind: 'hound', hp: 3 }, 'boar'],
    villain: { statuses: { thorns: 3 } },
  });
  expect(play.frame.text.join()).toContain('Snap, 4 damage to you (thorns deal it 3)');
  expect(play.frame.view.hp - play.send('e').view.hp).toBe(4);
});

it('still tells of a blow that would come after the fatal one', () => {
  const { view, text } = battle({
    heroes: ['hound', { kind: 'boar', step: 1 }],
    villain: { hp: 1 },
  }).frame;
  expect(view.enemies[1].intent.stopped).toBe('needless');
  expect(text.join()).toContain('Charge (25 damage), if you were still standing');
});

it('says when a turn would use up the reprieve', () => {
  const { text } = battle({
    heroes: ['hound'],
    villain: { hp: 2 },
    board: { relics: ['falseBeard'] },
  }).frame;
  expect(text.join()).toContain('you fall, and use up your one reprieve to rise with 20 health');
});

it("reads a last letter as a hero's, though the card's name goes on with it", () => {
  const play = battle({ hand: ['lowBlow'], heroes: ['boar', 'hound'] });
  expect(play.send('low b').understood).toBe('play low blow at hound');
});

it("gives a card's rules once a turn, and again on asking", () => {
  const play = battle({ hand: ['cloak', 'hatpin'] });
  const tellsRules = ({ text }) => text.join().includes('piercing');
  expect([play.frame, play.send('1'), play.send('hand')].map(tellsRules)).toEqual([
    true,
    false,
    true,
  ]);
});

it('bounds a loop of reactions', () => {
  const play = battle({
    heroes: [{ kind: 'lamplighter' }],
    summons: ['rat', 'zombie', 'zombie+'],
    piles: { pacts: ['littleGraves+', 'longGoodbye', 'longGoodbye', 'oldTricks'] },
    board: { relics: Object.keys(TABLE.relics) },
    hand: ['stampede'],
  });
  const { ok, events } = play.send('1');
  expect([ok, events.length < 500]).toEqual([true, true]);
});

it.each([
  ['2 b', 'play spite at hound'],
  ['2b', 'play spite at hound'],
  ['SPITE the Hound!', 'play spite at hound'],
  ['cast spite far', 'play spite at farmer'],
  ['spite+ a', 'play spite+ at farmer'],
  ['play 1', 'play cloak'],
  ['s 2', 'strike hound'],
  ['x wolf', 'sacrifice wolf'],
  ['heel', 'play heel at wolf'],
  ['end turn', 'end'],
  ['2', null],
  ['2 d', null],
  ['7', null],
  ['0', null],
])('reads %j as %j', (line, understood) => {
  const hand = ['cloak', 'spite', 'spite+', 'heel'];
  const frame = battle({ hand, summons: ['wolf'], heroes: ['farmer', 'hound'] }).send(line);
  expect([frame.understood, frame.ok]).toEqual([understood, understood !== null]);
});

it.each([
  [{ hand: ['longGrudge'] }, 'Long Grudge needs 1 more mana.'],
  [
    { hand: ['wolf'], summons: ['rat', 'bat', 'imp'] },
    'Wolf needs room: sacrifice a summon first.',
  ],
  [{ hand: ['heel'] }, 'Heel needs 1 more summon.'],
])('says why a card cannot be played: %j', (setup, why) => {
  const play = battle(setup);
  const { view } = play.frame;
  const frame = play.send('1');
  expect([frame.ok, frame.text[0], frame.view]).toEqual([false, why, view]);
});

it('keeps each hero its letter when another falls', () => {
  const play = battle({
    hand: ['spite', 'spite'],
    heroes: [{ kind: 'hound', hp: 1 }, 'farmer', 'boar'],
  });
  play.send('s a');
  expect(['1 a', '1 b'].map((line) => play.send(line).understood)).toEqual([
    null,
    'play spite at farmer',
  ]);
});

it('takes no card for a command, by its name or by the first word of it', () => {
  for (const [id, { name }] of Object.entries(TABLE.cards).filter(([id]) => !id.endsWith('+'))) {
    const first = name.split(' ').find((word) => !['The', 'Old'].includes(word));
    for (const line of [name, first]) {
      const play = battle({ hand: [id], mana: 9, summons: ['bat'] });
      expect(play.send(line).understood, line).toContain(`play ${name.toLowerCase()}`);
    }
  }
});

it('takes a letter as the answer to "Which?", and only then', () => {
  const play = battle({ heroes: ['boar', 'farmer'] });
  expect(play.send('b').ok).toBe(false);
  expect(play.send('attack').text[0]).toContain('Which?');
  expect(play.send('b').understood).toBe(
    battle({ heroes: ['boar', 'farmer'] }).send('s b').understood,
  );
  expect(play.frame.ok).toBe(true);
});
