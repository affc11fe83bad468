import type { Effect, Move, Stats, StatusId, Trait } from '../content/effects.ts';
import type { Rarity, Slot } from '../content/gear.ts';
import type { Tuning, TwistRule } from '../content/tuning.ts';
import type { Kit } from './kit.ts';
import type {
  Change,
  Event,
  Field,
  Fighter,
  Input,
  Options,
  Screen,
  State,
  Summary,
  Who,
} from './types.ts';

/** Why an option that is shown cannot be taken. */
export type Shut =
  | { readonly kind: 'gold' | 'mana' | 'points'; readonly missing: number }
  | {
      readonly kind:
        | 'no-slot'
        | 'full-hands'
        | 'full-bag'
        | 'at-best'
        | 'nothing'
        | 'worn'
        | 'guarded';
    };

/** What something does, in data, with the numbers that it would have now. */
export interface About {
  readonly slot?: Slot;
  readonly rarity?: Rarity;
  readonly effects?: readonly Effect[];
  readonly strike?: readonly Effect[];
  readonly trait?: Trait;
  readonly mana?: number;
  readonly summon?: {
    readonly health: number;
    readonly moves: readonly Move[];
    readonly sacrifice: readonly Effect[];
  };
  readonly road?: {
    readonly heroes: readonly string[];
    readonly isBoss: boolean;
    readonly twist: TwistRule | null;
    readonly twistId: string | null;
  };
  /** For a heading: what is in use, and what else is owned. */
  readonly holds?: { readonly used: readonly string[]; readonly spare: readonly string[] };
}

/** A fighter's health as the round ends. The two differ only by the dice, or by a target yet to be chosen. */
export interface Fate extends Who {
  readonly least: number;
  readonly most: number;
}

export interface Option {
  readonly input: Input;
  readonly name: string;
  /** The name of an icon, or else of a figure. */
  readonly icon?: string;
  readonly figure?: string;
  readonly level?: number;
  readonly count?: number;
  /** Behind a door of the lair: how many wares or skill points are lying idle. */
  readonly unused?: number;
  readonly price?: number;
  readonly points?: number;
  readonly about?: About;
  /** What it would replace, or what it is before an upgrade. */
  readonly versus?: { readonly name: string; readonly about: About };
  readonly targetName?: string;
  /** Exactly what it would do now, before anyone else moves. */
  readonly forecast?: readonly Change[];
  /** How the whole round would end for each fighter. It is dear, so shortcuts have none. */
  readonly outlook?: readonly Fate[];
  /** What a road or an answer would do before the battle. A gamble has none. */
  readonly upshot?: readonly Change[];
  /** It promises a summon slot, and the villain has the most already. */
  readonly addsNoSlot?: true;
  readonly shut?: Shut;
}

export interface Combatant
  extends Pick<Fighter, 'uid' | 'side' | 'kind' | 'name' | 'hp' | 'maxHp'> {
  readonly statuses: Partial<Record<StatusId, number>>;
}

/** A hero's next move, as it would land if the villain and the summons held back. */
export interface Intent {
  readonly name: string;
  /** The damage of a blow is what its target would take, or for a blow at all, the villain. */
  readonly effects: readonly Effect[];
  readonly target: string | null;
  readonly targetUid: number | null;
  /** The target that it has now, where an earlier hero would fell that one. */
  readonly insteadOf: string | null;
  /** Exactly what it would do to each fighter. */
  readonly changes: readonly Change[];
  /** It would not get to move. The rest then tells what it would do if it did. */
  readonly isForestalled: boolean;
  readonly stunned: boolean;
  /** Breaking its shield would weaken the blow. */
  readonly restsOnShield: boolean;
}

export interface Enemy extends Combatant {
  readonly intent: Intent;
  readonly isBoss: boolean;
}

/** How the raid would end if the villain fled or retreated now. */
export type Leaving = Pick<Summary, 'ending' | 'gold' | 'kept'>;

export interface View {
  readonly mode: Options['mode'];
  readonly screen: Screen;
  /** The lair's gold, without the raid's. */
  readonly gold: number;
  readonly raidGold: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly mana: number;
  readonly depth: number;
  readonly stats: Stats;
  readonly level: number;
  readonly skillPoints: number;
  readonly experienceToLevel: number;
  readonly raids: number;
  readonly bestDepth: number;
  readonly area: { readonly id: string; readonly name: string } | null;
  readonly self: Combatant | null;
  readonly enemies: readonly Enemy[];
  /** How the round would end if the intents landed as they stand. Empty outside a battle. */
  readonly threat: readonly Fate[];
  /** On the screens that offer a way out. */
  readonly leaving: Leaving | null;
  /** On the road: what a find cannot give, in a daily raid or to a villain who has it all. */
  readonly unfindable: readonly ('gear' | 'page')[];
  readonly summons: readonly Combatant[];
  /** The summons that wait between battles. */
  readonly party: readonly Combatant[];
  readonly round: number;
  /** Rounds until the heroes begin to grow stronger. */
  readonly furyIn: number;
  /** Every ware that the villain has, such as "spell hex". */
  readonly owned: readonly string[];
  readonly inventory: readonly { readonly name: string; readonly count: number }[];
  readonly boons: readonly {
    readonly name: string;
    readonly count: number;
    readonly trait: Trait;
  }[];
  /** The present screen's numbered choices. */
  readonly options: readonly Option[];
  /** What may be done from here in one step, without going through a menu. */
  readonly shortcuts: readonly Option[];
  /** What a confirmation or a choice of target is about. */
  readonly subject: Option | null;
  readonly encounter: {
    readonly name: string;
    readonly figure: string;
    readonly text: string;
  } | null;
  readonly summary: Summary | null;
  readonly keptPercent: Tuning['keptPercent'];
  /** Those that this edition has, in the order that help lists them. */
  readonly statuses: readonly StatusId[];
  readonly statusRules: Pick<Tuning, 'chillPercent' | 'cursePercent' | 'freezesAt' | 'shatter'>;
  /** The same battle as plain data, for a bot that wants to look ahead. */
  readonly plan: { readonly field: Field; readonly kit: Kit } | null;
}

export type Refusal = { readonly kind: 'not-now' } | (Shut & { readonly name: string });

export interface Revenge {
  options: Options;
  tuning: Tuning;
  state: State;
  input: Input;
  refusal: Refusal;
  event: Event;
  view: View;
  scratch: null;
  memory: null;
}
