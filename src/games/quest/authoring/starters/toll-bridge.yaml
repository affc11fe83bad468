title: The Toll Bridge
picture: town
intro: The fair has come! But a troll sits on the bridge, and he wants to be paid.
goal: Find three coins, and get to the fair.

map: |
  mill    bridge  fair
  .       .       .
  cellar  .       .
start: mill

places:
  mill:
    text: The old mill creaks. Steps go down. The bridge is to the east.
    picture: barn
    down: cellar
  cellar:
    text: It smells of flour down here.
    dark:
      until: press switch
      text: It is too dark to see. You feel along the wall.
  bridge:
    text: The river runs by. You can hear music to the east.
    picture: pond
    east:
      blocked: The troll is in the way.
      until: pay the troll
  fair:
    text: Flags! Drums! And a prize for you.
    picture: party

items:
  # One coin is in each of these.
  coin:
    in: [mill, bridge, sack]
  cake:
    in: fair

people:
  troll:
    in: bridge
    says: Three coins to cross. Well?

things:
  sack:
    in: cellar
  switch:
    in: cellar
    picture: wall-switch

events:
  press switch:
    do: press switch
    text: Click! The light comes on.
    off: Click! The light goes off.
  pay the troll:
    do: talk to troll
    answer: Here you are
    uses up: 3 coins
    text: He counts them twice, and lets you by.
    early: That is not three coins!
  tease the troll:
    do: talk to troll
    answer: You can't catch me
    text: He can. You have to wash his socks all day.
    loses: yes
    ending: Smelly Socks
  take cake:
    do: take cake
    text: You share it with the troll on your way home.
    wins: yes
    ending: Cake for Two
