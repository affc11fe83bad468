/** The rooms that offer no choice. Each has one thing in it, so that it can be told from the rest. */
export const PASSAGES = {
  boots: { name: 'The Boot Room', description: 'Forty boots stand in a row, all of them left.' },
  coal: { name: 'The Coal Hole', description: 'Somebody has whitewashed the coal.' },
  laundry: { name: 'The Laundry', description: 'A line of shrouds is hung out to dry.' },
  cheese: { name: 'The Cheese Store', description: 'One cheese is left. It is chained up.' },
  pillar: { name: 'The Last Pillar', description: 'It stops a foot short of the ceiling.' },
  signpost: {
    name: 'The Crossways',
    description: 'Every arm of the signpost says "Not this way".',
  },
  cart: { name: 'The Siding', description: 'A mine cart waits on six feet of track.' },
  cage: { name: 'The Aviary', description: 'The birdcage has been bent open from inside.' },
  bath: { name: 'The Bathhouse', description: 'The tub has clawed feet. They need cutting.' },
  umbrellas: { name: 'The Cloakroom', description: 'It is raining under one of the umbrellas.' },
  harp: { name: 'The Music Room', description: 'The harp has one string, and is proud of it.' },
  ladder: { name: 'The Shaft', description: 'A ladder goes up, thinks again, and comes down.' },
  boat: { name: 'The Dry Dock', description: 'A rowing boat is moored here, just in case.' },
  crystals: { name: 'The Grotto', description: 'Crystals grow here, in tidy labelled rows.' },
  desk: { name: 'The Complaints Desk', description: 'The sign says "Back in five centuries".' },
  horse: { name: 'The Nursery', description: 'A rocking horse stops rocking as you look.' },
  landing: { name: 'The Landing', description: 'The stairs behind you fold themselves away.' },
  stairs: { name: 'The Stairhead', description: 'Steps wind down, and the draught comes up them.' },
} as const;

export type PassageId = keyof typeof PASSAGES;
