title: Moonbase Custard
about: By Rohan, 9 and three quarters.
intro: Everyone went back to Earth while you were on the toilet.
goal: Fix the spare rocket.
player: Cadet Zib
health: 4
edge: There is just space that way.
map: |
  bunks    control  lab     .       .
  canteen  hub      airlock dust    crater
  .        garage   .       pad     .
  .        .        .       .       .
  ridge    icecave  camp    .       .
start: bunks
places:
  bunks: Your pyjamas are floating.
  control: All the screens say OOPS.
  lab:
    text: Green stuff bubbles in tubes.
    south: That is a very thick window.
  canteen: The only food is custard.
  hub: Tunnels go everywhere.
  airlock:
    text: The sign says NO AIR OUTSIDE.
    east: { blocked: You need a helmet., without: helmet }
  garage: The moon buggy is all charged up.
  dust: Your footprints look brilliant.
  crater: { text: It is as big as a football stadium., danger: A tiny meteor pings your bum. }
  pad: The spare rocket is a bit broken.
  ridge: This is the far side of the Moon.
  icecave: { text: The ice is billions of years old., dark: torch }
  camp: An alien is on holiday here.
items:
  helmet: { in: locker }
  torch: { in: lab }
  custard: { in: canteen, heals: 1, grows back: yes }
  comic: { in: bunks }
  crystal: { in: [crater, icecave, control] }
  fin: { look: It has been used as a picnic table. }
things:
  locker: { in: bunks }
  buggy: { in: garage }
  scooter: { in: ridge, look: It says RETURN TO BASE. }
  rocket: { in: pad }
  tank: { in: pad, look: It takes three crystals. }
  button: { in: control, look: It says DO NOT PRESS. }
people:
  Oobly: { in: camp, also: alien, says: I will swap this fin for something to read. }
events:
  drive out:
    {
      do: ride buggy,
      needs: helmet,
      moves to: ridge,
      text: You bounce round the Moon.,
      early: Get a helmet first.,
      repeats: yes,
    }
  drive back: { do: ride scooter, moves to: garage, text: It zooms you back., repeats: yes }
  swap:
    {
      do: give comic to Oobly,
      uses up: comic,
      gives: fin,
      text: He laughs with all three mouths.,
      points: 20,
    }
  mend:
    {
      do: [fix rocket, put fin on rocket],
      uses up: fin,
      text: The fin clicks on.,
      early: A fin is missing.,
      points: 20,
    }
  fuel:
    {
      do: put crystal in tank,
      uses up: 3 crystals,
      text: The tank glows.,
      early: You need three.,
      points: 20,
    }
  press it:
    { do: press button, text: The whole base fills up with custard., loses: yes, ending: Trifle }
  blast off:
    {
      do: [fly rocket, enter rocket],
      after: [mend, fuel],
      text: You are home in time for tea.,
      early: It needs a fin and fuel.,
      wins: yes,
      ending: Splashdown,
    }
