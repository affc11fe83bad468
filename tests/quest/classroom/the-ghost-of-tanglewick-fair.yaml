title: The Ghost of Tanglewick Fair
about: A slightly spooky story by Marguerite, aged 12.
intro: The old funfair has been shut for fifty years but someone is crying inside.
goal: Find out what the ghost wants.
map: |
  generator  workshop  caravan  .  tunnel   crypt
  dodgems    carousel  wheel    .  cobwebs  exit
  arcade     midway    station  .  .        .
  hoopla     fountain  mirrors  maze  heart .
  kiosk      gate      skelter  .  .        .
start: gate
places:
  gate: The gate squeaks shut behind you.
  kiosk: The candyfloss has turned grey.
  skelter: { name: Helter-Skelter, text: A striped tower leans over you., up: top }
  top: You can see a pale glow on the carousel.
  hoopla: Dusty prizes sit on wooden blocks.
  fountain: A stone seal spits rainwater.
  mirrors:
    text: A hundred of you look back.
    east: { blocked: A mirror is in the way., until: swing the mirror }
  maze: { text: Every turning looks the same., danger: You walk smack into the glass. }
  heart: A small round room hides in the middle.
  arcade: { text: Slot machines blink awake., dark: { until: power } }
  midway:
    text: Dead leaves blow between the stalls.
    later:
      power: { text: Coloured bulbs glow between the stalls. }
  station: The ghost train waits at its platform.
  dodgems: The cars are huddled in a corner.
  carousel: One painted horse has no tail.
  wheel: The big wheel groans in the wind.
  generator: A huge engine sits under a tin roof.
  workshop: Paint pots cover the bench.
  caravan:
    text: Someone's bed is still neatly made.
    west: There is no door on this side.
    south: { blocked: The caravan is locked., without: key }
  tunnel: A cardboard skeleton waves at you.
  crypt: The coffins are only plywood.
  cobwebs: Wet string tickles your face.
  exit: A sign says THIS WAY OUT.
items:
  token: { in: [kiosk, dodgems, top, till, machine], points: 2 }
  fuse: { in: workshop }
  hoop: { in: wheel }
  key: { look: It has a tiny caravan on its ring. }
  tail: { in: coffin, look: It is made of silver thread. }
  handle: { in: heart, look: It would wind up an organ. }
  music: { in: caravan, look: It is a roll of paper full of holes. }
  toffee: { in: kiosk, heals: 1 }
things:
  till: { in: hoopla }
  machine: { in: arcade }
  engine: { in: generator, look: The fuse is missing. }
  lever: { in: mirrors }
  train: { in: station, look: A ride costs two tokens. }
  coffin: { in: crypt }
  flap: { in: exit, leads to: station }
  slide: { in: top, leads to: fountain }
  seal: { in: fountain }
  block: { in: hoopla, look: A key is sitting on it. }
  horse: { in: carousel }
  organ: { in: carousel, look: It needs a handle and some music. }
people:
  Elsabet:
    {
      in: carousel,
      also: ghost,
      says:
        [I never got my last ride., My horse has lost his tail., It is no good without the music.],
    }
  clown: { in: station, says: Would you like to stay for ever? }
events:
  power: { do: put fuse in engine, uses up: fuse, text: The whole fair hums into life., points: 10 }
  swing the mirror: { do: pull lever, text: A mirror swings aside., off: The mirror swings back. }
  refresh: { do: drink seal, heals: 2, repeats: yes, text: The rainwater tastes of lemonade. }
  win the key:
    {
      do: throw hoop,
      at: hoopla,
      uses up: hoop,
      gives: key,
      text: The hoop drops neatly over the key.,
    }
  buy a ticket:
    {
      do: give token to clown,
      uses up: 2 tokens,
      text: He stamps your hand for endless rides.,
      early: It costs two tokens.,
    }
  ghost train:
    {
      do: ride train,
      after: [power, buy a ticket],
      repeats: yes,
      moves to: tunnel,
      text: You rattle into the dark.,
      early: It needs power and the clown needs paying.,
    }
  say yes:
    {
      do: talk to clown,
      answer: Yes please,
      text: Now there are two ghosts.,
      loses: yes,
      ending: For Ever,
    }
  say no: { do: talk to clown, answer: No thank you, text: His painted smile droops., points: 5 }
  mend the horse:
    { do: put tail on horse, uses up: tail, text: The horse seems to wink., points: 10 }
  mend the organ:
    {
      do: put handle on organ,
      needs: music,
      uses up: [handle, music],
      text: A waltz wheezes out.,
      early: It needs its music too.,
      points: 10,
    }
  last ride:
    {
      do: ride horse,
      after: [power, mend the horse, mend the organ],
      early: The carousel is not ready.,
      text: Elsabet laughs and fades into the sunrise.,
      wins: yes,
      ending: The Last Ride,
    }
