title: Where Is Biscuit
about: By Nuala, age 8.
intro: My hamster got out AGAIN.
goal: Find Biscuit before Mum hoovers.
map: |
  bedroom  hall    bathroom
  kitchen  lounge  garden
start: bedroom
places:
  bedroom: The cage is empty and I am sad.
  hall: There are tiny footprints on the carpet.
  bathroom:
    text: Somebody has chewed the towel.
    south: You cannot go through the window.
  kitchen: It smells of toast.
  lounge:
    text: Something is scratching behind the sofa.
    scenery:
      telly, television: It is only the news.
  garden: My brother is being annoying out here.
items:
  tube: { in: bathroom, look: It is from the toilet roll. }
  cucumber: { in: fridge, look: It is his favourite., points: 5 }
  hamster: { also: Biscuit, look: He is fat and golden. }
things:
  cage: { in: bedroom, look: The little door is open. }
  fridge: { in: kitchen }
  sofa: { in: lounge, look: I can see whiskers. }
people:
  Fergal:
    in: garden
    says: [It was not me., Try some cucumber., He likes tunnels.]
  cat:
    in: hall
    says: Miaow.
    replies:
      hug: She purrs.
events:
  catch him:
    do: [put cucumber in tube, use tube on sofa]
    at: lounge
    needs: tube, cucumber
    uses up: cucumber
    gives: hamster
    text: Biscuit runs into the tube and I grab him!
    early: I need a tunnel and a snack.
    points: 10
  back to bed:
    do: put hamster in cage
    text: This time I shut the door properly.
    wins: yes
  ask the cat:
    do: give hamster to cat
    text: Biscuit jumps down and hides under the floor for a whole week.
    loses: yes
    ending: Very Bad Idea
