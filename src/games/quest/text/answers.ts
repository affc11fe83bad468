import type { Answer, View } from '../rules/types.ts';
import { numberIn } from '../rules/world/amounts.ts';
import { keyOf, nearest } from '../rules/world/names.ts';
import { FILLER, TOPICS } from './parser/words.ts';

/** What is asked of the game keeps its meaning, unless it is the whole of an answer. */
function isForTheGame(said: string): boolean {
  return (
    /^(look|north|south|east|west|up|down|go|take|talk|back)\b|^.$/.test(said) ||
    !/^(yes|no|hello|thanks|sorry|counting|please|)$/.test(TOPICS.get(said) ?? '')
  );
}

/**
 * The answer that a line gives: its words, its number, or words that only it has. Before its hearer
 * has been spoken to, only "say" and its words will do.
 */
export function answerIn(line: string, { answers = [] }: View): Answer | undefined {
  const typed = keyOf(line);
  const said = typed.replace(/^(say|answer|reply|choose) /, '');
  const asked = answers.filter(({ isAsked }) => isAsked);
  const wordsOf = ({ text }: Answer): string => keyOf(text);
  const spelt = (among: readonly Answer[]): Answer | undefined =>
    among.find((each) => wordsOf(each) === said);
  if (said !== typed && spelt(answers)) return spelt(answers);
  // A bare digit is the answer's place in the list, even where the answers are numbers themselves.
  const placed = asked[(numberIn(said) ?? 0) - 1];
  if (placed && /^\d/.test(said)) return placed;
  const whole = spelt(asked) ?? placed;
  if (whole || said === '' || (said === typed && isForTheGame(said))) return whole;
  const telling = said.split(' ').filter((word) => !FILLER.has(word));
  const [only, another] = asked.filter(
    (each) =>
      ` ${wordsOf(each)} `.startsWith(` ${said} `) ||
      (telling.length > 0 && telling.every((word) => wordsOf(each).split(' ').includes(word))),
  );
  if (only) return another ? undefined : only;
  const near = said.length > 5 ? nearest(said, asked.map(wordsOf)) : undefined;
  return asked.find((each) => wordsOf(each) === near);
}
