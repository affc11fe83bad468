// Every record is played, and must make a difference.

import { describe, expect, it } from 'vitest';
import { Dice } from '../../../src/core/sim/dice.ts';
import { game } from '../../../src/games/villain/campaign.ts';
import { boutOn } from '../../../src/games/villain/rules/campaign/bout.ts';
import { react } from '../../../src/games/villain/rules/campaign/reactions.ts';
import { settingOf } from '../../../src/games/villain/rules/campaign/setting.ts';
import { content } from '../../../src/games/villain/text/campaign/content.ts';
import { cardText } from '../../../src/games/villain/text/campaign/describe.ts';
import { campaignFigurePicture } from '../../../src/games/villain/web/art/campaign/figures.ts';
import { battle, roadside, TABLE, withSummons } from '../../support/campaign.ts';
import { reloaded } from '../../support/runs.ts';

const LISTED = content.list(TABLE, game.options({}));
const ofKind = (kind) => LISTED.filter((each) => each.kind === kind);

it.each(
  Object.entries({ character: 4, card: 120, relic: 60, enemy: 36, boss: 7, event: 30, tier: 11 }),
)('has enough of the kind %s', (kind, least) =>
  expect(ofKind(kind).length).toBeGreaterThanOrEqual(least),
);

it('has six elites, and half its relics change a rule', () => {
  expect(
    Object.values(TABLE.heroes).filter(({ rank }) => rank === 'elite').length,
  ).toBeGreaterThanOrEqual(6);
  const relics = Object.values(TABLE.relics);
  expect(relics.filter(({ laws }) => laws).length * 2).toBeGreaterThanOrEqual(relics.length);
});

it('has no two cards or relics that differ only in their numbers', () => {
  const shapes = [...ofKind('card'), ...ofKind('relic')].map(({ kind, id, text }) =>
    (kind === 'card' ? cardText(id, TABLE) : text).replace(/\d+/g, ''),
  );
  expect(shapes.filter((shape, index) => shapes.indexOf(shape) !== index)).toEqual([]);
});

it('can improve every card, and that changes it', () => {
  const rules = (id) => `${TABLE.cards[id].cost} ${cardText(id, TABLE)}`;
  for (const { id } of [...ofKind('card'), ...ofKind('ally')])
    expect(rules(`${id}+`), id).not.toBe(rules(id));
});

it.each([
  ['crisis', 'Its burn and poison bite now, twice.'],
  ['pratfall', '+3 shield. If 2 cards came first: draw 1.'],
  ['moth', 'Last gift: doubles burn on all foes.'],
])('words %s as one would say it', (id, words) => expect(cardText(id, TABLE)).toContain(words));

it('has a figure for everyone, and a group for every hero', () => {
  const figures = [
    ...TABLE.pools.heroes,
    ...[...Object.values(TABLE.events), ...Object.values(TABLE.characters)].map(
      ({ figure }) => figure,
    ),
    ...Object.values(TABLE.cards).flatMap(({ beast, picture }) => (beast ? picture : [])),
  ];
  for (const id of new Set(figures)) expect(campaignFigurePicture(id).width, id).toBeGreaterThan(8);
  const groups = TABLE.acts.flatMap(({ early, later, elites, bosses, finale = [] }) =>
    [early, later, elites, bosses, finale].flat(),
  );
  const met = new Set(groups.flatMap((id) => TABLE.groups[id].heroes));
  expect([...met].sort()).toEqual(TABLE.pools.heroes.toSorted());
  for (const { wavers, heroes } of Object.values(TABLE.groups))
    if (wavers) expect(TABLE.heroes[heroes[0]].ally).toBeDefined();
});

/** A field on which nearly any card has something to work on. */
const busy = (more) =>
  battle({
    mana: 9,
    gold: 100,
    summons: [{ kind: 'wolf', hp: 5 }],
    heroes: [
      { kind: 'golem', hp: 50, step: 1, statuses: { burn: 4, poison: 4, shield: 2 } },
      'boar',
    ],
    villain: { hp: 30, statuses: { shield: 3, poison: 1 } },
    ...more,
  });

