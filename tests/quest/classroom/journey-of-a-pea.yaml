title: The Journey of a Pea
about: Mr Adeyle's science lesson on digestion.
intro: You have shrunk to follow a pea through the body.
goal: Help each organ do its job.
player: { name: Dot, look: You wear a very small diving suit. }
health: 4
map: |
  gland  mouth      .
  .      gullet     .
  liver  stomach    pancreas
  .      intestine  blood
start: mouth
places:
  mouth:
    text: Teeth rise around you like white cliffs.
    south: { blocked: Food must be chewed before it is swallowed., until: chew }
  gland: Saliva drips from the walls.
  gullet:
    text: Rings of muscle squeeze you along.
    south: { one way: A valve stops food going back up. }
  stomach: The walls churn and gurgle.
  liver: This busy organ makes bile.
  pancreas:
    text: Enzymes are made here.
    south: There is no tube that way.
  intestine:
    text: Millions of tiny villi wave at you.
    east: { blocked: Only tiny nutrients can pass into the blood., until: digest }
  blood: Red cells rush past like rubber rings.
items:
  pea: { in: mouth }
  saliva: { in: gland }
  mush: { look: It used to be a pea. }
  bile: { in: liver, look: It breaks fat into droplets. }
  enzyme: { in: pancreas, look: It snips food into tiny pieces. }
  nutrients: { look: They are small enough to go anywhere. }
things:
  tooth: { in: mouth, also: [teeth, molar] }
  acid: { in: stomach, look: It kills germs. }
  villi: { in: intestine }
people:
  Ruby:
    {
      in: blood,
      look: She is a red blood cell.,
      says: I carry oxygen and I know the way to the legs.,
    }
events:
  chew:
    do: put pea on tooth
    uses up: pea, saliva
    gives: mush
    text: Crunch, squelch!
    early: It is too dry without saliva.
  paddle: { do: touch acid, text: "Ouch, that stings!", hurts: 1, repeats: yes }
  churn: { do: put mush in acid, text: The acid starts to break it down., points: 5 }
  digest:
    do: [use enzyme on mush, put mush on villi]
    at: intestine
    after: churn
    uses up: mush, bile, enzyme
    gives: nutrients
    text: The mush falls apart into nutrients.
    early: It needs acid first, and then bile and an enzyme in the intestine.
  deliver:
    do: give nutrients to Ruby
    text: She sweeps them off to a leg, just in time to score a goal.
    wins: yes
