import type { Types } from '../../../../core/sim/types.ts';
import type { Direction } from '../../../../kit/directions.ts';
import type { Term } from '../../content/deep/bargain.ts';
import type { Charm, CharmId } from '../../content/deep/charms.ts';
import type { Beat } from '../../content/deep/foe.ts';
import type { Noise, PotionId } from '../../content/deep/potions.ts';
import type { Effect } from '../../content/deep/spells.ts';
import type { Basics, Table } from '../../content/deep/table.ts';
import type { Event, SpellFacts, Summary } from './events.ts';
import type {
  Fight,
  Fighter,
  Input,
  Options,
  Page,
  Prize,
  Refusal,
  Scene,
  State,
  Way,
} from './types.ts';

export interface Heard {
  readonly sound: string;
  /** What it seems to be. */
  readonly of: 'foe' | Prize['kind'];
  /** Of a foe that has been met. */
  readonly name: string | null;
  readonly hasEcho: boolean;
  readonly isAsleep: boolean;
}

export interface DoorView {
  readonly direction: Direction;
  readonly way: Way;
  /** The room behind it, if he has been there. */
  readonly been: Scene | null;
  readonly heard: readonly Heard[];
  /** From the rooms beyond that one. */
  readonly further: readonly Heard[];
  readonly hasDraught: boolean;
  /** Known only to keen ears. */
  readonly isEasiest: boolean;
}

export interface PlaceView {
  readonly scene: Scene;
  readonly steps: number;
  readonly holds: Prize['kind'] | null;
  /** What is heard at each of its doors that he has not got through. */
  readonly untried: readonly (readonly Heard[])[];
}

export interface FoeView extends Readonly<Fighter> {
  readonly name: string;
  /** What it will do after his move, with the damage and the stance as they now are. */
  readonly intent: Beat;
  /** The beat after that, with its anger as it now is. */
  readonly later: Beat;
}

export interface PotionView {
  readonly noise: Noise;
  readonly known: {
    readonly id: PotionId;
    readonly name: string;
    readonly effects: readonly Effect[];
    readonly isThrown: boolean;
  } | null;
}

export interface Offer {
  readonly label: string;
  readonly gives: readonly Term[];
  readonly takes: readonly Term[];
  /** For a term that teaches one. It is the honed form if he has the spell already. */
  readonly spell: SpellFacts | null;
  readonly charm: Charm | null;
  readonly foe: string | null;
  /** What he must choose one of his spells for. */
  readonly picks: 'hone' | 'forget' | null;
}

/** What a move in a fight would come to, found by playing it on a copy. */
export interface Forecast {
  /** Null if no attack would land. */
  readonly dealt: number | null;
  readonly felled: number;
  /** What would be stopped. */
  readonly stops: 'chant' | 'blow' | null;
  /** A chant would be finished. */
  readonly isChanted: boolean;
  readonly hp: number;
  readonly mp: number;
  readonly sting: number;
  readonly rises: boolean;
  readonly bursts: boolean;
  readonly isFatal: boolean;
  readonly wins: boolean;
}

export interface Move {
  readonly input: Input;
  readonly shut: Refusal | null;
  readonly forecast: Forecast | null;
}

export interface View {
  readonly hp: number;
  readonly maxHp: number;
  readonly mp: number;
  readonly maxMp: number;
  readonly keys: number;
  readonly room: string;
  readonly roomName: string;
  readonly scene: Scene;
  /** The one that he is aiming at. */
  readonly enemy: { readonly name: string; readonly hp: number } | null;
  readonly tier: number;
  readonly floor: number;
  readonly floors: number;
  readonly floorName: string;
  readonly alarm: number;
  readonly girth: number;
  readonly isKeen: boolean;
  /** These three come only with a twist: no draughts, no MP from the stairs, and the steps left until foes hit harder. */
  readonly isAirStill?: true;
  readonly isMpKept?: true;
  readonly stepsToStir?: number;
  /** With his charms counted in. */
  readonly basics: Basics;
  readonly studyCost: number;
  /** `cost` and `hpCost` are what each would cost now. */
  readonly spells: readonly (SpellFacts & { readonly ifHoned: SpellFacts | null })[];
  readonly potions: readonly PotionView[];
  readonly charms: readonly (Charm & { readonly id: CharmId })[];
  readonly fight: (Readonly<Omit<Fight, 'foes'>> & { readonly foes: readonly FoeView[] }) | null;
  readonly sleepers: readonly { readonly id: Fighter['id']; readonly name: string }[];
  readonly holds: Prize['kind'] | null;
  /** The HP that going down would give now. */
  readonly stairsHp: number;
  readonly doors: readonly DoorView[];
  readonly offers: readonly Offer[];
  readonly places: readonly PlaceView[];
  readonly page: Page | null;
  /** Every move that makes sense here, open or shut. */
  readonly moves: readonly Move[];
  readonly summary: Summary | null;
}

export interface Deep extends Types {
  options: Options;
  tuning: Table;
  state: State;
  input: Input;
  refusal: Refusal;
  event: Event;
  view: View;
  scratch: null;
  /** The table is for looking things up. */
  memory: { readonly table: Table };
}
