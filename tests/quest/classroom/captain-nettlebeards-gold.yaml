title: Captain Nettlebeard's Gold
about: A compass directions treasure hunt by Oak Class.
intro: The captain tore her map into four scraps and hid them.
goal: Find four scraps and show them to the hermit.
health: 4
edge: Sharks are circling that way.
map: |
  cliff   nest    peak     volcano  .      .  .
  falls   jungle  ruins    bridge   skull  .  islet
  pool    grove   swamp    .        hollow .  wreck
  hut     dunes   village  .        .      .  .
  cove    beach   jetty    .        .      .  .
start: beach
places:
  cliff: A muddy slide drops over the edge.
  nest: A giant bird has built with oars.
  peak: You can see a wreck far to the east.
  volcano: { text: The ground is smoking., danger: Hot ash burns your toes. }
  falls: The waterfall roars.
  jungle: Vines hang everywhere.
  ruins: { text: Steps go down among the stones., down: vault }
  vault: { text: The walls are carved with fish., dark: lantern }
  bridge:
    text: The rope bridge has snapped.
    east: { blocked: You cannot jump that far., until: mend bridge }
  skull:
    text: This rock looks like a face.
    south: { one way: The bank is too steep to climb. }
  hollow: Two palm trees cross to make an X.
  pool: The water sparkles.
  grove: Bananas grow in bunches.
  swamp: { text: The mud goes glug., danger: A crocodile nips you. }
  hut: It is made of driftwood.
  dunes: The sand squeaks.
  village: Nobody has lived here for years.
  cove: A barrel has washed up.
  beach: Your adventure starts here.
  jetty: A rowing boat is tied up.
  islet: It is only big enough for one seal.
  wreck: { text: The deck tilts sideways., down: hold }
  hold: Crabs scuttle in the corners.
items:
  scrap: { in: [nest, barrel, vault, crate] }
  lantern: { in: village }
  oar: { in: nest }
  rope: { in: wreck }
  spade: { also: shovel }
  banana: { in: grove, heals: 1, grows back: yes }
  ruby: { in: volcano, points: 25 }
things:
  barrel: { in: cove }
  crate: { in: hold }
  boat: { in: jetty }
  raft: { in: islet, leads to: jetty }
  slide: { in: cliff, leads to: pool }
  burrow: { in: hollow, leads to: dunes }
  post: { in: bridge }
  spring: { in: pool }
people:
  hermit: { in: hut, says: Bring me four scraps and I will lend you my spade. }
  seal: { in: islet, says: Arf! }
events:
  row:
    {
      do: ride boat,
      needs: oar,
      moves to: islet,
      repeats: yes,
      text: You row out to the east.,
      early: You need an oar.,
    }
  sip: { do: drink spring, heals: 4, repeats: yes, text: You feel as good as new. }
  join the map:
    {
      do: give scrap to hermit,
      uses up: 4 scraps,
      gives: spade,
      text: He says to dig south of the skull.,
      early: He needs all four.,
      points: 20,
    }
  mend bridge: { do: tie rope to post, uses up: rope, text: The bridge is safe again., points: 10 }
  treasure:
    {
      do: dig,
      at: hollow,
      needs: spade,
      text: You find a chest full of gold!,
      early: The ground is too hard for fingers.,
      wins: yes,
      points: 50,
    }
