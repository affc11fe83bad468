# It uses every key of the world format, which a test checks.
title: The Pickle Ferry
about: A small story with one of everything.
picture: pond
intro: Gran is waiting over the water, and she wants her pickles.
goal: Take the pickles to Gran.
player: { name: Nell, look: You have your best boots on., picture: girl }
health: 4
edge: There is only marsh that way.
map: |
  orchard  yard   shed
  nettles  jetty  slope
  reeds    bank   hollow
start: yard
places:
  yard:
    name: The Back Yard
    also: home
    picture: garden
    text: Hens scratch by the fence.
    scenery: { "hens, fence": They have seen better days. }
    replies: { sing: The hens join in. }
    down: { to: cellar, blocked: The hatch is bolted., until: draw the bolt, unless: pay }
    west: { blocked: The gate has swung shut., unless: pay }
    later:
      draw the bolt: { text: The hatch stands open., picture: gate }
  cellar:
    text: Jars line the walls.
    dark: { until: light on, text: You feel a switch. }
  orchard: { text: The trees are heavy with fruit., south: A hedge is in the way. }
  shed:
    text: It smells of string.
    up: { to: loft, blocked: You need a ladder., without: ladder }
    south: { one way: The shed is too high to climb back to. }
  loft:
    text: Dust lies on the beams.
    dark: { without: candle }
  nettles:
    text: They are taller than you.
    danger: The nettles sting.
    east: { blocked: A wicket is tied shut., until: draw the bolt }
    south: The water is too deep.
  reeds:
    text: A heron glares at you.
    east: { blocked: It is too gloomy to find the path., without: candle }
  burrow: Roots tickle your ears.
  jetty:
    text: A ferry bumps against the posts.
    south: The water is too deep.
  slope:
    text: The grass is slippery.
    south: A cliff is in the way.
    down: { to: burrow, one way: The chute is too steep. }
  bank: { text: Reeds whisper here., north: The water is too deep. }
  hollow: Gran's chimney smokes.
items:
  penny:
    in: [yard, nettles, crate]
    plural: pence
    picture: coin
    points: 1
  ladder: { in: orchard, also: steps }
  candle: { in: backpack }
  plum: { in: orchard, heals: 1, grows back: yes }
  pickles:
    in: cellar
    look: They are very green.
    points: 5
    replies: { smell: Your eyes water. }
    later:
      pay: { look: They slop about., picture: parcel, says: Slop. }
  biscuit: { heals: 2 }
  whistle: { in: loft }
people:
  ferryman:
    in: jetty
    also: boatman
    picture: man
    look: His hat is too small.
    says: [Two pence to cross., Fine weather for eels.]
    replies: { hug: He goes pink. }
    later:
      pay: { says: Hop in., look: He jingles., picture: someone }
  Gran: { in: hollow, picture: gran }
  goose: { in: slope, says: Honk. }
things:
  bolt:
    { in: yard, look: It is stiff., also: latch, picture: key, replies: { knock: Nobody answers. } }
  switch:
    in: cellar
    picture: wall-switch
    later: { light on: { look: It points down., picture: lamp, says: Click. } }
  crate: { in: shed }
  tin: { in: shed }
  tunnel: { in: burrow, leads to: yard }
  rope: { in: bank, leads to: jetty }
  ferry: { in: jetty, leads to: bank }
events:
  draw the bolt:
    do: [pull bolt, waggle bolt]
    text: The hatch creaks open.
    hint: That bolt might move.
    goal: Get into the cellar.
    points: 2
  light on: { do: push switch, text: The light comes on., off: The light goes off., points: 1 }
  biscuit time: { do: shake tin, text: Out drops a biscuit., gives: biscuit, repeats: yes }
  pay:
    do: talk to ferryman
    answer: Here is my fare
    needs: pickles
    uses up: 2 pence
    shows: ferry
    text: He pulls the ferry in.
    early: He wants two pence, and you want the pickles.
    picture: pond
  tease:
    do: talk to ferryman
    answer: Your hat is too small
    unless: pay
    text: He rows away for good.
    loses: yes
    ending: Left Behind
  shoo:
    do: blow whistle
    at: slope
    hides: goose
    hurts: 1
    moves to: jetty
    text: The goose bowls you down the hill.
  nap: { do: sleep, at: orchard, heals: 1, text: You doze in the sun. }
  deliver:
    do: give pickles to Gran
    after: pay
    text: Gran eats three at once.
    wins: yes
    ending: Pickled
verbs:
  waggle: [jiggle]
replies:
  dance: Your boots squeak.
pictures:
  pickles: |
    .ee.
    gllg
    gllg
