title: Grandpa Wilbo Is 80
about: By Nessa, age 8.
intro: Grandpa is having his nap and NOTHING is ready!
goal: Do the balloons, the cake and the present, then wake Grandpa.
map: |
  kitchen  hall   lounge
  garden   porch  .
start: hall
places:
  hall: { text: The stairs go up from here., up: landing }
  kitchen: There is icing on the ceiling.
  lounge:
    text: This is where the party will be.
    later:
      balloons: { text: There are balloons everywhere! }
  garden: The grass is very long.
  porch: It is full of wellies.
  landing: { text: A ladder goes up even higher., up: attic }
  attic: { text: It is all cobwebby., dark: torch }
items:
  torch: { in: porch }
  balloon: { in: [hall, garden, drawer] }
  candle: { in: drawer, look: We could not fit eighty. }
  slippers: { in: trunk, look: They look like two fish. }
things:
  drawer: { in: kitchen }
  cake: { in: kitchen, replies: { eat: Not yet! } }
  trunk: { in: attic }
  table: { in: lounge }
people:
  Grandpa: { in: landing, says: Snore., look: He is in his comfy chair. }
  Mum:
    { in: kitchen, says: [I hid the present in the attic., We need three balloons in the lounge.] }
  cat: { in: garden, says: Mrrp., replies: { hug: She goes all floppy. } }
events:
  balloons:
    do: blow balloon
    at: lounge
    uses up: 3 balloons
    text: You puff until you are purple.
    early: Take all three to the lounge first.
    points: 10
  cake ready: { do: put candle on cake, uses up: candle, text: It only leans a bit., points: 10 }
  present:
    { do: put slippers on table, uses up: slippers, text: You tie a bow round them., points: 10 }
  surprise:
    do: wake Grandpa
    after: [balloons, cake ready, present]
    text: Everyone shouts SURPRISE and Grandpa dances in his fish slippers!
    early: Shh, it is not ready yet.
    wins: yes
