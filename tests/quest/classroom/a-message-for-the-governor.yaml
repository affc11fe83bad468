title: A Message for the Governor
about: A day in a Roman town, for our history topic.
intro: The aqueduct has stopped and only the governor can order it mended.
goal: Get in to see the governor.
player: { name: Tullia, look: You are the plumber's daughter. }
health: 4
map: |
  spring   aqueduct  quarry   .        shrine   study
  woods    road      fort     armoury  garden   atrium
  farm     gate      street   temple   steps    porch
  vineyard bakery    forum    basilica school   arena
  river    potter    market   baths    plunge   pens
  ford     wharf     store    .        .        .
start: forum
verbs:
  fourteen: [ten and four]
places:
  spring: Clear water pours out of the hillside.
  aqueduct: Tall arches march across the valley.
  quarry: { text: Blocks of stone lie half cut., danger: A chip of stone hits you. }
  shrine: Little household gods stand in a row.
  study:
    text: Scrolls are piled on a marble desk.
    west: The window is too small.
    south: { blocked: The secretary wants proof first., until: show proof }
  woods: { text: Something grunts in the bracken., danger: A boar charges past your shins. }
  road: The road is perfectly straight.
  fort:
    text: Soldiers drill in neat lines.
    east: { blocked: The centurion bars the door., until: feed the centurion }
  armoury:
    text: Shields are stacked like plates.
    east: The villa wall is too high.
    south: There is no door here.
  garden:
    text: A peacock struts round a dry fountain.
    south: The villa wall is too high.
  atrium: The pool in the floor is empty.
  farm: Oxen pull a wooden plough.
  gate: Carts queue under the arch.
  street: Stepping stones cross the gutter.
  temple: Smoke curls between the columns.
  steps: A long stair climbs towards the villa.
  porch:
    text: A mosaic dog snarls on the floor.
    north: { blocked: The doorkeeper looks you up and down., until: get in }
  vineyard: Grapes hang in the sun.
  bakery: A donkey turns the millstone.
  forum: Everyone is complaining about the water.
  basilica: Lawyers argue in the great hall.
  school: XIV is scratched on a wax tablet.
  arena:
    text: The seats are empty today.
    south: { blocked: The iron grille is down., until: raise the grille }
  river: Women are carrying water in jars.
  potter: Red bowls dry on a shelf.
  market: Traders shout in five languages.
  baths: { text: The bathers sit crossly in an empty pool., down: furnace }
  furnace: { text: Little brick pillars hold up the floor., dark: lamp }
  plunge:
    text: The cold room has one puddle left.
    east: You hear growling through the wall.
  pens: A lion is dozing on the straw.
  ford: The water is only ankle deep.
  wharf: A ship is unloading olive oil.
  store: { text: Tall jars lean against each other., dark: lamp }
items:
  coin: { in: [street, ford, plunge, jar, basilica, pens], points: 1 }
  loaf: { also: bread }
  lamp: { look: It is shaped like a fish. }
  clay: { in: river }
  toga: { look: It is a bit long for you. }
  strigil: { in: furnace, also: scraper }
  pass: { look: It says the bearer is clever. }
  crowbar: { in: armoury }
  tile: { look: A tree root has split it in two., points: 10 }
  grapes: { in: vineyard, heals: 1, grows back: yes }
  honey: { in: farm, heals: 2 }
  brooch: { in: woods, points: 10 }
  statuette: { in: quarry, points: 10 }
things:
  jar: { in: store }
  winch: { in: arena }
  slab: { in: aqueduct, look: Water is leaking from under it. }
  altar: { in: temple }
  cart: { in: spring, leads to: market }
people:
  baker: { in: bakery, says: A loaf costs three coins. }
  Gavius: { in: potter, says: Fetch me clay and I will give you a lamp. }
  senator: { in: baths, says: My strigil fell through the floor. }
  tutor: { in: school, says: What number is XIV? }
  centurion: { in: fort, says: I have had no breakfast. }
  doorkeeper: { in: porch, says: No toga and no pass means no entry. }
  secretary: { in: atrium, says: Can you prove what is wrong? }
  governor: { in: study, says: What reward would you like? }
  lion: { in: pens, says: Zzz. }
events:
  buy bread:
    {
      do: give coin to baker,
      uses up: 3 coins,
      gives: loaf,
      text: The loaf is still warm.,
      early: It costs three coins.,
    }
  get a lamp:
    { do: give clay to Gavius, uses up: clay, gives: lamp, text: He lights a lamp for you. }
  help the senator:
    {
      do: give strigil to senator,
      uses up: strigil,
      gives: toga,
      text: He lends you his spare toga.,
      points: 10,
    }
  read the number:
    {
      do: fourteen,
      at: school,
      gives: pass,
      text: The tutor writes you a pass.,
      hint: X is ten and IV is four.,
      points: 10,
    }
  feed the centurion:
    {
      do: give loaf to centurion,
      uses up: loaf,
      text: He says to borrow any tool you like.,
      points: 5,
    }
  lift the slab: { do: use crowbar on slab, gives: tile, text: You find the broken tile. }
  raise the grille: { do: turn winch, text: The grille rattles up., off: The grille crashes down. }
  rest: { do: pray, at: temple, heals: 4, repeats: yes, text: You feel much stronger. }
  wake the lion:
    {
      do: wake lion,
      text: You have to stay up a pole until Tuesday.,
      loses: yes,
      ending: Up a Pole,
    }
  get in:
    {
      do: give pass to doorkeeper,
      needs: toga,
      uses up: pass,
      text: He bows you inside.,
      early: You are not dressed for it.,
    }
  show proof:
    { do: give tile to secretary, uses up: tile, text: He gasps and opens the study door. }
  engineer:
    {
      do: talk to governor,
      answer: Let me help mend it,
      text: You become the youngest engineer in the Empire.,
      wins: yes,
      ending: The Engineer,
    }
  feast:
    {
      do: talk to governor,
      answer: A feast for the town,
      text: The fountains are running by pudding time.,
      wins: yes,
      ending: The Feast,
    }
