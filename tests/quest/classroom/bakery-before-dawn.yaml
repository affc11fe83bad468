title: The Bakery Before Dawn
about: A story about following a recipe, for Class 4.
intro: Mrs Ombry has hurt her wrist, so today you are the baker.
goal: Bake a loaf and open the shop.
map: |
  pantry  kitchen  yard
  office  shop     coop
start: shop
places:
  shop: The shelves are empty and the street is still dark.
  office: Bills and recipes cover the desk.
  pantry: Jars stand in tidy rows.
  kitchen:
    text: Steps lead down from beside the big oven.
    down: cellar
  cellar:
    text: It is cool and dusty here.
    dark: { until: light on, text: You can feel a switch on the wall. }
  yard: Puddles shine between the cobbles.
  coop:
    text: Six hens are pretending to be asleep.
    west: The shop has no door on this side.
items:
  recipe: { in: office, look: "Mix flour, yeast and water in the bowl." }
  flour: { in: cellar, points: 5 }
  yeast: { in: tin, points: 5 }
  jug: { in: pantry }
  water: { look: It is clear and cold. }
  egg: { in: coop, points: 5 }
  dough: { look: It is slowly getting bigger. }
  loaf: { look: It is golden and warm. }
things:
  tin: { in: pantry }
  switch: { in: cellar }
  pump: { in: yard }
  bowl: { in: kitchen }
  oven: { in: kitchen }
people:
  Mrs Ombry:
    in: shop
    also: [Ombry, baker]
    says: [The recipe is in my office., I keep the flour downstairs.]
events:
  light on: { do: press switch, text: The bulb glows., off: The bulb goes out. }
  fetch water:
    do: [use jug on pump, push pump]
    needs: jug
    gives: water
    text: Water gushes into the jug.
    early: You need something to catch the water.
  mix:
    do: [put flour in bowl, use bowl]
    uses up: flour, yeast, water
    gives: dough
    text: You mix and knead until your arms ache.
    early: The recipe asks for three things.
    points: 10
  bake:
    do: put dough in oven
    uses up: dough
    gives: loaf
    text: Soon the whole street smells of bread.
  open up:
    do: give loaf to Mrs Ombry
    text: She taps the crust, smiles, and turns the sign to OPEN.
    wins: yes
    ending: A Real Baker
  gobble:
    do: eat loaf
    text: It is delicious, but now there is nothing to sell.
    loses: yes
    ending: Only Crumbs
