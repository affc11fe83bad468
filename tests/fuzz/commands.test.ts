import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Dice } from '../../src/core/sim/dice.ts';
import { sandbox, tempFolder } from '../support/command.ts';
import { memoryProfile } from '../support/memory-store.ts';
import { botRun, keep } from '../support/sessions.ts';
import { exported } from '../support/transfer.ts';
import {
  contentsOf,
  expectAtLeast,
  holds,
  mutate,
  NASTY_TEXTS,
  SEEDS,
  spliced,
} from './fuzzing.ts';

const ODD = [
  ...NASTY_TEXTS.filter((text) => !/\0|\.\./.test(text)),
  ...'0 1 11 1.5 , a,a off junk.txt 2027-02-30 9999-01-01 --json --plain --new'.split(' '),
];

/** Each works as it stands. None of them serves anything. */
const LINES = [
  'wizert --mode deep --tier 0 --seed 1 --json --fields turn,ok',
  'wizert --mode deep --day 2025-01-31',
  'labyrinth --mode puzzle --grade easy --edition 1',
  'labyrinth --mode puzzle --lesson 2',
  'villain --mode campaign --character keeper --tier 0',
  'content traphouse --mode campaign --players 3 --friends wisp,ladle --assist true',
  'spoil traphouse --mode range --traps spikes --seed 1',
  'bot labyrinth --mode puzzle --lesson 1 --seed 1 --jobs 1 --strategy naive --content',
  'history wizert --delete-all --older-than 0 --unfinished --yes',
  'replay first --from 1',
  'replay first --moments',
  'feats wizert --json',
  'collection labyrinth --plain',
  'stats wizert',
  'dailies 2025-01-31',
  'locks off',
  'duel first --name Ada',
  'duel LINK --again',
  'world publish muddy-mammoth story.html',
];

/** A data folder with a finished run, and a duel with it. `reset` puts it back so. */
async function withDuel() {
  const box = sandbox();
  const run = await botRun('wizert', 1, {});
  const profile = memoryProfile();
  await keep(profile, run, { id: 'first' });
  writeFileSync(box.path('export.json'), (await exported(profile)).text);
  writeFileSync(box.path('junk.txt'), 'Dear diary');
  box.run(['import', 'export.json']);
  const [link] = /^http\S+/m.exec(box.run(['duel', 'first']).stdout);
  expect(box.run(['duel', link]).stdout).toContain('Verified');
  const kept = tempFolder();
  cpSync(box.folder, kept, { recursive: true });
  const reset = () => {
    for (const name of readdirSync(box.folder)) rmSync(box.path(name), { recursive: true });
    cpSync(kept, box.folder, { recursive: true });
  };
  return { box, link, reset, lines: run.recording.inputs };
}

/** An index may be brought up to date by any reading. */
const documentsIn = ({ folder }) =>
  Object.entries(contentsOf(folder)).filter(([path]) => !path.includes('/index/'));

function fateOf(box, words) {
  const before = documentsIn(box);
  const { status, stdout, stderr } = box.run(words);
  expect(stderr).not.toMatch(/went wrong|\n +at /);
  expect(stdout + stderr).not.toContain('\u001b');
  if (status === 0) return 'worked';
  expect([1, 2]).toContain(status);
  expect(stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2);
  expect(documentsIn(box)).toEqual(before);
  return 'refused';
}

it('a newer command with a word changed works, or is refused with nothing changed', async () => {
  const { box, link, reset } = await withDuel();
  const shares = await holds(12, SEEDS, (seed) => {
    const dice = Dice.seeded(`command ${seed}`);
    const words = dice.pick(LINES).replace('LINK', link).split(' ');
    const values = [...words.keys()].filter((at) => at > 0 && !words[at].startsWith('--'));
    const at = dice.pick(values);
    const isLink = words[at] === link;
    // A line that works with no change shows that the others are refused for theirs.
    if (seed % 5 > 0) words[at] = isLink ? spliced(link, seed, ODD) : dice.pick(ODD);
    reset();
    const fate = fateOf(box, words);
    if (seed % 5 === 0) expect(fate).toBe('worked');
    return fate;
  });
  expectAtLeast(shares, { worked: 0.05, refused: 0.3 });
});

it('a changed duel file stops neither its game nor its link', async () => {
  const { box, link, reset, lines } = await withDuel();
  const path = `${box.home}/duels/${readdirSync(`${box.home}/duels`)[0]}`;
  const text = readFileSync(path, 'utf8');
  const shares = await holds(4, SEEDS, (seed) => {
    reset();
    const duel = mutate(JSON.parse(text), seed);
    writeFileSync(path, seed % 4 === 0 ? spliced(text, seed) : JSON.stringify(duel));
    const words = seed % 3 === 0 ? ['duel', link] : ['wizert', '--seed', '1'];
    const { status, stdout, stderr } = box.run(words, lines);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).not.toMatch(/undefined|NaN/);
    return /You: /.test(stdout) ? 'compared' : 'passed over';
  });
  expectAtLeast(shares, { compared: 0.2 });
});
