title: Journey of a Raindrop
about: A trip round the water cycle for Year 4.
intro: You are a drop of water in the wide blue sea.
goal: Travel all the way round the water cycle.
player: { name: Plip, look: You are small and very wet. }
map: |
  cloud  storm   .  summit  stream
  .      .       .  .       falls
  .      shallows sea estuary river
start: sea
verbs:
  evaporate: [rise]
  condense: [cool]
places:
  sea: Salty waves lift you up and down.
  shallows: The sun makes the water warm here.
  cloud:
    text: The air is thin and chilly.
    east: { blocked: You are still only vapour., until: condensation }
  storm: The cloud is dark and very heavy.
  summit: You have landed on top of a mountain.
  stream:
    text: You trickle between mossy stones.
    south: { one way: Water cannot flow uphill. }
  falls:
    text: You tumble down in a roar of spray.
    south: { one way: The waterfall is much too high. }
  river: The river swings round in wide bends.
  estuary:
    text: Fresh water meets salt water here.
    west: { blocked: The tide is coming in., until: ask the heron }
items:
  dust: { in: cloud, look: Every raindrop forms round a speck like this. }
people:
  crab: { in: shallows, says: Warm water can evaporate if it tries. }
  goose: { in: cloud, says: Grab some dust and condense. }
  heron: { in: estuary, says: What do you call the place where a river ends? }
events:
  evaporation:
    do: evaporate
    at: shallows
    moves to: cloud
    text: You turn into vapour and float up.
    hint: Find warm water and evaporate.
    points: 10
  condensation:
    do: condense
    at: cloud
    needs: dust
    text: You turn back into a droplet.
    early: You need a speck to cling to.
    points: 10
  precipitation:
    do: jump
    at: storm
    moves to: summit
    text: You fall as rain!
    hint: Jump out of the storm.
    points: 10
  wrong answer:
    do: talk to heron
    answer: The source
    text: The heron says that is where it starts.
  ask the heron:
    do: talk to heron
    answer: The mouth
    text: The heron nods as the tide turns.
    points: 10
  collection:
    do: swim
    at: sea
    after: ask the heron
    text: You are home and ready to go round again.
    early: You have a long trip to make first.
    goal: Swim in the sea again.
    wins: yes
