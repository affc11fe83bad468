title: Snowed In at School
about: Everyone in Class 5B wrote one room.
intro: The snow is up to the windows and the heating has gone off.
goal: Warm the school, feed the infants and signal for help.
health: 5
map: |
  pitch    slope    pond     copse    .       .
  bikes    yard     garden   hutch    .       .
  cloaks   corridor hall     stage    wings   .
  office   lobby    dining   kitchen  larder  .
  staff    stairs   infants  sickbay  .       .
  .        .        .        .        .       .
  library  landing  science  .        boiler  basement
  music    art      computers .       .       archive
start: lobby
places:
  pitch: The goalposts barely poke out of the snow.
  slope:
    text: The bank is as smooth as icing.
    east: { one way: The bank is too icy to climb. }
  pond: { text: The ice creaks., danger: You slip and land on your elbow. }
  copse: Snow slides off the fir trees.
  bikes:
    text: The bike shed is a white lump.
    south: The window is frozen shut.
  yard:
    text: The playground has no footprints at all.
    south: { blocked: It is too cold without a coat., without: coat }
  garden:
    text: Frozen sprouts stand in a row.
    south: The fire door is snowed shut.
    east: { blocked: A snowdrift blocks the path., until: dig the path }
  hutch:
    text: The school rabbit is shivering.
    south: That is the back wall of the hall.
    north: A wire fence is in the way.
  cloaks: Empty pegs line the wall.
  corridor: Paper snowflakes hang from the ceiling.
  hall:
    text: You can see your breath.
    later:
      heating: { text: The radiators tick cosily. }
  stage:
    text: The pantomime scenery is still up.
    east: { blocked: The curtain is closed., until: curtain }
    south: There is only a painted door.
  wings:
    text: Costumes spill out of a hamper.
    south: There is a wall here.
  office: The phone is dead.
  lobby: Snow presses against the glass doors.
  dining: The tables are laid for nobody.
  kitchen: A giant pan waits on the gas stove.
  larder: { text: The shelves are nearly bare., dark: torch }
  staff: So this is where the biscuits go.
  stairs:
    text: Steps go both up and down.
    up: landing
    down: { to: basement, blocked: The basement door is locked., until: unlock the basement }
  infants: Twelve small children are huddled in the book corner.
  sickbay: It smells of wet paper towels.
  library: The books are too cold to open.
  landing:
    text: There is a hatch in the ceiling.
    up: { to: attic, blocked: The hatch is out of reach., until: open the hatch }
  science: The skeleton has borrowed a scarf.
  music: The triangles are trembling.
  art: The paint water has frozen.
  computers: All the screens are black.
  attic: { text: Old desks are furry with dust., dark: torch, up: roof }
  roof: A helicopter is circling far away.
  basement: { text: Pipes run in every direction., dark: { without: torch, until: lights } }
  boiler: The old boiler is stone cold.
  archive: Dusty registers go back a hundred years.
items:
  coat: { in: box }
  torch: { in: science }
  key: { in: desk }
  spanner: { in: bikes }
  shovel: { in: pitch }
  pole: { in: hall, look: It has a hook on the end. }
  potato: { in: [larder, garden, art], plural: potatoes }
  soup: { look: It is steaming hot. }
  sheet: { in: hamper }
  paint: { in: art }
  banner: { look: It says HELP in red. }
  biscuit: { in: staff, heals: 1, grows back: yes }
  rabbit: { look: Her name is Semolina. }
  star:
    {
      in: [library, music, computers, copse, archive],
      points: 5,
      look: It is a gold reward sticker.,
    }
things:
  box: { in: cloaks, look: It says LOST PROPERTY. }
  desk: { in: office }
  door: { in: stairs }
  switch: { in: basement }
  valve: { in: boiler }
  hatch: { in: landing }
  rope: { in: stage }
  hamper: { in: wings }
  drift: { in: garden }
  cage: { in: hutch }
  bed: { in: sickbay }
  flagpole: { in: roof }
  alarm: { in: corridor, look: It sets off the sprinklers. }
  tray: { in: pitch, look: It would make a good sledge. }
people:
  Mr Ballantry:
    {
      in: lobby,
      also: caretaker,
      says:
        [
          The boiler valve needs a spanner.,
          My key is in the office desk.,
          A banner on the roof might be seen.,
        ],
    }
  cook: { in: kitchen, says: Three potatoes would make a soup. }
  Miss Oyelaran:
    { in: infants, also: teacher, says: The little ones are hungry and worried about the rabbit. }
events:
  unlock the basement: { do: use key on door, text: The lock turns stiffly. }
  lights: { do: press switch, text: The strip lights flicker on., off: The lights go out. }
  heating: { do: use spanner on valve, text: The boiler wakes with a boom., points: 20 }
  curtain: { do: pull rope, text: The curtain swishes open., off: The curtain swishes shut. }
  open the hatch: { do: use pole on hatch, text: A ladder slides down. }
  dig the path:
    {
      do: [use shovel on drift, dig drift],
      needs: shovel,
      text: You clear a path to the hutch.,
      early: Your hands are too cold.,
    }
  fetch the rabbit: { do: open cage, gives: rabbit, text: She burrows into your coat. }
  rabbit safe:
    {
      do: give rabbit to Miss Oyelaran,
      uses up: rabbit,
      text: The infants all want a cuddle.,
      points: 20,
    }
  make soup:
    {
      do: give potato to cook,
      uses up: 3 potatoes,
      gives: soup,
      text: She chops faster than you can see.,
      early: She needs three.,
    }
  lunch:
    {
      do: give soup to Miss Oyelaran,
      uses up: soup,
      text: The room fills with slurping.,
      points: 20,
    }
  make a banner:
    {
      do: use paint on sheet,
      uses up: [paint, sheet],
      gives: banner,
      text: You paint four enormous letters.,
    }
  nap: { do: sleep, at: sickbay, heals: 5, repeats: yes, text: You wake up feeling better. }
  sledging: { do: ride tray, moves to: copse, repeats: yes, text: You shoot right across the pond. }
  soaked:
    {
      do: press alarm,
      text: The whole school becomes an ice rink.,
      loses: yes,
      ending: Frozen Solid,
    }
  rescue:
    do: [tie banner to flagpole, put banner on flagpole]
    after: [heating, lunch]
    early: Get everyone warm and fed first.
    text: The helicopter turns towards you.
    wins: yes
    ending: Rescued
  sleepover:
    do: sing
    at: hall
    after: [heating, lunch, rabbit safe]
    early: Nobody feels like singing yet.
    text: It turns into the best sleepover ever.
    wins: yes
    ending: The Big Sleepover
