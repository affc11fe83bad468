title: My Hamster Went to Space
about: By Tobiah, aged 8.
intro: Nugget the hamster has flown to the moon by mistake.
goal: Rescue Nugget.
health: 2
map: |
  bedroom  garden  .  moon    crater
  kitchen  garage  .  dunes   palace
start: bedroom
edge: There is nothing good that way.
places:
  bedroom: The cage door is wide open.
  garden: Your spare rocket is on the grass.
  kitchen: Dad is burning the toast.
  garage: It is full of junk.
  moon: Everything is grey and you feel bouncy.
  crater:
    text: The hole is full of bubbling cheese.
    danger: Hot cheese splashes your knees.
  dunes: Little paw prints go east.
  palace: The whole palace is made of tubes.
items:
  helmet: { in: garage, look: It used to be a fish bowl. }
  lemonade: { in: fridge, look: It is fizzy enough for a rocket. }
  toast: { in: kitchen, heals: 1, grows back: yes }
  cheese: { in: crater, points: 10, look: It is real moon cheese. }
  crown: { look: It fits on your thumb. }
things:
  fridge: { in: kitchen }
  rocket: { in: garden, look: The fuel tank says FIZZ ONLY. }
  button: { in: moon, look: It says DO NOT PRESS. }
people:
  Dad: { in: kitchen, says: Wear a helmet if you are going to space. }
  Nugget: { in: palace, also: hamster, says: I am the king here now and I want cheese. }
events:
  fill up:
    do: [pour lemonade in rocket, use lemonade on rocket]
    uses up: lemonade
    text: The rocket burps.
  blast off:
    do: [ride rocket, fly rocket, enter rocket]
    after: fill up
    needs: helmet
    moves to: moon
    text: Whoosh, up you go!
    early: You need fuel and a helmet.
  oops:
    do: press button
    text: The moon goes pop like a balloon.
    loses: yes
    ending: It Did Say
  feed the king:
    do: give cheese to Nugget
    uses up: cheese
    gives: crown
    text: Nugget stuffs his cheeks and hands you his crown.
  fly home:
    do: talk to Nugget
    answer: Please come home
    after: feed the king
    text: You both get back in time for tea.
    wins: yes
    ending: Home for Tea
  stay:
    do: talk to Nugget
    answer: Can I live here too
    after: feed the king
    text: You get your own giant wheel.
    wins: yes
    ending: Moon Hamsters Forever
