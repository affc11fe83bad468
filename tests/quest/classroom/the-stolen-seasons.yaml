title: The Stolen Seasons
about: By Anouk, age 14.
intro: The Year Clock has stopped and it has been a grey Tuesday for months.
goal: Bring the four seasons back to the clock.
player: { name: Wrenna, look: You are the clockmaker's apprentice. }
health: 5
map: |
  nest     blossom  brook    .        dunes    oasis   mirage
  burrow   meadow   arch     .        shore    wheat   hives
  .        .        westway  plaza    eastway  .       .
  .        .        workshop tower    inn      .       .
  .        .        .        southway .        .       .
  cider    maples   stile    cross    drifts   pines   lake
  barn     fungi    fog      .        cabin    cavern  throne
start: workshop
places:
  nest: Three eggs have been waiting to hatch since March.
  blossom: Every bud is shut tight.
  brook: The water barely moves.
  burrow: { text: Roots tickle your neck., dark: lantern }
  meadow: The lambs have forgotten how to jump.
  arch: Willow branches make a green doorway.
  dunes: { text: The sand shimmers., danger: The heat makes you dizzy. }
  oasis: Palms lean over a clear pool.
  mirage: There is a palace here, and then there is not.
  shore: One wave hangs in the air.
  wheat: Poppies burn among the stalks.
  hives: The bees hum a single note.
  westway: A path of petals leads north.
  plaza: Nobody has bothered to put up the market.
  eastway:
    text: Warm air leaks through a golden gate.
    north: { blocked: The golden gate is locked., until: open gate }
  workshop: Your master's tools lie where she left them.
  tower: { text: Stairs climb around a still pendulum., up: gears }
  gears: { text: Cogs as big as cartwheels surround a ladder., up: clockroom }
  clockroom: { name: Clock Room, text: The Year Clock has four empty sockets. }
  inn: The same soup has been on since Tuesday.
  southway: The road runs between bare hedges.
  cider: Barrels stand in the sweet brown air.
  maples: Red leaves hang halfway to the ground.
  stile: A spider has webbed the step.
  cross:
    text: The signpost points to Autumn and Winter.
    east: { blocked: It is far too cold without a cloak., without: cloak }
  drifts: The snow comes up to your waist.
  pines:
    text: An icy chute drops away to the south.
    south: { one way: The chute is too slippery. }
  lake:
    {
      text: Fish stare up through the ice.,
      danger: The ice cracks under one foot.,
      south: A wall of ice blocks the way.,
    }
  barn: Owls shuffle on the beams.
  fungi: Toadstools grow in perfect rings.
  fog: You can hardly see your boots.
  cabin: The stove has gone out.
  cavern:
    text: Icicles hang like organ pipes.
    east: { blocked: A curtain of frost waits for the answer., until: riddle }
  throne: Everything here is carved from snow.
verbs:
  snowman: [a snowman]
items:
  lantern: { in: workshop }
  key: { in: burrow }
  cloak: { in: trunk }
  soup: { in: inn, heals: 2, grows back: yes }
  twig: { in: [brook, stile, pines] }
  acorn: { in: [maples, fungi, fog, barrel] }
  poppy: { in: wheat }
  honey: { look: It tastes of July. }
  jewel: { look: A whole season swirls inside it. }
  hourglass: { in: mirage, points: 15 }
things:
  trunk: { in: barn }
  barrel: { in: cider }
  gate: { in: eastway }
  pool: { in: oasis }
  sledge: { in: cabin, leads to: plaza }
  clock: { in: clockroom }
  pendulum: { in: tower }
people:
  thrush: { in: nest, says: Mend my nest with three twigs and Spring is yours. }
  bee: { in: hives, says: Bring me a red flower and Summer is yours. }
  squirrel: { in: maples, says: Autumn costs four acorns. }
  raven: { in: cavern, says: Who grows thinner the longer he sunbathes? }
  Rimeweld:
    { in: throne, also: king, says: I stopped the clock because everyone is glad when I leave. }
  innkeeper:
    {
      in: inn,
      says: [The Winter King loves honey., Try the barn for a cloak., Rabbits steal keys.],
    }
events:
  open gate: { do: use key on gate, uses up: key, text: Sunlight pours out. }
  spring:
    {
      do: give twig to thrush,
      uses up: 3 twigs,
      gives: jewel,
      text: She rolls a green jewel to your feet.,
      early: She needs three.,
      points: 20,
    }
  summer:
    {
      do: give poppy to bee,
      uses up: poppy,
      gives: [jewel, honey],
      text: He brings a yellow jewel and some honey.,
      points: 20,
    }
  autumn:
    {
      do: give acorn to squirrel,
      uses up: 4 acorns,
      gives: jewel,
      text: She digs up a red jewel.,
      early: She counts them and tuts.,
      points: 20,
    }
  riddle:
    {
      do: snowman,
      at: cavern,
      text: The frost tinkles to the floor.,
      hint: He has a carrot for a nose.,
    }
  winter:
    {
      do: talk to Rimeweld,
      answer: I brought you a present,
      uses up: honey,
      gives: jewel,
      text: He weeps hailstones and gives you a white jewel.,
      early: You have nothing sweet to give him.,
      points: 20,
    }
  insult:
    {
      do: talk to Rimeweld,
      answer: Well nobody does like you,
      text: You make a very nice statue.,
      loses: yes,
      ending: Frozen Stiff,
    }
  sip: { do: drink pool, heals: 3, repeats: yes, text: Your head clears. }
  restore:
    {
      do: put jewel in clock,
      uses up: 4 jewels,
      text: Something far below begins to creak.,
      early: All four must go in together.,
      hint: The pendulum comes last.,
    }
  tick:
    {
      do: push pendulum,
      after: restore,
      text: "Tick, tock, and at last it is Wednesday.",
      early: The clock is still empty.,
      wins: yes,
      ending: The Year Turns,
    }