it.each(Object.keys(TABLE.cards))('plays the card %s', (id) => {
  const { beast, pact, kind, effects, name } = TABLE.cards[id];
  const play = busy({ hand: ['spite', id, 'cloak'] });
  play.send('1 b');
  const { ok, events, view } = play.send('1 a');
  expect(ok).toBe(true);
  if (pact) expect(view.plan.battle.pacts).toEqual([id]);
  else if (kind === 'junk' && effects.length === 0) expect(view.hand).toHaveLength(1);
  else expect(events.flatMap(({ changes = [] }) => changes)).not.toEqual([]);
  if (!beast) return;
  const moved = play.send('end').events.filter(({ by }) => by?.uid === 30);
  expect(moved.map((event) => event.name)).toContain(beast.moves[0].name);
  const gift = busy({ summons: [id, { kind: 'wolf', hp: 5 }], mana: 0 }).send('x a').events;
  // A gift that only spurs the others has no line of its own.
  if (beast.sacrifice[0].is === 'spur')
    expect(gift).toContainEqual(expect.objectContaining({ name: 'Bite' }));
  else
    expect(gift, name).toContainEqual(
      expect.objectContaining({ name: 'Last Gift', by: expect.objectContaining({ uid: 10 }) }),
    );
});

/** Stirs a reaction until it answers, on a board that suits its condition. */
function answers(setup, { when, only }) {
  const suited = { alone: { summons: [] } }[only];
  const { plan } = busy({ ...setup, ...suited }).frame.view;
  const all = [];
  for (const mana of [0, 5]) {
    Object.assign(plan, { dread: 2, mercy: 2 });
    plan.field.mana = mana;
    const bout = boutOn(plan, TABLE, Dice.seeded(''), all);
    for (let time = 0; time < 5; time++)
      react(bout, when, plan.field.fighters[when === 'summon' ? 1 : 2]);
  }
  return all.length + plan.due.length;
}

const lawsIn = (setup) => settingOf(busy(setup).frame.view.plan, TABLE).laws;

describe.each([
  ...Object.entries(TABLE.relics).map(([id, power]) => [
    id,
    power,
    { board: { relics: [id] } },
    {},
  ]),
  ...Object.entries(TABLE.cards).flatMap(([id, { pact }]) =>
    pact ? [[id, pact, { piles: { pacts: [id] } }, {}]] : [],
  ),
  ...TABLE.tiers
    .slice(1)
    .map((power, index) => [power.name, power, { tier: index + 1 }, { tier: index }]),
])('the power of %s', (_name, { laws = {}, reactions = [] }, having, lacking) => {
  it('changes its laws, and answers its moments', () => {
    const [before, after] = [lacking, having].map(lawsIn);
    const changed = Object.keys(before).filter((law) => before[law] !== after[law]);
    expect(changed.sort()).toEqual(Object.keys(laws).sort());
    for (const reaction of reactions)
      expect(answers(having, reaction)).toBeGreaterThan(answers(lacking, reaction));
  });
});

it.each(TABLE.pools.heroes)('the hero %s makes each of its moves, as it showed it', (kind) => {
  const { moves, phases = [] } = TABLE.heroes[kind];
  [moves, ...phases.map((phase) => phase.moves)].forEach((cycle, phase) => {
    cycle.forEach(({ name }, step) => {
      const play = battle({ heroes: [{ kind, step, phase }], villain: { hp: 500, maxHp: 500 } });
      const { intent } = play.frame.view.enemies[0];
      const made = play
        .send('end')
        .events.find((event) => event.by?.uid === 20 && event.name === name);
      expect([intent.name, intent.changes]).toEqual([name, made.changes]);
    });
  });
});

it.each(TABLE.pools.events)('the event %s takes each answer, and has one for a pauper', (id) => {
  const { answers: all, needs } = TABLE.events[id];
  all.forEach(({ says, leaves }, index) => {
    const play = roadside([{ is: 'event', id }], (state) => {
      Object.assign(state.board, { dread: 4, mercy: 4 }).field.gold = 200;
      withSummons(state, 'wolf', 'skeleton');
    });
    expect(play.send(String(index + 1)).text).toContain(says);
    if (leaves) expect(reloaded(play.run).snapshot().state.marks).toEqual([leaves]);
  });
  const pauper = roadside([{ is: 'event', id }], ({ board }) => {
    Object.assign(board.field, { gold: 0 }).fighters[0].hp = 1;
  });
  expect(pauper.frame.choices).not.toEqual([]);
  const left = Object.values(TABLE.events).flatMap((event) =>
    event.answers.map(({ leaves }) => leaves),
  );
  if (needs?.mark) expect(left).toContain(needs.mark);
});
