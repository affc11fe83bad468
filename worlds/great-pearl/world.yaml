title: Who Took the Great Pearl?
about: A locked room. A broken case. A troll who will not talk. Can you find out the truth?
picture: cover
intro: Last night the Great Pearl was taken from Marl Hall. They have locked up your friend Hobb, the night guard. You know he did not do it. Go south, and ask about.
goal: Find out who took the Great Pearl.

player:
  name: Kit
  look: You bring the post in Limpet Bay. You know each door in town, and you notice things.
  picture: child
map: |
  .        attic    roof      .        .
  .        .        .         .        .
  .        nook     .         .        .
  .        library  lab       .        .
  bedroom  landing  bathroom  .        .
  .        .        .         .        .
  .        gallery  .         .        .
  tearoom  hall     kitchen   garden   shed
  .        gate     .         .        .
  lockup   square   shop      .        .
  .        quay     beach     point    .
  .        cabin    .         rocks    .
  .        .        .         .        .
  .        .        cellar    pumps    drain
  .        .        .         outflow  .
  .        .        .         grotto   cave
start: gate
edge: There is no way through there.

places:
  gate:
    text: Fog curls round the gate. A poster flaps on it. Marl Hall is north. The town is south.
    scenery:
      gate: It has not been forced. It has not been oiled much, either.
      poster: SEE THE GREAT PEARL! Big as your head! On show for one whole year! Now under a nice warm light!
      fog: It came a year ago, and it never left.
      marl hall: It is grand, but it leaks. Go north.
      town: Limpet Bay is small, damp and full of talk.
    name: Hall Gate
  square:
    text: All Limpet Bay meets here. The lockup is west and the shop is east. Marl Hall is north. The quay is south.
    picture: town
    scenery:
      lockup: It has one cell. Most days they keep the deck chairs in it.
      shop: Mrs Nib sells all sorts. Go east.
      quay: You can smell it from here. Go south.
      marl hall, hall: It is up the hill. Go north.
      limpet bay, bay: It is small, damp and full of talk.
    name: Town Square
  lockup:
    text: The cell is too small for a troll. His feet stick out. The square is east.
    scenery:
      cell, bars: Hobb could bend it with one thumb. He is much too polite.
      troll, feet: He made those socks himself.
      row: Knit one, purl one. It will be a sock.
      square: Go east to get there.
      lamp, lantern: It belongs to the police. So does the moth.
      desk, table, bench: It is mostly crumbs and forms.
      poster, picture: WANTED. One fish, for lunch. Dabb drew it himself.
      window: It is too small for a troll. It is too small for a hamster.
    later:
      clear Hobb:
        text: The cell is wide open. Hobb has stayed to finish his row. The square is east.
    also:
      - jail
      - cell
  shop:
    text: Each shelf is full to the top. A card lists prices. Take what you want, and pay as you do. The square is west.
    scenery:
      shelf, top: Pins, pegs, string and tinned peas.
      card, prices: Lamp, 3 coins. Lens, 2 coins. Toffee, 2 coins. Glue, 1 coin.
      square: Go west to get there.
    south: That is the back wall. Go round by the quay.
  quay:
    text: No one has sailed since the fog came. A plank leads south to a boat. The beach is east. The square is north.
    scenery:
      fog: It is as thick as wool.
      plank, boat: She is called the Stubborn. So is her captain.
      beach: Go east to get there.
      square: Go north to get there.
      water, sea: Deep, green and good for fishing.
      sail, mast, ship: It has hung there so long that a gull has moved in.
      posts, post, waves: Slip, slop. The tide has nothing else to do.
    also:
      - dock
      - harbour
    west: Only cold, deep water lies that way.
  cabin:
    text: The cabin rocks and creaks. A hook hangs bare on the wall. The quay is north.
    picture: ship cabin
    scenery:
      cabin, wall: It smells of tar and sweets.
      hook: A label says FOG HORN. There is no horn.
      quay: Go north to get there.
    name: Peg's Cabin
  beach:
    text: A huge groove runs up the sand to a trapdoor. The quay is west. The point is east.
    picture: fog beach
    scenery:
      groove, huge groove, sand: Something as long as a train lay here. It lay here night after night.
      trapdoor: It leads down to a cave, and it bolts from below. A rock fall has shut the cave's old mouth.
      quay: Go west to get there.
      point: Go east to get there.
      seashell: You hold it to your ear. Even that sounds foggy.
      cliff: It is steep, and it drips on you.
      sea, waves, fog: Grey on top of grey.
    north: The cliff is too steep.
    south: The sea is too cold.
  point:
    text: The land ends here. Out in the fog, a voice calls and calls. Slimy rocks lie south. The beach is west.
    scenery:
      land, fog, sea: Is that an island out there? It was not there just now.
      voice: Hoo, hoo, hooo. It sounds like someone calling a child in for tea.
      rocks: They look very slippy. You do not need to go there.
      beach: Go west to get there.
      flower, daisy, grass: One daisy. It is being very brave.
      humps, island, waves: One, two, three humps. Islands do not bob, do they?
    replies:
      call, sing: The wind takes your voice. You need something much louder.
    later:
      call the mother:
        text: The fog has rolled back, and the sea shines. Slimy rocks lie south. The beach is west.
        picture: clear point
    name: Gull Point
    north: Only sea lies that way.
    east: Only sea lies that way.
  rocks:
    text: Waves slap at your boots. The safe way back is north.
    danger: Whoops! You slip, and sit down hard on a limpet.
    scenery:
      waves, rocks, limpet: Wet, green and not at all sorry.
      way, safe way: Go north, with care.
      boots: They are full of sea.
      sign: It says SLIPPY. Now it tells you.
      sea, slime, fog: It is cold, and most of it is in your socks.
    name: Slimy Rocks
  hall:
    text: Rain drips into buckets. The gallery is north, the kitchen east and the tearoom west. Stairs go up. The gate is south.
    picture: great hall
    up: landing
    scenery:
      buckets, bucket, rain: You count twelve. A new roof must cost a lot.
      gallery: The pearl was kept there, to the north.
      kitchen: Go east to get there.
      tearoom: Go west to get there.
      stairs: They go up to Lady Marl's own rooms.
      gate: Go south to get there.
    north:
      until: unlock the gallery
      blocked: The gallery door is locked. Sergeant Dabb has the key.
    name: Great Hall
  gallery:
    text: There is no window here. A light shines on the spot where the pearl sat. The hall is south.
    picture: museum
    scenery:
      light: It is new, and as warm as a hen.
      spot, pearl: It has gone. There is a clean patch there, with brush marks in it.
      hall: Go south to get there.
      window: There is none. So how did the thief get in?
  tearoom:
    text: Each table is set, but just one guest has come. The hall is east.
    scenery:
      table, tables, cups: The buns are pearl shaped. So are most buns.
      hall: Go east to get there.
      cake, buns: It is for guests. It has been for guests since May.
      books, bookcase, shelf: They are all about tea.
      bunting, flags: Put up for the crowds. The crowds did not come.
      window, rug: Damp, like all the rest of Marl Hall.
  kitchen:
    text: Pans hang in rows. Steps go down, past a little cat flap. The hall is west. The garden is east.
    down:
      to: cellar
      blocked: Crumb has locked the cellar. "No one goes down till I know it is not a ghost!"
      until: calm the cook
    scenery:
      pans, pan: They shine like new.
      steps, flap, cat flap, little cat flap: The flap is damp. Marl Hall has no cat.
      hall: Go west to get there.
      garden: Go east to get there.
      prints, footprints, tracks: The floor tells its tale only when there is flour on it. Any prints lead down to the cellar.
  garden:
    text: The soil is soft here, with not one print in it. No thief came this way. The shed is east. The kitchen is west.
    scenery:
      soil, print: Smooth as a cake. Not a soul has crossed it.
      shed: Go east to get there.
      kitchen: Go west to get there.
  shed:
    text: Tools hang on nails. There is a gap with a label. The garden is west.
    picture: tool shed
    scenery:
      tools, nails: All dusty. None of these broke the case.
      gap, label: Someone has written on it. "Took the dustpan and brush. Do not ask. M."
      garden: Go west to get there.
  landing:
    text: The library is north, the bedroom west and the bathroom east. Stairs go down. The attic is up above.
    picture: hallway
    up:
      to: attic
      blocked: The hatch is shut, and too high to reach.
      until: open the hatch
    scenery:
      library: Go north to get there.
      bedroom: Lady Marl sleeps there, to the west.
      bathroom: Go east to get there.
      stairs: They go down to the hall.
      attic: It is up through the hatch.
    west:
      until: feed the dog
      blocked: Mutton lies across the way. He will not shift for less than a bone.
  bedroom:
    text: The bed has not been slept in. Two slippers peep out, next to a diary. The landing is east.
    scenery:
      bed: It is smooth and cold. Lady Marl was up all night.
      slippers, slipper: There are specks of glass in the soles.
      diary: It lies open. "I wound the shelf back and hid the handle with my hats. No one must know."
      landing: Go east to get there.
  bathroom:
    text: The pipes run down to the cellar. A small sound comes up them. The landing is west.
    scenery:
      pipes, pipe, sound, small sound: Blip. Blip. Then a tiny sneeze.
      cellar: The way there is down from the kitchen.
      landing: Go west to get there.
    replies:
      listen: Blip. Blip. Then a tiny sneeze. Do pipes sneeze?
    north: That is the wall of the lab. It hums.
  library:
    text: A huge shelf stands on a rail, against the north wall. The lab is east. The landing is south.
    scenery:
      shelf, huge shelf, rail: It is made to roll. Some sort of crank must work it.
      books, book: One is Beasts of the Deep. The page on nests is wet with tears.
      wall, north wall, nook: There is a space back there.
      lab: Doctor Tock works there, to the east.
      landing: Go south to get there.
    later:
      move the shelf:
        text: The shelf has rolled across the lab. Now a nook lies open, north of you. The landing is south.
    north:
      until: move the shelf
      blocked: The shelf is in the way. Cold air creeps out from behind it.
    east:
      blocked: The shelf hides the lab now. Turn the crank to move it back.
      unless: move the shelf
  lab:
    text: Jars fizz and pop. A chart hangs over the bench. The library is west.
    picture: laboratory
    scenery:
      jars, jar: One is his lunch. He is not sure which.
      chart: PEARL NOTES. Monday, cold. Tuesday, put in a warm light. Thursday, pearl ticks. Friday, pearl rolled over. Odd.
      bench: A good flat place to mend things.
      library: Go west to get there.
    south: That is the wall of the bathroom. It drips.
  nook:
    text: Bills are stacked up to the roof. A dustpan lies on top. The library is south.
    scenery:
      bills, bill, roof: All are for the roof. None are paid.
      dustpan: It has white dust in it.
      library: Go south to get there.
      torch, candle, flame: It is fixed to the wall. Someone lit it not long ago.
      web, cobweb: Even the spider has been sent a bill.
      papers, paper: More bills. The red ones shout.
    name: Secret Nook
  attic:
    text: Your lamp shows big flat prints in the dust. They go east, to the roof. A ladder goes down.
    dark:
      without: lamp
      text: It is too dark to find a thing. Mrs Nib sells lamps. The ladder goes down.
    scenery:
      prints, dust: Troll size, in socks. He has come this way lots of times.
      roof: It is to the east, past the shutter.
      ladder: It goes down to the landing.
    east:
      blocked: A shutter is in the way. You need light to open it.
      until: open the shutter
  roof:
    text: You can see the whole bay from here, and down through a skylight too. The attic is west.
    scenery:
      bay, whole bay: Three humps glide by in the fog. Then they sink.
      skylight: It looks right down into the library.
      attic: Go west to get there.
      chimney: It is warm. Just the spot for a troll to lean on.
      sea, fog, tiles: Wet, grey and a long way down.
    north: It is a long way down. No, thank you.
    east: It is a long way down. No, thank you.
    south: It is a long way down. No, thank you.
  cellar:
    text: Tiny white prints cross the floor. They go east. Steps lead up to the kitchen.
    dark:
      without: lamp
      until: cellar light
      text: It is pitch black. You feel a switch by your hand. The steps go back up.
    scenery:
      prints, floor: Flour! There is a line down the middle, as if from a tail.
      steps, kitchen: Go up to get there.
  pumps:
    text: Two drains meet here. The east drain is dry. The south drain is full, and the prints go right in. The cellar is west.
    scenery:
      drain, drains, east drain, south drain, water: When one is dry, the other is full. The wheel picks which.
      prints: So the thief can swim.
      cellar: Go west to get there.
      pipes, pipe: They gurgle like a tum before lunch.
      dial, gauge, clock: The needle points to DAMP.
      puddle, tunnels, arches: Something small has splashed through here.
    later:
      turn the wheel:
        text: Two drains meet here. The south drain is dry now, and the east drain is full. The cellar is west.
    south:
      blocked: The south drain is full of water. The wheel would empty it.
      until: turn the wheel
    east:
      blocked: The east drain is full now. Turn the wheel to send the water back.
      unless: turn the wheel
    name: Pump Room
  drain:
    text: All that Limpet Bay drops ends up here. The pump room is west.
    picture: tunnel
    dark:
      without: lamp
      text: It is too dark to find a thing. You need a lamp. The way out is west.
    scenery:
      pump room, pump: Go west to get there.
      wall, bricks: Green and drippy.
    name: Old Drain
  outflow:
    text: Fish bones lie in a neat trail. It leads south. The pump room is north.
    picture: tunnel
    dark:
      without: lamp
      text: It is too dark to find a thing. You need a lamp. The way out is north.
    scenery:
      bones, fish bones, trail, neat trail: That was Crumb's kipper.
      pump room, pump: Go north to get there.
    south:
      blocked: Iron bars block the way. Their lock has an M on it.
      until: unlock the bars
    name: Old Drain
  grotto:
    text: The walls glint with salt. There is a low ledge here. The drain is north. Go east for daylight.
    dark:
      without: lamp
      text: It is dark, and something goes blip. You need a lamp. The ways out are north and east.
    scenery:
      walls, salt: It shines like frost.
      ledge, low ledge: Just the place to hide, if you were small and scared.
      drain: Go north to get there.
      daylight: It comes from a cave to the east.
      crystals, crystal, gems: They are only salt. You lick one, to be sure.
      pool, puddle: It has tiny ripples in it.
  cave:
    text: Here is a nest as big as a boat. Fallen rocks shut out the sea. A ladder goes up. The grotto is west.
    picture: sea cave
    up:
      to: beach
      blocked: The trapdoor is bolted on the cave side.
      until: slide the bolt
    scenery:
      nest, boat: It has one round dent in it, as big as your head.
      rocks, sea: They are scraped from the far side. Someone has tried so hard to get in.
      ladder: It goes up to the beach.
      grotto: Go west to get there.
      crystals, crystal, gems: They are only salt. No one will be rich.
      pool, puddle: It is salty. Is it sea, or tears?
    name: Sea Cave
