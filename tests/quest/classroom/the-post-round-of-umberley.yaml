title: The Post Round of Umberley
about: Every pupil in Class 5 invented one place.
intro: The postman has a cold, so you have his round.
goal: Deliver everything in the sack, then report back.
health: 5
map: |
  peak    quarry   woods    hollow   ruin     manor
  farm    orchard  lane     church   gates    lawn
  mill    pond     green    school   park     maze
  forge   bakery   square   post     library  clinic
  marsh   towpath  quay     chipshop beach    cove
  .       .        .        .        .        .
  .       island   hut      .        .        .
start: post
places:
  peak: { text: You can see the whole round from here., danger: The wind blows you flat. }
  quarry: Every sound comes back twice.
  woods: Bluebells cover the ground.
  hollow: { text: The trees meet overhead., dark: lamp }
  ruin: { text: Only one arch is left., east: The manor wall is too high. }
  manor: It has forty windows and one lady.
  farm: A goose is in charge.
  orchard: Wasps doze in the windfalls.
  lane: Grass grows down the middle.
  church: { text: A rope ladder goes up the tower., up: belfry }
  belfry: The bells are bigger than cows.
  gates:
    text: A large dog lies across the drive.
    east: { blocked: The dog does not like postmen., until: bribe dog }
  lawn: { text: It is mown in perfect stripes., south: A hedge is in the way. }
  mill: { text: Flour drifts up from the cellar steps., down: cellar }
  cellar: { text: Mice watch from the sacks., dark: lamp }
  pond: The ducks are upside down.
  green: Somebody has left the cricket stumps out.
  school: You can hear recorders.
  park: The swings are squeaking.
  maze: Left, left, right, and you are back again.
  forge: Sparks fly out of the door.
  bakery: The window is all steamed up.
  square: A fountain splashes in the middle.
  post: { name: Post Office, text: It smells of string and glue. }
  library: Even the clock whispers.
  clinic: The magazines are very old.
  marsh: { text: The path has sunk., danger: You go in up to your middle. }
  towpath: Painted boats nudge the bank.
  quay: Crab pots are piled high.
  chipshop: { name: Chip Shop, text: Gulls queue outside. }
  beach: The tide is out.
  cove: Something has been washed up.
  island: Seals lie about like luggage.
  hut: It is built from an upturned boat.
items:
  letter: { in: sack, look: It is for Lady Orpwood at the manor. }
  parcel: { in: sack, look: It is for the hermit on the island. }
  postcard: { in: sack, look: It is for the bellringer. }
  seeds: { in: sack, look: They are for the farmer. }
  book: { in: library, look: It was ordered by the miller. }
  coin: { in: [pond, maze, chest, quarry, towpath] }
  sausage: { look: Any dog would love it. }
  lamp: { in: forge }
  pear: { in: orchard, heals: 1, grows back: yes }
  bun: { in: bakery, heals: 2 }
  stamp: { in: hollow, look: It is very rare., points: 15 }
  kite: { in: peak, points: 10 }
things:
  sack: { in: post }
  chest: { in: cove }
  fountain: { in: square }
  rowboat: { in: island, leads to: quay }
  ferry: { in: quay }
  slide: { in: park, leads to: beach }
people:
  postman: { in: post, says: [Atchoo!, Fetch the miller his library book too.] }
  Orpwood: { in: manor, also: lady, says: Is there any post? }
  hermit: { in: hut, says: Nobody ever writes. }
  bellringer: { in: belfry, says: PARDON? }
  farmer: { in: farm, says: I should be sowing by now. }
  miller: { in: cellar, says: I have nothing to read. }
  dog: { in: gates, says: Grrr., later: { bribe dog: { says: Wuff! } } }
  cook: { in: chipshop, says: A sausage is two coins. }
  skipper: { in: quay, says: Two coins and you can ride all day. }
events:
  get sausage:
    {
      do: give coin to cook,
      uses up: 2 coins,
      gives: sausage,
      text: She wraps it in paper.,
      early: It costs two.,
    }
  fare:
    {
      do: give coin to skipper,
      uses up: 2 coins,
      text: He waves you towards the ferry.,
      early: It costs two.,
    }
  sail:
    {
      do: ride ferry,
      after: fare,
      moves to: island,
      repeats: yes,
      text: You chug across the bay.,
      early: Pay the skipper first.,
    }
  bribe dog: { do: give sausage to dog, uses up: sausage, text: He likes postmen now. }
  refresh: { do: drink fountain, heals: 2, repeats: yes, text: It is lovely and cold. }
  manor post:
    { do: give letter to Orpwood, uses up: letter, text: Her marrow has won a prize., points: 10 }
  island post:
    { do: give parcel to hermit, uses up: parcel, text: It is a jumper from his mum., points: 10 }
  tower post:
    { do: give postcard to bellringer, uses up: postcard, text: He shouts THANK YOU., points: 10 }
  farm post:
    { do: give seeds to farmer, uses up: seeds, text: She runs for her tractor., points: 10 }
  mill post:
    { do: give book to miller, uses up: book, text: He starts with the last page., points: 10 }
  snoop:
    {
      do: open letter,
      text: Postmen never read the post and you are sent home.,
      loses: yes,
      ending: Nosy,
    }
  finish:
    {
      do: talk to postman,
      answer: All delivered,
      after: [manor post, island post, tower post, farm post, mill post],
      text: He gives you his second-best hat.,
      early: Somebody is still waiting.,
      wins: yes,
      ending: First Class,
    }
