import { describe, expect, it } from 'vitest';
import { game } from '../../../src/games/villain/campaign.ts';
import { game as base } from '../../../src/games/villain/index.ts';
import { content } from '../../../src/games/villain/text/campaign/content.ts';
import { battle, roadside, TABLE } from '../../support/campaign.ts';
import { march } from '../../support/campaign-policies.ts';
import { arranged, begin, range, reloaded, typist } from '../../support/runs.ts';

const IDS = TABLE.twists.map(({ id }) => id);

/** A battle that is set out, against a boar with health to spare unless others are asked for. */
const under = (twists, more = {}) =>
  battle({
    run: begin(game, 1, { twists }),
    heroes: [{ kind: 'boar', hp: 200, maxHp: 200 }],
    ...more,
  });

/** The first battle, as it is dealt. */
const opening = (twists) => typist(begin(game, 1, { twists })).send('1').view;
const ids = ({ hand }) => hand.map(({ id }) => id);
const WEAK = { heroes: [{ kind: 'boar', hp: 1 }] };

describe('the rule of', () => {
  it('Paid in Advance', () => {
    expect(opening('advance').mana).toBe(7);
    expect(under('advance', { mana: 0 }).send('end').view.mana).toBe(2);
  });

  it('Sticky Pages', () => {
    expect(opening('sticky').hand).toHaveLength(5);
    const held = ids(under('sticky', { hand: ['hatpin', 'bide'] }).send('end').view);
    expect([held.slice(0, 2), held.length]).toEqual([['hatpin', 'bide'], 5]);
  });

  it('Hedge Knights', () => {
    expect(opening('brambles').enemies.map(({ statuses }) => statuses.thorns)).toEqual([1, 1]);
  });

  it('Casual Labour', () => {
    const play = under('casual', { ...WEAK, hand: ['wolf'] });
    expect(play.send('1').view).toMatchObject({ mana: 2, party: [{ kind: 'wolf' }] });
    expect(play.send('what summon').text.join()).toContain('goes home');
    expect(play.send('s a').view).toMatchObject({ screen: 'cards', party: [] });
  });

  it('Bare Knuckles', () => {
    const [{ view }, { view: won }] = [{}, WEAK].map((more) => under('knuckles', more).send('s a'));
    expect([view.enemies[0].hp, view.hp, won.hp]).toEqual([191, 66, 68]);
  });

  it('Required Reading', () => {
    const offered = (is, id) => roadside([{ is, offers: [id] }], undefined, { twists: 'reading' });
    expect(offered('cards', 'bide').run.play({ verb: 'leave' }).ok).toBe(false);
    expect(offered('cards', 'bide').frame.text.join()).not.toContain('or none');
    expect(offered('relics', 'tinLid').run.play({ verb: 'leave' }).ok).toBe(true);
  });

  it('Vanishing Ink', () => {
    const play = under('ink', { hand: ['spite', 'hatpin'], piles: { deck: [] } });
    expect(play.send('1 a').view.enemies[0].hp).toBe(188);
    const { view } = play.send('1 a');
    expect(view.enemies[0].hp).toBe(177);
    expect(view.plan.battle).toMatchObject({ table: ['hatpin'], discard: [], deck: ['writ'] });
  });

  it('Meter Running', () => {
    expect(under('meter').send('end').view.gold).toBe(30);
    expect(under('meter', WEAK).send('s a').view.gold).toBe(40 + TABLE.gold.battle + 30);
  });

  it('Long Siege', () => {
    const shielded = { statuses: { shield: 50 } };
    const heroes = [{ kind: 'boar', statuses: { shield: 5, stun: 1 } }];
    const { view } = under('siege', { heroes, villain: shielded }).send('end');
    expect([view.self.statuses.shield, view.enemies[0].statuses.shield]).toEqual([50, 9]);
  });

  it('Spoilt Rotten', () => {
    const play = under('pet', { summons: ['wolf'], hand: ['skeleton'] });
    expect(play.send('1').text.join()).toContain('needs room');
    expect(play.send('end').view.party[0].statuses).toEqual({ might: 2, shield: 5 });
  });

  it('Variety Act', () => {
    expect(opening('variety').hand).toHaveLength(6);
    const play = under('variety', { hand: ['spite', 'spite+', 'cloak'] });
    play.send('1 a');
    expect(play.send('1 a').text.join()).toContain('has been used this turn');
    expect(ids(play.send('2').view)).toEqual(['spite+']);
  });

  it('Clean Plate, which the forecast knows', () => {
    const heroes = [{ kind: 'boar', statuses: { stun: 1 } }];
    const play = under('plate', { heroes, mana: 0, hand: ['spite', 'cloak', 'cloak'] });
    expect(play.frame.view.threat[0].left).toBe(65);
    expect(play.send('end').view).toMatchObject({ hp: 65, mana: 4 });
  });
});

describe('twists', () => {
  it('are twelve, and are listed as content', () => {
    const listed = content.list(TABLE, game.options({})).filter(({ kind }) => kind === 'twist');
    expect([listed.length, new Set(IDS).size]).toEqual([12, 12]);
  });

  it('have one spelling, and leave no trace where there are none', () => {
    expect(game.labelOf(game.options({ twists: 'Ink advance' }))).toBe(
      'campaign, The Keeper, tier 0, Paid in Advance + Vanishing Ink',
    );
    expect(JSON.stringify(begin(game, 1, { twists: '' }).snapshot())).not.toContain('twists');
  });

  it('are refused if unknown, outside the campaign, or misspelt in a save', () => {
    expect(() => game.options({ twists: 'fog' })).toThrow(/twist/);
    expect(() => base.options({ twists: 'ink' })).toThrow('--mode campaign');
    const misspell = ({ board }) => Object.assign(board, { twists: 'ink,advance' });
    expect(() => arranged(begin(game), misspell)).toThrow();
  });

  it('can be looked up, and are kept by "again"', () => {
    const play = under('ink', { villain: { hp: 1, statuses: { poison: 5 } } });
    expect(play.send('relics').text.join()).toContain('Vanishing Ink: Each turn');
    expect(play.send('end').view.ending.status).toBe('lost');
    expect(play.send('again').view).toMatchObject({ depth: 0, plan: { twists: 'ink' } });
  });

  it('come two to a daily', () => {
    const days = range(6, 1).map((day) => game.options(game.daily(`2027-03-0${day}`)).twists);
    expect(days.map((twists) => twists.split(',').length)).toEqual([2, 2, 2, 2, 2, 2]);
    expect(new Set(days).size).toBe(6);
  });

  it.each(Object.keys(TABLE.characters))(
    'all hold at once for %s, with true forecasts',
    (character) => {
      const settings = { character, twists: IDS.join() };
      let due: number | undefined;
      const run = march('shields first', 1, settings, ({ view, input, events }) => {
        if (due !== undefined) expect(view.hp).toBe(due);
        const goesOn = input.verb === 'end' && events.some(({ kind }) => kind === 'turn');
        due = goesOn ? view.threat[0].left : undefined;
      });
      expect(run.result().status).not.toBe('playing');
      expect(reloaded(run).hash()).toBe(run.hash());
    },
  );
});
