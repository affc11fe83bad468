title: A Wobbly Wednesday
about: Miss Aldergate's guide to our school for new pupils.
intro: You are class helper today.
goal: Do all four jobs, then ring the bell.
map: |
  office   library   music    .
  lobby    corridor  hall     canteen
  gate     class     gym      .
  .        yard      veg-patch  .
start: gate
places:
  gate:
    text: The lollipop lady waves you in.
    east: Use the front door to the north.
  lobby: The school bell hangs by the trophies.
  office: The printer is grumbling.
  library:
    text: Beanbags are piled in the corner.
    replies:
      sing: Shhh!
  music: Somebody has left a triangle humming.
  corridor: Please walk on the left.
  hall: The benches are out for assembly.
  canteen: It is crumble day.
  class:
    text: The board says REGISTER, BOOK, BEANS, RECORDER.
    later:
      water beans: { text: The board has a big tick beside BEANS. }
  gym: The lost property box is overflowing.
  yard: A tap drips by the hopscotch.
  veg-patch: The runner beans are drooping.
items:
  register: { in: class }
  book: { in: tray, look: It is three weeks late. }
  recorder: { in: box, look: The label says Imani. }
  can: { in: veg-patch, also: watering can }
  water: { look: It sloshes about in the can. }
  crumble: { in: canteen, heals: 1 }
  sticker: { look: It says WELL DONE. }
things:
  tray: { in: class }
  box: { in: gym }
  tap: { in: yard }
  beans: { in: veg-patch }
  bell: { in: lobby }
people:
  Mrs Quill: { in: office, says: Have you brought the register? }
  librarian: { in: library, says: One book is still missing. }
  Imani:
    in: music
    says: I lost my recorder after PE.
    later:
      return recorder: { says: Toot toot! }
events:
  hand in register:
    {
      do: give register to Mrs Quill,
      uses up: register,
      gives: sticker,
      text: She gives you a sticker.,
      points: 1,
    }
  return book: { do: give book to librarian, uses up: book, text: He stamps it happily., points: 1 }
  return recorder:
    {
      do: give recorder to Imani,
      uses up: recorder,
      text: She plays you a squeaky tune.,
      points: 1,
    }
  fill can:
    {
      do: [turn tap, use can on tap],
      needs: can,
      gives: water,
      text: You fill the can.,
      early: You need something to fill.,
      repeats: yes,
    }
  water beans: { do: pour water on beans, uses up: water, text: The beans perk up., points: 1 }
  home time:
    do: ring bell
    after: [hand in register, return book, return recorder, water beans]
    text: It is home time and everyone cheers.
    early: You still have jobs to do.
    wins: yes
