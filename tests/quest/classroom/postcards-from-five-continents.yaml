title: Postcards from Five Continents
about: A geography journey for Year 6.
intro: Aunt Perpetua needs five stamps to finish her album.
goal: Earn a stamp on each of five continents.
map: |
  home     airport  gates    .  cairo    nile     sahara
  .        .        .        .  .        savanna  oasis
  lima     andes    .        .  .        .        .
  amazon   canopy   .        .  delhi    ganges   himalaya
  .        .        .        .  bazaar   .        .
  oslo     fjord    tundra   .  .        sydney   outback
  .        .        .        .  .        reef     .
start: home
verbs:
  pacific: [pacific ocean]
places:
  home: Maps cover every wall.
  airport: The departure board clatters.
  gates:
    text: Five aircraft wait on the tarmac.
    west: { blocked: You must show your passport., without: passport }
  cairo: Car horns honk in Egypt's capital.
  nile: Green fields line the long river.
  sahara: { text: Dunes roll to the horizon., danger: The sun burns your neck. }
  savanna: Giraffes browse on flat-topped trees.
  oasis: Date palms shade a spring.
  lima: Sea mist hangs over Peru's capital.
  andes: Terraces climb the mountain like steps.
  amazon: The rainforest drips and buzzes.
  canopy: A walkway swings between the treetops.
  delhi: Rickshaws weave through the traffic.
  ganges: Stone steps lead down to the river.
  himalaya:
    text: Flags flutter below the highest peaks on Earth.
    west: { blocked: You need a warm hat up there., without: hat }
  bazaar: Spices are piled in bright cones.
  oslo: Trams glide through Norway's capital.
  fjord: A glacier carved this deep valley.
  tundra: Green lights ripple over the snow.
  sydney: Ferries cross the sparkling harbour.
  outback: The earth is red and dry.
  reef: Coral grows in the warm water.
items:
  passport: { in: drawer }
  stamp: { in: [home], look: It has a tiny picture on it. }
  flask: { in: airport }
  water: { look: It is cool and clear. }
  dates: { in: oasis, heals: 1, grows back: yes }
  camera: { in: canopy }
  hat: { look: It is made of alpaca wool. }
  tea: { in: bazaar }
  lichen: { in: fjord }
things:
  drawer: { in: home }
  spring: { in: oasis }
  red plane: { in: gates, leads to: cairo, look: It flies to Africa. }
  green plane: { in: gates, leads to: lima, look: It flies to South America. }
  orange plane: { in: gates, leads to: delhi, look: It flies to Asia. }
  white plane: { in: gates, leads to: oslo, look: It flies to northern Europe. }
  blue plane: { in: gates, leads to: sydney, look: It flies to Australia. }
  balloon: { in: cairo, leads to: gates }
  glider: { in: lima, leads to: gates }
  jet: { in: delhi, leads to: gates }
  ferry: { in: oslo, leads to: gates }
  seaplane: { in: sydney, leads to: gates }
people:
  Aunt Perpetua: { in: home, also: aunt, says: I need five new stamps as well as that old one. }
  Nabil: { in: sahara, says: My flask is empty. }
  Yolanda: { in: andes, says: I left my camera in the treetops. }
  Dolma: { in: himalaya, says: I would love some tea. }
  reindeer: { in: tundra, says: It snuffles about for lichen. }
  surfer: { in: reef, says: What is the biggest ocean called? }
  kangaroo: { in: outback, says: Boing. }
events:
  fill the flask:
    { do: use flask on spring, gives: water, repeats: yes, text: You fill it to the brim. }
  africa:
    {
      do: give water to Nabil,
      uses up: water,
      gives: stamp,
      points: 10,
      text: He thanks you with a camel stamp.,
    }
  america:
    {
      do: give camera to Yolanda,
      uses up: camera,
      gives: [stamp, hat],
      points: 10,
      text: She gives you a stamp and a woolly hat.,
    }
  asia:
    {
      do: give tea to Dolma,
      uses up: tea,
      gives: stamp,
      points: 10,
      text: She finds you a mountain stamp.,
    }
  europe:
    {
      do: give lichen to reindeer,
      uses up: lichen,
      gives: stamp,
      points: 10,
      text: Its herder gives you a snowy stamp.,
    }
  australia:
    {
      do: pacific,
      at: reef,
      gives: stamp,
      points: 10,
      text: The surfer hands you a soggy stamp.,
      hint: The biggest ocean begins with P.,
    }
  finish the album:
    {
      do: give stamp to Aunt Perpetua,
      uses up: 6 stamps,
      early: There are six spaces on the page.,
      text: The album is full at last.,
      wins: yes,
    }
