/** What a foe does with a turn, unless the staff or a clap breaks it off. */
export type Chant =
  | { readonly kind: 'drain' | 'heal' | 'rouse'; readonly amount: number }
  | { readonly kind: 'pilfer' }
  | { readonly kind: 'summon'; readonly foe: FoeId };

/** How a foe takes what is done to it during a beat. */
export type Stance = 'open' | 'shelled' | 'mirrored' | 'bristling';

/** One turn of a rhythm. */
export interface Beat {
  readonly name: string;
  readonly damage?: number;
  readonly hits?: number;
  /** Bracing does not help. */
  readonly pierces?: true;
  /** This much damage in the same turn stops it. */
  readonly staggersAt?: number;
  /** What it costs the foe to run into a brace. */
  readonly recoil?: number;
  /** It adds the damage that the foe took on the turn before. */
  readonly echoes?: true;
  /** It kills the foe, and hits the other foes too. */
  readonly bursts?: true;
  readonly stance?: Stance;
  readonly chant?: Chant;
}

export interface Foe {
  readonly name: string;
  readonly sound: string;
  readonly hp: number;
  /** Roughly the HP and MP that it takes to beat. A floor's easiest way is held to a total. */
  readonly threat: number;
  readonly rhythm: readonly Beat[];
  readonly arrives: string;
  readonly falls: string;
  /** In half of all runs, a boss opens with this instead. */
  readonly otherwise?: readonly Beat[];
  /** The rhythm that it changes to at half its HP. */
  readonly cornered?: readonly Beat[];
  /** What its blows gain each time round, where that is not the table's. */
  readonly temper?: number;
  readonly armour?: number;
  readonly ghostly?: true;
  readonly fireproof?: true;
  readonly brittle?: true;
  /** Fire sets off its last beat at once. */
  readonly volatile?: true;
  /** The HP that it gets up with, unless the staff felled it. */
  readonly rises?: number;
  /** HP a turn, unless it is burnt or stung. */
  readonly regrows?: number;
  /** What its blows gain when a friend falls. */
  readonly grieves?: number;
  /** A spell cannot be cast again until another has been. */
  readonly swallows?: true;
  readonly clings?: true;
  readonly sleeps?: true;
  readonly carriesKey?: true;
  readonly comesWith?: FoeId;
  readonly roams?: 'hunts' | 'patrols';
  readonly imitates?: 'foe' | 'potion';
}

export type Traits = Omit<Foe, 'rhythm' | 'otherwise' | 'cornered'>;

export type FoeId =
  | 'goblin'
  | 'orc'
  | 'banshee'
  | 'clatterjack'
  | 'toad'
  | 'whelk'
  | 'squabbler'
  | 'moth'
  | 'hound'
  | 'porter'
  | 'mockbird'
  | 'crab'
  | 'puffball'
  | 'chorister'
  | 'duchess'
  | 'quillback'
  | 'tock'
  | 'troll'
  | 'bellwether'
  | 'organist'
  | 'hush';
