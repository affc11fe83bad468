title: Muddle at Pemberlow Museum
about: Put the exhibits back before the doors open.
intro: The exhibits had a party and now everything is in the wrong room.
goal: Return the four lost objects, then ring the bell.
map: |
  egypt   gallery  romans
  fossils hall     vikings
  shop    foyer    cafe
start: foyer
places:
  foyer: A brass bell sits on the front desk.
  shop: There are pencils shaped like swords.
  cafe: The chairs are all upside down.
  hall:
    text: A whale skeleton hangs over the great staircase.
    scenery:
      whale, skeleton: It is wearing a party hat.
    up: balcony
    down: basement
  fossils:
    text: A dinosaur is covering its mouth in shame.
    later:
      tooth back: { text: A dinosaur grins at you. }
  vikings: A longship fills the room.
  egypt: Painted birds and eyes cover the walls.
  gallery: The portraits pretend to be asleep.
  romans: The floor is made of tiny tiles.
  balcony: { text: You can see right down the whale's throat., up: dome }
  dome: A telescope points at the last star.
  basement:
    text: Boxes are stacked to the ceiling.
    dark: torch
items:
  torch: { in: shop }
  tooth: { in: teapot, look: It is as long as a banana. }
  scarab: { in: dome, also: beetle, look: It is a blue stone beetle. }
  sandal: { in: trunk, look: It has marched a long way. }
  oar: { in: gallery, look: Runes are carved on the handle. }
things:
  bell: { in: foyer }
  teapot: { in: cafe }
  trunk: { in: basement }
  vase: { in: gallery, look: It is priceless and wobbly. }
  chute: { in: dome, leads to: shop, look: It is meant for parcels. }
people:
  dinosaur: { in: fossils, says: I have lotht my tooth. }
  mummy: { in: egypt, says: I took my scarab up to see the stars. }
  soldier: { in: romans, says: I lost a sandal playing hide and seek downstairs. }
  Thyra: { in: vikings, says: With one oar I can only go in circles. }
events:
  tooth back:
    { do: give tooth to dinosaur, uses up: tooth, text: It clicks into place., points: 10 }
  scarab back:
    { do: give scarab to mummy, uses up: scarab, text: The mummy lies down happily., points: 10 }
  sandal back:
    { do: give sandal to soldier, uses up: sandal, text: He stands to attention., points: 10 }
  oar back: { do: give oar to Thyra, uses up: oar, text: She climbs into her ship., points: 10 }
  smash:
    {
      do: push vase,
      text: That will take nine hundred years of pocket money.,
      loses: yes,
      ending: In Pieces,
    }
  opening time:
    do: ring bell
    after: [tooth back, scarab back, sandal back, oar back]
    early: Someone is still missing something.
    text: The visitors pour in and never suspect a thing.
    wins: yes
    ending: Open on Time
