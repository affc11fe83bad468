import { describe, expect, it } from 'vitest';
import { game } from '../../src/games/quest/index.ts';
import { fingerprintOf, STORIES } from '../../src/games/quest/review/stories.ts';
import { content } from '../../src/games/quest/text/content.ts';
import { findingsOf, itEarnsEveryFeat } from '../support/feats.ts';
import { followHints, KINGDOM, quest, SHIPPED } from '../support/quest.ts';
import { reloaded } from '../support/runs.ts';

const { mammoth, moon, kingdom, pearl } = STORIES;
const { feats } = await game.loadReview();

const shipped = (story) => SHIPPED.find(({ id }) => id === story.id);

/** Types each command of a script. "until EVENT" follows hints that far, and "finish" to the end. */
function played(world, script) {
  const play = quest(world);
  const send = (line) => expect(play.send(line).ok, `${line}: ${play.frame.text}`).toBe(true);
  for (const line of script.trim().split(/,\s+/)) {
    const [, event] = /^until (.*)/.exec(line) ?? [];
    if (line === 'finish') followHints(play);
    else if (!event) send(line);
    else
      while (!play.frame.events.some(({ name }) => name === event))
        send(play.send('hint').suggestions[0]);
  }
  return play.run;
}

const playing = (story, script) => () => played(shipped(story).data, script);

const BATH = `up, west, take soap, east, down, west, look in boot, take duck, east, east, take duck,
  hug Gran, down, press switch, take duck, press switch, up, west, up, east, hug Mump,
  give duck to Mump, wash Mump`;

const NIGHT = `west, take spade, south, take sock, north, east, east, take lamp, talk to Gran, east,
  south, south, sing, west, west, talk to mole, look at hat, go to Big Tree, knock, north, north,
  east, talk to Stripes, give red sock to Stripes, east, talk to mouse, take bun, east,
  go in slide, south, look at leaves, west, south, talk to frog, rain, go in boat, dig, wear crown,
  east, talk to walrus, give bun to walrus, west, go on raft, north, west, west, north, north, west,
  west, talk to dodo, give egg to dodo, talk to chick, east, east, north, north, talk to star, wish,
  west, talk to sheep, count sheep, east, east, talk to Grump, hug Grump, west, north,
  talk to moon, finish`;

const TOUR = `south, take letter, west, take apple, west, hug plant, south, hug Yoshi, east,
  eat mushroom, east, east, give apple to Koopa, hug Koopa, east, take coin, hug Thwomp, north, west,
  give letter to Toadette, hug Toadette, north, east, ride kart, west, west, west, west,
  hug Luigi, take shovel, go to Dry Desert, dig, go to Pipe Park, north, hug Goomba, west, hug Toad,
  eat mushroom, east, north, take coin, south, until hit the block, west, south, shoot plant, north,
  finish`;

/** The way that the hints go, with room for what they leave out. */
const mystery = ({
  guess = '',
  coin = '',
  answer,
}) => `north, east, east, east, take pole, west, west,
  west, south, south, south, east, take coin, west, north, take coin, north, north, up, east,
  take coin, west, down, west, take coin, east, south, south, west, say let me look for clues, east,
  north, north, use brass key on door, north, look at case, south, east,
  say tell me about the ghost, pour flour on dish, hide, say your ghost has feet, west, up,
  use pole on hatch, give bone to mutton, west, open wardrobe, take handle, east, north,
  put handle on socket, south, down, south, south, open fountain, take coin, south, open barrel,
  take coin, go to tearoom, open coat, take coin, go to garden, open pot, take coin, go to square,
  east, take lens, take lamp, go to gallery, use lens on case, go to landing, up, open shutter, east,
  take knitting, go to lockup, give knitting to hobb, go to kitchen, down, open crate, take oil can,
  east, use oil can on wheel, go to attic, open trunk, take coin, down, north, turn crank,
  go to shop, take glue, take toffee, west, south, south, give toffee to peg, north,
  use rod on shoal, go to library, north, open sack, south, turn crank, east, ${guess}
  give shards to tock, go to lockup, show eggshell to dabb, go to great hall, show eggshell to lady marl,
  east, down, east, east, open weed, take horn, west, turn wheel, south, use iron key on bars, south,
  east, slide bolt, west, give sprat to eyes, take baby, east, up, east, ${coin} blow horn,
  give baby to mother, go to lockup, say come and meet the voice, go to great hall,
  say you should say sorry to her mother, go to point, say ${answer}`;

const bath = playing(mammoth, BATH);
const night = playing(moon, NIGHT);
const tour = playing(kingdom, TOUR);
const song = playing(
  pearl,
  mystery({
    guess: 'say i think the pearl was an egg,',
    coin: 'south, take coin, north,',
    answer: 'will you meet them both',
  }),
);
// It finds nine coins, and picks one of them up twice.
const duet = playing(
  pearl,
  mystery({
    answer: 'will you meet the one who sang to you',
  }).replace('take coin,', 'take coin, drop coin, take coin,'),
);
const hinted = playing(moon, 'finish');

