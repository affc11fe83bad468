title: Light the Lighthouse
about: Circuits with Mr Vasquith.
intro: The lamp has failed and a fishing boat is out in the fog.
map: |
  jetty  rocks    .
  shed   doorway  kitchen
start: jetty
places:
  jetty: A foghorn moans out at sea.
  rocks: { text: Seaweed covers everything., danger: You slip and bang your knee. }
  shed: Tools hang in tidy rows.
  doorway: { text: Stairs wind up the tower., up: landing }
  kitchen: { text: A trapdoor leads down., down: cellar }
  cellar:
    text: Spare parts fill the shelves.
    dark: { until: cellar light, text: You can feel a switch on the wall. }
  landing: { text: You are halfway up., up: lantern }
  lantern: The great circuit has a gap in it.
items:
  battery: { in: cellar, look: It has a plus end and a minus end. }
  bulb: { in: toolbox }
  spoon: { in: kitchen, look: It is made of steel. }
  ruler: { in: shed, look: It is made of plastic. }
  toast: { in: kitchen, heals: 1, grows back: yes }
things:
  toolbox: { in: shed }
  switch: { in: cellar }
  holder: { in: lantern, look: A battery goes here. }
  socket: { in: lantern, look: A bulb goes here. }
  gap: { in: lantern, look: A conductor could bridge it. }
  lever: { in: lantern }
people:
  keeper: { in: landing, says: [A circuit must be a complete loop., Metals are conductors.] }
events:
  cellar light:
    {
      do: press switch,
      text: The circuit closes and the light comes on.,
      off: The circuit opens and the light goes off.,
    }
  fit battery: { do: put battery in holder, uses up: battery, text: Now there is power., points: 5 }
  fit bulb: { do: put bulb in socket, uses up: bulb, text: It screws in tightly., points: 5 }
  try plastic:
    { do: put ruler in gap, text: Plastic is an insulator so that will not work., repeats: yes }
  try metal: { do: put spoon in gap, uses up: spoon, text: Steel is a conductor!, points: 5 }
  shine:
    do: pull lever
    after: [fit battery, fit bulb, try metal]
    text: The beam guides the boat safely home.
    early: The circuit is not complete.
    wins: yes
