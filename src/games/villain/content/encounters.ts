import { call, type Effect, give, heal, mana } from './effects.ts';

export const VERDICTS = ['spared', 'punished'] as const;
export type Verdict = (typeof VERDICTS)[number];

interface Answer {
  readonly label: string;
  /** Paid from the raid's gold. */
  readonly cost?: number;
  readonly effects: readonly Effect[];
  readonly text: string;
  readonly verdict?: Verdict;
}

/** A random event. */
interface Encounter {
  readonly name: string;
  /** The figure that stands for it. */
  readonly figure: string;
  readonly text: string;
  readonly answers: readonly Answer[];
  /** On meeting again in a later raid, what comes of the last verdict. */
  readonly recalls?: Readonly<
    Record<Verdict, { readonly text: string; readonly effects: readonly Effect[] }>
  >;
}

const gold = (amount: number): Effect => ({ do: 'gold', amount });
const bleed = (amount: number): Effect => ({ do: 'bleed', amount });
const find = (what: 'boon' | 'item' | 'gear' | 'page'): Effect => ({ do: 'find', what });
const leave = (text: string): Answer => ({ label: 'Walk on', effects: [], text });

export const ENCOUNTERS: Readonly<Record<string, Encounter>> = {
  squire: {
    name: 'The Squire',
    figure: 'pikeman',
    text: 'A squire of about twelve bars the road. His pike is shaking so hard that it hums.',
    answers: [
      {
        label: 'Send him home',
        verdict: 'spared',
        effects: [heal(15)],
        text: 'He leaves you his sandwiches.',
      },
      {
        label: 'Rob him',
        verdict: 'punished',
        effects: [gold(45)],
        text: 'He had been saving for a horse.',
      },
    ],
    recalls: {
      spared: { text: '"You again! Mum said to give you this."', effects: [find('item')] },
      punished: { text: 'He remembers you, and has been practising.', effects: [bleed(6)] },
    },
  },
  trapper: {
    name: 'Caught Out',
    figure: 'trapper',
    text: 'A trapper hangs by one ankle from his own snare. Below him, a caged wolf watches with interest.',
    answers: [
      {
        label: 'Cut him down',
        verdict: 'spared',
        effects: [find('item'), gold(15)],
        text: 'He opens the cage himself, and empties his pockets.',
      },
      {
        label: 'Open the cage first',
        verdict: 'punished',
        effects: [call('Wolf')],
        text: 'The wolf takes his trousers, and then your side.',
      },
    ],
    recalls: {
      spared: { text: 'He sets no snares now. He was taking this one down.', effects: [heal(10)] },
      punished: { text: 'At the sight of you he throws down his purse.', effects: [gold(20)] },
    },
  },
  witness: {
    name: 'The Witness',
    figure: 'crier',
    text: 'The crier who read out your sentence knows you at once. "I only read what they hand me," he says.',
    answers: [
      {
        label: 'Ask who wrote it',
        verdict: 'spared',
        effects: [find('page')],
        text: 'He kept the draft.',
      },
      {
        label: 'Make him cry your name',
        verdict: 'punished',
        effects: [give('might', 5, 'allies')],
        text: 'It is very bracing.',
      },
    ],
    recalls: {
      spared: {
        text: 'He has been reading out the truth, quietly, in back streets.',
        effects: [give('shield', 15, 'self')],
      },
      punished: {
        text: 'He has told the whole realm where to find you.',
        effects: [give('curse', 1, 'self')],
      },
    },
  },
  healer: {
    name: 'The Field Hospital',
    figure: 'cleric',
    text: 'A cleric is tending the heroes that you beat. She does not look up. "Help, or get out of my light."',
    answers: [
      {
        label: 'Hold the bandages',
        verdict: 'spared',
        effects: [mana(-25), heal(28)],
        text: 'When she has finished, she does you too.',
      },
      {
        label: 'Take the supplies',
        verdict: 'punished',
        effects: [find('item'), find('item')],
        text: 'She starts tearing up her own sleeves.',
      },
    ],
    recalls: {
      spared: { text: 'She has saved you a stool.', effects: [heal(10, 'allies')] },
      punished: {
        text: 'She has put something in the water.',
        effects: [give('poison', 3, 'self')],
      },
    },
  },
  taxman: {
    name: 'The Collector',
    figure: 'watchman',
    text: 'A collector is loading a widow\'s goat onto a cart. The receipt says "Villain Defence Levy".',
    answers: [
      {
        label: 'Pay her levy',
        cost: 30,
        verdict: 'spared',
        effects: [find('boon')],
        text: 'She blesses you in a very old tongue. It works.',
      },
      {
        label: 'Collect from him',
        verdict: 'punished',
        effects: [gold(60), bleed(8)],
        text: 'It is, after all, in your name. The goat bites you.',
      },
    ],
    recalls: {
      spared: {
        text: 'The widow you helped waves from her gate. This time he has found her sister.',
        effects: [heal(12)],
      },
      punished: { text: 'The levy has been doubled, to cover losses.', effects: [gold(-15)] },
    },
  },
  student: {
    name: 'The Dropout',
    figure: 'apprentice',
    text: 'An apprentice is running away from the Academy with a jar. Something in the jar is crying.',
    answers: [
      {
        label: 'Show her the way',
        verdict: 'spared',
        effects: [call('Imp'), mana(20)],
        text: 'She trusts you with the jar.',
      },
      {
        label: 'Take her notes',
        verdict: 'punished',
        effects: [find('page'), mana(40)],
        text: 'You wish that you had not read them.',
      },
    ],
    recalls: {
      spared: { text: 'This is her ninth jar.', effects: [mana(20)] },
      punished: {
        text: 'She has learned one spell, and it is for you.',
        effects: [give('burn', 6, 'self')],
      },
    },
  },
  altar: {
    name: 'The Hungry Altar',
    figure: 'gargoyle',
    text: 'The altar has a groove for blood and a slot for results.',
    answers: [
      { label: 'Feed it', effects: [bleed(18), find('boon')], text: 'It burps.' },
      {
        label: 'Rob the plate',
        effects: [gold(35), give('curse', 2, 'self')],
        text: 'It takes a note of your face.',
      },
      leave('It sighs.'),
    ],
  },
  chest: {
    name: 'An Ordinary Chest',
    figure: 'mimic',
    text: 'A chest sits in the middle of the road, breathing as softly as it can.',
    answers: [
      {
        label: 'Reach inside',
        effects: [{ do: 'gamble', percent: 50, win: [find('gear')], lose: [bleed(14)] }],
        text: 'You roll up your sleeve.',
      },
      {
        label: 'Feed it coins',
        cost: 25,
        effects: [call('Mimic')],
        text: 'It follows you, clinking.',
      },
      leave('It pretends not to mind.'),
    ],
  },
  spring: {
    name: 'The Hot Spring',
    figure: 'slime',
    text: 'Steam curls off a green pool. There is room for you, or for everyone else.',
    answers: [
      { label: 'Take a bath', effects: [heal(24)], text: 'Your monsters hold the towel.' },
      {
        label: 'Let them splash',
        effects: [{ do: 'grow', to: 'summons', amount: 8 }, heal(40, 'summons'), heal(5)],
        text: 'You get wet in any case.',
      },
    ],
  },
  pedlar: {
    name: 'The Pedlar',
    figure: 'alchemist',
    text: '"I do not ask who my customers are," says the pedlar, standing in front of your wanted poster.',
    answers: [
      { label: 'Buy a bottle', cost: 20, effects: [find('item')], text: '"No refunds."' },
      {
        label: 'Buy the long parcel',
        cost: 90,
        effects: [find('gear')],
        text: '"One careful owner. You met him."',
      },
      leave('"Mind how you go, nobody."'),
    ],
  },
  dice: {
    name: "The Fool's Wager",
    figure: 'jester',
    text: 'The court fool was sacked for a joke about you being innocent. He has dice.',
    answers: [
      {
        label: 'Play',
        cost: 25,
        effects: [{ do: 'gamble', percent: 50, win: [gold(70)], lose: [] }],
        text: 'The dice rattle.',
      },
      {
        label: 'Hear the joke',
        effects: [heal(8), mana(15)],
        text: 'It is not funny, but it is accurate.',
      },
    ],
  },
  graves: {
    name: 'Unmarked Graves',
    figure: 'zombie',
    text: 'Small mounds run along the ditch. You know who lies here. You used to brush them.',
    answers: [
      { label: 'Wake one', effects: [mana(-20), call('Zombie')], text: 'It still knows its name.' },
      {
        label: 'Carve their names',
        effects: [{ do: 'grow', to: 'self', amount: 10 }],
        text: 'It takes until dawn. You get none wrong.',
      },
    ],
  },
  egg: {
    name: 'The Warm Stone',
    figure: 'drake',
    text: 'A boulder in a burnt-out barn is ticking. It is not a boulder.',
    answers: [
      {
        label: 'Hatch it',
        effects: [bleed(15), mana(-30), call('Drake')],
        text: 'You did not need those eyebrows.',
      },
      {
        label: 'Hide it well',
        effects: [give('shield', 25, 'self')],
        text: 'A flake of shell comes away in your hand.',
      },
    ],
  },
  library: {
    name: 'Overdue',
    figure: 'owl',
    text: 'The owl has tracked you across four provinces. You have had "Care of Griffins" out for eleven years.',
    answers: [
      {
        label: 'Pay the fine',
        cost: 15,
        effects: [find('page'), mana(50)],
        text: 'She lets you see the closed shelves.',
      },
      {
        label: 'Run',
        effects: [bleed(5), give('might', 3, 'self')],
        text: 'You have not felt so alive in years.',
      },
    ],
  },
  hag: {
    name: 'Tea with a Witch',
    figure: 'witch',
    text: '"They blamed me for the weather," she says. "You get used to it. Green cup, or black?"',
    answers: [
      {
        label: 'The green cup',
        effects: [
          { do: 'gamble', percent: 65, win: [find('boon')], lose: [give('poison', 5, 'self')] },
        ],
        text: 'It tastes of pond.',
      },
      {
        label: 'The black cup',
        effects: [give('thorns', 6, 'self'), heal(8)],
        text: 'You feel prickly.',
      },
      {
        label: 'Ask her along',
        cost: 35,
        effects: [call('Witch')],
        text: 'She fetches her good hat.',
      },
    ],
  },
};
