title: Hen on the Loose
about: A farm story by Willow Class.
intro: Mrs Dumpling the hen has run off and it is nearly bedtime.
goal: Get the hen back into her coop.
map: |
  coop   yard   barn
  pond   lane   orchard
start: yard
places:
  coop: The little hen house is empty.
  yard:
    text: A red tractor stands in the mud.
    scenery:
      tractor: It has one flat tyre.
      mud: Tiny footprints lead towards the barn.
  barn:
    text: It smells of warm hay.
    up: { to: loft, blocked: The loft is too high to reach., until: put up the ladder }
  loft: Feathers float in the dusty air.
  pond:
    text: Six ducks swim in a line.
    replies:
      swim: The ducks say there is no room.
  lane: The lane is full of puddles.
  orchard: The trees are heavy with pears.
items:
  ladder: { in: orchard, look: It has nine rungs. }
  corn: { in: bin, look: Hens love this., points: 5 }
  hen: { look: She looks very pleased with herself. }
things:
  bin: { in: coop, look: It says FEED on the lid. }
  nest: { in: loft, look: Someone is clucking deep inside it. }
  perch: { in: coop, look: This is where she sleeps. }
people:
  Olwen:
    in: lane
    says:
      - I left my ladder by the pear trees.
      - That hen will do anything for corn.
events:
  put up the ladder:
    do: [use ladder, put ladder]
    at: barn
    uses up: ladder
    text: You lean the ladder against the loft.
    hint: The barn needs something to climb.
    points: 5
  tempt the hen:
    do: [use corn on nest, throw corn]
    at: loft
    uses up: corn
    gives: hen
    text: Mrs Dumpling hops straight into your arms.
    hint: Look in the feed bin.
    points: 10
  bedtime:
    do: [put hen on perch, use hen on perch]
    uses up: hen
    text: She tucks in her head and falls asleep.
    wins: yes
