import { describe, expect, it } from 'vitest';
import { scoresOrNone } from '../../src/core/records/scores.ts';
import { TypedPlay } from '../../src/core/records/typed-play.ts';
import { SaveSlot } from '../../src/core/storage/save-slot.ts';
import { Dialogue } from '../../src/core/text/dialogue.ts';
import { game } from '../../src/games/labyrinth/puzzle.ts';
import { marksIn } from '../../src/games/labyrinth/text/puzzle/proofs.ts';
import { Camera } from '../../src/games/labyrinth/web/board/camera.ts';
import { subjectOf } from '../../src/games/labyrinth/web/puzzle/framing.ts';
import { sandbox } from '../support/command.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { drawn, followHints, spoilt } from '../support/puzzle.ts';
import { begin, range, reloaded, typist } from '../support/runs.ts';

function explored(lesson) {
  const play = typist(begin(game, 1, { lesson }));
  play.send('explore');
  return play;
}

const said = (frame) => frame.text.join(' ');

describe('an arrow', () => {
  const corridor = () =>
    drawn(`
    @-O-O-M-O
      | | | |
    O-O O O O`);

  it('is refused at distance 1, and kills at 2', () => {
    const play = corridor();
    play.send('explore');
    play.send('go 0 2');
    expect(play.send('shoot east 1')).toMatchObject({ ok: false, view: { arrows: 1 } });
    expect(said(play.frame)).toContain('too wary');
    play.send('move west');
    expect(play.send('shoot east 2')).toMatchObject({ status: 'won', score: 100 });
  });

  it('loses by falling short, flying over or meeting a wall', () => {
    for (const distance of [2, 4, 5])
      expect(corridor().send(`shoot east ${distance}`).status).toBe('lost');
  });

  it('is walked to the nearest shot, which may bend', () => {
    const play = explored(2);
    expect(said(play.send('shots 2 0'))).toMatch(
      /From \(0,2\), south 2: by \(1,2\), .* and \(2,0\)/,
    );
    expect(play.send('shoot at (2, 0)').events.map(({ kind }) => kind)).toEqual([
      'walked',
      'shot',
      'killed',
      'solved',
    ]);
  });
});

it('explores only what is harmless, and shows nothing of what is hidden', () => {
  for (const seed of range(20)) {
    const run = begin(game, seed, { grade: 'easy' });
    const { view, status } = typist(run).send('explore');
    const harmful = spoilt(run).cells.filter(({ otyugh, pit }) => otyugh || pit);
    expect([status, view.canExplore, view.revealed]).toEqual(['playing', false, null]);
    expect(
      view.cells.filter(({ row, col }) =>
        harmful.some((cell) => cell.row === row && cell.col === col),
      ),
    ).toEqual([]);
  }
  const [one, other] = ['M-O-O', 'O-M-O'].map(
    (end) => drawn(`@-O-O-O-${end}\n  | | | | | |\nO-O O O O O O`.replaceAll('\n', '\n    ')).frame,
  );
  expect(one).toEqual(other);
});

it('brings clues up to date after a kill, and keeps what they were', () => {
  const play = explored(6);
  const { view, events } = play.send(play.send('hint').suggestions[0]);
  const { place } = events
    .find(({ kind }) => kind === 'killed')
    .changes.find(({ now }) => now === 'faint');
  expect(view.cells.find(({ row, col }) => `${row},${col}` === String(place))).toMatchObject({
    stench: 'faint',
    was: 'strong',
  });
});

it('hints in three stages, each with the move, and charges for no more', () => {
  const play = explored(7);
  const frames = range(4).map(() => play.send('hint'));
  expect(frames.map(({ suggestions }) => suggestions[0])).toEqual(Array(4).fill('explore 0 1'));
  expect(frames.map(({ view }) => view.hints)).toEqual([1, 2, 3, 3]);
  expect(said(frames[0])).not.toContain('(0,1)');
  expect(said(frames[1])).toContain('so (0,1) has no Otyugh');
  expect(frames[2].text[0]).toBe('Hint: step into (0,1).');
});

it('takes a twentieth of the points for each hint', () => {
  const play = typist(begin(game, 1, { grade: 'normal' }));
  const hints = followHints(play).filter((line) => line !== 'explore').length;
  expect(play.frame.score).toBe(300 - 15 * hints);
});

describe('a loss', () => {
  it.each([
    [4, 'go 0 1', /fall into the pit at \(0,1\).*The breeze at \(\d,\d\) has only one cave left/],
    [8, 'explore 4 2', /Otyugh at \(4,2\) eats you.*the strong one needs two/],
    [7, 'shoot 0 1', /You miss.*so \(0,1\) has no Otyugh/],
    [7, 'shoot 2 3', /That was a guess.*The sure move was to step into \(0,1\)/],
  ])('in lesson %i by "%s" says what ruled it out, and marks it', (lesson, line, why) => {
    const { status, view, text } = explored(lesson).send(line);
    const words = text.slice(text.findIndex((each) => each.includes('is lost'))).join(' ');
    expect([status, words]).toEqual(['lost', expect.stringMatching(why)]);
    expect(marksIn(view).map(({ place }) => `(${place})`)).toEqual(
      expect.arrayContaining(words.match(/\(\d,\d\)/g)),
    );
  });

  it('goes on as practice, which never becomes a win', () => {
    const play = explored(4);
    play.send('go 0 1');
    expect(play.send('hint').ok).toBe(false);
    expect(play.send('continue')).toMatchObject({
      status: 'playing',
      view: { marks: [{ place: [0, 1], mark: 'pit' }] },
    });
    followHints(play);
    expect(reloaded(play.run).result()).toMatchObject({ status: 'lost', score: 0 });
    expect(said(play.frame)).toContain('That was practice');
  });
});

