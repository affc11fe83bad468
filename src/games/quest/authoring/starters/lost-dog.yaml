# A world for Quest. A line that begins with # is a note, and the game skips it.
# Change anything you like. Keep the spaces at the start of each line lined up.
title: The Lost Dog
intro: Your dog Pip has got stuck in the old cave. Can you get him out?
goal: Find Pip.

# One word for each place, and a dot where there is no place. North is up.
map: |
  .     cave    .
  pond  garden  orchard
start: garden

places:
  garden:
    text: You are in a sunny garden. Tall flowers nod at you.
    # Scenery is what the player can look at, but not take.
    scenery:
      flowers: They are as tall as you are.
    # This way is shut until an event opens it.
    north:
      blocked: The gate is locked.
      until: open the gate
  pond: The pond is still and blue.
  orchard: The trees are full of fruit.
  cave: It is dark and drippy in here.

# Items can be carried. This key has no "in", because an event gives it.
items:
  apple:
    in: orchard
    look: It is red and shiny.
  key:
    look: It is a bit wet.

people:
  frog:
    in: pond
    says: I found a key! I will swap it for an apple.
    later:
      feed the frog:
        says: What a good apple.
  Pip:
    in: cave
    picture: dog
    says: Woof!

# Things stay where they are.
things:
  gate:
    in: garden
    picture: door
    look: It has a big keyhole.

# Each event happens once, when the player types one of its commands.
events:
  feed the frog:
    do: give apple to frog
    uses up: apple
    gives: key
    text: Crunch! The frog gives you a key.
    hint: The frog would love some fruit.
  open the gate:
    do: [use key on gate, open gate]
    text: Click! The gate swings open. Now you can go north.
    early: The gate is locked. Who might have the key?
  hug Pip:
    do: [hug Pip, take Pip]
    text: Pip licks your nose, and you both run home for tea.
    wins: yes