await itEarnsEveryFeat(
  game,
  {
    squelch: bath,
    'bath-time': bath,
    'soap-first': bath,
    'good-night-jam': bath,
    'sweet-dreams': night,
    'snack-for-a-drum': night,
    'queen-of-the-sand': night,
    'kind-heart': night,
    chatterbox: night,
    'night-owl': night,
    'over-the-moon': night,
    'i-knew-it': song,
    'piggy-bank': song,
    'all-sing-along': song,
    ...(KINGDOM && { 'post-for-you': tour, 'big-softie': tour, 'jingle-jangle': tour }),
  },
  {
    squelch: playing(mammoth, 'east, hug Gran, hug Gran, hug duck, hug'),
    'soap-first': playing(mammoth, 'east, take duck, drop duck, west, up, west, take soap'),
    'good-night-jam': playing(mammoth, 'east, down, press switch, press switch, finish'),
    'kind-heart': playing(moon, NIGHT.replace('hug Grump', 'look')),
    chatterbox: playing(moon, NIGHT.replace('talk to chick', 'talk to dodo')),
    'night-owl': playing(
      moon,
      NIGHT.replace('south, take sock, north', 'look').replace('give red sock to Stripes', 'look'),
    ),
    'over-the-moon': playing(moon, NIGHT.replace('sing', 'look')),
    'queen-of-the-sand': playing(moon, NIGHT.replace('wear crown', 'wear lamp')),
    'i-knew-it': duet,
    'piggy-bank': duet,
    'all-sing-along': duet,
    ...(KINGDOM && {
      'big-softie': playing(kingdom, TOUR.replace('hug Toad,', 'hug mushroom,')),
      'jingle-jangle': playing(kingdom, TOUR.replace('ride kart', 'look')),
    }),
  },
);

describe('the feats', () => {
  it.each(Object.values(STORIES).filter(shipped))('know $id as it ships', (story) => {
    // After an edit, play its feats again and add the new fingerprint. Old runs need the old ones.
    expect(story.fingerprints).toContain(fingerprintOf(shipped(story).data));
  });

  it('count all that the moon story has, where they say "all"', () => {
    const { places, things } = shipped(moon).world;
    const needs = (id) => feats.find((feat) => feat.id === id).needs;
    expect(needs('night-owl')).toBe(places.length);
    expect(needs('chatterbox')).toBe(things.filter(({ kind }) => kind === 'person').length);
  });

  it('are tried in the world that they are earned in', async () => {
    const { tryIn } = feats.find(({ id }) => id === 'bath-time');
    expect(await game.prepare(tryIn)).toEqual(bath().start.options);
  });

  it('give only a bronze for following hints', async () => {
    expect((await findingsOf(hinted())).feats).toEqual(['sweet-dreams']);
  });

  it('are earned in a run that has been saved and loaded', async () => {
    expect((await findingsOf(reloaded(bath()))).feats).toContain('bath-time');
  });

  it('are not earned in a copy that has been changed at all', async () => {
    const copy = structuredClone(shipped(mammoth).data);
    copy.items.soap.look = 'It is blue.';
    const run = played(copy, BATH);
    expect(run.result().status).toBe('won');
    expect((await findingsOf(run)).feats).toEqual([]);
  });

  it('have short words, in a sentence that is short', () => {
    for (const { text } of feats) {
      expect(text.split(' ').length, text).toBeLessThanOrEqual(18);
      expect(text).not.toMatch(/\w{9}/);
    }
  });
});

const YARD = `
title: The Mushroom Kingdom
health: 3
map: yard bog
start: yard
places: {yard: A yard., bog: {text: A bog., danger: Squish!}}
people:
  Toad: {in: yard, says: Hello.}
items:
  apple: {in: yard}
events:
  shoo: {do: hit Toad, text: He runs off.}
  bad apple: {do: throw apple, text: Ow!, hurts: 2}
  nap: {do: sleep, text: You miss it all., loses: yes}
  song: {do: sing, text: Hooray!, wins: yes}
`;

describe("a run of a player's own world", () => {
  it('has marks for a fight and for lost hearts, and meets nothing', async () => {
    expect(await findingsOf(played(YARD, 'take apple, hit Toad, throw apple, east'))).toEqual({
      feats: [],
      met: [{ kinds: ['cause'], key: 'No hearts left' }],
      killer: { kinds: ['cause'], key: 'No hearts left' },
      marks: [
        { kind: 'fight', label: 'Toad', turn: 2 },
        { kind: 'blow', label: '"Bad apple" costs 2 hearts', harm: 2, turn: 3 },
        { kind: 'blow', label: 'Bog costs 1 heart', isFatal: true, harm: 1, turn: 4 },
      ],
    });
  });

  it('has a cause for a loss with hearts to spare', async () => {
    expect((await findingsOf(played(YARD, 'sleep'))).killer.key).toBe('A sad ending');
  });
});

describe.skipIf(!KINGDOM)('a run of the default world', () => {
  it('can meet every person and item that is listed', async () => {
    const run = tour();
    const { met, marks } = await findingsOf(run);
    const listed = content
      .list(run.tuning, run.start.options)
      .filter(({ kind }) => kind === 'person' || kind === 'item');
    expect(met.map(({ kinds, key }) => `${kinds} ${key}`).sort()).toEqual(
      listed.map(({ kind, id }) => `${kind} ${id}`).sort(),
    );
    expect(marks.flatMap(({ kind, label }) => (kind === 'fight' ? label : []))).toEqual([
      'Goomba',
      'Bowser',
    ]);
  });

  it('names the place that took the last heart', async () => {
    const run = played(KINGDOM.data, 'south, west, west, east, west, east, west');
    expect((await findingsOf(run)).killer).toEqual({ kinds: ['place'], key: 'Snap Patch' });
  });
});