it('saves pencil marks, and asks a person before a move against one', () => {
  const { run } = explored(7);
  typist(run).send('mark 2 3 otyugh');
  const person = new Dialogue(reloaded(run), { audience: 'terminal' });
  expect(person.send('explore 2 3').question.text).toBe(
    'You marked (2,3) "Otyugh". Step in anyway?',
  );
  expect(person.send('no').frame.status).toBe('playing');
  expect(person.send('unmark 2 3').frame.view.marks).toEqual([]);
});

it('asks a person before a shot at a cave that no stench points to', () => {
  const { run } = drawn(`
    @-O-O-M-O
      | | | |
    O-O O O O`);
  const person = new Dialogue(run, { audience: 'terminal' });
  expect(person.send('shoot east 2').question.text).toBe(
    'No stench points to (0,2). Shoot anyway?',
  );
});

it('charges nothing for the advice to explore', () => {
  const play = typist(begin(game, 1, { grade: 'easy' }));
  expect(play.send('hint')).toMatchObject({ suggestions: ['explore'], view: { hints: 0 } });
  play.send('explore');
  expect(play.send('hint').view.hints).toBe(1);
});

it('keeps a zoomed map still under a tap, and follows a key', () => {
  const view = begin(game, 1, { grade: 'hard' }).view();
  const camera = new Camera(subjectOf(view, [0, 0], false));
  camera.resize({ width: 360, height: 360, rem: 16 });
  camera.toggleZoom(2);
  const middleAfter = (wasTapped) => {
    camera.follow(subjectOf(view, [4, 4], false, wasTapped));
    camera.glide(1);
    return camera.x;
  };
  expect(middleAfter(true)).toBeLessThan(3);
  expect(middleAfter(false)).toBe(4.5);
});

it.each([
  'go 9 9',
  'shoot',
  'mark 1',
  'mark 2 3 cheese',
  'shoot 3 4',
  'go 3 0',
  'lesson 9',
  'continue',
  'explore',
  'go -1 2',
])('"%s" is answered, and changes nothing', (line) => {
  const play = explored(7);
  expect(play.send(line)).toMatchObject({ ok: false, turn: 1, status: 'playing' });
});

it("keeps a person's time across a break, beside the rules", async () => {
  const profile = memoryProfile();
  let now = 0;
  profile.host.now = () => now;
  const first = SaveSlot.create(profile, begin(game, 1, { lesson: 1 }));
  const sitting = async (slot, line, seconds) => {
    const play = new TypedPlay(slot, { audience: 'page' });
    await play.open(false);
    now += seconds * 1000;
    return play.send(line);
  };
  await sitting(first, 'explore', 20);
  now += 86_400_000;
  const { frame } = await sitting(await SaveSlot.open(profile, game, first.name), 'shoot 0 3', 45);
  expect(frame.text).toContain('Your time: 1:05.');
  expect(await scoresOrNone(profile.store)).toMatchObject([{ status: 'won', spentMs: 65_000 }]);
});

it('has a daily with two twists, whose grade rises from Monday to Sunday', () => {
  const week = range(7, 1).map((date) => game.daily(`2027-02-0${date}`));
  expect(week.map(({ grade }) => grade).join(' ')).toBe(
    'easy normal normal hard hard fiendish fiendish',
  );
  expect(week.map(({ twists }) => twists.split(',').length)).toEqual(Array(7).fill(2));
});

describe('the command', () => {
  it.each([
    ['--mode puzzle --grade evil', /grade cannot be "evil".*easy, normal, hard, fiendish/],
    ['--mode puzzle --rows 9', /--rows is for Classic and Fair/],
    ['--mode puzzle --lesson 2 --grade hard', /--lesson or --grade/],
    ['--grade hard', /--grade is for --mode puzzle/],
  ])('refuses %s by name', (flags, message) => {
    expect(sandbox().run(['labyrinth', ...flags.split(' ')])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });

  it('plays one lesson into the next in plain text', () => {
    const { stdout } = sandbox().run(
      ['labyrinth', '--mode', 'puzzle', '--lesson', '1', '--plain'],
      ['x', 'look 0 2', 'shoot 0 3', 'next'],
    );
    expect(stdout).toMatch(
      /strong stench at \(0,2\) means an Otyugh at \(0,3\).*You win!.*Lesson 2 of 8/s,
    );
  });
});
