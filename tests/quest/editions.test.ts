import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { Playback, readReplay, writeReplay } from '../../src/core/replay/replay.ts';
import { Run } from '../../src/core/sim/run.ts';
import { checkData } from '../../src/games/quest/authoring/check.ts';
import { STARTER } from '../../src/games/quest/authoring/index.ts';
import { game } from '../../src/games/quest/index.ts';
import { content } from '../../src/games/quest/text/content.ts';
import { KINGDOM, said } from '../support/quest.ts';
import { begin, reloaded, typist } from '../support/runs.ts';

const data = (text) => parse(text, { schema: 'failsafe' });

const addedVerbs = {
  hit: { also: ['stomp', 'wallop', 'stamp', 'kiss'] },
  climb: { also: ['jump over'] },
  squash: { also: ['flatten'], thing: 'Squelch goes %.' },
  rain: { also: ['drizzle'], alone: 'It stays dry.' },
};

/** The game as a later release might have it. */
const later = {
  ...game,
  rules: {
    ...game.rules,
    editions: { story: { 1: game.rules.editions.story[1], 2: { world: null, addedVerbs } } },
  },
};

const PLAIN = data(STARTER);

/** It has a use of its own for most of what is added. */
const RIVAL = data(`
title: Rival
map: yard
start: yard
verbs: {stomp: [squash], rain: pitter}
places: {yard: A yard.}
items:
  stamps: {in: yard, look: They are blue.}
things:
  bug: {in: yard}
  log: {in: yard}
events:
  flat: {do: stomp bug, text: Flat!}
  bonk: {do: hit bug, text: Bonk!}
  leap: {do: jump over log, text: Over!}
  riddle: {do: rain, after: [flat, bonk, leap], text: Right!, wins: yes}
`);

const playing = (world, edition) => typist(Run.begin(later, '1', { world }, edition));

function framesOf(world, edition, lines) {
  const play = playing(world, edition);
  return lines.map((line) => {
    const { ok, understood, text, events, view } = play.send(line);
    return { ok, understood, text, events, view };
  });
}

const listing = (run) => content.list(run.tuning, run.start.options);
const textOf = (run, id) => listing(run).find((each) => each.id === id)?.text;

it('edition 1 adds no verbs', () => {
  expect(game.rules.editions.story[1].addedVerbs).toEqual({});
});

describe('words and verbs that a later edition adds', () => {
  it('work in a world that leaves them free', () => {
    const play = playing(PLAIN, 2);
    expect(play.send('stomp gate').understood).toBe('hit gate');
    expect(play.send('jump over gate').understood).toBe('climb gate');
    expect(said(play.send('flatten the gate'))).toContain('Squelch goes the gate.');
    expect(said(play.send('squash'))).toContain('What do you want to squash?');
    expect(said(play.send('drizzle'))).toContain('It stays dry.');
    expect(reloaded(play.run).check()).toBe(play.run.check());
    const playback = new Playback(later, readReplay(writeReplay(play.run)));
    expect(playback.finish().check()).toBe(play.run.check());
  });

  it('never move a released word', () => {
    expect(playing(PLAIN, 2).send('kiss gate').understood).toBe('hug gate');
  });

  it('are unknown to a run of edition 1', () => {
    const play = playing(PLAIN, 1);
    expect(play.send('wallop gate').understood).not.toBe('hit gate');
    expect(play.run.play({ verb: 'squash', things: ['gate'], chained: false }).ok).toBe(false);
  });

  it("give way to a world's own verbs, words, names and commands", () => {
    const lines = [
      ...['stamp', 'squash', 'squash log', 'flatten log', 'drizzle', 'squash bug', 'hit bug'],
      ...['jump over log', 'say rain'],
    ];
    const frames = framesOf(RIVAL, 2, lines);
    expect(frames).toEqual(framesOf(RIVAL, 1, lines));
    expect(frames.at(-1).view.status).toBe('won');
  });

  it('still reach such a world where it has no use for them', () => {
    expect(said(playing(RIVAL, 2).send('wallop bug'))).toContain('Bonk!');
  });

  it.skipIf(!KINGDOM)('leave a shipped world that declares "stomp" as it was', () => {
    const world = KINGDOM.data;
    const { walkthrough } = checkData(world);
    const [before, after] = [1, 2].map((edition) => {
      const play = playing(world, edition);
      return JSON.stringify([walkthrough.map((line) => play.send(line).text), play.run.check()]);
    });
    expect(after).toBe(before);
  });

  it('must be declared by a world file that wants them, as before', () => {
    const world = { ...PLAIN, replies: { squash: 'Splat.' } };
    expect(() => later.options({ world })).toThrow('no verb "squash"');
  });

  it('are listed only where they apply', () => {
    expect(textOf(playing(PLAIN, 2).run, 'squash')).toBe(
      'One of the game\'s verbs. Also typed as "flatten".',
    );
    expect(textOf(playing(PLAIN, 1).run, 'squash')).toBeUndefined();
    expect(textOf(playing(RIVAL, 2).run, 'rain')).toBe(
      'This world\'s own verb. Also typed as "pitter". It can start "riddle".',
    );
  });
});

describe("the content of the run's world", () => {
  const run = begin(game, 1, { world: PLAIN });

  it('has all that it holds', () => {
    const counts = {};
    for (const { kind } of listing(run)) counts[kind] = (counts[kind] ?? 0) + 1;
    expect(counts).toEqual({ place: 4, item: 2, person: 2, thing: 1, event: 3, verb: 59 });
  });

  it('describes each from its fields', () => {
    expect(textOf(run, 'garden')).toBe(
      'You are in a sunny garden. Tall flowers nod at you. The story starts here. Ways lead north to Cave after "open the gate", east to Orchard and west to Pond.',
    );
    expect(textOf(run, 'key')).toBe('It is a bit wet. Comes with "feed the frog".');
    expect(textOf(run, 'feed the frog')).toBe(
      'Type "give apple to frog". It happens in Pond. It needs the apple. It uses up the apple. It gives the key.',
    );
  });
});
