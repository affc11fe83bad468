// Judges Quest's parser on lines that are labelled with what they mean.

import { Dialogue } from '../../src/core/text/dialogue.ts';
import { game } from '../../src/games/quest/index.ts';
import { SHIPPED } from './quest.ts';
import { begin } from './runs.ts';

/** What a friendly answer is understood as. */
const CHAT = ['chat', 'hello', 'thanks', 'sorry', 'yes', 'no'];

const prose = ({ lines }) =>
  lines.map(({ text }) => text).filter((text) => !text.startsWith('(I think "'));

/** Plays one line on a fresh copy of the scene. */
function played({ world, before }, line) {
  const { data } = SHIPPED.find(({ id }) => id === world);
  const dialogue = new Dialogue(begin(game, '1', { world: data }));
  let last = dialogue.open(false);
  for (const step of before) {
    last = dialogue.send(step);
    if (!last.frame.ok) throw new Error(`"${step}" does not lead to the scene.`);
  }
  const state = () => JSON.stringify(dialogue.run.snapshot().state);
  const earlier = state();
  const reply = dialogue.send(line);
  const { understood, ok } = reply.frame;
  return {
    understood,
    ok,
    text: prose(reply),
    lastText: last.lines.filter(({ tone }) => tone === 'plain').map(({ text }) => text),
    isIdle: state() === earlier && !reply.leaving && !reply.began,
    result: JSON.stringify([state(), prose(reply), ok, reply.leaving, reply.began]),
  };
}

const isPuzzled = ({ text }) => text.some((line) => line.startsWith('I do not understand'));
const isChat = ({ understood }) => understood?.split('. ').every((each) => CHAT.includes(each));

function fits(scene, got, reading) {
  if (reading === '#nonsense') return got.understood === null && got.isIdle && isPuzzled(got);
  if (got.understood === null || isPuzzled(got)) return false;
  if (reading === '#chat') return got.ok && got.isIdle && isChat(got);
  if (reading === '#recap') {
    const repeats = got.lastText.every((line) => got.text.includes(line));
    return got.ok && got.isIdle && !isChat(got) && repeats;
  }
  // A parser that chatted at everything would otherwise agree with itself.
  return !isChat(got) && got.result === played(scene, reading).result;
}

/**
 * A line is `understood` if it has the effect and the answer of one of its readings. It is `missed`
 * if the game did nothing but say that it does not understand, whatever it suggested. All else is
 * `wrong`, a refusal or a question on another reading too.
 */
function judge(scene, { typed, means }) {
  const got = played(scene, typed);
  const isRight = means.some((reading) => fits(scene, got, reading));
  const verdict = isRight ? 'understood' : got.understood === null ? 'missed' : 'wrong';
  return { scene: scene.id, typed, means, verdict, as: got.understood, text: got.text };
}

/** Scenes in a world whose folder has been deleted are left out. */
export function judgeAll({ scenes }) {
  return scenes
    .filter(({ world }) => SHIPPED.some(({ id }) => id === world))
    .flatMap((scene) => scene.lines.map((line) => judge(scene, line)));
}