items:
  coin:
    in: [square, fountain, barrel, beach, coat, pot, bathroom, tearoom, trunk, rocks]
    look: Lost coins are yours to keep in Limpet Bay. Mrs Nib will be glad of it.
    points: 1
    also:
      - money
      - penny
  apple:
    in: garden
    look: Eat it if you get a bump.
    heals: 2
    grows back: yes
  lens:
    in: shop
    look: It makes small clues big. The tag says 2 coins.
    also:
      - magnifying glass
      - magnifier
  lamp:
    in: shop
    look: It lights dark places while you hold it. The tag says 3 coins.
    also:
      - lantern
      - torch
  glue:
    in: shop
    look: Made from limpets. It never lets go. The tag says 1 coin.
  toffee:
    in: shop
    look: Extra hard, for sailors. The tag says 2 coins.
    replies:
      eat: You try. Your teeth ask you to stop.
    also:
      - sweet
      - sweets
  brass key:
    picture: key
    look: The tag says GALLERY. Dabb has spelt it with three Ls.
    also: key
  iron key:
    look: It has an M on it. It fits the bars in the drain.
    also: key
  flour:
    look: Pour it by the dish. Real feet will leave prints.
  bone:
    look: A fine bone, fit for a large, lazy dog.
  pole:
    in: shed
    look: It is long, with a hook on the end. It could pull on a high ring.
    points: 2
    also:
      - hook
      - long pole
  knitting:
    in: roof
    look: Red wool, and needles as long as your arm. This is Hobb's.
    also:
      - wool
      - needles
  shawl:
    look: Soft and warm. Hobb made it for whoever is so sad out there.
    replies:
      wear: It is snug. But someone may need it more.
  handle:
    in: wardrobe
    look: It has a square end, to fit a square socket.
    points: 5
  shards:
    look: They are white, thin and curved. Should a pearl not be solid? Doctor Tock would know.
    also:
      - bits
      - pieces
      - shard
  eggshell:
    look: The Great Pearl, with a hole in the top. It was pecked from the inside.
    also:
      - egg
      - shell
      - pearl
  rod:
    look: Use it at the quay, as often as you like.
    also: fishing rod
  sprat:
    look: A small fish. A meal for a small thief, or a snack for a puffin.
    replies:
      eat: Raw? No. But someone would.
    also: fish
  oil can:
    in: crate
    look: Just the thing for rust.
    points: 2
    also:
      - oil
      - can
  horn:
    in: weed
    look: It says PEG on the rim. Blow it at Gull Point and all the sea will hear.
    points: 5
    also:
      - fog horn
      - foghorn
    replies:
      blow: HONK! The walls hum. Out at Gull Point, all the sea would hear it.
  baby:
    in: grotto
    look: A sea dragon, one day old. She shivers, and needs something warm. You call her Blip.
    replies:
      hug: Blip! She chews your ear, in a kind way.
      talk: Blip, she says. It is all she knows so far.
    later:
      wrap the baby:
        look: Blip is snug in her shawl. She peers about for her mum.
    also:
      - blip
      - baby dragon
      - thief

