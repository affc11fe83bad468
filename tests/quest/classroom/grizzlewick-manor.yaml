title: Do NOT Go in Grizzlewick Manor
about: A horror story by Tamsin, age 11.
intro: Your kite went down the chimney so you have to go in.
goal: Help the ghost and get out.
health: 3
map: |
  study    dining  pantry  .  nursery  landing  bedroom
  parlour  hall    kitchen .  .        gallery  .
  .        porch   .       .  .        .        .
  graves   drive   .       .  cellar   crypt    .
start: drive
places:
  drive: Dead trees lean over you.
  graves: One grave says HERE LIES WINIFRED (MOSTLY).
  porch:
    text: The door creaks open by itself.
    north: { one way: The door has slammed behind you! }
  hall: { text: A huge staircase goes up., up: landing }
  parlour: The piano is playing with nobody there.
  study: All the books are about worms.
  dining: { text: The table is laid for thirteen., danger: A flying plate hits you. }
  pantry: The jars are looking at you.
  kitchen:
    text: There is a hatch in the floor.
    down: { to: cellar, blocked: The hatch is locked., until: unlock hatch }
  landing:
    text: The floorboards groan.
    up: attic
  nursery: A rocking horse rocks slowly.
  bedroom: A see-through girl is crying on the bed.
  gallery: The paintings have real eyes.
  attic: { text: Cobwebs stick to your face., dark: candle }
  cellar: { text: Something drips on your neck., dark: candle }
  crypt: There is a coffin and it is snoring.
items:
  candle: { in: parlour }
  key: { in: trunk, look: It is shaped like a finger. }
  teddy: { in: crypt, points: 10 }
  jam: { in: pantry, heals: 2, grows back: yes }
  diary: { in: study, look: It says NEVER OPEN THE COFFIN. }
things:
  trunk: { in: attic }
  hatch: { in: kitchen }
  coffin: { in: crypt }
  chute: { in: nursery, look: It is for dirty washing., leads to: kitchen }
  mirror: { in: gallery }
people:
  Winifred:
    { in: bedroom, also: [ghost, girl], says: I have not slept for 200 years without my teddy. }
events:
  unlock hatch:
    {
      do: [use key on hatch, open hatch],
      needs: key,
      uses up: key,
      text: The hatch screeches open.,
      early: It needs a key.,
    }
  open the coffin:
    {
      do: open coffin,
      text: The Count makes you his butler for ever.,
      loses: yes,
      ending: The Butler,
    }
  touch the mirror:
    {
      do: touch mirror,
      text: Your reflection goes home instead of you.,
      loses: yes,
      ending: Swapped,
    }
  give teddy:
    {
      do: give teddy to Winifred,
      text: She floats you out of the window with your kite.,
      wins: yes,
      ending: Sweet Dreams,
    }
