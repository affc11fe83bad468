interface Room {
  readonly name: string;
  readonly description: string;
}

/** No description names a compass point or an edge, since the player must not learn where he is. */
export const ROOMS = {
  library: {
    name: 'The Drowned Library',
    description:
      'Black water stands ankle-deep between the bookcases. Swollen books drift past like ducks, and one of them is still trying to finish its sentence.',
  },
  belfry: {
    name: 'The Buried Belfry',
    description:
      'A bronze bell the size of a cottage hangs from the rock. It is stuffed with bats, and hums very softly whenever one of them sneezes.',
  },
  kitchen: {
    name: 'The Cold Kitchen',
    description:
      'A cauldron bubbles over a fire that went out a century ago. The stew has been left alone for so long that it has started to keep an eye on things.',
  },
  gallery: {
    name: 'The Portrait Gallery',
    description:
      'Three stern sorcerers glare down from gilded frames. A fourth frame is empty, and the fresh brass plate beneath it has your name spelled almost right.',
  },
  garden: {
    name: 'The Toadstool Garden',
    description:
      'Toadstools taller than your hat glow blue and violet. They lean towards you as you pass, like neighbours who have heard some gossip.',
  },
  armoury: {
    name: 'The Rusted Armoury',
    description:
      'Swords and spears rot quietly in their racks. A suit of armour holds out one gauntlet, palm up, still waiting for three hundred years of back pay.',
  },
  well: {
    name: 'The Wishing Well',
    description:
      'A mossy well stands under a little tiled roof, far from any rain. You drop in a pebble. After a long silence, something throws it back.',
  },
  crypt: {
    name: "The King's Crypt",
    description:
      'A stone king lies on his tomb between two tall candles. The lid has been pushed aside, and a pair of slippers waits neatly on the step.',
  },
  clockwork: {
    name: 'The Great Clock',
    description:
      'Brass cogs grind overhead and a pendulum sweeps the dust from the floor. The clock has thirteen hours, and it is very nearly the last of them.',
  },
  mirrors: {
    name: 'The Hall of Mirrors',
    description:
      'Tall mirrors show you tired, sooty and lost. In the cracked one you are sitting down with a cup of tea, and you do not look up.',
  },
  forge: {
    name: 'The Sleeping Forge',
    description:
      'Embers pulse in a furnace carved like a snoring face. On the anvil lies half a key, still warm, for a lock that must be as big as a door.',
  },
  cellar: {
    name: 'The Wine Cellar',
    description:
      'Fat barrels are stacked to the vault, and one has been dripping for years. Beneath it a rat lies on its back in a purple puddle, perfectly happy.',
  },
  throne: {
    name: 'The Empty Throne',
    description:
      'Ragged banners hang over a throne built for someone twelve feet tall. On its cushion rests a very small crown and a note: "Back soon."',
  },
  webs: {
    name: "The Weaver's Loft",
    description:
      'Cobwebs thick as curtains sag from the beams. The spider is out, but she has left her knitting: a long grey sock, and seven more to go.',
  },
  observatory: {
    name: 'The Blind Observatory',
    description:
      'A great telescope points at a ceiling of solid rock. Somebody has painted stars up there, so that it will not be disappointed.',
  },
  cells: {
    name: 'The Forgotten Cells',
    description:
      'Behind iron bars a skeleton sits beneath ten thousand tally marks. The door beside him is marked PULL. He seems to have been pushing.',
  },
  bridge: {
    name: 'The Rope Bridge',
    description:
      'Frayed ropes and a few brave planks cross a river of fire. The heat curls the brim of your hat, and the planks creak a warning in turn.',
  },
  laboratory: {
    name: "The Alchemist's Bench",
    description:
      'Green liquid chases itself through a maze of glass tubes. Of the alchemist there remain two boots and a star-shaped scorch on the wall.',
  },
  chapel: {
    name: 'The Moth Chapel',
    description:
      'A window of coloured glass shines, though there is only earth behind it. Hundreds of pale moths sit along the pews, all facing the light.',
  },
  ice: {
    name: 'The Frozen Fountain',
    description:
      'A fountain has frozen in mid-leap, with a surprised fish at the very top. Icicles chime overhead, and your breath falls to the floor and shatters.',
  },
  banquet: {
    name: 'The Long Supper',
    description:
      'The table is laid for a feast, with candles lit and a roast gone grey with dust. Every chair has been knocked over in the same direction.',
  },
  roots: {
    name: 'The Root Vault',
    description:
      'The roots of some enormous oak have burst through the ceiling. They smell of rain and open fields, and one of them is clutching a spade.',
  },
  treasury: {
    name: 'The False Treasury',
    description:
      'Gold lies heaped around a fine oak chest. The coins are painted wood, and the chest is holding its breath. You give it plenty of room.',
  },
  statues: {
    name: 'The Stone Guests',
    description:
      'Statues of adventurers crowd the floor, each shielding its eyes a moment too late. The sculptor has shed a long green skin in the corner.',
  },
  dragon: {
    name: "The Dragon's Bones",
    description:
      'You walk through the ribs of a dragon as through the nave of a church. A thread of smoke still rises from the skull, out of habit.',
  },
} as const satisfies Record<string, Room>;

export type RoomId = keyof typeof ROOMS;
