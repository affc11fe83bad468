const VOWELS = 'aeiouy';
const KEY_ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
/** Letters that young writers mirror, or that sound alike. */
const LOOKALIKES = [
  'bd',
  'pq',
  'bp',
  'gq',
  'mn',
  'ck',
  'kq',
  'cs',
  'sz',
  'fv',
  'dt',
  'dg',
  'gj',
  'gk',
  'wr',
];

/** Spellings that make one sound, applied in order. Capitals stand for sounds with no letter. */
const SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/(?<=^..+)er$/, 'a'],
  [/^(?:kn|gn)/, 'n'],
  [/^wr/, 'r'],
  [/^who(?=$|m$|se?$)/, 'hoo'],
  [/^whol/, 'hol'],
  [/^(?:one|once)/, 'wun'],
  [/^two/, 'too'],
  [/^does/, 'dus'],
  [/wh/g, 'w'],
  [/(?<=w)a(?=n|t$|tc|s$|sh)/, 'o'],
  [/^u(?=[^aeiou][aeiou])|^y(?:oo|ou|u|ew)/, 'yoo'],
  [/mb$/, 'm'],
  [/st(?=le|en$)/, 's'],
  [/^gh/, 'g'],
  [/ight/g, 'ite'],
  [/eign$/, 'ain'],
  [/ign$/, 'ine'],
  [/^said$/, 'sed'],
  [/^(m?)any/, '$1eny'],
  [/cean/, 'shen'],
  [/ue$/, 'oo'],
  [/(?<=^m)ove/, 'oov'],
  [/ea(?=ther|d$)/, 'e'],
  [/(?<=l)ew$/, 'oo'],
  [/igh/g, 'i'],
  [/ould/, 'ud'],
  [/(?<=s)w(?=er|ord)/, ''],
  [/air|ear$/, 'are'],
  [/ough/g, 'oo'],
  [/[ts]ion/g, 'Sun'],
  [/t?ch|t(?=ure)/g, 'C'],
  [/sh|s(?=ure)/g, 'S'],
  [/ph|th/g, 'f'],
  [/que$/, 'koo'],
  [/qu/g, 'kw'],
  [/x/g, 'ks'],
  [/dg|g(?=e$|es$|eo|ic)/g, 'j'],
  [/c(?=[eiy])|z/g, 's'],
  [/ck|c|q/g, 'k'],
  [/[ao]l(?=k)|aw|ew/g, 'o'],
  [/(?<=[^aeiou])le$/, 'el'],
  [/(?<![aeiou])([aeio])([^aeiou])e(s?)$/, '$1e$2$3'],
  [/(?<=[aeiou].*[^aeiou])e$/, ''],
  [/a[iy]/g, 'ae'],
  [/e[ay]/g, 'ee'],
  [/oa|ow$/g, 'oe'],
  [/([^aeiou])\1+/g, '$1'],
];

/** The same again, as a careless ear hears it. */
const BLURS: typeof SOUNDS = [
  [/(?<=[aeiou])[rwh]+(?![aeiou])/g, ''],
  [/(?:(?<=.)y|[aeiou])*[ou][aeiouy]*/g, 'o'],
  [/(?:(?<=.)y|[aei])+/g, 'a'],
  [/(.)\1+/g, '$1'],
];

export interface Spelt {
  readonly word: string;
  /** The same for words that are said alike. */
  readonly spoken: string;
  /** Roughly how it sounds, with only two vowels. */
  readonly sound: string;
  /** A bit for each letter that it has. */
  readonly letters: number;
}

export function spelt(word: string): Spelt {
  const respell = (text: string, [spelling, sound]: (typeof SOUNDS)[number]): string =>
    text.replace(spelling, sound);
  const spoken = SOUNDS.reduce(respell, word);
  const letters = [...word].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0);
  return { word, spoken, sound: BLURS.reduce(respell, spoken), letters };
}

/** A quick test, which spares most words the slow one. */
export function isFarFrom(one: Spelt, other: Spelt): boolean {
  let apart = 0;
  for (let bits = one.letters ^ other.letters; bits !== 0; bits &= bits - 1) apart++;
  const isAlike = apart <= (one.sound[0] === other.sound[0] ? 5 : 3) || one.sound === other.sound;
  return !isAlike || Math.abs(one.word.length - other.word.length) > 4;
}

