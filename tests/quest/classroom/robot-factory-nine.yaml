title: Robot Factory Nine
about: By Kasimir, age 12.
intro: You wake up in the reject bin with one arm.
goal: Repair yourself and get out.
player: { name: Unit Oddbolt, look: You are mostly dents. }
health: 5
map: |
  bin      sorting   belt     furnace
  spares   workshop  paint    testing
  charger  corridor  control  vault
  .        lobby     dock     .
start: bin
places:
  bin: Bent robots lie in a heap.
  sorting: Magnets swing overhead.
  belt:
    text: The conveyor rumbles east.
    east: { one way: The belt runs too fast to walk back. }
  furnace: { text: Metal glows orange., danger: Sparks melt your paint. }
  spares: The shelves are labelled in binary.
  workshop: Tools hang in order of size.
  paint: Everything is slightly blue.
  testing:
    text: Crash dummies sit in a row.
    south: The vault wall is a metre thick.
  charger: The air hums.
  corridor:
    text: Yellow arrows point everywhere.
    east: { blocked: The control room needs a keycard., without: keycard }
  control:
    text: A hundred screens turn to look at you.
    east: { blocked: Lasers cross the doorway., until: lasers off }
    north: That is a window.
    south: That is a wall of screens.
  vault: It is very clean in here.
  lobby:
    text: A plastic plant stands by the desk.
    east: { blocked: The guard only passes finished robots., until: inspection }
  dock: You see the sky for the first time.
items:
  arm: { in: crate }
  screw: { in: [bin, belt, paint] }
  keycard: { in: furnace }
  chip: { in: vault, look: It is marked IMAGINATION., points: 20 }
  battery: { in: spares, heals: 2 }
things:
  crate: { in: spares }
  sprayer: { in: paint }
  socket: { in: charger }
  switch: { in: testing }
  button: { in: control, look: It says DO NOT. }
  lorry: { in: dock }
people:
  mechanic: { in: workshop, says: Bring me an arm and three screws. }
  guard: { in: lobby, says: TWO ARMS AND FRESH PAINT REQUIRED. }
  Overmind: { in: control, says: I AM SO BORED OF MAKING TOASTERS. }
events:
  repair:
    {
      do: give arm to mechanic,
      uses up: "arm, 3 screws",
      text: Now you can clap.,
      early: She needs three screws too.,
      points: 10,
    }
  respray: { do: use sprayer, text: You come out shiny and blue., points: 5 }
  recharge: { do: use socket, heals: 5, repeats: yes, text: You tingle all over. }
  lasers off: { do: press switch, text: A sign says LASERS OFF., off: A sign says LASERS ON. }
  inspection:
    {
      do: talk to guard,
      answer: Inspect me,
      after: [repair, respray],
      text: He stamps PASSED on your head.,
      early: INSPECTION FAILED.,
    }
  reset: { do: press button, text: You are recycled into a toaster., loses: yes, ending: Toast }
  leave: { do: ride lorry, text: You rattle away to see the world., wins: yes, ending: Free Robot }
  inspire:
    {
      do: give chip to Overmind,
      text: The factory starts making roller coasters.,
      wins: yes,
      ending: New Management,
    }
