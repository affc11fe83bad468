title: The Lamp on Gannet Tooth
about: By Idris, Year 6.
intro: The lighthouse has gone out and Dad's boat is still at sea.
goal: Get the lamp burning.
map: |
  shed   cliff  tower
  jetty  rocks  .
start: jetty
places:
  jetty: Waves thump under the planks.
  rocks:
    text: Seaweed covers everything.
    danger: A wave knocks you over.
  shed: It smells of tar.
  cliff:
    text: The wind nearly steals your hat.
    east: { blocked: The keeper wants the password., until: riddle }
  tower: { text: Iron stairs wind upwards., up: bunkroom }
  bunkroom: { text: Even the bed is curved., up: gallery }
  gallery: You can see one tiny boat far out.
verbs:
  tide: [the tide]
items:
  oil: { in: shed }
  matches: { in: locker }
  flare: { in: rocks, points: 10 }
  kipper: { in: shed, heals: 1 }
things:
  locker: { in: bunkroom }
  lamp: { in: gallery }
people:
  keeper: { in: cliff, says: What comes in twice a day and never wipes its feet? }
events:
  riddle:
    {
      do: tide,
      at: cliff,
      text: The keeper laughs and unlocks the tower.,
      hint: Think about what the sea does.,
    }
  fill: { do: [pour oil on lamp, put oil in lamp], uses up: oil, text: Glug glug glug. }
  shine:
    do: light lamp
    needs: matches
    after: fill
    text: The beam swings out and Dad steers safely home.
    early: It needs oil and matches.
    wins: yes
    ending: The Guiding Light
  signal:
    do: light flare
    at: gallery
    needs: matches
    text: The lifeboat sees your red star and tows Dad in.
    early: You need matches and somewhere high.
    wins: yes
    ending: Lifeboat Rescue