people:
  Tibbs:
    in: square
    picture: someone
    says:
      - Troll nabbed! Read all about it! Sergeant Dabb has him, just west of here. Dabb could do with some help.
      - Town full of lost coins! Look in things, that is my tip. Then spend them at the shop.
      - Ghost at the Hall! Cook in tears! Kipper still missing!
    look: He sells the news. When there is none, he makes some.
    later:
      clear Hobb:
        says: Pearl steals self! I could not make it up. And I have tried.
    also:
      - news boy
      - boy
  Dabb:
    in: lockup
    picture: puffin
    says:
      - One door, and one guard with a key. And he will not say where he was. Case shut! I think.
    look: He is all the police we have. He has had no lunch, and he does love a sprat.
    later:
      clear Hobb:
        says: I knew it was an egg. I came from one myself.
    also:
      - sergeant
      - sergeant dabb
      - puffin
  Hobb:
    in: lockup
    picture: troll
    says:
      - Hello, Kit. I did not take it. I only ever said good night to it.
    look: He is huge and shy. His hands do not know what to do with no wool in them.
    replies:
      hug: It is like hugging a warm wall.
    later:
      return the knitting:
        look: Click, click go his needles. He looks much more like himself.
        says: Hoo, hoo, hooo. That is how her song goes. She sounds as if she has lost something.
      give back the baby:
        says: So that is what she had lost. I am glad that I kept on singing.
    also:
      - troll
      - guard
  Mrs Nib:
    in: shop
    picture: mouse
    says:
      - Lamp, three coins. Lens, two. Toffee, two. Glue, one. A good sleuth needs them all, dear.
      - Short of coins? Try the fountain, or the barrel on the quay. Up at the Hall they drop them all over.
    look: She is small, but her prices are firm.
    also:
      - nib
      - mouse
  Peg:
    in: cabin
    picture: gran
    says:
      - A year stuck in port, and not a toffee left! Bring me one, and you can have my rod.
    look: She is ninety, and has been shipwrecked twice. She liked it both times.
    later:
      trade for the rod:
        says: Mmf! Good toffee. Use that rod on the quay.
    also:
      - captain
      - captain peg
  Lady Marl:
    in: hall
    picture: woman
    says:
      - The pearl is gone, and that is that. Do mind the buckets.
    look: Her chin is high, but her eyes are red. There is white dust on her cuff.
    later:
      face Lady Marl:
        look: She looks tired, and a good deal nicer.
        says: The poor thing must be down in the drains. Please find it, Kit.
      give back the baby:
        says:
          - She is home? Oh, Kit. Thank you.
    also:
      - lady
      - marl
  Sleek:
    in: tearoom
    picture: man
    says:
      - If you find a rare thing, child, bring it to me. I pay well.
    look: He buys rare things and sells them for more. He has a small, empty cage by his chair.
    also:
      - mr sleek
      - guest
  Crumb:
    in: kitchen
    picture: badger
    says:
      - First the pearl, and now a ghost! My nerves are like wet string.
    look: The cook has a pan in each paw, just in case.
    later:
      calm the cook:
        look: She has put the pans down.
        says: Small, wet and hungry, is it? Then take it a fresh fish. Captain Peg has a rod.
    also:
      - cook
      - badger
  Mutton:
    in: landing
    picture: dog
    says: Wuff.
    look: He guards the bedroom by lying down. He dreams of bones from the kitchen.
    replies:
      hug: Thump, thump goes his tail. The rest of him stays put.
    later:
      feed the dog:
        look: He is off duty.
        picture: happy dog
    also: dog
  Tock:
    in: lab
    picture: mole
    says:
      - I put in that warm light, you know. The pearl loved it! Bring me a clue and some glue, and I will think.
    look: He knows all there is to know, but not where he put it.
    later:
      mend the pearl:
        says: I hatched it! Me! Show that shell to Dabb. Then show Lady Marl.
    also:
      - doctor
      - doctor tock
      - mole
  mother:
    in: point
    says:
      - A year I have called. Small one, is that my child you hold?
    look: She is as long as a train. All that fog was her sighs.
    later:
      give back the baby:
        look: Blip rides on her head. They both look very pleased.
        says: Small one, what would you ask of me? If friends in town should be here, fetch them. I can wait.
    also:
      - dragon
      - sea dragon
      - mum

things:
  fountain:
    in: square
    look: People throw coins in, and wish the fog would go.
  barrel:
    in: quay
    look: It held fish once. Now it holds what falls out of pockets.
  shoal:
    in: quay
    look: Lots of sprats. With a rod you could catch one.
    also:
      - fish
      - sprats
  door:
    in: hall
    picture: wooden door
    look: There is not a scratch on the lock. No one broke in here.
    also:
      - gallery door
      - lock
  coat:
    in: tearoom
    look: It has been in lost property for years. It has deep pockets.
    also:
      - pocket
      - pockets
  case:
    in: gallery
    look: The hole was made from inside. There are marks too small to see. Use a lens on it.
    later:
      find the tracks:
        look: Wet prints lead from the case to the vent. None lead the other way.
    also:
      - glass
      - glass case
  vent:
    in: gallery
    look: A cat could just fit through. It smells of the kitchen.
  dish:
    in: kitchen
    look: One kipper is left. It would make good bait for a ghost.
    also:
      - kipper
      - kippers
      - plate
      - floor
  cupboard:
    in: kitchen
    look: It is just your size. You could hide in it.
  pot:
    in: garden
    look: Just the sort of pot that things fall into.
    also: flower pot
  hatch:
    in: landing
    look: It is high up, with a ring to pull. Red wool is caught in it. You need a pole from the shed.
    later:
      open the hatch:
        look: It hangs open. You can go up.
    also: ring
  wardrobe:
    in: bedroom
    picture: cupboard
    look: It is full of old hats.
    also:
      - cupboard
      - hats
      - hat
  socket:
    in: library
    look: A square hole for a handle. It must work the shelf. Where would Lady Marl keep the handle?
    also: hole
  crank:
    in: library
    look: Turn it to roll the shelf one way. Turn it again to roll it back.
    also: handle
  sack:
    in: nook
    look: It is tied with a silk ribbon.
    later:
      open the sack:
        look: It is empty now. The ribbon has an M on it.
  trunk:
    in: attic
    picture: chest
    look: It is old, and the lock is just for show.
    also: chest
  shutter:
    in: attic
    look: It has a small latch. It should open with a push.
    also: latch
  switch:
    in: cellar
    picture: wall switch
    look: Press it for light.
    also: light switch
  crate:
    in: cellar
    look: It says FOR THE PUMPS.
    also: box
  wheel:
    in: pumps
    look: It sends the water from one drain to the other. It is stiff with rust, and needs oil.
    later:
      oil the wheel:
        look: It will turn now. It sends the water from one drain to the other.
  weed:
    in: drain
    look: A big wet heap. All sorts of things get caught in it.
    also:
      - heap
      - seaweed
  bars:
    in: outflow
    look: Something small could slip through. The lock has an M on it, for Marl.
    also: iron bars
  eyes:
    in: grotto
    look: They peer from under the ledge. A tummy rumbles. A fish might tempt it out.
    also: [eye, creature, baby, thief]
  bolt:
    in: cave
    look: It holds the trapdoor shut. Slide it for a short cut to the beach.
    also: trapdoor
