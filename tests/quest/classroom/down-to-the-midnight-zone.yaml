title: Down to the Midnight Zone
about: An ocean dive for our science topic.
intro: A whale calf is lost somewhere far below your boat.
goal: Bring the whale calf back to her mother.
health: 3
map: |
  kelp    reef    lagoon
  meadow  ledge   jellies
  .       .       .
  wreck   twilight current
  cabin   slope   grotto
  .       .       .
  vents   midnight trench
start: boat
places:
  boat:
    text: The deck rocks in the sunshine.
    down: { to: reef, blocked: You need your mask., without: mask }
  kelp: Brown fronds sway like a forest.
  reef: Striped fish dart through the coral.
  lagoon: A huge whale is calling sadly.
  meadow: A turtle is struggling in the seagrass.
  ledge:
    text: The sea floor drops away into blue.
    down: { to: twilight, blocked: You do not know the safe way down., until: free the turtle }
  jellies: { text: Pink jellyfish drift all around., danger: A tentacle stings you. }
  twilight: Only a little light gets this far.
  wreck: An old steamer lies on its side.
  cabin: An eel lives in the captain's hat.
  current:
    text: The water tugs you south.
    south: { one way: The current is too strong. }
  slope: { text: White specks fall like snow., down: midnight }
  grotto: The walls glitter with tiny shrimps.
  midnight: { text: Strange fish blink at your light., dark: glowstone }
  vents: { text: Black chimneys puff out hot water., danger: The water scalds your toes. }
  trench: { text: A small whale is hiding under a rock shelf., dark: glowstone }
items:
  mask: { in: boat }
  scissors: { in: toolbox }
  seaweed: { in: kelp, heals: 1, grows back: yes }
  pearl: { in: [lagoon, jellies, grotto, chest], points: 5 }
  glowstone: { look: It shines soft green. }
  conch: { look: The mother's song is inside it. }
  crystal: { in: vents, points: 15 }
things:
  toolbox: { in: boat }
  chest: { in: cabin }
  bubbles: { in: trench, leads to: reef, look: They rush all the way to the top. }
people:
  whale: { in: lagoon, says: Please find my baby. }
  turtle: { in: meadow, says: I am tangled in fishing line. }
  octopus: { in: wreck, says: I will swap my glowstone for three pearls. }
  calf: { in: trench, says: I only follow my mother's song. }
events:
  learn the song: { do: talk to whale, gives: conch, text: She sings into a shell for you. }
  free the turtle:
    {
      do: [free turtle, use scissors on turtle],
      needs: scissors,
      text: She shows you the way down from the ledge.,
      early: You need something to cut with.,
      points: 10,
    }
  swap:
    {
      do: give pearl to octopus,
      uses up: 3 pearls,
      gives: glowstone,
      text: He juggles the pearls happily.,
      early: He holds up three arms.,
    }
  call the calf:
    {
      do: blow conch,
      at: trench,
      hides: calf,
      moves to: lagoon,
      text: The calf carries you up towards the song.,
      points: 20,
    }
  together:
    {
      do: hug whale,
      after: call the calf,
      early: She is too worried for a hug.,
      text: Both whales leap for joy.,
      goal: Give the whale a hug.,
      wins: yes,
    }
