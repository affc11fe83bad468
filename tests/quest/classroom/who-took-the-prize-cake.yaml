title: Who Took the Prize Cake?
about: A mystery by Anouk, Year 8.
intro: The winning cake has vanished from Little Harbury fete.
player: { name: Detective Wrenna, look: Your coat has eleven pockets. }
map: |
  church  green   tent    stage
  bakery  street  library car-park
  .       alley   garden  shed
start: green
places:
  church: The clock has stopped at ten past two.
  green: Bunting hangs over a worried crowd.
  tent: There is a clean circle where the cake used to be.
  stage: The band has left its things lying about.
  bakery: The ovens are cold.
  street: The shops are shut for the fete.
  library:
    text: It is quiet enough to hear a crumb drop.
    south: There is no back door.
  car-park:
    text: One van has icing on its handle.
    south: A brick wall is in the way.
  alley:
    text: A trail of sprinkles leads to a gate.
    east: { blocked: A huge dog guards the gate., until: calm the dog }
  garden:
    text: This is the mayor's back garden.
    east: { blocked: The shed is padlocked., until: open the shed }
  shed: { text: Something smells of lemon., dark: torch }
items:
  lens: { in: backpack, also: magnifier }
  ribbon: { look: It came off a mayor's chain., points: 10 }
  receipt: { in: van, look: It says ONE VERY LARGE FORK., points: 10 }
  biscuit: { in: bakery }
  torch: { in: drum }
  key: { look: The label says SHED. }
  plate: { in: shed, look: One slice is left on it., points: 10 }
things:
  table: { in: tent, look: A lens might show more. }
  van: { in: car-park }
  drum: { in: stage }
  padlock: { in: garden }
people:
  Constable Breck: { in: green, also: constable, says: Who do you think did it? }
  Mayor Tolliver: { in: street, also: mayor, says: I never touch lemon cake. }
  Miss Quennell: { in: library, also: librarian, says: Bring me a clue and I will look it up. }
  baker: { in: bakery, says: Nobody knew the flavour except me. }
  vicar: { in: church, says: I have been mending the clock all day. }
  dog: { in: alley, says: Grrr. }
events:
  inspect:
    {
      do: use lens on table,
      gives: ribbon,
      text: A scrap of ribbon is caught on a nail.,
      goal: Examine the scene.,
    }
  research:
    do: give ribbon to Miss Quennell
    after: inspect
    gives: key
    text: She remembers a key that its owner left in a cookery book.
    goal: Ask someone about the ribbon.
  calm the dog: { do: give biscuit to dog, uses up: biscuit, text: The dog rolls over. }
  open the shed:
    {
      do: use key on padlock,
      after: research,
      text: The padlock drops off.,
      goal: Find the right shed.,
    }
  blame the baker:
    {
      do: talk to Constable Breck,
      answer: It was the baker,
      text: The real thief gets away.,
      loses: yes,
      ending: Half Baked,
    }
  blame the vicar:
    {
      do: talk to Constable Breck,
      answer: It was the vicar,
      text: The whole village tuts.,
      loses: yes,
      ending: Bad Timing,
    }
  blame the mayor:
    do: talk to Constable Breck
    answer: It was the mayor
    needs: [ribbon, receipt, plate]
    early: The constable wants three pieces of evidence.
    text: The mayor confesses with his mouth full.
    wins: yes
    ending: Case Closed
