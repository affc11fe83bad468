title: Locked in Quillby Museum
about: A history hunt for Year 7.
intro: You missed the coach, and the exhibits have started talking.
goal: Return five lost objects, then see the curator's ghost.
map: |
  egypt    tomb      dinosaurs  fossils   minerals
  greece   rome      atrium     vikings   castle
  pottery  cloakroom foyer      shop      armoury
  toilets  cafe      entrance   library   office
start: foyer
places:
  egypt: Painted people walk sideways along the wall.
  tomb:
    {
      text: Gold glints on every side.,
      dark: torch,
      east: The tomb wall is solid.,
      south: The tomb wall is solid.,
    }
  dinosaurs: A long neck disappears into the shadows.
  fossils: Stone spirals fill the cases.
  minerals: The crystals glow purple.
  greece: None of the statues have arms.
  rome: You are standing on a mosaic fish.
  atrium: { text: A grand staircase climbs towards the moon., up: balcony }
  vikings: A longship fills the room.
  castle: Banners stir without any wind.
  pottery: You keep your elbows in.
  cloakroom: One coat has been here since 1962.
  foyer: The ticket desk is empty.
  shop: Everything has a dinosaur on it.
  armoury: { text: Pikes lean in wobbly stacks., danger: A shield lands on your toe. }
  toilets: A tap drips.
  cafe: The chairs are up on the tables.
  entrance: The great doors are bolted.
  library:
    text: Steps go down behind the atlases.
    down: basement
    east: { blocked: The office is locked., until: unlock office }
  office: { text: Labels cover the desk., north: There is only a bookcase. }
  balcony: { text: A narrow stair goes higher., up: dome }
  dome: A brass telescope points at the stars.
  basement:
    { text: Crates stretch away in rows., dark: { until: lights, text: Your hand finds a switch. } }
items:
  torch: { in: shop }
  key: { in: coat }
  scarab: { in: minerals, look: It is a blue Egyptian beetle. }
  sandal: { in: crate, look: It has marched a long way. }
  comb: { in: toilets, look: It has runes on it. }
  gauntlet: { in: office, look: It is an iron glove. }
  bone: { in: dome, look: It is the tip of a huge tail. }
  scone: { in: cafe, heals: 1, grows back: yes }
  badge: { in: armoury, points: 5 }
things:
  coat: { in: cloakroom }
  crate: { in: basement }
  switch: { in: basement }
  door: { in: library }
  banister: { in: balcony, leads to: foyer }
  alarm: { in: foyer }
people:
  mummy: { in: tomb, says: My beetle has wandered off. }
  centurion: { in: rome, says: I cannot march in one sandal. }
  Thorgunn: { in: vikings, says: Just look at the state of my hair. }
  knight: { in: castle, says: My left hand is freezing. }
  skeleton: { in: dinosaurs, says: I feel shorter than usual. }
  ghost: { in: entrance, says: Nobody leaves until my museum is tidy. }
events:
  lights: { do: press switch, text: The strip lights blink on., off: The dark comes back. }
  unlock office: { do: use key on door, text: The lock clicks. }
  egyptian:
    { do: give scarab to mummy, uses up: scarab, text: She tucks it over her heart., points: 10 }
  roman: { do: give sandal to centurion, uses up: sandal, text: He salutes you., points: 10 }
  viking:
    { do: give comb to Thorgunn, uses up: comb, text: She says Vikings were very tidy., points: 10 }
  medieval:
    { do: give gauntlet to knight, uses up: gauntlet, text: He bows with a squeak., points: 10 }
  jurassic: { do: give bone to skeleton, uses up: bone, text: It wags all ten metres., points: 10 }
  panic:
    {
      do: press alarm,
      text: Your head teacher arrives in her dressing gown.,
      loses: yes,
      ending: Detention,
    }
  go home:
    {
      do: talk to ghost,
      answer: Please let me out,
      after: [egyptian, roman, viking, medieval, jurassic],
      text: The bolts slide back.,
      early: Something is still out of place.,
      wins: yes,
      ending: Home for Breakfast,
    }
  stay:
    {
      do: talk to ghost,
      answer: Can I have a job,
      after: [egyptian, roman, viking, medieval, jurassic],
      text: You start on Saturday.,
      early: Tidy up first.,
      wins: yes,
      ending: Junior Curator,
    }
