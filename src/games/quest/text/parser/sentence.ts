import type { Remark } from './idioms.ts';
import type { Noun } from './lexicon.ts';
import type { Nouns } from './nouns.ts';
import type { Topic } from './words.ts';

export interface Action extends Nouns {
  readonly form: 'action';
  readonly verb: string;
  /** The verb as it was typed. */
  readonly worded?: string;
  /** All but the verb. */
  readonly words: readonly string[];
}

/** The shape of one command, before its nouns are tied to things. */
export type Sentence =
  | { readonly form: 'topic'; readonly topic: Topic | Remark }
  | { readonly form: 'bearing'; readonly bearing: string; readonly onlyLooks: boolean }
  | ({ readonly form: 'going' | 'where' | 'bare'; readonly words: readonly string[] } & Nouns)
  | { readonly form: 'unclear' }
  | { readonly form: 'pretence'; readonly verb: string }
  /** Said to someone. `order` is what it would mean if it were said to the game. */
  | { readonly form: 'speech'; readonly to: Noun | undefined; readonly order?: Sentence }
  | Action;
