title: Drip Goes Round
about: A water cycle lesson for Year 4, by Mrs Okonedo-Hale.
intro: You are a drop of water who wants to see the world.
player: { name: Drip, look: You are small and wet. }
map: |
  sky     cloud  .
  .       .      summit
  .       .      stream
  sea     bay    river
start: sea
verbs:
  evaporation: [evaporate]
  condensation: [condense]
  precipitation: [precipitate]
places:
  sea: The sun warms the salty waves.
  bay: Fresh water meets salt water here.
  river:
    text: The river winds slowly between the fields.
    west: { one way: Water cannot flow uphill. }
  stream:
    text: You tumble over the pebbles.
    south: { one way: Water cannot flow uphill. }
  summit: You have landed on top of a mountain.
  sky: The air is much colder up here.
  cloud: Millions of droplets are crowded together.
items:
  dust: { in: sky, look: Droplets form around specks like this. }
people:
  Sunny: { in: sea, says: "What is it called when heat turns water into vapour?" }
  Breeze: { in: sky, says: "Pick up some dust, and tell me the word for vapour turning to liquid." }
  Rumble: { in: cloud, says: "What long word means rain, hail and snow?" }
  crab: { in: bay, says: The water cycle never stops. }
  heron: { in: river, says: Wave to the crab when you get home. }
events:
  rise:
    do: evaporation
    at: sea
    text: You turn into vapour and float up.
    moves to: sky
    points: 10
    goal: Answer Sunny's question.
    hint: It begins with EVAP.
  cool:
    do: condensation
    at: sky
    after: rise
    uses up: dust
    text: You are a droplet again.
    early: You need a speck to cling to.
    moves to: cloud
    points: 10
    goal: Become part of a cloud.
  fall:
    do: precipitation
    at: cloud
    after: cool
    text: Down you go!
    moves to: summit
    points: 10
    goal: Fall as rain.
  home:
    do: wave at crab
    after: fall
    text: You have been all the way round the water cycle.
    early: The crab says your journey has hardly begun.
    goal: Flow home and wave at the crab.
    wins: yes
