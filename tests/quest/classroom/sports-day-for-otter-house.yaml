title: Sports Day for Otter House
about: Win four rosettes for your team.
intro: Otter House has come last for eleven years.
goal: Take four rosettes to the head teacher.
health: 4
map: |
  lockers  gym     canteen  .
  tap      yard    podium   nettles
  track    field   sandpit  hedge
  .        slope   finish   .
start: yard
places:
  lockers: It smells of old socks.
  gym: Mats are piled against the wall bars.
  canteen: Orange slices are laid out on trays.
  tap: A drinking fountain bubbles in the shade.
  yard: Everybody is shouting at once.
  podium: The silver cup gleams on a box.
  nettles: { text: This is where lost things end up., danger: The nettles sting your legs. }
  track: The white lines are a bit wobbly.
  field:
    text: Two teams are waiting beside a thick rope.
    south: { one way: The slope is too slippery to climb. }
  sandpit: The sand has just been raked.
  hedge: A blackbird watches the races.
  slope: You slither down the soapy water slide.
  finish: The sack race starts and ends here.
items:
  trainers: { in: locker, also: shoes }
  spoon: { in: canteen }
  egg: { in: hedge, look: Luckily it is made of wood. }
  sack: { in: gym }
  gloves: { in: nettles }
  orange: { in: canteen, heals: 1, grows back: yes }
  rosette: { in: [lockers], look: It says FIRST. }
things:
  locker: { in: lockers }
  fountain: { in: tap }
  rope: { in: field }
  bike: { in: track, look: Bikes are not allowed in races. }
people:
  Mrs Adeyinka: { in: podium, also: head, says: Four rosettes will win the cup. }
  Jory:
    {
      in: yard,
      says:
        [
          You need trainers for the long jump.,
          Gloves help in the tug of war.,
          The sack race is down the slope.,
        ],
    }
events:
  have a drink: { do: drink fountain, heals: 3, repeats: yes, text: The cold water perks you up. }
  egg race:
    {
      do: put egg on spoon,
      at: track,
      uses up: egg,
      gives: rosette,
      points: 10,
      text: You wobble over the line first.,
    }
  long jump:
    {
      do: jump,
      at: sandpit,
      needs: trainers,
      gives: rosette,
      points: 10,
      text: You fly nearly three metres.,
      early: You cannot jump in school shoes.,
    }
  tug of war:
    {
      do: pull rope,
      needs: gloves,
      hurts: 1,
      gives: rosette,
      points: 10,
      text: The other team lands on top of you.,
      early: The rope slips through your hands.,
    }
  sack race:
    {
      do: [wear sack, use sack],
      at: finish,
      uses up: sack,
      gives: rosette,
      points: 10,
      text: You bounce home in front.,
    }
  cheat:
    { do: ride bike, text: You are sent inside to do spellings., loses: yes, ending: Disqualified }
  lift the cup:
    do: give rosette to Mrs Adeyinka
    uses up: 4 rosettes
    early: She counts them and shakes her head.
    text: Otter House wins at last!
    wins: yes
    ending: Champions
