title: Temple of the Jade Tapir
about: By Marisol, age 13.
intro: The jungle spring has dried up and the answer lies in the temple.
goal: Reach the Jade Tapir.
health: 4
map: |
  .       .        sanctum  .        .
  crypt   murals   hall     darts    treasury
  bats    well     porch    snakes   shrine
  ruins   ferns    steps    orchids  swamp
  .       grove    trail    bridge   village
  .       .        camp     .        .
start: camp
places:
  camp: Your tent steams in the heat.
  trail: Ants march past carrying leaves.
  grove: { text: A vine leads up a giant fig tree., up: canopy }
  canopy: Parrots explode out of the branches.
  bridge: Half of the planks are missing.
  village: Empty water jars stand by every door.
  ruins: { text: Roots have pulled the walls apart., north: The temple wall blocks you. }
  ferns: { text: The ferns are taller than you., north: The temple wall blocks you. }
  steps:
    text: A stone door towers over you.
    north: { blocked: The door has a round hole in it., until: open temple }
  orchids: { text: The flowers smell like custard., north: The temple wall blocks you. }
  swamp:
    {
      text: Bubbles rise through the mud.,
      danger: Leeches find your ankles.,
      north: The temple wall blocks you.,
    }
  porch: It is suddenly cold.
  well: { text: Steps spiral down a dry well., down: cistern }
  cistern: { text: Your footsteps echo., dark: torch }
  bats: { text: The ceiling is breathing., dark: torch }
  crypt: { text: Stone queens sleep in rows., dark: torch }
  murals: The paintings show a tapir with three green eyes.
  hall:
    text: A carved face stares from the north wall.
    north: { blocked: The face has three empty eyes., until: set eyes }
  darts: { text: The walls are full of little holes., danger: A dart nicks your ear. }
  snakes:
    text: Green coils cover the floor.
    east: { blocked: The snakes hiss and will not let you by., until: charm }
  shrine: One sunbeam falls on an altar.
  treasury: Gold is heaped like autumn leaves.
  sanctum: The Jade Tapir stands with a stone jammed in its trunk.
items:
  torch: { in: pack }
  banana: { in: grove }
  mango: { in: orchids, heals: 2, grows back: yes }
  disc: { look: It is carved like the sun. }
  flute: { look: It is made of cane. }
  jar: { in: ruins }
  emerald: { in: [cistern, coffin, shrine] }
  crown: { in: treasury }
  feather: { in: swamp, points: 10 }
things:
  pack: { in: camp }
  door: { in: steps }
  coffin: { in: crypt }
  face: { in: hall }
  stone: { in: sanctum }
  idol: { in: sanctum, also: tapir }
people:
  monkey: { in: canopy, says: Eek!, look: He is wearing a disc as a hat. }
  elder: { in: village, says: [I left my best jar in the ruins., Take no gold from that place.] }
events:
  swap:
    { do: give banana to monkey, uses up: banana, gives: disc, text: He drops the disc to peel it. }
  return jar:
    {
      do: give jar to elder,
      uses up: jar,
      gives: flute,
      text: She gives you a flute for the snakes.,
    }
  open temple: { do: put disc in door, uses up: disc, text: The door grinds aside., points: 10 }
  charm: { do: play flute, at: snakes, text: The snakes sway and fall asleep., points: 10 }
  set eyes:
    {
      do: put emerald in face,
      uses up: 3 emeralds,
      text: The mouth opens into a doorway.,
      early: It needs all three eyes.,
      points: 20,
    }
  greed:
    { do: take crown, text: A cage crashes down around you., loses: yes, ending: Rich and Stuck }
  steal:
    {
      do: push idol,
      text: It shatters and the spring stays dry.,
      loses: yes,
      ending: Butterfingers,
    }
  water:
    {
      do: pull stone,
      text: The tapir sneezes a whole river back into the jungle.,
      wins: yes,
      ending: The Spring Returns,
    }
