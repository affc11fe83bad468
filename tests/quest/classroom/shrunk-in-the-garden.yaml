title: Shrunk in the Garden
about: Our minibeast project, by Blue Table.
intro: You drank Grandad's experiment and now you are one centimetre tall.
goal: Get big again.
health: 5
map: |
  shed     path     patio     step    .
  compost  cabbages lawn      daisies roses
  logs     web      puddle    clover  hive
  .        bank     lilypad   anthill .
  .        .        .         .       .
  tunnel   larder   throne    .       .
start: patio
places:
  shed:
    {
      text: A string dangles from the bench.,
      up: { to: bench, blocked: You need something sticky for your hands., without: slime },
    }
  bench: Grandad's growing machine has three empty holes.
  path: The gravel is like boulders.
  patio: The slabs go on for miles.
  step: A giant slipper blocks the door.
  compost: It is warm and rotten.
  cabbages: The leaves are full of holes.
  lawn: The grass is like a jungle.
  daisies: Yellow dust drifts down.
  roses: { text: The stem is like a ladder., danger: A thorn pokes you., up: bloom }
  bloom: It is like a pink bed.
  logs: It is damp just how woodlice like it.
  web: { text: Silver threads shake., danger: You rip your arm off the sticky silk. }
  puddle:
    text: It is practically a sea.
    south: { blocked: You need a leaf for a boat., without: leaf }
  clover: You count three leaves on each one.
  hive: The buzzing shakes your teeth.
  bank:
    text: The mud is full of bird footprints.
    east: The water is too deep here.
  lilypad:
    text: It wobbles under you.
    east: The water is too deep here.
  anthill:
    {
      text: Ants march down a hole.,
      down: { to: tunnel, blocked: The soldier ant says no., until: count legs },
    }
  tunnel: { text: It twists and turns., dark: glowstick }
  larder: Seeds are stacked up neatly.
  throne: The queen is enormous.
items:
  crumb: { in: [step, path, lawn] }
  leaf: { in: cabbages }
  pollen: { in: [daisies, bloom], plural: pollen balls }
  glowstick: { in: logs, look: A glow-worm left it behind. }
  slime: { look: Yuck. }
  dewdrop: { in: lilypad }
  honey: { look: It is one golden drop. }
  acorn: { look: Big things grow from these. }
  berry: { in: clover, heals: 2, grows back: yes }
  peel: { in: compost }
things:
  machine: { in: bench, look: "It needs a dewdrop, honey and an acorn." }
people:
  snail: { in: cabbages, says: I fancy some peel. }
  bee: { in: hive, says: Bring me two lots of pollen. }
  soldier: { in: anthill, says: How many legs has an insect? }
  queen: { in: throne, says: We require three crumbs. }
  dragonfly: { in: bank, says: Hop on! }
  spider: { in: web, says: Will you stay for dinner? }
events:
  feed snail:
    { do: give peel to snail, uses up: peel, gives: slime, text: He gives you some slime. }
  help bee:
    {
      do: give pollen to bee,
      uses up: 2 pollen balls,
      gives: honey,
      text: She does a waggle dance.,
      early: She wants two.,
      points: 10,
    }
  count legs: { do: talk to soldier, answer: Six, text: He lets you in., points: 10 }
  wrong legs:
    {
      do: talk to soldier,
      answer: Eight,
      unless: count legs,
      hurts: 1,
      text: He bites you because that is spiders.,
    }
  feed queen:
    {
      do: give crumb to queen,
      uses up: 3 crumbs,
      gives: acorn,
      text: She gives you the royal acorn.,
      early: She said three.,
      points: 10,
    }
  fly: { do: ride dragonfly, moves to: patio, repeats: yes, text: Wheee! }
  dinner:
    {
      do: talk to spider,
      answer: I would love to,
      text: It turns out you are the dinner.,
      loses: yes,
      ending: All Wrapped Up,
    }
  stay:
    {
      do: hug queen,
      after: feed queen,
      text: You stay and become an ant knight.,
      wins: yes,
      ending: Sir Tiny,
    }
  grow:
    {
      do: use machine,
      uses up: [dewdrop, honey, acorn],
      text: You shoot up and bump your head on the roof.,
      early: It needs three things.,
      wins: yes,
      ending: Big Again,
    }
