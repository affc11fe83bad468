title: The Last Train to Pellow
intro: The night mail is stuck and the driver needs a helper.
goal: Get the mail to Pellow.
map: |
  cafe    booking   lane    .  halt    street
  office  platform  bridge  .  meadow  post
  bunker  cab       signals .  .       .
start: booking
places:
  booking:
    name: Booking Hall
    text: A big clock ticks above the ticket window.
    south: { blocked: You need a ticket for the platform., without: ticket }
  cafe:
    text: The tea urn hisses.
    south: The counter is in the way.
  lane:
    text: Moths circle the only lamp.
    south: A tall fence guards the railway.
  office: Lost umbrellas fill every shelf.
  platform: A green engine waits to the south.
  bridge: The rails gleam below you.
  bunker: Everything here is black.
  cab:
    text: Brass dials crowd around the firebox.
    east: There is no door on that side.
  signals: A row of windows looks over the line.
  halt: The sign says PELLOW.
  street: All the curtains are drawn.
  meadow: Cows breathe in the dark.
  post: { name: Post Office, text: One window is still lit. }
items:
  penny: { in: [cafe, lane, bench], plural: pennies }
  ticket: { look: It says RETURN. }
  shovel: { in: office }
  coal: { look: It is heavy and shiny. }
  mailbag: { in: office, also: [mail, bag] }
things:
  bench: { in: booking }
  heap: { in: bunker }
  firebox: { in: cab }
  lever: { in: signals }
  whistle: { in: cab }
  train: { in: halt, leads to: platform }
people:
  clerk: { in: booking, says: Tickets are three pennies. }
  driver: { in: cab, says: "Feed the fire, set the signal, then blow the whistle." }
  postmistress: { in: post, says: Where is my mailbag? }
events:
  pay:
    {
      do: give penny to clerk,
      uses up: 3 pennies,
      gives: ticket,
      text: He clips your ticket.,
      early: That is not enough.,
    }
  dig coal:
    {
      do: dig heap,
      needs: shovel,
      gives: coal,
      text: You scoop up a good load.,
      early: Not with your hands!,
    }
  stoke: { do: put coal in firebox, uses up: coal, text: The fire roars., points: 10 }
  signal: { do: pull lever, text: The signal shows green., off: The signal shows red. }
  depart:
    do: blow whistle
    after: [stoke, signal]
    moves to: halt
    repeats: yes
    text: You thunder through the night to Pellow.
    early: You need steam and a green signal.
  deliver:
    { do: give mailbag to postmistress, text: Every letter will be there by breakfast., wins: yes }
