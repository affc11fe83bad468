title: Muddlepaws Pet Hotel
about: By Elsie-Mae and Priya, who want to be vets.
intro: Auntie Bo has left you in charge and the inspector is here!
goal: Make all five pets happy and then see the inspector.
map: |
  aviary   cattery    aquarium  .
  store    reception  kitchen   laundry
  kennels  yard       hutches   nettles
  stable   paddock    orchard   .
start: reception
places:
  aviary: Feathers float about.
  cattery: Every cat has its own cushion.
  aquarium: The tanks glow blue.
  store: The shelves go up to the ceiling.
  reception: The phone is shaped like a bone.
  kitchen: There are twenty bowls in a row.
  laundry: The towels are warm and fluffy.
  kennels: It is SO noisy.
  yard: There is a drinking fountain.
  hutches: It smells of hay.
  nettles: { text: Dandelions grow in the middle., danger: The nettles sting your legs. }
  stable: A brush hangs on a nail.
  paddock: The grass is all muddy.
  orchard: The trees are full of apples.
items:
  ball: { in: basket }
  sardine: { in: cupboard }
  dandelion: { in: nettles }
  brush: { in: stable }
  seed: { in: [store, orchard, aquarium] }
  apple: { in: orchard, heals: 1, grows back: yes }
things:
  basket: { in: laundry }
  cupboard: { in: kitchen }
  fountain: { in: yard }
people:
  Waffles:
    {
      in: kennels,
      also: dog,
      says: Woof!,
      look: He is bored.,
      later: { play ball: { look: He is worn out. } },
    }
  Duchess: { in: cattery, also: cat, says: Mew., look: She wants fish. }
  Pompom: { in: hutches, also: rabbit, says: Sniff., look: She likes yellow flowers. }
  Toffee: { in: paddock, also: pony, says: Neigh!, look: He is filthy. }
  Admiral: { in: aviary, also: parrot, says: [Three seeds!, Who is a pretty inspector?] }
  inspector: { in: reception, says: Are you ready for me? }
events:
  have a drink: { do: drink fountain, heals: 3, repeats: yes, text: You feel much better. }
  play ball:
    {
      do: [give ball to Waffles, throw ball],
      at: kennels,
      uses up: ball,
      text: His tail goes round like a helicopter.,
      points: 10,
    }
  feed cat:
    { do: give sardine to Duchess, uses up: sardine, text: She nearly says thank you., points: 10 }
  feed rabbit:
    { do: give dandelion to Pompom, uses up: dandelion, text: She does a happy hop., points: 10 }
  groom pony: { do: [use brush on Toffee, clean Toffee], text: He was white all along!, points: 10 }
  feed parrot:
    {
      do: give seed to Admiral,
      uses up: 3 seeds,
      text: He dances on his perch.,
      early: He wants three.,
      points: 10,
    }
  pass:
    {
      do: talk to inspector,
      answer: Come and look round,
      after: [play ball, feed cat, feed rabbit, groom pony, feed parrot],
      text: You get five stars!,
      early: Somebody is still grumpy.,
      wins: yes,
      ending: Five Stars,
    }
  fib:
    {
      do: talk to inspector,
      answer: We do not have any pets,
      text: Everybody barks at once.,
      loses: yes,
      ending: Big Fib,
    }
