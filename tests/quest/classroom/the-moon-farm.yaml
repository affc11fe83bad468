title: Trouble on the Moon Farm
about: By Teodor and Bo, Space Club.
intro: A meteor has hit the farm and the tomatoes are dying.
goal: Give the plants air, light and water.
health: 3
map: |
  cabin    galley   greenhouse  .  .       .
  sickbay  hub      tanks       .  rim     peak
  lab      airlock  garage      .  slope   wreck
  panels   pad      dust        .  bottom  icecave
  mast     boulders crater      .  .       .
start: cabin
places:
  cabin: Your socks drift gently off the shelf.
  galley: Dinner comes in tubes.
  greenhouse:
    text: The tomato plants droop beneath a cracked pane.
    later:
      seal: { text: The tomato plants wait beneath a patched pane. }
  sickbay: Everything is white.
  hub: { text: A ladder leads up to the lookout., up: lookout }
  lookout: The Earth hangs there like a marble.
  tanks: The water gauge says EMPTY.
  lab: { text: Moon rocks sit in numbered trays., south: That is the outside wall. }
  airlock:
    text: A red light blinks over the south hatch.
    south: { blocked: Not without a spacesuit!, without: spacesuit }
  garage: { text: Spare wheels hang from hooks., south: The big door is jammed. }
  panels: Grey dust covers the solar panels.
  pad: The buggy is parked here.
  dust: Your footprints will last a million years.
  mast: The aerial points at home.
  boulders: The shadows are perfectly black.
  crater: { text: The meteor is still glowing., danger: Hot grit scorches your boots. }
  rim:
    text: A huge hollow opens to the south.
  peak: The sun never sets up here.
  slope: You bounce down in giant steps.
  wreck: An old probe lies on its side.
  bottom: { text: Sunlight has never been here., dark: headlamp }
  icecave: { name: Ice Cave, text: The walls glitter., dark: headlamp }
items:
  spacesuit: { in: locker, also: suit }
  headlamp: { in: lookout }
  tape: { in: lab }
  brush: { in: garage }
  cell: { in: [mast, boulders] }
  pick: { in: wreck }
  ice: { in: bottom }
  icicle: { look: It is as long as your leg. }
  noodles: { in: galley, heals: 1, grows back: yes }
  stardust: { in: crater, points: 15 }
  flag: { in: peak, points: 5 }
things:
  locker: { in: cabin }
  crack: { in: greenhouse }
  plants: { in: greenhouse, also: tomatoes }
  scanner: { in: sickbay }
  melter: { in: tanks }
  panel: { in: panels }
  buggy: { in: pad }
  tracks: { in: rim, leads to: pad }
  pillar: { in: icecave, look: It is solid frozen water. }
people:
  Sprocket:
    {
      in: hub,
      says: [Tape fixes most things., The buggy takes two cells., There is ice in the far crater.],
    }
events:
  seal: { do: put tape on crack, uses up: tape, text: The hissing stops., points: 10 }
  sweep:
    {
      do: clean panel,
      needs: brush,
      text: The grow lamps come back on.,
      early: You need a brush.,
      points: 10,
    }
  charge:
    {
      do: put cell in buggy,
      uses up: 2 cells,
      text: The dashboard lights up.,
      early: It takes two.,
    }
  drive:
    {
      do: ride buggy,
      after: charge,
      moves to: rim,
      repeats: yes,
      text: You bump away across the plain.,
      early: It has no power.,
    }
  chop:
    {
      do: hit pillar,
      needs: pick,
      gives: icicle,
      text: A great icicle breaks off.,
      early: You need a tool.,
    }
  melt:
    {
      do: put icicle in melter,
      uses up: "icicle, ice",
      early: You need the loose ice and a big icicle.,
      text: The gauge climbs to FULL.,
      points: 10,
    }
  checkup: { do: use scanner, heals: 3, repeats: yes, text: It beeps and you feel better. }
  harvest:
    {
      do: shake plants,
      after: [seal, sweep, melt],
      text: A ripe tomato floats down into your hand.,
      early: They are still too weak.,
      wins: yes,
    }