events:
  offer to help:
    do: talk to Dabb
    text: Dabb blinks. "Clues! I knew I forgot something." He gives you the key to the gallery, up at the Hall.
    answer: Let me look for clues.
    early: Dabb is in the lockup.
    gives: brass key
    points: 5
    goal: Talk to Sergeant Dabb. He is west of the square.
    hint: Go to the lockup, west of the square. Talk to Dabb and offer to help.
  blame Hobb:
    do: talk to Dabb
    text: Hobb is sent home to the hills. He posts you warm socks, with no hard feelings. But the fog stays, and you always wonder. Undo, and try again!
    answer: I give up. It must be Hobb.
    after: offer to help
    early: Talk to Dabb first.
    picture: sad end
    loses: yes
    ending: The Wrong Troll
    unless: mend the pearl
  ask Hobb:
    do: talk to Hobb
    text: Hobb blushes. "High up. It is too silly to tell. I left my knitting there. I could be brave if I had my knitting."
    answer: Where were you last night?
    early: Hobb is in the lockup.
    points: 5
    hint: Ask Hobb where he was last night.
    unless: return the knitting
  ask Lady Marl:
    do: talk to Lady Marl
    text: She sniffs. "I was in bed all night. I have not set foot in the gallery. And I have never held a dustpan." You had not said dustpan.
    answer: Did you see the thief?
    early: Lady Marl is in the Great Hall.
    points: 5
    hint: Ask Lady Marl what she saw.
    unless: face Lady Marl
  unlock the gallery:
    do:
      - use brass key on door
      - open door
      - put brass key in door
      - turn brass key
    text: Clunk! The door swings wide. The gallery is north.
    after: offer to help
    early: It is locked. Ask Dabb for the key.
    uses up: brass key
    points: 5
    goal: Unlock the gallery in Marl Hall.
    hint: Take the brass key to the Great Hall. Open the door.
  study the case:
    do:
      - look at case
      - open case
      - touch case
    text: All the glass fell outward. So the case was broken from inside! There are tiny marks too. You need a lens for those.
    after: unlock the gallery
    early: Get into the gallery first.
    points: 5
    goal: Look at the case in the gallery.
    hint: The gallery is north of the Great Hall. Look at the case there.
  buy the lens:
    do:
      - take lens
      - buy lens
    text: Mrs Nib peers at you through it, with one huge eye. "Sold!" The lens is yours.
    at: shop
    early: The lens costs two coins. Look in the fountain, and in the barrel on the quay.
    uses up: 2 coins
    points: 2
    hint: Find two coins. Then buy the lens at the shop.
  find the tracks:
    do:
      - use lens on case
      - look at case with lens
      - use lens on vent
      - look at vent with lens
    text: Tiny wet prints! They go from the case to the vent, which leads to the kitchen. But no prints go TO the case.
    after: study the case
    early: Look at the case first. Then use a lens from the shop.
    points: 10
    goal: Look at the case through a lens from the shop.
    hint: The shop sells a lens. Use it on the case in the gallery.
  ask Sleek:
    do: talk to Sleek
    text: He laughs. "I wish I had! Ask Lady Marl why she woke me at three. She wanted a fake pearl. The theft was not found till six."
    answer: Did you send a pet to steal it?
    after: find the tracks
    early: You need a clue first. Try the gallery.
    points: 5
    hint: Sleek has a small cage. Ask him about it in the tearoom.
  ask the cook:
    do: talk to Crumb
    text: Crumb shakes. "It steals kippers! It only comes when no one is in sight. Pour this flour by the dish. Ghosts leave no prints."
    answer: Tell me about the ghost.
    early: Crumb is in the kitchen.
    gives: flour
    points: 5
    goal: Ask the cook what is wrong in the kitchen.
    hint: The kitchen is east of the Great Hall. Talk to Crumb.
  set the trap:
    do:
      - pour flour on dish
      - use flour on dish
      - put flour on dish
      - throw flour at dish
      - pour flour
    text: You make a ring of flour round the dish. Crumb puts a pan on her head. Now you must hide. That cupboard would do.
    after: ask the cook
    early: Ask Crumb about the ghost first.
    uses up: flour
    points: 5
    goal: Set a trap for the ghost.
    hint: Pour the flour by the dish in the kitchen.
  watch for the ghost:
    do:
      - hide in cupboard
      - hide
      - enter cupboard
      - open cupboard
      - use cupboard
      - wait
    text: You hide. Slap, slap, slap. Gulp! You peep out too late. The kipper has gone, and tiny prints lead to the cellar. Tell Crumb!
    after: set the trap
    early: It is a good place to hide. But first set a trap, with flour from Crumb.
    points: 10
    goal: Hide in the kitchen, and wait for the ghost.
    hint: The ghost is shy. Hide in the cupboard.
  calm the cook:
    do: talk to Crumb
    text: Crumb lifts her pan. "Feet! I can cope with feet." She unlocks the cellar. "And take this bone up to Mutton, there's a love."
    answer: Your ghost has feet.
    after: watch for the ghost
    early: She needs proof. Set the trap, then hide.
    gives: bone
    points: 5
    goal: Tell Crumb what you found.
    hint: Talk to Crumb. Tell her the ghost has feet.
  open the hatch:
    do:
      - use pole on hatch
      - open hatch
      - pull hatch
      - pull hatch with pole
      - open hatch with pole
    text: You hook the ring and pull. A ladder slides down. Now you can go up.
    early: It is too high. There is a long pole in the garden shed.
    points: 5
    goal: Find out where Hobb was. Try the very top of the Hall.
    hint: Get the pole from the shed. Use it on the hatch on the landing.
  buy the lamp:
    do:
      - take lamp
      - buy lamp
    text: Mrs Nib bites each coin, just for fun. The lamp is yours.
    at: shop
    early: The lamp costs three coins. Try the beach, and the coat in the tearoom.
    uses up: 3 coins
    points: 2
    hint: Find three coins. Then buy the lamp at the shop.
  open the shutter:
    do:
      - open shutter
      - push shutter
      - pull shutter
      - use shutter
    text: You lift the latch. Cold fog rolls in. The roof is east.
    after: open the hatch
    needs: lamp
    early: You need a lamp to find the latch.
    points: 5
    goal: Take a lamp to the attic, and find a way on.
    hint: You need the lamp from the shop. Then open the shutter in the attic.
  find the knitting:
    do: take knitting
    text: It is wet with last night's fog. So Hobb was up here, three floors from the pearl! But why?
    after: open the shutter
    early: It is out on the roof.
    points: 5
    goal: See what Hobb left on the roof.
    hint: The roof is east of the attic. Take the knitting there.
  return the knitting:
    do:
      - give knitting to Hobb
      - use knitting on Hobb
    text: Hobb knits you a shawl, and tells. "I sing to that sad voice. Hoo, hoo, hooo. And last night I saw Lady Marl drag a sack behind the library shelf."
    after: find the knitting
    early: Hobb left his knitting somewhere high.
    uses up: knitting
    gives: shawl
    points: 10
    goal: Take Hobb his knitting.
    hint: Go to the lockup. Give the knitting to Hobb.
  feed the dog:
    do:
      - give bone to Mutton
      - feed Mutton
      - use bone on Mutton
      - throw bone
    text: Mutton thinks hard about his duty. It takes one second. He drags the bone off, and the way west is clear.
    after: calm the cook
    early: He wants a bone. Help Crumb, and she may spare one.
    uses up: bone
    points: 5
    goal: Get past the dog on the landing.
    hint: Give the bone to Mutton, on the landing.
  fit the handle:
    do:
      - put handle in socket
      - use handle on socket
      - fix socket
      - turn handle
    text: Click! The handle fits. Now you have a crank to turn.
    after: feed the dog
    early: It needs a handle. Lady Marl may keep it in her room.
    uses up: handle
    hides: socket
    shows: crank
    points: 5
    goal: Search the bedroom. Find a way to move the library shelf.
    hint: Open the wardrobe in the bedroom. Put the handle in the socket in the library.
  move the shelf:
    do:
      - turn crank
      - use crank
      - pull crank
      - push crank
    text: Rumble! The shelf rolls round. It opens a nook to the north, and shuts off the lab.
    early: The socket needs a handle first.
    off: Rumble! The shelf rolls back. The lab is open to the east, and the nook is shut.
    hint: Turn the crank in the library. Turn it again to swap the ways back.
  open the sack:
    do:
      - open sack
      - look in sack
      - untie sack
      - take sack
      - empty sack
    text: It is the Great Pearl, in bits! You take the shards. But they are thin as a cup. Where is the middle? Doctor Tock might know.
    after: fit the handle
    early: It is behind the library shelf.
    gives: shards
    points: 10
    goal: Find out what is behind the library shelf.
    hint: The crank opens a nook behind the library shelf. Open the sack in there.
  buy the glue:
    do:
      - take glue
      - buy glue
    text: The glue is yours. It takes Mrs Nib a while to let go of it.
    at: shop
    early: The glue costs one coin. Look in the pot in the Hall garden.
    uses up: coin
    points: 2
    hint: Buy the glue at the shop. It is one coin.
  mend the pearl:
    do:
      - give shards to Tock
      - give glue to Tock
      - use glue on shards
      - fix shards
      - use shards on Tock
    text: Bit by bit, Tock glues it. He goes pale. "This is no pearl. It is an EGG! No one took it, Kit. It hatched, and walked off!"
    after: open the sack
    early: Tock needs the shards, and glue from the shop. Bring both to his lab.
    uses up: [shards, glue]
    gives: eggshell
    picture: egg moment
    points: 20
    goal: Take the shards and some glue to Doctor Tock.
    hint: Buy glue. Turn the crank so the lab is open. Give the shards to Tock.
  clear Hobb:
    do:
      - show eggshell to Dabb
      - use eggshell on Dabb
      - free Hobb
    text: Dabb stares at the shell. "I can't lock up a thing for being born." He opens the cell. Hobb is free! He cries, and you all get wet.
    after: [find the tracks, mend the pearl, return the knitting]
    early: Dabb needs it all. Check the case with a lens. Find what is left of the pearl. And give Hobb his knitting, so he will talk.
    points: 15
    goal: Show the eggshell to Dabb.
    hint: Give Hobb his knitting. Then show the eggshell to Dabb.
  face Lady Marl:
    do: [show eggshell to Lady Marl, use eggshell on Lady Marl, accuse Lady Marl]
    text: She sags. "I took it from a cave, to pay for the roof. When it hatched, I hid the shell, and let Hobb be blamed. Take this key. Find the baby."
    after: mend the pearl
    early: '"How dare you!" She will not own up till you can show her what the pearl really was.'
    gives: iron key
    points: 15
    goal: Show the eggshell to Lady Marl.
    hint: Lady Marl hid the shell. Show it to her in the Great Hall.
  cellar light:
    do:
      - press switch
      - turn on switch
      - use switch
      - pull switch
    text: Click! A bulb wakes up.
    early: The switch is in the cellar.
    off: Click! The bulb goes back to sleep.
    hint: Press the switch in the cellar.
  oil the wheel:
    do:
      - use oil can on wheel
      - oil wheel
      - pour oil can on wheel
      - put oil can on wheel
      - fix wheel
    text: Glug, glug. The rust lets go. Now the wheel will turn.
    after: calm the cook
    early: You need oil. Look in the crate in the cellar.
    uses up: oil can
    points: 5
    goal: Follow the prints down to the cellar, and on.
    hint: Open the crate in the cellar. Use the oil on the wheel.
  turn the wheel:
    do:
      - turn wheel
      - use wheel
      - push wheel
      - pull wheel
    text: Whoosh! The south drain runs dry, and the east drain fills.
    after: oil the wheel
    early: It is stuck with rust. It needs oil.
    off: Whoosh! The east drain runs dry, and the south drain fills.
    hint: Turn the wheel to swap which drain is dry.
  unlock the bars:
    do:
      - use iron key on bars
      - open bars
      - put iron key in bars
      - turn iron key
    text: The bars swing back. To the south, something says "Blip?"
    after: face Lady Marl
    early: The lock has an M on it. Lady Marl has the key, but you will need proof to get it.
    uses up: iron key
    hides: bars
    points: 5
    goal: Find the baby, down the south drain. It must be dry, and you need a light.
    hint: The wheel empties the south drain. Bring the lamp, and use the iron key on the bars there.
  buy the toffee:
    do:
      - take toffee
      - buy toffee
    text: Mrs Nib breaks a bit off with an axe. The toffee is yours.
    at: shop
    early: The toffee costs two coins. Have you tried the bathroom at the Hall?
    uses up: 2 coins
    points: 2
    hint: Captain Peg wants toffee. The shop has it for two coins.
  trade for the rod:
    do:
      - give toffee to Peg
      - use toffee on Peg
      - feed Peg
    text: CRUNCH. Peg has three teeth, and they are all winners. She hands you her rod.
    early: Peg wants toffee from the shop.
    uses up: toffee
    gives: rod
    points: 5
    goal: The baby likes fish. Get a rod from Captain Peg, south of the quay.
    hint: Buy toffee. Give it to Peg on her boat.
  ask Peg:
    do: talk to Peg
    text: Peg frowns. "It came the same week as the pearl. I would hail it from the point. But my horn fell down the Hall's east drain."
    answer: What is that voice in the fog?
    early: Peg is on her boat.
    points: 5
    hint: Ask Captain Peg about the voice in the fog.
  catch a sprat:
    do:
      - use rod on shoal
      - catch shoal
      - cast
      - cast rod
      - catch shoal with rod
    text: Plop. Tug. Flip! You have a sprat. There are lots more, if you need one.
    after: trade for the rod
    early: You need a rod. Ask Captain Peg.
    gives: sprat
    repeats: yes
    points: 5
    hint: Use the rod at the quay.
  feed Dabb:
    do:
      - give sprat to Dabb
      - feed Dabb
      - use sprat on Dabb
    text: Gulp. "That was not a bribe," says Dabb, and he pays you a coin to prove it. You can catch more at the quay.
    early: He would love a sprat from the quay.
    uses up: sprat
    gives: coin
    points: 3
    hint: Dabb has had no lunch. You could spare him a sprat.
  tempt the baby:
    do:
      - give sprat to eyes
      - feed eyes
      - use sprat on eyes
      - throw sprat
      - put sprat
    text: Slap, slap, GULP. Out comes your thief. She is a baby sea dragon, with flour on her feet! She is shaking with cold.
    after: unlock the bars
    early: It is too shy to come out. Bring it a fish from the quay.
    uses up: sprat
    hides: eyes
    shows: baby
    picture: baby moment
    points: 15
    goal: Tempt the baby out of the grotto, with a sprat from the quay.
    hint: Catch a sprat with the rod. Give it to the eyes in the grotto.
  wrap the baby:
    do:
      - take baby
      - wrap baby
      - wrap baby in shawl
      - use shawl on baby
      - give shawl to baby
    text: You wrap her in Hobb's shawl. "Blip," she sighs, so that is her name. Then she tries a sound. "Hoo, hoo, hooo?" You know that song!
    at: grotto
    after: tempt the baby
    early: She is too cold and slippy to hold. Hobb could knit her something, if he had his wool.
    uses up: shawl
    points: 10
    goal: Wrap the baby in something warm, and take her.
    hint: Bring the shawl from Hobb. Then take the baby.
  slide the bolt:
    do:
      - slide bolt
      - open bolt
      - push bolt
      - use bolt
      - turn bolt
    text: The bolt slides back. Now you can go up to the beach.
    early: The bolt is in the sea cave.
    points: 5
    hint: Slide the bolt in the sea cave for a short cut.
  sell the baby:
    do: talk to Sleek
    text: He pays in gold. Blip gets a fine tank, and all the fish she likes. But the voice still calls, and you can't sleep. Undo, and try again!
    answer: What will you pay for a sea dragon?
    after: wrap the baby
    needs: baby
    early: You do not have her with you. That may be just as well.
    picture: sad end
    loses: yes
    ending: A Bag of Cold Gold
    unless: give back the baby
  call the mother:
    do:
      - blow horn
      - use horn
      - play horn
    text: You play Hobb's song. Hoo, hoo, hooo! The fog splits. Up comes a head, and a neck, and more neck. It is Blip's mother!
    at: point
    after: [wrap the baby, clear Hobb]
    needs: baby
    early: Not yet. Set Hobb free first. Then bring the horn and the baby to Gull Point.
    shows: mother
    picture: mother moment
    points: 15
    goal: Call from Gull Point, with the baby and Peg's horn from the east drain.
    hint: Search the weed in the east drain for the horn. Blow it at Gull Point, with the baby.
  give back the baby:
    do:
      - give baby to mother
      - use baby on mother
      - free baby
    text: Blip runs up that long neck, shawl and all. The mother shuts her eyes. For the first time in a year, the bay is quiet.
    after: call the mother
    early: Call her mother first, with the horn.
    uses up: baby
    points: 20
    goal: Give Blip back to her mother.
    hint: Give the baby to her mother.
  invite Hobb:
    do: talk to Hobb
    text: Hobb drops a stitch. "Me? Would she mind? I will comb my ears. Ask her, Kit, and I will come running."
    answer: Come and meet the voice.
    after: call the mother
    early: Find out whose voice it is first.
    points: 5
    hint: Hobb would love to meet her. Tell him, before you say goodbye.
  invite Lady Marl:
    do: talk to Lady Marl
    text: She gulps. "Yes. And to Hobb. I shall go to him first. Ask if she will hear me, Kit. I will be right behind you."
    answer: You should say sorry to her mother.
    after: [call the mother, face Lady Marl]
    early: Find the mother first.
    points: 5
    hint: Lady Marl has a wrong to put right. Talk to her, before you say goodbye.
  say goodbye:
    do: talk to mother
    text: They slide off down the path of the sun. The boats sail again. And each year, on this day, you find one sprat on your step.
    answer: Just take her home. Goodbye, Blip!
    after: give back the baby
    early: Give her back her baby first.
    picture: home end
    points: 10
    wins: yes
    ending: Home on the Tide
    goal: Talk to the mother. Or first ask Hobb and Lady Marl to come.
    hint: Talk to the mother, and choose how the story ends.
  sing together:
    do: talk to mother
    text: She bows to Hobb. "Your song kept me from giving up." Now they sing each night, and no boat is ever lost. Blip does the high bits.
    answer: Will you meet the one who sang to you?
    after: [give back the baby, invite Hobb]
    early: Go and ask Hobb to come first.
    picture: song end
    points: 20
    wins: yes
    ending: A Song for Three
    hint: Ask Hobb to come. Then talk to the mother.
  make peace:
    do: talk to mother
    text: Lady Marl kneels, and means it. Then she digs out the cave with her own hands. The dragons move back in. Their old scales make a fine new roof.
    answer: Will you hear Lady Marl say sorry?
    after: [give back the baby, invite Lady Marl]
    early: Go and ask Lady Marl to come first.
    picture: peace end
    points: 20
    wins: yes
    ending: Good Neighbours
    hint: Ask Lady Marl to say sorry. Then talk to the mother.
  show the shards:
    do: [show shards to Lady Marl, use shards on Lady Marl]
    text: She goes as white as the shards. "Bits of a vase! That proves nothing." Her hands shake. If only you could put the bits back together.
    after: open the sack
    unless: mend the pearl
    points: 5
  catch her out:
    do: talk to Lady Marl
    answer: Why did you want a fake pearl at three?
    text: Her cup rattles. "I could not sleep. A lady may shop!" So she knew that the pearl was gone, three hours too soon. Now you need proof.
    after: ask Sleek
    unless: face Lady Marl
    points: 5
  guess the truth:
    do: talk to Tock
    answer: I think the pearl was an egg!
    text: Tock drops his pen. "Warm, and broken from inside? It could be! Bring me what is left of it, and some glue. Then we will know."
    after: find the tracks
    unless: mend the pearl
    points: 5
  all together:
    do: talk to mother
    answer: Will you meet them both?
    text: "Lady Marl says sorry twice: once down, and once a long way up. Then Hobb starts the song. By dark the whole town knows the words. There is only one."
    after: [give back the baby, invite Hobb, invite Lady Marl]
    wins: yes
    ending: The Whole Bay Sings
    picture: song end
    points: 20

