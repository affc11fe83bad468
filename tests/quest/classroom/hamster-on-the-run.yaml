title: Hamster on the Run
about: By Table Three.
intro: You are the class hamster and somebody left the lid loose.
goal: Find three seeds, then decide where to live.
player: Sir Nibblewick
map: |
  cage  shelf  sill
  .     floor  mat
  .     hall   field
start: cage
places:
  cage:
    text: You know every bit of this sawdust.
    east: { blocked: The lid is still on., until: escape }
  shelf:
    text: A ruler slopes down to the south.
    south: { one way: The ruler is too slippery to climb. }
  sill:
    text: The cress is growing nicely.
    south: It is too far to jump.
  floor: Chair legs go up like trees.
  mat:
    text: A long scarf hangs down from the windowsill.
    north: It is too high to jump.
    south: There is a wall.
  hall: { text: It is shiny and enormous., danger: The floor polisher bumps you. }
  field: The grass goes on for ever.
items:
  seed: { in: [sill, lunchbox, mat] }
  carrot: { in: cage, heals: 2, grows back: yes }
things:
  lid: { in: cage }
  bed: { in: cage }
  lunchbox: { in: floor }
  scarf: { in: mat, leads to: sill }
people:
  vole: { in: field, says: Do you want to move in with me? }
  owl: { in: field, says: Do come a little closer. }
events:
  escape: { do: push lid, text: It slides off with a clatter. }
  home:
    {
      do: sleep,
      at: cage,
      needs: 3 seeds,
      text: Nobody will ever know you were gone.,
      early: You are too hungry to sleep.,
      wins: yes,
      ending: The Perfect Crime,
    }
  wild:
    {
      do: talk to vole,
      answer: Yes and I brought dinner,
      uses up: 3 seeds,
      text: You get the top bunk.,
      early: The rent is three seeds.,
      wins: yes,
      ending: Wild Hamster,
    }
  polite: { do: talk to vole, answer: Not just now, text: She says the offer stays open. }
  oops:
    {
      do: hug owl,
      text: You spend all night stuck in a nest.,
      loses: yes,
      ending: Never Hug an Owl,
    }
