title: Storm at Camp Petrel
about: Written for our polar topic by Ms Harkaway-Lund.
intro: A blizzard has cut the power and Dr Sool has not come back.
goal: Find Dr Sool and radio for the plane.
health: 4
map: |
  bunks  mess   radio    .
  store  porch  shed     .
  shore  flags  kennels  .
  floe   ridge  glacier  crevasse
start: bunks
places:
  bunks: Frost has grown on the inside of the window.
  mess: Mugs hang above a little stove.
  radio:
    text: Maps cover the walls.
    south: There is no door there.
  store:
    text: Tins are stacked to the roof.
    dark: { until: power, without: lantern, text: It is pitch black without power. }
    south: There is no door there.
  porch:
    text: Snow blows under the south door.
    south: { blocked: You would freeze without a parka., without: parka }
  shed:
    text: It reeks of diesel.
    south: A snowdrift blocks the hatch.
  shore: Penguins stand with their backs to the wind.
  flags: A line of red flags marks the safe path.
  kennels: The dogs all shout at once.
  floe: { text: The ice tips under your boots., danger: Freezing water soaks your legs. }
  ridge: You can see for fifty white miles.
  glacier: Footprints lead east.
  crevasse:
    text: A voice calls from a deep blue crack.
    down: { to: ledge, blocked: It is too steep without a rope., until: tie rope }
  ledge: The ice glows all around you.
items:
  parka: { in: locker }
  lantern: { in: porch }
  fuel: { in: store }
  rope: { in: kennels }
  soup: { in: mess, heals: 2, grows back: yes }
  blanket: { in: bunks }
  meteorite: { in: floe, points: 20 }
  notebook: { in: ridge, points: 10 }
things:
  locker: { in: bunks }
  generator: { in: shed }
  transmitter: { in: radio }
  stake: { in: crevasse }
people:
  Sool: { in: ledge, also: doctor, says: I am too c-c-cold to climb. }
  penguin: { in: shore, says: Ark! }
events:
  power: { do: pour fuel in generator, uses up: fuel, text: The lights flicker on., points: 10 }
  tie rope: { do: tie rope to stake, uses up: rope, text: The rope drops into the blue. }
  rescue:
    {
      do: give blanket to Sool,
      uses up: blanket,
      hides: Sool,
      moves to: mess,
      text: You help her all the way back to camp and into bed.,
      points: 20,
    }
  leap:
    {
      do: jump,
      at: crevasse,
      text: Now two people need rescuing.,
      loses: yes,
      ending: Down the Crack,
    }
  mayday:
    {
      do: use transmitter,
      after: [power, rescue],
      text: A red plane lands at sunrise.,
      early: You need power and you need Dr Sool.,
      wins: yes,
      ending: Everyone Home,
    }