verbs:
  cast:
    - fish
    - angle
  grease:
    - oil
  wrap:
    - wrap up
    - bundle
    - cover
  fix:
    - glue
    - stick
  pour:
    - sprinkle
    - scatter
    - spread
  blow:
    - toot
    - sound
  pull:
    - slide
    - unbolt
  accuse: [blame, confront, challenge]

replies:
  listen: Far out in the fog, a voice calls. Hoo, hoo, hooo. It has done that for a year now.
  think: Who had a key? Who tells fibs? And how did the thief get in?
  sing: You sing a bit. The fog seems to listen.
  cast: You need a rod, and the deep water by the quay.
pictures:
  lens: |
    curve black 14 M60 60 L88 88
    curve brown 9 M60 60 L88 88
    pen black 3
    circle gold 40 40 31
    circle #d4f3ff 40 40 23
    curve white 4 M26 38 Q28 27 39 25
  glue: |
    pen black 3
    shape red 41 30 47 6 53 6 59 30
    box white 26 30 48 62 10
    box orange 26 48 48 28
    path white M50 53 Q62 71 50 71 Q38 71 50 53Z
  toffee: |
    pen black 3
    shape gold 4 32 34 50 4 68
    shape gold 96 32 66 50 96 68
    box #c9702e 24 32 52 36 14
    curve sand 4 M44 38 L38 62 M62 38 L56 62
  iron-key: |
    curve black 14 M50 40 V90 H68 M50 74 H64
    curve #8793b0 8 M50 40 V90 H68 M50 74 H64
    pen black 3
    circle #8793b0 50 27 22
    line gold 4 40 36 40 18 50 29 60 18 60 36
  flour: |
    pen black 3
    path white M28 30 Q50 0 72 30Z
    path sand M22 26 H78 L84 92 H16Z
    circle #5aa9f0 50 62 19
    curve white 3 M50 75 V49 M42 54 L50 61 L58 54 M42 63 L50 70 L58 63
  pole: |
    curve black 10 M14 94 L68 28 Q60 6 78 7 Q92 10 86 24
    curve #c98a4b 6 M14 94 L68 28
    curve gold 5 M68 28 Q60 6 78 7 Q92 10 86 24
  knitting: |
    curve brown 5 M18 8 L76 84 M84 8 L26 84
    pen black 3
    circle red 50 58 29
    curve #ffa090 3 M30 46 Q54 46 72 70 M26 60 Q46 60 60 81 M46 35 Q66 40 74 56
    curve red 3 M66 84 Q80 98 95 84
  shawl: |
    curve gold 4 M20 44 L12 54 M30 58 L22 68 M40 72 L32 82 M50 84 V95 M60 72 L68 82 M70 58 L78 68 M80 44 L88 54
    pen black 3
    path red M6 22 Q50 36 94 22 L50 86Z
    line white 3 28 42 39 51 50 42 61 51 72 42
  handle: |
    curve black 13 M18 70 H46 V32 H80
    curve gold 8 M18 70 H46 V32 H80
    pen black 3
    box grey 6 60 20 20
    box red 62 23 32 18 8
  socket: |
    pen black 3
    circle gold 50 50 36
    circle #c98a4b 50 50 25
    box black 40 40 20 20
  crank: |
    use socket 0 10 .85
    use handle 30 0 .74
  shards: |
    pen black 3
    path #fff0f8 M6 60 L20 70 L28 56 L46 72 Q30 102 6 60Z
    path #e6dcff M52 66 L66 72 L76 54 L94 62 Q82 100 52 66Z
    path #fff0f8 M26 42 Q48 0 74 38 L60 32 L52 48 L42 34Z
  eggshell: |
    pen black 3
    path #fff0f8 M22 28 L34 38 L42 22 L54 36 L64 20 L78 28 Q100 92 50 94 Q0 92 22 28Z
    curve #b58cf0 2 M34 38 L42 60 L28 76 M42 60 L64 64 L76 46 M64 64 L58 90
  rod: |
    curve brown 6 M10 92 Q34 26 80 8
    curve black 2 M80 8 V82 Q74 92 69 81
    pen black 3
    circle gold 24 72 9
    circle red 80 54 7
  sprat: |
    pen black 3
    shape #5aa9f0 66 50 95 32 95 68
    oval sky 40 50 35 18
    circle black 20 46 2
    curve #2456d6 3 M32 39 Q39 50 32 61
  shoal: |
    oval #2f86b8 50 60 48 36
    use sprat 12 20 .45
    use sprat 48 36 .45
    use sprat 18 54 .45
  oil-can: |
    curve black 5 M68 54 Q98 52 72 80
    pen black 3
    shape gold 34 60 6 18 46 50
    path red M26 88 Q24 44 52 44 Q78 44 78 88Z
    box gold 44 35 16 10 3
    oval black 8 36 2 4
  horn: |
    pen black 3
    path gold M8 46 Q56 48 82 18 V84 Q56 56 8 58Z
    oval #b87410 83 51 11 33
    box red 4 42 10 20 3
    curve red 4 M28 60 Q42 88 58 66
  baby: |
    pen black 2
    path #2fc0b0 M64 86 Q96 88 92 58 Q84 76 64 70Z
    oval #2fc0b0 48 72 23 20
    oval #d8ffe0 48 76 12 14
    oval white 32 92 11 5
    oval white 64 92 11 5
    path pink M28 34 L8 22 L14 38 L8 48 L28 46Z M72 34 L92 22 L86 38 L92 48 L72 46Z M42 18 L50 3 L58 18Z
    oval #2fc0b0 50 37 26 22
    use part-eyes -20 34 1.4
    curve black 2 M42 47 Q50 54 58 47
  mother: |
    pen black 2
    path #1f9a98 M58 92 Q74 50 94 92Z
    path pink M48 8 L66 6 L60 18 L74 24 L62 32 L72 44 L58 48 L66 62 L50 66Z
    path #1f9a98 M24 92 Q42 60 36 40 Q6 44 6 30 Q6 22 22 20 Q30 4 48 9 Q70 26 54 92Z
    curve #d8ffe0 4 M41 46 Q44 66 33 88
    circle white 35 21 5
    circle black 34 22 1.6
    curve black 2 M12 34 Q24 38 32 32 M13 27h.1
    path #5cc8e8 M4 90 Q16 82 27 90 T50 90 T73 90 T96 90 V98 H4Z
  eyes: |
    pen #6a6a9c 4
    path #17142a M6 86 Q6 26 50 24 Q94 26 94 86Z
    pen none
    oval yellow 36 60 10 12
    oval yellow 64 60 10 12
    use part-eyes -30 61 1.6
  barrel: |
    pen black 3
    path #b9783a M26 12 H74 Q92 52 74 92 H26 Q8 52 26 12Z
    curve #74401a 2 M42 14 Q36 52 42 90 M58 14 Q64 52 58 90
    curve grey 6 M22 32 H78 M22 72 H78
  coat: |
    pen black 3
    path #3f8f6b M38 10 H62 L82 22 L94 64 L80 68 L74 44 L78 94 H22 L26 44 L20 68 L6 64 L18 22Z
    line black 2 38 10 50 30 62 10 50 30 50 94
    box gold 29 64 14 14 2
    box gold 57 64 14 14 2
  case: |
    pen black 3
    box brown 22 62 56 32
    shape #d4f3ff 22 62 22 10 78 10 78 20 64 26 72 34 58 42 78 52 78 62
    oval red 48 58 18 5
    shape #d4f3ff 84 34 96 30 92 44
    shape #d4f3ff 84 92 90 80 97 92
  vent: |
    pen black 3
    box #c98a4b 14 40 72 50 5
    box black 23 49 54 32
    curve gold 4 M30 50 V80 M40 50 Q30 66 38 80 M70 50 V80
  dish: |
    pen black 3
    oval white 50 68 46 22
    oval #bfe0ff 50 68 35 14
    shape #c9702e 62 64 82 52 82 74
    oval #e0a05c 44 64 24 10
    circle black 29 62 1
  pot: |
    use part-leaf 50 46 1.2
    pen black 3
    shape #e0643c 26 52 74 52 66 94 34 94
    box #f08a4b 20 42 60 14 3
  hatch: |
    pen black 3
    shape #b9783a 6 12 94 12 80 52 20 52
    curve #74401a 2 M36 14 L40 50 M64 14 L60 50
    curve red 3 M58 64 Q72 74 62 92
    pen gold 5
    circle none 50 56 11
  shutter: |
    pen black 3
    box #14a89a 16 8 68 86 3
    curve black 2 M50 8 V94 M24 24 H76 M24 36 H76 M24 68 H76 M24 80 H76
    box gold 38 47 24 9 3
  crate: |
    pen black 3
    box #c98a4b 12 26 76 66
    box #a3602a 22 36 56 46
    curve #e0b070 7 M26 40 L74 78 M74 40 L26 78
  wheel: |
    curve grey 7 M50 14 V86 M14 50 H86 M25 25 L75 75 M75 25 L25 75
    pen black 14
    circle none 50 50 38
    pen red 9
    circle none 50 50 38
    pen black 3
    circle gold 50 50 10
  weed: |
    pen black 3
    path #2b7a48 M6 90 Q8 56 28 54 Q44 22 64 46 Q92 50 94 90Z
    curve lime 4 M26 62 Q16 72 28 84 M48 46 Q60 60 46 80 M70 58 Q82 70 70 84
  bars: |
    curve black 9 M16 10 V92 M38 10 V92 M62 10 V92 M84 10 V92 M10 22 H90 M10 80 H90
    curve #8793b0 5 M16 10 V92 M38 10 V92 M62 10 V92 M84 10 V92 M10 22 H90 M10 80 H90
    pen black 3
    box gold 33 36 34 30 4
    line black 3 42 58 42 44 50 53 58 44 58 58
  bolt: |
    pen black 3
    box brown 8 26 84 48 4
    box #b8c2d8 14 43 72 13 5
    box gold 24 36 10 27
    box gold 66 36 10 27
    circle red 50 49 8
  part-fog: |
    curve #ffffff66 7 M0 30 H52 M30 39 H104 M112 27 H160 M122 46 H160
  part-sea: |
    box #aebfdc 0 0 160 90
    box #4a86a8 0 42 160 48
    curve #ffffff88 1 M10 54 q4 -3 8 0 t8 0 M70 50 q4 -3 8 0 t8 0 M126 60 q4 -3 8 0 t8 0
  part-dawn: |
    box #ffc9a0 0 0 160 90
    box #ffa9a8 0 0 160 18
    circle yellow 80 42 16
    box #3fa8d0 0 42 160 48
    curve #fff0a0 1.5 M66 47 H94 M70 53 H90 M74 59 H86
    use part-cloud 26 16
  part-land: |
    path #7a7490 M0 58 Q60 58 86 70 L92 90 H0Z
    path #79b56c M0 56 Q60 54 86 69 Q70 84 0 90Z
    use part-flower 14 74
  part-wall: |
    box #8a86a8 0 0 160 90
    curve #716c92 1 M0 15 H160 M0 31 H160 M0 47 H160 M30 0 V15 M90 0 V15 M60 15 V31 M130 15 V31 M20 31 V47 M100 31 V47
    box #5c5678 0 64 160 26
  lockup: |
    size 160 90
    use part-wall 0 0
    box #3a3452 84 8 68 56
    box sky 108 14 20 14
    box #c98a4b 90 50 56 4
    curve #c4cce0 2 M84 8 H152 M84 8 V64 M98 8 V64 M111 8 V64 M125 8 V64 M138 8 V64 M152 8 V64
    box brown 10 44 44 22 2
    use lamp 14 26 .19
    box white 46 14 16 20
    use sprat 47 17 .14
  quay: |
    size 160 90
    use part-sea 0 0
    line brown 2 112 48 112 8
    shape #fff0d8 114 10 138 42 114 42
    path #d0483c M86 46 H144 L134 60 H96Z
    use part-fog 0 0
    box #b9783a 0 66 160 24
    curve #74401a 1 M0 73 H160 M0 82 H160
    curve #74401a 5 M12 58 V68 M60 58 V68 M150 58 V68
  fog-beach: |
    size 160 90
    use part-sea 0 0
    path sand M0 58 Q80 50 160 66 V90 H0Z
    path #7a7490 M0 6 L24 14 L38 60 L0 66Z
    curve #d6b870 7 M130 66 Q110 82 80 70 T40 70
    shape brown 14 68 34 67 38 76 12 77
    use shell 138 74 .12
    use part-fog 0 0
  point: |
    size 160 90
    use part-sea 0 0
    path #7d9cb8 M98 43 q7 -16 14 0 h4 q7 -13 14 0 h4 q5 -9 10 0Z
    use part-fog 0 0
    use part-land 0 0
  clear-point: |
    size 160 90
    use part-dawn 0 0
    use part-land 0 0
  rocks: |
    size 160 90
    use part-sea 0 0
    path #5c5678 M0 90 Q6 44 44 66 Q70 44 98 70 Q140 46 160 90Z
    curve #79c95c 4 M16 66 Q26 60 36 65 M58 61 Q70 56 82 62 M114 66 Q126 63 136 68
    use part-warn 70 60
    use part-fog 0 -8
  roof: |
    size 160 90
    use part-sea 0 0
    use part-fog 0 0
    box #a8503c 14 30 18 34
    box #74401a 11 27 24 5
    shape #6a5a94 0 60 160 60 160 90 0 90
    curve #4c4072 1 M0 60 H160 M0 70 H160 M0 80 H160 M40 60 V70 M70 70 V80 M30 80 V90
    pen white 1.5
    shape #ffe9a0 114 65 140 65 146 80 112 80
  pumps: |
    size 160 90
    use part-wall 0 0
    path #17142a M62 64 V44 Q80 18 98 44 V64Z M118 64 V44 Q136 18 154 44 V64Z
    curve #c9702e 6 M14 62 V12 H136 V26 M80 12 V26 M38 12 V62
    oval #4a86a8 108 68 26 3
    pen gold 2
    circle white 38 32 8
    line red 1 38 32 42 27
  tearoom: |
    size 160 90
    use room 0 0
    use part-bunting 46 4 1.5
    curve brown 3 M66 52 V66 M59 67 H73 M130 56 V72 M123 73 H137
    pen #74401a .7
    oval #8fe0d8 66 50 20 5
    oval #8fe0d8 130 55 20 5
    use cake 57 33 .18
    use apple 125 44 .11
  nook: |
    size 160 90
    box #5c4058 0 0 160 90
    box #8a5c40 0 64 160 26
    use part-web 0 0 1.3
    use part-torch 80 26
    box #fff0d8 114 20 20 48
    box #f5dc9a 136 36 18 34
    box #fff0d8 14 46 22 22
    curve #d0483c .7 M117 28 H131 M117 38 H131 M117 48 H131 M117 58 H131 M139 46 H151 M139 58 H151 M17 54 H33 M17 61 H33
    path #14a89a M16 46 L19 39 H30 V41 H40 V43 H31 V46Z
  grotto: |
    size 160 90
    box #2c2a55 0 0 160 90
    path #46467e M6 66 Q4 14 36 10 L42 24 L49 8 H92 L98 20 L105 9 Q156 12 154 66Z
    box #5c5a90 0 64 160 26
    oval #4a86a8 30 80 20 4
    use part-crystal 18 66 .9
    use part-crystal 116 65 .6
    use part-spark 30 30
    use part-spark 74 24
    use part-spark 120 32
  sea-cave: |
    size 160 90
    use grotto 0 0
    shape #fff6b044 128 0 146 0 150 70 108 70
    curve #c98a4b 1.5 M131 0 V64 M142 0 V64 M131 12 H142 M131 26 H142 M131 40 H142 M131 54 H142
    oval #2b7a48 68 64 42 13
    oval #17402c 68 60 31 6
    curve lime 1 M34 66 Q50 76 70 70 M66 74 Q88 74 104 64
  cover: |
    size 160 90
    use part-sea 0 0
    box #2b2a6080 0 0 160 90
    circle #fff6d0 138 16 9
    path #2f3c68 M116 43 q6 -16 12 0 h4 q6 -12 12 0 h4 q4 -8 8 0Z
    use part-land 0 0
    use part-keep 28 58 1.1
    use part-fog 0 8
    circle #ffffff30 92 48 26
    circle #fff0f8 92 48 18
    curve purple 3 M86 42 Q92 32 98 42 Q98 46 92 49 V52 M92 58h.1
    use part-spark 110 28 2
    use child 34 40 .48
    use lens 66 60 .22
  egg-moment: |
    size 160 90
    use laboratory 0 0
    circle #fff6b0aa 80 48 36
    use eggshell 52 18 .56
    use mole 112 42 .44
    use child 6 38 .5
  baby-moment: |
    size 160 90
    use grotto 0 0
    circle #ffe9a044 84 52 38
    use baby 54 20 .62
    use lamp 20 52 .3
  mother-moment: |
    size 160 90
    use clear-point 0 0
    use mother 84 -2 .76
    use child 16 38 .42
    use baby 52 54 .24
  part-pair: |
    use mother 92 31 .66
    use baby 109 19 .18
  home-end: |
    size 160 90
    use clear-point 0 0
    use part-pair 0 0
    use child 22 38 .42
  song-end: |
    size 160 90
    use clear-point 0 0
    use part-pair 0 0
    use troll 34 24 .54
    use child 4 46 .36
    curve purple 1.4 M74 22 V11 L83 9 V20
    curve purple 4 M73 22h.1 M82 20h.1
  peace-end: |
    size 160 90
    use home-end 0 0
    use woman 48 30 .44
    use heart 78 12 .13
    use part-bunting 0 0 1.5
  sad-end: |
    size 160 90
    use point 0 0
    box #2b2a6050 0 0 160 90
    curve #d4f3ff .7 M20 8 l-3 8 M60 14 l-3 8 M100 6 l-3 8 M140 16 l-3 8 M84 30 l-3 8
    use lamp 40 50 .24
