import { wordsOf } from '../../rules/world/names.ts';
import { folded, type Lexicon } from './lexicon.ts';
import { CRIES } from './words.ts';

const UNSEEN = /\p{Cf}|\p{Variation_Selector}|\u20e3/gu;

/** One form for each mark that a keyboard has several of. */
export function plainLine(line: string): string {
  return line
    .replace(/[‘ʼ´′]/g, "'")
    .normalize('NFKC')
    .replace(/[。।]/g, '.')
    .replace(/[、،]/g, ',')
    .replace(/؟/g, '?');
}

/** "Nooooo" is "no", and "wheeee" is "whee". */
function unstretched(word: string, { entries }: Lexicon): string {
  if (entries.has(word)) return word;
  const shorter = ['$1$1', '$1'].map((letters) => word.replace(/(\p{L})\1{2,}/gu, letters));
  const laugh = /^([hl][aeio]+){3,}h?$|^(h[aeio]+){2}h?$/.test(word) ? 'haha' : word;
  const cry = word.replace(/(.)\1+/g, '$1');
  if (CRIES.has(cry)) return cry;
  return shorter.find((each) => each.length > 1 && entries.has(each)) ?? laugh;
}

/** The words of some text, each in the form that the lexicon has it. */
export function typedWords(text: string, lexicon: Lexicon): string[] {
  const { entries, byFolded } = lexicon;
  const known = (word: string): string | undefined =>
    entries.has(word) ? word : byFolded.get(folded(word));
  return text.split(/\s+/).flatMap((piece) => {
    // A mark with no width may stand inside a word, or between two.
    const whole = known(wordsOf(piece.replace(UNSEEN, '')).join(' '));
    const words = whole?.split(' ') ?? wordsOf(piece.replace(UNSEEN, ' '));
    return words.map((word) => known(word) ?? unstretched(word, lexicon));
  });
}

/** A picture stands for its word, unless it only adorns a line that is whole without it. */
export function withEmojiNamed(line: string, { emoji }: Lexicon): string {
  return line.replace(/[\p{Extended_Pictographic}←-↓]/gu, (picture, index: number) => {
    const word = emoji.get(picture);
    const before = wordsOf(line.slice(0, index).replace(UNSEEN, ''));
    const isCalledFor =
      before.length < 2 || before.at(-1)?.match(/^(the|a|my|to|on|at|in|up|with)$/);
    const isRepeat = line.indexOf(picture) < index || wordsOf(line).includes(word ?? '');
    return word && isCalledFor && !isRepeat ? ` ${word} ` : ' ';
  });
}