/** Fingers were run along the keys, or drummed on them. */
export function isMashed(word: string): boolean {
  const rows = [...KEY_ROWS, ...KEY_ROWS.map((row) => [...row].reverse().join(''))];
  const isRun = word.length > 3 && rows.some((row) => row.includes(word));
  return isRun || /^[^aeiouy]{5}|(.)\1{3}/.test(word.replace(/[^a-z]/g, 'a').replace(/a+/g, 'a'));
}

function areNeighbours(one: string, other: string): boolean {
  const rows = [one, other].map((key) => KEY_ROWS.findIndex((row) => row.includes(key)));
  const [first = -1, second = -1] = rows;
  if (first < 0 || second < 0 || Math.abs(first - second) > 1) return false;
  return (
    Math.abs((KEY_ROWS[first]?.indexOf(one) ?? 0) - (KEY_ROWS[second]?.indexOf(other) ?? 0)) <= 1
  );
}

const swapCosts = new Map<string, number>();

function swapCost(one: string, other: string): number {
  if (one === other) return 0;
  let cost = swapCosts.get(one + other);
  if (cost === undefined) {
    const pair = [one, other].sort().join('');
    if (pair === 'bd') cost = 0.3;
    else if (VOWELS.includes(one) && VOWELS.includes(other)) cost = 0.75;
    else if (LOOKALIKES.some((each) => each.includes(one) && each.includes(other))) cost = 0.8;
    else cost = areNeighbours(one, other) ? 0.9 : 1;
    if (pair < '{') swapCosts.set(one + other, cost);
  }
  return cost;
}

/** The cost of a letter that only one of two words has. */
function gapCost(word: string, index: number, isMissing: boolean): number {
  const letter = word.charAt(index);
  if (letter === word[index - 1]) return 0.4;
  if (letter === 'e' && index === word.length - 1) return 0.45;
  const isQuiet = VOWELS.includes(letter) || (index > 0 && 'hrwl'.includes(letter));
  return (isQuiet ? 0.6 : 0.8) + (isMissing ? 0 : 0.15);
}

/** Edit distance, in which the slips that children make cost less than others. */
function distance(typed: string, word: string): number {
  let older: number[] = [];
  let above = [0];
  for (let col = 0; col < word.length; col++)
    above.push((above[col] ?? 0) + gapCost(word, col, true));
  for (let row = 0; row < typed.length; row++) {
    const extra = gapCost(typed, row, false);
    const here = [(above[0] ?? 0) + extra];
    for (let col = 0; col < word.length; col++) {
      const turned = row > 0 && typed[row] === word[col - 1] && typed[row - 1] === word[col];
      here.push(
        Math.min(
          (above[col + 1] ?? 0) + extra,
          (here[col] ?? 0) + gapCost(word, col, true),
          (above[col] ?? 0) + swapCost(typed.charAt(row), word.charAt(col)),
          turned ? (older[col - 1] ?? 0) + 0.5 : Number.POSITIVE_INFINITY,
        ),
      );
    }
    older = above;
    above = here;
  }
  return above[word.length] ?? 0;
}

/** How many letters one word has that the other lacks, in any order. Children jumble the middles. */
function lettersApart(typed: string, word: string): number {
  const spare = [...word];
  let strays = 0;
  for (const letter of typed) {
    const index = spare.indexOf(letter);
    if (index < 0) strays++;
    else spare.splice(index, 1);
  }
  return strays + spare.length;
}

/** How unlikely it is that one word was meant by the other: about 0.5 for a small slip. */
export function oddsAgainst(typed: Spelt, meant: Spelt): number {
  const letters = distance(typed.word, meant.word);
  const sounds = distance(typed.sound, meant.sound);
  const opening = swapCost(typed.word.charAt(0), meant.word.charAt(0));
  const startsAlike = opening < 0.5 || typed.sound[0] === meant.sound[0];
  const jumble = lettersApart(typed.word, meant.word);
  const hasTail = meant.word.length > 2 && typed.word.startsWith(meant.word.replace(/e[r]?$/, ''));
  const cost = Math.min(
    typed.spoken === meant.spoken ? 0.15 + 0.05 * letters : letters,
    0.7 * letters + 0.3 * sounds,
    0.25 * letters + 0.75 * sounds + 0.5,
    0.35 * letters + 0.3 * jumble + 0.25,
    hasTail && typed.word.length > meant.word.length ? 1.5 - 0.12 * meant.word.length : letters,
  );
  // A long word has room for more slips, and fewer words lie near it.
  const room = Math.sqrt(Math.max(4, meant.word.length) / 4);
  return (cost + (startsAlike ? 0.1 * opening : 0.3)) / room;
}
