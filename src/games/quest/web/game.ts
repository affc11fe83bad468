import { assembled, type Engine } from '../assembly.ts';
import { challenge, prepare } from '../opening.ts';

let parser: typeof import('../text/read.ts') | undefined;

export async function loadParser(): Promise<void> {
  parser ??= await import('../text/read.ts');
}

/** The game as the page has it: a story opens before its parser has come. */
export const game: Engine = {
  ...assembled({
    load: loadParser,
    read(...asked) {
      if (!parser) throw new TypeError('A line was read before the parser had loaded.');
      return parser.read(...asked);
    },
  }),
  prepare,
  challenge,
  loadReview: async () => (await import('../review/index.ts')).loadReview(),
};
