import { say } from '../../../core/text/words.ts';
import { listed } from '../../../kit/prose.ts';
import type { OpenQuestion } from './memory.ts';
import type { Outcome } from './outcome.ts';
import type { Noun } from './parser/lexicon.ts';
import { lineOf, the } from './phrases.ts';

export function spoken({ name, kind }: Noun): string {
  return kind === 'place' ? name : the({ name, kind });
}

export function asking(text: string, question: OpenQuestion, options: readonly Noun[]): Outcome {
  const { verb, nouns } = question;
  const names = (answer?: Noun): string[] => nouns.flatMap((noun) => (noun ?? answer)?.name ?? []);
  const suggestions = options.slice(0, 3).map((noun) => lineOf({ verb, names: names(noun) }));
  const understood = verb === 'travel' ? 'go' : lineOf({ verb, names: names() });
  return { kind: 'answer', understood, lines: [say(text, 'notice')], suggestions, question };
}

export function which(question: OpenQuestion, among: readonly Noun[]): Outcome {
  return asking(
    `Which do you mean: ${listed(among.map(spoken), 'or')}?`,
    { ...question, among },
    among,
  );
}
