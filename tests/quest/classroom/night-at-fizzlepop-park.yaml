title: Night at Fizzlepop Park
about: By Marlon, age 12 (it took me all half term).
intro: You fell asleep on the teacups and now the park is shut.
goal: Turn the power on and find a way out.
health: 5
edge: There is a massive fence.
map: |
  coaster  queue     wheel    helter   mats      .  summit
  dodgems  avenue    fountain carousel mirrors   .  loop
  arcade   hoopla    plaza    teacups  maze      .  splash
  prizes   burgers   gates    toilets  generator .  .
  .        bins      .        office   workshop  .  .
  .        .         .        .        .         .  .
  spooky   skeletons bats     backstage .        .  .
  .        .         .        .        .         .  .
  island   treehouse .        .        .         .  .
start: teacups
places:
  coaster: The Gut Twister is waiting.
  queue: For once there is no queue.
  wheel: { text: A ladder goes up the big wheel., up: gondola }
  gondola: You can see your house from here.
  helter: { text: Stairs spiral up the helter-skelter., up: top }
  top: The slide looks really steep.
  mats: Prickly mats are piled up.
  dodgems: { text: The cars move on their own., danger: A dodgem bashes your shin. }
  avenue: The ghost train stands at the kerb.
  fountain: Lemonade squirts out of a stone fish.
  carousel: A swan boat floats behind the horses.
  mirrors: You have got a neck like a giraffe.
  arcade:
    text: All the machines are bleeping.
    dark: { until: power, text: The machines are all dead. }
  hoopla: A rubber duck stares at you.
  plaza: Litter blows round the clock.
  teacups: You have dribbled on the seat.
  maze: The hedges all look the same.
  prizes: A robot stands behind the counter.
  burgers: The grill is still warm.
  gates: The gates have a huge padlock.
  toilets: You do not want to know.
  generator: It has a big red lever.
  bins: { text: Wasps live here., danger: A wasp gets you. }
  office: The manager has left his desk in a mess.
  workshop: Spare horse heads line the shelf.
  summit:
    text: The coaster stops at the very top.
    south: { one way: The track is too steep. }
  loop:
    text: You crawl through the loop.
    south: { one way: It is far too slippery. }
  splash: The track ends by a water flume.
  spooky:
    text: The train dumps you in a tunnel.
    east: { one way: The doors only swing one way. }
  skeletons: { text: They are only plastic (you hope)., dark: torch }
  bats: Rubber bats flap in your hair.
  backstage: There is a fire exit.
  island: A pedalo is pulled up on the sand.
  treehouse: Somebody has made a secret den.
items:
  token: { in: [gondola, hoopla, loop, skeletons, treehouse, machine, maze] }
  fuse: { in: toolbox }
  torch: { in: desk }
  mat: { in: mats }
  burger: { in: burgers, heals: 2, grows back: yes }
  key: { look: It is the size of a frying pan. }
  jetpack: { look: It says NOT A TOY. }
  watch: { in: bins, points: 30 }
things:
  toolbox: { in: workshop }
  desk: { in: office }
  machine: { in: arcade }
  fusebox: { in: generator }
  lever: { in: generator }
  cart: { in: coaster }
  train: { in: avenue }
  swan: { in: carousel }
  slide: { in: top }
  flume: { in: splash, leads to: fountain }
  hatch: { in: backstage, also: fire exit, leads to: plaza }
  pedalo: { in: island, leads to: carousel }
  lemonade: { in: fountain }
  padlock: { in: gates }
  cannon: { in: plaza, look: It is for the human cannonball. }
people:
  Clanko: { in: prizes, also: robot, says: KEY 4 TOKENS AND JETPACK 6 TOKENS. }
events:
  fit fuse: { do: put fuse in fusebox, uses up: fuse, text: It snaps in., points: 10 }
  power:
    {
      do: pull lever,
      after: fit fuse,
      text: The whole park lights up!,
      off: Everything goes dark again.,
      early: The fuse is missing.,
    }
  ride coaster:
    {
      do: ride cart,
      after: power,
      moves to: summit,
      repeats: yes,
      text: Clank clank clank.,
      early: There is no power.,
      points: 10,
    }
  ride ghost train:
    {
      do: ride train,
      after: power,
      moves to: spooky,
      repeats: yes,
      text: Woooo!,
      early: There is no power.,
      points: 10,
    }
  ride swan: { do: ride swan, moves to: island, repeats: yes, text: You drift over the lake. }
  ride slide:
    {
      do: ride slide,
      needs: mat,
      moves to: mats,
      repeats: yes,
      text: You whizz round and round.,
      early: You need a mat.,
      points: 10,
    }
  slurp: { do: drink lemonade, heals: 5, repeats: yes, text: BURP. }
  get key:
    {
      do: talk to Clanko,
      answer: The key please,
      after: power,
      uses up: 4 tokens,
      gives: key,
      text: ENJOY YOUR PRIZE.,
      early: He needs power and four tokens.,
    }
  get jetpack:
    {
      do: talk to Clanko,
      answer: The jetpack please,
      after: power,
      uses up: 6 tokens,
      gives: jetpack,
      text: EXCELLENT CHOICE.,
      early: He needs power and six tokens.,
    }
  walk home:
    { do: use key on padlock, text: You sneak into bed just in time., wins: yes, ending: Sensible }
  fly home:
    {
      do: [wear jetpack, fly jetpack],
      text: You land in your garden like a legend.,
      wins: yes,
      ending: Epic,
    }
  boom: { do: enter cannon, text: You land in Belgium., loses: yes, ending: Belgium }
