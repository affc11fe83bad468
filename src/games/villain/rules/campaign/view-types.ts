import type { StopKind } from '../../content/campaign/acts.ts';
import type { Edit } from '../../content/campaign/ploys.ts';
import type { CharacterId } from '../../content/campaign/roster.ts';
import type { Table } from '../../content/campaign/table.ts';
import type { Effect } from '../../content/effects.ts';
import type { Change } from '../types.ts';
import type { Combatant } from '../view-types.ts';
import type { Fate } from './forecast.ts';
import type {
  Board,
  Ending,
  Event,
  Input,
  Option,
  Options,
  Refusal,
  Scene,
  State,
} from './types.ts';

interface Intent {
  readonly name: string;
  /** The move as it is written, at this march's strength. */
  readonly effects: readonly Effect[];
  /** Exactly what it will do to each fighter if the turn ends now. */
  readonly changes: readonly Change[];
  /** Why it will not be made, if it will not. It is `needless` if the villain falls before it. */
  readonly stopped: 'stunned' | 'broken' | 'forestalled' | 'needless' | null;
}

export interface Actor extends Combatant {
  readonly figure: string;
}

export interface Enemy extends Actor {
  readonly intent: Intent;
  readonly isBoss: boolean;
  /** Of several, it is the one whom the summons go for first. */
  readonly isQuarry: boolean;
  /** For a move that can be broken: the damage that would yet do it. */
  readonly breaksIn: number | null;
  /** Its move grows with what it loses this turn. */
  readonly paysBack: boolean;
  /** For the one who may yield: the health at or below which they will. */
  readonly yieldsAt: number | null;
  /** For a boss: the health at or below which its next phase begins. */
  readonly changesAt: number | null;
}

export interface Follower extends Actor {
  /** The move that it makes when the turn ends. */
  readonly intent: Omit<Intent, 'changes'>;
}

interface Named {
  readonly id: string;
  readonly name: string;
}

export interface HeldCard extends Named {
  /** In mana and in health, as things stand. */
  readonly cost: number;
  readonly blood: number;
}

export interface MapStop {
  readonly kind: StopKind;
  /** For an elite or a boss, the hero. */
  readonly hero: string | null;
  readonly ways: readonly number[];
}

export interface View {
  readonly mode: 'campaign';
  /** Ids are those of this edition's table. */
  readonly edition: number;
  readonly screen: Scene['is'] | 'map' | 'ending';
  readonly character: CharacterId;
  readonly tier: number;
  readonly act: number;
  /** Stops so far. */
  readonly depth: number;
  readonly area: string;
  readonly score: number;
  readonly gold: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly mana: number;
  readonly dread: number;
  readonly mercy: number;
  /** 0 outside a battle. */
  readonly round: number;
  readonly furyIn: number;
  readonly self: Actor;
  /** The summons, in a battle or not. `summons` is empty outside one. */
  readonly party: readonly Follower[];
  readonly summons: readonly Combatant[];
  readonly enemies: readonly Enemy[];
  /** Each fighter if the turn ends now. */
  readonly threat: readonly Fate[];
  readonly hand: readonly HeldCard[];
  readonly grimoire: readonly Named[];
  readonly relics: readonly Named[];
  readonly map: {
    readonly rows: readonly (readonly MapStop[])[];
    readonly trail: readonly number[];
  };
  /** The event, or the hero who has yielded. */
  readonly subject: string | null;
  /** On the `grimoire` screen, what is to be done to a card. */
  readonly edit: Edit | null;
  /** That edit has been given or paid for already, so leaving wastes it. */
  readonly isEditOwed: boolean;
  readonly options: readonly Option[];
  readonly canUndo: boolean;
  readonly ending: (Ending & { readonly path: 'mercy' | 'dread' }) | null;
  /** The board as plain data, for looking ahead. */
  readonly plan: Board;
}

export interface Campaign {
  options: Options;
  tuning: Table;
  state: State;
  input: Input;
  refusal: Refusal;
  event: Event;
  view: View;
  scratch: null;
  /** The words of a play that lacked only its target. */
  memory: { unaimed: string[] };
}
