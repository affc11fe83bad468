interface Passage {
  readonly title: string;
  readonly text: string;
  /** Takes the place of the text for a villain who has punished more than spared. */
  readonly ifCruel?: string;
}

/** Found in this order: one for each boss beaten, each raid that wins a battle, and each lucky find. */
export const STORY: readonly Passage[] = [
  {
    title: 'The Poster',
    text: 'WANTED, it says, for loosing monsters on the realm. They have given me horns. I have since had a hood made to match, as it seems to be expected.',
  },
  {
    title: 'My Old Job',
    text: 'For nineteen years I was Keeper of the Royal Beasts. I knew which drake was afraid of geese. Nobody was eaten in my time, apart from one hat.',
  },
  {
    title: 'The Night of Open Cages',
    text: 'I woke to bells, and every cage stood empty. By dawn a village had burned, and six heroes were at my door. They had got there very quickly, and with the verdict already written out.',
  },
  {
    title: 'A Ledger',
    text: 'From the Mayor\'s desk: "Beasts, 212, sold." It is dated three days before the cages were opened. He was paid by the pound.',
  },
  {
    title: 'Tracks',
    text: 'The Huntress swore that the tracks led from my door to the village. So they did. But I have seen the casts now, and the drake who made them had four left feet.',
  },
  {
    title: 'The Dragon of the Song',
    text: 'Sir Aldous was knighted for slaying the Terror of Millbrook. Her name was Biscuit. She was forty years old, and had to have her food mashed.',
  },
  {
    title: 'The Fire',
    text: 'Millbrook was empty when it burned. The Bishop had called everyone to a night service, the only one he ever held. I used to think that was luck.',
  },
  {
    title: 'Small Cages',
    text: "The Forgelord's order book: 212 cages, iron, each with a tap in the bottom. I have read that line many times. A tap.",
  },
  {
    title: 'Lamplight',
    text: 'The realm is so bright now. Every street has a lamp that needs no oil. I stood under one last night, and it knew my voice, and it tried to wag.',
  },
  {
    title: 'What I Summon',
    text: 'I am no great wizard. I have never commanded anything. I only call their names, and what is left of them comes, because it is supper time and I am the one who calls.',
  },
  {
    title: 'The Heroes',
    text: 'Most of those who fight me do not know. They have children who used to be afraid of the dark. I try to remember that, and to hit them where the armour is.',
  },
  {
    title: 'Lights Out',
    text: 'Someone I once spared has put out the lamp in her street, and opened it. Then her neighbour did. There are a great many lamps, and I shall go on until the last. But tonight the dark is full of small feet, going home.',
    ifCruel:
      'I break each lamp that I find, and the people bar their doors and light more. I could tell them the truth, but I have given them no cause to listen. It is not too late to start. The small feet follow me either way.',
  },
];
