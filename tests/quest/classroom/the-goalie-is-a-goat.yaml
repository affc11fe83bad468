title: THE GOALIE IS A GOAT
about: by Kasper and Dev (Year 5)
intro: It is the cup final and our goalie has chickenpox.
goal: Get a goalie and score!!
map: |
  farm      road    chipshop
  lockers   tunnel  stands
  .         pitch   penalty
start: lockers
places:
  farm: It stinks.
  road: The team bus is parked here.
  chipshop: It smells AMAZING.
  lockers:
    text: There are socks everywhere.
    north: There is a wall.
  tunnel: You can hear the crowd.
  stands:
    text: Everybody is singing.
    south: The steward says no.
    replies:
      sing: You sing the loudest.
  pitch:
    text: The ref is looking at his watch.
    east: { blocked: The match has not started., until: kick off }
  penalty: It is the last minute and their keeper is leaning left.
items:
  gloves: { in: bag }
  chips: { in: chipshop }
  whistle: { in: stands }
things:
  bag: { in: lockers }
people:
  goat: { in: farm, says: Meh., look: He has very good reflexes. }
  ref: { in: pitch, says: I need two goalies and my whistle. }
  captain: { in: penalty, says: Which way will you shoot? }
events:
  sign the goat:
    {
      do: give chips to goat,
      needs: gloves,
      uses up: [chips, gloves],
      hides: goat,
      text: He puts the gloves on his horns and runs to the goal.,
      early: He will need gloves too.,
      points: 50,
    }
  kick off:
    {
      do: give whistle to ref,
      after: sign the goat,
      uses up: whistle,
      text: The goat saves 19 shots!,
      early: You have no goalie.,
      points: 50,
    }
  go left: { do: talk to captain, answer: Left, text: It gets saved., loses: yes, ending: Gutted }
  go right:
    {
      do: talk to captain,
      answer: Right,
      text: GOOOOAL!,
      wins: yes,
      ending: Champions,
      points: 1000,
    }
  go middle:
    {
      do: talk to captain,
      answer: Let the goat take it,
      text: He scores and then eats the cup.,
      wins: yes,
      ending: Goat of the Match,
    }
