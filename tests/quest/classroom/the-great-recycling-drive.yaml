title: The Great Recycling Drive
about: Written by the Eco Club.
intro: The council will give the school a tree if you tidy up Marlpit Road.
goal: Recycle the cans, bottles and newspapers.
map: |
  school  road    shops   market
  park    bridge  flats   depot
  pond    towpath lock    sorter
  .       tunnel  .       .
start: school
places:
  school: A bare patch of earth waits by the gate.
  road: Litter blows along the gutter.
  shops: The shutters are half down.
  market: The stalls are packing up.
  park:
    text: The grass is dotted with rubbish.
    later:
      cans done: { text: The grass is clean and green again. }
  bridge: The canal runs underneath.
  flats: { text: Stairs lead up to a roof garden., up: roof }
  roof: Beans grow out of old wellies.
  depot:
    text: Three big bins stand in a row.
    south: { blocked: You need a bright vest to go in there., without: vest }
  pond: A swan is glaring at something in the reeds.
  towpath: Narrowboats are tied along the bank.
  lock:
    text: Water roars through the gates.
    east: A tall fence is in the way.
  sorter: Belts and magnets rattle all around you.
  tunnel: { text: Drips echo under the railway., dark: lamp }
items:
  can: { in: [road, park, tunnel, bag], points: 1, look: It could be a bike one day. }
  bottle: { in: [market, lock], points: 1, look: Glass can be melted again and again. }
  newspaper: { in: [shops, roof, bridge], points: 1 }
  net: { in: roof }
  lamp: { look: It winds up with a handle. }
  vest: { look: It is very yellow. }
  sapling: { also: tree, look: It is a baby rowan. }
things:
  bag: { in: flats }
  reeds: { in: pond, look: A bottle is floating just out of reach. }
  crusher: { in: depot, look: It takes four cans. }
  bottle bank: { in: depot, also: bank, look: It takes three bottles. }
  skip: { in: depot, look: It takes three newspapers. }
  earth: { in: school, also: patch }
people:
  Fenwick: { in: towpath, says: Do you want to borrow anything? }
  Dilys: { in: depot, says: Come and talk to me when all three bins are full. }
  manager: { in: sorter, says: Nothing is wasted here. }
events:
  borrow:
    { do: talk to Fenwick, answer: A light please, gives: lamp, text: He hands you a wind-up lamp. }
  fish it out: { do: use net on reeds, gives: bottle, text: You scoop out a bottle., points: 5 }
  cans done:
    {
      do: put can in crusher,
      uses up: 4 cans,
      text: Crunch!,
      early: You need four cans.,
      points: 10,
    }
  glass done:
    {
      do: put bottle in bottle bank,
      uses up: 3 bottles,
      text: Smash!,
      early: You need three bottles.,
      points: 10,
    }
  paper done:
    {
      do: put newspaper in skip,
      uses up: 3 newspapers,
      text: Flump!,
      early: You need three newspapers.,
      points: 10,
    }
  get the vest:
    {
      do: talk to Dilys,
      after: [cans done, glass done, paper done],
      gives: vest,
      text: She gives you a vest and points south.,
    }
  get the tree:
    {
      do: talk to manager,
      after: get the vest,
      gives: sapling,
      text: He presents you with a little tree.,
      goal: See the manager.,
    }
  plant it:
    {
      do: put sapling in earth,
      after: get the tree,
      text: The whole school cheers.,
      goal: Plant the tree at school.,
      wins: yes,
    }
