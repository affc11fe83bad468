title: Down the River Ansel
about: A geography journey from source to mouth.
intro: You promised to carry a bottle of spring water to the sea.
goal: Follow the river all the way down.
map: |
  source  moor     .        .        .
  stream  falls    .        .        .
  .       pool     gorge    .        .
  .       village  meander  oxbow    .
  .       .        lock     .        .
  .       .        town     estuary  dunes
  .       .        market   harbour  beach
start: moor
places:
  moor: Rain soaks into the heather.
  source: The river begins as a wet patch in the moss.
  stream: You could step across it here.
  falls:
    text: The water slides south over a lip of hard rock.
    south: { one way: You cannot climb a waterfall. }
  pool: Falling water has dug a deep plunge pool.
  gorge: { text: Steep walls squeeze the river., danger: The rapids bash your knees. }
  village: A goat track leads up from behind the boatyard.
  meander:
    text: The river swings in a lazy loop.
    south: { blocked: From here you need a canoe., without: canoe }
  oxbow: This lake was once a bend.
  lock:
    text: Two black gates hold back the water.
    south: { blocked: The gates are shut., until: work lock }
  town: Seven bridges cross the river.
  estuary: Fresh water meets salt among the mudflats.
  dunes: Spiky grass holds the sand together.
  market: Everyone is selling fish.
  harbour: Masts clink in the breeze.
  beach: Here at last is the sea.
items:
  bottle: { in: backpack }
  sample: { look: It is the very start of the river., also: water }
  log: { in: [stream, pool, oxbow] }
  canoe: { look: It is light enough to carry. }
  handle: { in: reeds }
  bilberries: { in: moor, heals: 1, grows back: yes }
  fossil: { in: gorge, points: 15 }
  shell: { in: dunes, points: 5 }
things:
  spring: { in: source }
  track: { in: village, leads to: moor }
  reeds: { in: oxbow }
  gates: { in: lock }
people:
  boatbuilder: { in: village, says: I will swap a canoe for three logs. }
  heron: { in: meander, says: The lock keeper dropped something in the reeds. }
events:
  fill: { do: use bottle on spring, gives: sample, text: You fill it to the top., points: 5 }
  trade:
    {
      do: give log to boatbuilder,
      uses up: 3 logs,
      gives: canoe,
      text: She hands you a red canoe.,
      early: She holds up three fingers.,
    }
  work lock:
    { do: use handle on gates, text: The water sinks and the gates swing open., points: 10 }
  arrive:
    {
      do: pour sample,
      at: beach,
      text: One day it will fall on the moor again as rain.,
      early: Save it for the sea.,
      wins: yes,
    }
