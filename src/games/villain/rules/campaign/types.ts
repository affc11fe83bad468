import type { Twisted } from '../../../../kit/twists.ts';
import type { StopKind } from '../../content/campaign/acts.ts';
import type { Edit, Gift } from '../../content/campaign/ploys.ts';
import type { CharacterId } from '../../content/campaign/roster.ts';
import type { Field, Event as RaidEvent, Who } from '../types.ts';

export interface Options extends Twisted {
  readonly mode: 'campaign';
  readonly character: CharacterId;
  readonly tier: number;
}

/** What has happened since the villain's turn began. */
export interface Turn {
  /** The ids of the cards, whatever became of them. */
  played: string[];
  strikes: number;
  sacrifices: number;
  losses: number;
  bled: boolean;
  /** The reactions that have answered. */
  answered: string[];
}

/** The piles are not in order: a card is picked by the dice as it is drawn. */
export interface Battle {
  readonly rank: 'battle' | 'elite' | 'boss';
  deck: string[];
  hand: string[];
  /** Played this turn. They wait here until it ends, so that no turn can go round for ever. */
  table: string[];
  discard: string[];
  pacts: string[];
  turn: Turn;
  /** How often each reaction has been stirred. */
  stirred: Record<string, number>;
  losses: number;
  /** Cards that are yet to be drawn. */
  owed: number;
  echoes: number;
  discount: number;
  /** The uid in each of the heroes' places. One keeps its place until a newcomer needs it. */
  lineup: number[];
  /** By uid, each hero's health as the turn began. */
  stood: Readonly<Record<string, number>>;
  /** The uids of those whose moves are broken, and stay so though they are healed. */
  staggered: readonly number[];
  /** The uid of the hero who may yield, and the kind of the one who has. */
  waverer: number;
  yielded: string | null;
}

/** All that a card, a relic or an event can read or change. It holds no secret. */
export interface Board extends Twisted {
  readonly character: CharacterId;
  readonly tier: number;
  field: Field;
  grimoire: string[];
  /** The cards of slain summons, which stay out of battles until a camp or a new act. */
  resting: string[];
  relics: string[];
  dread: number;
  mercy: number;
  isReprieved: boolean;
  due: Gift[];
  battle: Battle | null;
}

export interface Stop {
  readonly kind: StopKind;
  /** Elites and bosses are named in advance. */
  readonly group: string | null;
  /** The lanes of the next row that it leads to. */
  readonly ways: number[];
}

export interface Chart {
  readonly rows: Stop[][];
  /** The lane that was taken in each row so far. */
  readonly trail: number[];
}

export type Scene =
  | { readonly is: 'battle'; readonly group: string }
  | { readonly is: 'verdict'; readonly hero: string }
  | { readonly is: 'cards' | 'relics'; readonly offers: string[] }
  | { readonly is: 'event'; readonly id: string }
  | { readonly is: 'merchant'; cards: string[]; relics: string[]; erases: boolean }
  | { readonly is: 'camp'; done: ('rest' | Edit)[] }
  /** If it is `optional`, it was opened from the camp or the merchant behind it. */
  | { readonly is: 'grimoire'; readonly edit: Edit; readonly optional: boolean };

export const VERBS = [
  'go',
  'play',
  'strike',
  'sacrifice',
  'end',
  'undo',
  'spare',
  'finish',
  'take',
  'buy',
  'answer',
  'rest',
  'open',
  'choose',
  'leave',
  'onward',
] as const;

export interface Input {
  readonly verb: (typeof VERBS)[number];
  readonly id?: string;
  /** The uid of a fighter. */
  readonly target?: number;
}

export interface Ending {
  readonly status: 'won' | 'lost';
  /** For a loss: the hero's kind or the ailment, and the blow. */
  readonly killer: string;
  readonly blow: string;
}

export interface State {
  board: Board;
  /** From 1, and past the last act for a march that goes on. */
  act: number;
  depth: number;
  area: string;
  chart: Chart;
  /** What is to be settled before the map, first to last. */
  scenes: Scene[];
  /** The board before the plays that can still be taken back, and those plays. */
  slate: { readonly board: Board; readonly plays: Input[] } | null;
  /** The groups and events that have been met, and the marks that answers have left. */
  met: string[];
  marks: string[];
  /** Ordinary battles of this act. */
  battles: number;
  score: number;
  ending: Ending | null;
}

export type Event =
  | Extract<RaidEvent, { kind: 'move' | 'suffered' | 'fell' | 'phase' | 'fury' | 'told' }>
  | {
      readonly kind: 'stunned' | 'sacrificed' | 'lost' | 'yielded' | 'fled' | 'reprieved';
      readonly who: Who;
    }
  | {
      readonly kind: 'played';
      readonly card: string;
      readonly name: string;
      readonly blood: number;
    }
  | { readonly kind: 'broken'; readonly who: Who; readonly name: string }
  | { readonly kind: 'turn'; readonly round: number }
  | { readonly kind: 'drew'; readonly names: string[] }
  | { readonly kind: 'undone' | 'left' }
  | {
      readonly kind: 'act';
      readonly act: number;
      readonly name: string;
      readonly text: string;
      readonly boss: string;
    }
  | { readonly kind: 'battle'; readonly heroes: string[]; readonly rank: Battle['rank'] }
  | { readonly kind: 'victory'; readonly gold: number }
  | { readonly kind: 'beaten'; readonly hero: string; readonly name: string; readonly text: string }
  | { readonly kind: 'spared' | 'finished'; readonly name: string; readonly gold: number }
  | {
      readonly kind: 'gained';
      readonly what: 'card' | 'relic';
      /** The id is one of this edition's. */
      readonly edition: number;
      readonly id: string;
      readonly name: string;
    }
  | { readonly kind: 'edited'; readonly edit: Edit; readonly name: string }
  | { readonly kind: 'ended'; readonly status: Ending['status'] };

export type Shut =
  | {
      readonly kind: 'gold' | 'mana' | 'health' | 'dread' | 'mercy' | 'summons';
      readonly missing: number;
    }
  | { readonly kind: 'no-slot' | 'used' | 'curfew' | 'guarded' | 'nothing' };

export type Refusal = { readonly kind: 'not-now' | 'no-undo' } | (Shut & { readonly name: string });

export interface Option {
  readonly input: Input;
  readonly name: string;
  readonly targetName?: string;
  readonly price?: number;
  readonly shut?: Shut;
}
