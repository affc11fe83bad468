import type { Reply } from '../../../../core/text/reply.ts';
import type { Table } from '../../content/campaign/table.ts';
import type { Option } from '../../rules/campaign/types.ts';
import type { Campaign, View } from '../../rules/campaign/view-types.ts';

/** Something to read about, over the game. With an `offer`, it can be taken from there. */
export type Topic =
  | { readonly is: 'map' | 'grimoire' | 'relics' | 'log' | 'terms' }
  | { readonly is: 'card' | 'relic'; readonly id: string; readonly offer?: Option }
  | { readonly is: 'hero'; readonly id: string }
  | { readonly is: 'fighter'; readonly uid: number };

/** What every screen of the march is given. */
export interface SceneProps {
  readonly view: View;
  readonly table: Table;
  readonly reply: Reply<Campaign>;
  /** Of the reply. */
  readonly number: number;
  readonly tip: string | undefined;
  readonly choose: (option: Option) => void;
  readonly lookUp: (topic: Topic) => void;
}
