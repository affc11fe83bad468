title: Mr Okonedo's Maths Trail
about: Three sums stand between you and the golden ruler.
intro: Answer each question to open the next gate.
map: |
  porch   squares  halves  prize
  sandpit bench    shed    .
start: porch
verbs:
  twelve: [dozen]
  twenty: [two tens]
places:
  porch:
    text: A chalk arrow points east.
    east: { blocked: Mr Okonedo wants his answer first., until: first sum }
  sandpit:
    text: Someone has drawn three rows of four dots in the sand.
    east: A fence is in the way.
  squares:
    name: Hundred Square
    text: A giant number grid is painted on the ground.
    east: { blocked: The robot bars the way., until: second sum }
  bench:
    text: The bench is exactly two metres long.
    east: A hedge is in the way.
  halves:
    name: Fraction Garden
    text: Half of the flowers are red and half are white.
    east: { blocked: The turnstile needs four counters., until: pay the turnstile }
  shed: Hoops and metre sticks hang on the wall.
  prize: Paper triangles flutter over a little table.
items:
  counter: { in: [sandpit, bench, shed, tub], look: It is round and blue., points: 1 }
  ruler: { in: prize, look: It is thirty centimetres of gold. }
things:
  tub: { in: shed, look: It rattles. }
  turnstile: { in: halves, look: Its label says ONE QUARTER OF SIXTEEN. }
people:
  Mr Okonedo: { in: porch, also: teacher, says: "Tell me in a word, what is three times four?" }
  robot: { in: squares, says: WHAT IS ONE FIFTH OF A HUNDRED? }
events:
  first sum:
    do: twelve
    at: porch
    text: He gives you a thumbs up and steps aside.
    goal: Answer the teacher.
    hint: Count the dots in the sandpit.
    points: 10
  second sum:
    do: twenty
    at: squares
    after: first sum
    text: The robot beeps and rolls away from the gate.
    goal: Answer the robot.
    hint: Share a hundred between five.
    points: 10
  pay the turnstile:
    do: [put counter in turnstile, use counter on turnstile]
    after: second sum
    uses up: 4 counters
    text: The turnstile clicks round.
    early: You need four counters.
    goal: Find four counters for the turnstile.
    points: 10
  win the ruler:
    do: take ruler
    text: You are the Ruler of the Maths Trail!
    wins: yes
