title: Chaos at Circus Zandolini
about: By Poppy and Farouk.
intro: The show starts in an hour and every act has lost something.
goal: Help the four acts, then tell the ringmaster.
map: |
  wagons  wardrobe  stables  paddock
  stalls  ring      wings    cannonry
  gate    seats     mirrors  .
start: gate
places:
  gate: Coloured bulbs spell out ZANDOLINI.
  stalls: It smells of burnt sugar.
  wagons: Washing hangs between the painted wagons.
  wardrobe: Sequins crunch underfoot.
  stables: The straw is fresh.
  paddock: A haystack leans in the corner.
  ring: { text: A ladder rises from the sawdust., up: trapeze }
  wings: Props are piled behind the curtain.
  cannonry: { name: Cannon Corner, text: The grass here is scorched. }
  seats: { text: There is a gap under the benches., down: underneath }
  mirrors: You are tall, then wide, then upside down.
  trapeze: Everybody looks like an ant from here.
  underneath: { text: Old popcorn sticks to your knees., dark: glowstick }
items:
  ball: { in: [mirrors, stables, trapeze, hamper] }
  nose: { in: underneath, look: It honks. }
  glowstick: { in: wagons }
  token: { in: seats }
  apple: { look: It is covered in toffee. }
  chalk: { in: haystack }
things:
  hamper: { in: wardrobe }
  haystack: { in: paddock }
  cannon: { in: cannonry, leads to: trapeze }
people:
  ringmaster: { in: ring, says: Is everybody ready? }
  juggler: { in: wings, says: I dropped all four balls. }
  clown:
    {
      in: wagons,
      says: I am not funny without my nose.,
      later: { help clown: { says: Honk honk! } },
    }
  pony: { in: stables, says: Neigh., look: She will not dance without an apple. }
  acrobat: { in: trapeze, says: I need chalk for my hands. }
  seller: { in: stalls, says: One token for an apple. }
events:
  shop:
    { do: give token to seller, uses up: token, gives: apple, text: He picks the stickiest one. }
  help juggler:
    {
      do: give ball to juggler,
      uses up: 4 balls,
      text: Round and round they go.,
      early: He wants all four.,
      points: 10,
    }
  help clown: { do: give nose to clown, uses up: nose, text: She falls over with joy., points: 10 }
  help pony: { do: give apple to pony, uses up: apple, text: The pony does a twirl., points: 10 }
  help acrobat:
    { do: give chalk to acrobat, uses up: chalk, text: He claps out a white cloud., points: 10 }
  showtime:
    {
      do: talk to ringmaster,
      answer: On with the show,
      after: [help juggler, help clown, help pony, help acrobat],
      text: The crowd cheers until the tent shakes.,
      early: Somebody is not ready.,
      wins: yes,
      ending: The Greatest Night,
    }
  cancel:
    {
      do: talk to ringmaster,
      answer: Send everyone home,
      text: Even his moustache droops.,
      loses: yes,
      ending: No Show,
    }
