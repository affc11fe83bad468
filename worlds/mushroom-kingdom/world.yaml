# An unofficial fan work. It is not connected with Nintendo, whose characters these are.
# The words and the pictures are our own, and the pictures do not copy Nintendo's designs.
title: The Mushroom Kingdom
about: Save the princess, and her cake! An unofficial fan work. It is not connected with Nintendo.
picture: cover
intro: You are Mario. Oh no! Bowser took Princess Peach, and her cake too! Can you save her?
goal: Save Princess Peach.
player:
  name: Mario
  look: You fix pipes, and you jump very well.
  picture: hero
health: 3

map: |
  peak    clouds   hill    lava    fort
  ghost   woods    town    path    gate
  garden  field    home    park    track
  patch   trees    palace  picnic  desert
  nest    grove    pond    beach   cave
start: home

verbs:
  stomp: [squash, squish, stamp, stamp on, stomp on, step on]

replies:
  jump: Boing! You jump up high. Wahoo!
  stomp: Stomp, stomp! The bugs run and hide.
  shoot: You throw a pretend fireball. Pew!
  dance: You swing your arms from side to side. Go, Mario!

places:
  peak:
    name: Snow Peak
    also: [mountain]
    text: Brr! This is the top of a cold, white hill. A snowman stands by the pine trees.
    scenery:
      snowman: He has a hat, but no pants.
      trees, pine: They wear coats of snow.
      hill, top, snow: It is so cold that your nose goes blue.
    north: The snow is too deep that way. You would sink up to your hat.
    west: It is a long, long way down. No, thank you!
  clouds:
    name: Cloud Land
    text: You walk on soft clouds. They go boing! A rainbow bends under the sun.
    scenery:
      clouds: They feel like a big, soft bed.
      rainbow: Red, green, blue. It has them all!
      sun: It winks at you.
    north: The clouds stop here. You cannot walk on air.
  hill:
    name: Flag Hill
    text: Brick steps go up a green hill. At the top is a tiny tower.
    scenery:
      steps, bricks: One, two, three, puff, four.
      hill: It is round and green.
      tower, top: It is too small for you. A mouse lives in it.
    north: A tall cliff is in the way. It is too high, even for you.
  lava:
    name: Lava Lake
    text: Hot lava pops and hisses. Smoke puffs out of a big black rock. A sign says to keep out.
    danger: Ow, ow, ow! Hot toes!
    scenery:
      lava, lake: It looks like soup. Do not eat it.
      smoke: It smells like burnt toast.
      rock, volcano: It has a bad case of the burps.
      sign: It says, "HOT! Keep out."
    north: There is just more lava that way.
    replies:
      swim: No way! It is far too hot.
  fort:
    name: Lava Castle
    also: [Bowser's Castle]
    picture: throne-room
    text: This is Bowser's big, hot hall. Lava runs down the walls. A long rug leads to his chair.
    scenery:
      lava: It keeps the hall warm. Too warm!
      walls, hall: They are thick and dark.
      rug: It is full of cake crumbs.
      chair, throne: It has a teddy on it. Shh!
    north: The back wall is made of thick stone.
    east: Bowser's bath is that way. You do not want to see it.
  ghost:
    name: Ghost House
    picture: haunted-house
    text: Creak! This old house is very dark. Webs hang by the stairs. A piano plays all by itself.
    scenery:
      webs, spider: The spider is out to lunch.
      stairs: They go up, and then they just stop.
      piano: Plink, plonk. It needs more lessons.
      house, picture: It is dusty, but not so bad.
    west: You open a door. There is a wall behind it. Silly house!
    later:
      shine the lamp: The old house is not so dark now. Webs hang by the stairs. A piano plays a happy song.
  woods:
    name: Moon Woods
    text: It is always night in these woods. The moon is big. An owl peeks out of the trees.
    scenery:
      moon, night: It looks like cheese.
      owl: The owl says, "Who?" You say, "Mario."
      trees, woods: They make faces, but they are kind.
  town:
    name: Toad Town
    text: Small houses stand round a fountain. Flags flap in the wind.
    scenery:
      houses: The doors only come up to your belt.
      fountain, water: Splish, splash. It wets your nose.
      flags: They were put up for Peach's party.
      wind: You cannot see it, but it tugs at your hat.
  path:
    name: Goomba Path
    text: A sandy path runs past a white fence. Two bugs play tag in the trees.
    scenery:
      path: It is full of small, cross foot marks.
      fence: The paint is still wet. Oops.
      bugs, butterfly: The pink one is It.
      trees, bush: They are good for shade.
  gate:
    name: Chomp Gate
    text: The sky is red here. A big iron gate stands open. Bowser's castle is to the north.
    scenery:
      gate, iron: It has a note on it. "Go away. Love, Bowser."
      sky: It is as red as jam.
      castle: It is tall and dark. Go north to get in.
    east: A deep, dark ditch is in the way.
  garden:
    name: Luigi's Garden
    text: Big white roots grow in a neat row. There is a green shed by the fence.
    scenery:
      roots, row, turnips, plants: One of them is asleep. It snores.
      shed: Luigi hides in it when he hears a bump.
      fence: It keeps the plants from running off.
    west: A thick hedge is in the way. Luigi just cut it.
  field:
    name: Block Field
    text: The sun shines on tall grass. Bugs zip to and fro.
    scenery:
      grass, field: It tickles your knees.
      sun: It is warm on your back.
      bugs, butterfly: They are late for lunch.
  home:
    name: Mario's House
    also: [my house]
    text: This is your house. It has a red roof, a sign and a mail box.
    scenery:
      house, roof, door: It is snug. But this is no time for a nap!
      sign: It says, "Pipes fixed. Friends saved."
      mail box, mailbox: There is one bill in it. Boo.
      tree, bush: You planted it when you were small.
      flowers, daisies: Luigi waters them for you.
  park:
    name: Pipe Park
    picture: pipe-park
    text: Pipes poke up out of the grass. There is a pink bench under a tree.
    scenery:
      bench: It is good for a rest.
      tree: A bird is doing her nails in it.
      grass: Someone cut it with great care.
  track:
    name: Kart Track
    text: A race track zooms past. Balloons bob by the start line. Look out for the banana!
    scenery:
      track, line, road: It has a lot of skid marks.
      balloons: They bob up and down.
      banana: It is just the peel. Do not step on it!
    east: A wall of old tires is in the way.
  patch:
    name: Snap Patch
    picture: jungle
    text: Vines twist all round you. The leaves have teeth! A sign says to keep out.
    danger: Snap! A plant nips your pants.
    scenery:
      vines: They try to trip you up.
      leaves, teeth: They need a good brush.
      sign: It says, "We bite. Keep out."
    west: The vines are too thick that way.
  trees:
    name: Apple Trees
    also: [orchard]
    picture: orchard
    text: The trees here are full of fruit. A ladder and a basket wait in the shade.
    scenery:
      trees, fruit: They smell so sweet.
      ladder: It wobbles. Jumping is more fun.
      basket: A worm is asleep in it.
      shade: It is nice and cool.
  palace:
    name: Peach's Castle
    text: Peach lives in this white castle. A bridge goes over the moat. It is too quiet with her gone.
    scenery:
      castle, door: The door is shut. Peach has the key.
      bridge: It goes trip, trap.
      moat, water, fish: A fish looks up. He misses Peach too.
  picnic:
    name: Picnic Spot
    text: A rug lies on the grass. The tea pot is still warm. A kite flies over the tree.
    scenery:
      rug: Big, hot feet ran over it. Bowser was here!
      tea pot, teapot, tea: It is peach tea, of course.
      kite: It loops the loop.
      tree, grass: Some ants are waiting for cake.
  desert:
    name: Dry Desert
    text: Phew! There is hot sand all round. You see a pyramid and a cactus. A big X marks a spot.
    scenery:
      sand: It is in your socks now.
      pyramid: It is shut for lunch.
      cactus: It wants a hug. Do not do it!
      X, spot, mark: It looks like a good spot to dig.
    east: The sand blows too hard that way. You cannot see a thing.
  nest:
    name: Yoshi's Nest
    text: A big nest sits by the sea. Melons grow under the palm trees.
    scenery:
      nest: It is soft, and just the right size for an egg.
      sea: It goes swish, swish.
      melons: They all have bites in them.
      trees, palm: They wave at you.
    south: The sea is too deep, and you have no boat.
    west: Big waves push you back. Splash!
  grove:
    name: Shady Grove
    text: The toadstools here are as tall as trees. A snail slides over the moss.
    scenery:
      toadstools, trees: They would make good hats for a giant.
      snail: He is in a race. He began last week.
      moss: It is soft and damp.
    south: The mud is too sticky that way. It wants your shoes.
  pond:
    name: Lily Pond
    text: Lily pads float on the still water. Tall reeds grow by a small dock.
    scenery:
      lily pads: They are too small to stand on.
      water, pond: It is very deep, and very cold.
      reeds: They hum in the wind.
      dock: It does not go far.
    south: The pond gets too deep that way.
    replies:
      swim: You dip one toe in. Brr! It is too cold.
  beach:
    name: Koopa Beach
    text: Waves roll up the warm sand. A crab guards a sand fort.
    scenery:
      waves, sea, water: They wave. You wave back.
      sand: It is warm and soft.
      crab: He thinks he is a king.
      sand fort, sand castle: It has no lava at all. How nice!
    south: The sea is full of big fish with big lips. Stay on the sand!
    replies:
      swim: Splish, splash! That was fun.
  cave:
    name: Thwomp Cave
    text: Gems glow in this dark cave. Bats hang from the roof. A sign says to look up.
    danger: Thud! A Thwomp lands on your toe.
    scenery:
      gems: They are stuck fast in the rock.
      bats, roof: They have their wings over their ears.
      sign: It says, "Look up. Too late!"
      cave: It is full of dents.
    south: The cave ends here. It is all rock.
    east: A heap of rocks blocks the way.

items:
  Super Mushroom:
    in: town
    picture: red-mushroom
    look: It is red with white spots. Eat it to get a heart back.
    heals: 1
    grows back: yes
  little mushroom:
    in: grove
    picture: mushroom
    look: It is small and brown. Eat it to get a heart back.
    heals: 1
    grows back: yes
  spring:
    look: It is very bouncy. With this, you can jump extra high.
  Fire Flower:
    also: [fireball, fireballs]
    picture: flame-flower
    look: It is nice and hot. With this, you can throw fireballs.
  egg:
    look: It is warm now. Something inside goes tap, tap.
    replies:
      eat: No! There is a baby in there.
      break, open, throw, hit: Be kind! It will hatch when it is home.
  lamp:
    also: [lantern]
    look: It glows. It could light up a dark house.
  bone:
    look: It is big and old. A dog would love it.
  key:
    look: It is gold. It has a tiny cloud on it.
  Star:
    also: [Super Star]
    look: It shines and hums. No one can stop you when you use it.
  letter:
    in: palace
    also: [note]
    look: It says, "To Toadette. Help! Bowser is here. Please bake a new cake. Love, Peach."
  apple:
    in: trees
    look: It is red and crisp.
    replies:
      eat: You are not hungry. A Koopa might be.
  shovel:
    in: garden
    also: [spade]
    look: It is good for digging in sand.
  cake:
    look: It is pink, with one candle.
    points: 10
    replies:
      eat: You have one small lick. Save the rest for the party!
  shell:
    look: You can hear the sea in it.
    points: 10
  gold coin:
    picture: coin
    look: It has a crown on it.
    points: 10
  red coin:
    in: lava
    look: It is still warm.
    points: 10
  blue coin:
    in: cave
    look: It is a bit flat. The Thwomp sat on it.
    points: 10
  green coin:
    look: It smells of leaves.
    points: 10
  old coin:
    picture: coin
    look: It is very, very old.
    points: 10

people:
  Toad:
    in: town
    picture: helper
    look: He is small, but he knows a lot.
    says:
      - Stomp on the Goomba! He is east of here.
      - A spring will help you hit the block.
      - Fire can melt ice.
      - Bowser cannot stand a Star.
      - If you get hurt, eat a mushroom.
    replies:
      hug: Toad hugs your knees.
  Luigi:
    in: garden
    also: [brother]
    picture: brother
    look: He is your brother. His knees are shaking.
    says:
      - Yoshi lost his egg. I saw it up in the snow.
      - B-b-boo does not like the light!
      - Chain Chomp is just a big dog. Dogs like bones.
      - There is a chest up in the clouds.
      - You can take my shovel. Dig in the desert!
    replies:
      hug: Luigi feels a bit more brave.
  Toadette:
    in: picnic
    picture: baker
    look: She has flour on her nose.
    says: Bowser took Peach and the cake! Did she leave me a letter at her castle?
    later:
      bring the letter:
        says: Go, Mario, go! I will put the tea on.
  Goomba:
    in: path
    picture: grump
    look: He is small, brown and cross. He is standing on a spring.
    says: Grr! This is my spring. Do not stomp on me!
  Yoshi:
    in: nest
    also: [dinosaur, dino]
    picture: dino
    look: He has a very long tongue, and a very sad face.
    says: Sniff. Bowser hid my egg in a cold, cold place.
    replies:
      ride: Yoshi takes you once round the nest. Whee!
      hug: Yoshi licks your ear.
    later:
      give back the egg:
        look: He has a very long tongue, and a very big grin.
        says: Thank you! My baby went to play at the pond.
        picture: dino-happy
  Baby Yoshi:
    in: pond
    picture: dino-happy
    look: He is small, but his tongue is very long.
    says: Yo-shi! Yo-shi!
  Boo:
    in: ghost
    also: [ghost]
    picture: ghost
    look: He is shy. He hides something behind his back.
    says: Boo! You cannot see what I have. It is too dark. Hee hee!
    replies:
      hit, stomp, hug, touch: You go right through him. It feels like cold milk.
    later:
      shine the lamp:
        look: He has his hands over his eyes.
        says: If I cannot see you, you cannot see me.
  Chain Chomp:
    in: gate
    also: [dog]
    picture: iron-dog
    look: He is big and loud. He is sitting on a key.
    says: Woof! Woof! Woof!
    replies:
      hit, stomp: Clang! He is made of iron. He just looks hungry.
    later:
      feed the Chomp:
        look: He wags his chain.
        says: Munch, munch. Woof!
        picture: iron-dog-happy
  Koopa:
    in: beach
    also: [turtle, Koopa Troopa]
    picture: turtle
    look: He is having a day off.
    says: Yawn. I quit Bowser's gang. I would love an apple, but I am too sleepy.
    replies:
      stomp, jump, hit: He pops into his shell, and goes back to sleep.
    later:
      feed the Koopa:
        says: Best day off ever. Zzz.
  Piranha Plant:
    in: patch
    picture: snapper
    look: It has a green coin stuck in its teeth. Fire might make it spit.
    says: Snap! Snap!
    later:
      warm the plant:
        look: It is trying to cool its tongue.
  Thwomp:
    in: cave
    picture: boulder
    look: He is a big rock in a bad mood.
    says: Ugh! Up, down, up, down. What a job.
  Bowser:
    in: fort
    picture: king
    look: He is big and mean. He has cake on his chin.
    says: Ha ha ha! You cannot stop me, Mario. Only a Star could do that. Oops.
    later:
      beat Bowser:
        look: He is dizzy. Stars spin round his head.
        says: I am sorry. No one ever asks me to a party.
        picture: king-dizzy
  Peach:
    in: fort
    also: [Princess Peach, princess]
    picture: princess-caged
    look: She is in a cage. She looks more cross than scared.
    says: Mario! You came! Find the Star. It is in a chest in the clouds.
    later:
      open the chest:
        says: You found the Star! Use it on Bowser!
      beat Bowser:
        says: Well done! Now open this cage.

things:
  question block:
    in: field
    also: [box]
    picture: block
    look: It floats high up. It has a big ? on it. What is inside?
    later:
      hit the block:
        look: It is empty now.
        picture: block-empty
  ice:
    in: peak
    also: [ice block, frozen egg]
    picture: egg-in-ice
    look: There is an egg stuck in it! You need something hot.
  far lamp:
    in: pond
    picture: lamp-on-rock
    look: It is on a rock, far out in the pond. You would need a very long tongue.
  chest:
    in: clouds
    also: [treasure]
    look: It is locked. Light shines out of the cracks.
    later:
      open the chest:
        look: It is open, and empty.
        picture: open-chest
  cage:
    in: fort
    look: It is gold, with a big lock on the door.
  pipe:
    in: park
    also: [green pipe, warp pipe]
    look: It is big and green. You could go in it!
    leads to: clouds
  cloud pipe:
    in: clouds
    picture: pipe
    look: It goes down, down, down. You could go in it!
    leads to: park
  flag:
    in: hill
    also: [flag pole, pole]
    look: It is on a tall pole. Can you jump to the top?
  kart:
    in: track
    also: [car]
    look: It is just your size. Ride it!

events:
  stomp the Goomba:
    do: [stomp Goomba, jump on Goomba, hit Goomba]
    hides: Goomba
    gives: spring
    points: 10
    text: Boing! Splat! The Goomba goes as flat as a pancake. He flaps off, and leaves his spring.
    hint: The Goomba on Goomba Path has a thing you need. Use your feet!
    goal: Find the Goomba, and stomp on him.
  hit the block:
    do: [hit question block, jump question block, open question block, break question block]
    after: stomp the Goomba
    uses up: spring
    gives: Fire Flower
    points: 10
    text: You hop on the spring. Boing! Bonk! A Fire Flower pops out of the block.
    early: You jump, but the block is too high. You need something bouncy.
    hint: Take the spring to Block Field. Then jump!
    goal: Hit the block in Block Field.
  melt the ice:
    do: [throw Fire Flower at ice, light ice, shoot ice, hit ice, break ice, take ice]
    after: hit the block
    hides: ice
    gives: egg
    points: 10
    text: Whoosh! You throw a fireball. Drip, drip. The ice melts, and there is an egg!
    early: The ice is too hard and cold. You need something hot.
    hint: There is ice on Snow Peak. What would fire do to it?
    goal: Find some ice to melt.
  give back the egg:
    do: [give egg to Yoshi]
    after: melt the ice
    uses up: egg
    shows: Baby Yoshi
    points: 10
    text: Yoshi jumps for joy. Crack! Out pops Baby Yoshi. He runs off to the pond. He wants to help you!
    hint: Who has a nest with no egg in it? Try Yoshi's Nest.
    goal: Take the egg home to Yoshi.
  get the lamp:
    do: [take far lamp, talk to Baby Yoshi, ride Baby Yoshi]
    after: give back the egg
    hides: far lamp
    gives: lamp
    points: 10
    text: Baby Yoshi sticks out his tongue. Slurp! He gets the lamp for you. It is a bit wet.
    early: It is too far to reach. You need a friend with a long tongue.
    hint: Baby Yoshi is at Lily Pond. He can reach a long way.
    goal: Get the lamp at Lily Pond.
  shine the lamp:
    do: [use lamp on Boo, light lamp, turn on lamp]
    after: get the lamp
    uses up: lamp
    gives: bone
    points: 10
    text: You hang up the lamp. "Eek!" says Boo. He hides his eyes, and drops a big bone.
    hint: The Ghost House is very dark. You have a thing that can fix that.
    goal: Light up the Ghost House.
  feed the Chomp:
    do: [give bone to Chain Chomp, throw bone, pet Chain Chomp]
    after: shine the lamp
    uses up: bone
    gives: key
    points: 10
    text: Chain Chomp jumps up to get the bone. Good boy! You grab the key that he sat on.
    early: Snap! Not yet. He wants a snack first.
    hint: Who would like a bone? Go and see Chomp Gate.
    goal: Find a dog for the bone.
  open the chest:
    do: [open chest]
    after: feed the Chomp
    uses up: key
    gives: Star
    points: 10
    text: Click! The lid flies up. A Star hops out, and hums a happy tune.
    early: The chest is locked. You need a key.
    hint: The key has a cloud on it. Look in Cloud Land.
    goal: Find the lock for the key.
  beat Bowser:
    do: [use Star on Bowser, hit Bowser, stomp Bowser, jump on Bowser, shoot Bowser]
    after: open the chest
    uses up: Star
    points: 10
    text: You flash red, green and gold! You run at Bowser. Bop! He spins round and sits down with a bump.
    early: Bowser just laughs. "That tickles!" You need a Star.
    hint: Take the Star to Lava Castle, and use it.
    goal: Stop Bowser in Lava Castle!
  free Peach:
    do: [open cage, free Peach, take Peach, break cage]
    after: beat Bowser
    points: 10
    wins: yes
    picture: finale
    text: Clang! Peach is free! "Thank you, Mario!" She throws a big party. Even Bowser gets some cake.
    early: Bowser is in the way. You must stop him first.
    hint: Peach is still in the cage!
    goal: Open the cage!

  bring the letter:
    do: give letter to Toadette
    uses up: letter
    gives: cake
    text: Toadette reads the letter. Mix, mix, ding! She bakes a new cake for the party.
  feed the Koopa:
    do: give apple to Koopa
    uses up: apple
    gives: shell
    text: Crunch! "Thanks, man," says Koopa. He gives you a sea shell.
  win the race:
    do: [ride kart, go in kart]
    gives: gold coin
    text: Vroom! You zoom round the track, and miss the banana. You win a gold coin!
  jump on the flag:
    do: [jump on flag, climb flag, pull flag, take flag]
    points: 10
    text: You leap to the top of the pole, and slide down. Pop, pop! Fireworks!
  dig up the coin:
    do: dig
    at: desert
    needs: shovel
    gives: old coin
    text: You dig at the X. Clink! You find an old coin.
    early: The sand is too hot for your hands. You need a shovel.
  warm the plant:
    do: [throw Fire Flower at Piranha Plant, shoot Piranha Plant, light Piranha Plant]
    gives: green coin
    text: Whoosh! The plant eats your fireball. Too hot! It spits out a green coin.
    early: You need some fire for that.

pictures:
  cage: |
    curve black 13 M33 48 V34 Q33 14 50 14 Q67 14 67 34 V48
    curve #b9c0d0 7 M33 48 V34 Q33 14 50 14 Q67 14 67 34 V48
    pen black 3
    box gold 20 46 60 46 8
    circle black 50 64 4
    line black 6 50 66 50 79
  hero: |
    pen black 2
    path #14a89a M32 76 H68 V90 H53 L50 85 L47 90 H32Z
    path #5b5470 M31 89 H47 V97 H23 Q23 90 31 89Z M69 89 H53 V97 H77 Q77 90 69 89Z
    use part-plumber 0 0
  brother: |
    pen black 2
    path #b08a55 M41 66 H59 L55 79 L59 90 H52 L50 74 L48 90 H41 L45 79Z
    path #e5552b M40 86 H48 V97 H32 Q32 92 40 92Z M60 86 H52 V97 H68 Q68 92 60 92Z
    curve black 7 M42 48 L31 61 M58 48 L69 56 L63 42
    curve #ffb347 3.6 M42 48 L31 61 M58 48 L69 56 L63 42
    path #ffb347 M41 45 H59 L60 69 H40Z
    curve #d9702b 1.4 M42 54 H58 M42 62 H58 M46 49 V67 M54 49 V67
    shape red 43 44 57 44 50 53
    pen black 1.8
    oval none 30 69 6 7
    path #b9c6dc M22 83 L9 69 L12 66 L23 75Z M21 69 H38 V86 H21Z
    oval #b9c6dc 9 66 6 2.6 -40
    path #d9662b M38 19 L32 28 L38 31 H62 L68 28 L62 19Z
    oval peach 50 29 12.5 16
    circle peach 62 41 3.4
    path sand M39 15 Q39 2 50 2 Q61 2 61 15Z
    line purple 2.4 41 11 59 11
    oval sand 50 16 26 3.8
    pen black 1.1
    circle white 45 29 4
    circle white 55 29 4
    curve black 3.2 M46.4 29h.1 M56.4 29h.1
    curve black 1.3 M41 24 L46 22 M59 24 L54 22 M44 39 q1.5 -2.4 3 0 t3 0 t3 0 t3 0
    oval #ff9f80 50 34 2 1.6
    path sky M74 23 Q81 34 74 34 Q68 34 74 23Z M6 74 Q10 82 6 82 Q2 82 6 74Z
    curve black 1.2 M63 74 q3 4 0 8 M67 73 q3 5 0 10
  princess: |
    pen black 2
    path #3d2440 M33 17 Q35 7 45 11 H55 Q65 7 67 17 Q78 17 75 28 Q84 35 76 41 Q77 52 66 50 H34 Q23 52 24 41 Q16 35 25 28 Q22 17 33 17Z
    path brown M37 86 H47 V97 H31 Q31 93 37 92Z M63 86 H53 V97 H69 Q69 93 63 92Z
    curve black 8 M39 54 L27 62 L38 68 M61 54 L78 56 L85 45
    curve #b9774a 4.4 M39 54 L27 62 L38 68 M61 54 L78 56 L85 45
    circle #b9774a 86 42 4.6
    path #ffa060 M36 50 H64 L60 65 Q72 74 76 87 Q50 94 24 87 Q28 74 40 65Z
    curve #fff0d0 2.6 M29 85 Q50 90 71 85
    line #14a89a 3 41 68 59 68
    oval #b9774a 50 34 17 15.5
    path #3d2440 M32 31 Q29 14 50 14 Q71 14 68 31 Q61 31 60 25 Q53 29 50 23 Q45 29 40 25 Q39 31 32 31Z
    curve #84588a 1.4 M28 26 q-1 -5 4 -4 M26 38 q-3 -5 2 -5 M72 26 q1 -5 -4 -4 M74 38 q3 -5 -2 -5 M29 43 q0 5 5 3 M71 43 q0 5 -5 3
    shape yellow 42 15 40 4 46 9 50 2 54 9 60 4 58 15
    use part-eyes 0 35
    pen black 1
    circle white 50 58 6.6
    use part-peach 50 58.5 1.05
    pen none
    path #6e1c2c M44 41 H56 Q55 47 50 47 Q45 47 44 41Z
    line white 1.6 46 42 54 42
  princess-caged: |
    path #ffffff55 M10 92 V42 Q10 8 50 8 Q90 8 90 42 V92Z
    use princess 11 15 .78
    curve black 5 M10 92 V42 Q10 8 50 8 Q90 8 90 42 V92 M25 92 V42 Q25 8 50 8 Q75 8 75 42 V92 M42 73 V92 M58 73 V92 M10 73 H90
    curve #ffc91e 2.6 M10 92 V42 Q10 8 50 8 Q90 8 90 42 V92 M25 92 V42 Q25 8 50 8 Q75 8 75 42 V92 M42 73 V92 M58 73 V92 M10 73 H90
    pen black 2
    box gold 6 90 88 8 3
    oval gold 50 7 9 4
    box #d3d9e6 68 70 15 14 3
    curve black 3 M75.5 75 V79
  king: |
    use part-dragon 0 0
    use part-crown 50 19
    pen black 1.4
    path white M37 24 L48 29 Q46 36 41 35 Q36 33 37 24Z M63 24 L52 29 Q54 36 59 35 Q64 33 63 24Z
    curve black 3.4 M43 31h.1 M57 31h.1 M36 23 L48 28 M64 23 L52 28
    shape white 39 50 41 44 45 48
    shape white 61 50 59 44 55 48
    curve black 2 M36 51 Q50 45 64 51
    curve #f0f0f5 2.4 M39 41 Q30 45 21 42 M61 41 Q70 45 79 42
    use part-puff 17 41
    use part-puff 83 41 1 flip
    use part-puff 7 12 .6
    use part-puff 91 10 .7
  king-dizzy: |
    use part-dragon 5 11 .9
    pen black 1.8
    oval #9a62dc 27 87 10 11 -25
    oval #9a62dc 73 87 10 11 25
    curve #e6ccff 3.4 M19 84h.1 M24 80h.1 M30 81h.1 M81 84h.1 M76 80h.1 M70 81h.1
    curve #e6ccff 8 M28 90h.1 M72 90h.1
    shape yellow 47 26 47 12 54 18 61 10 63 21 72 19 65 32
    pen black 1.2
    circle white 43 36 6
    circle white 57 36 6
    curve black 1.2 M43 36 q2 -1 2 1.5 q-2 2.5 -4.5 -.5 q-.5 -4 3.5 -4 M57 36 q-2 -1 -2 1.5 q2 2.5 4.5 -.5 q.5 -4 -3.5 -4
    path pink M51 54 V61 Q55 66 59 61 V54Z
    curve black 1.8 M38 54 q3 -3 6 0 t6 0 t6 0 t6 0
    use part-star 12 29 .2
    use part-star 88 29 .2
    use part-star 30 10 .17
    use part-star 78 9 .15
  helper: |
    use part-stalk 0 0
    line brown 3.4 36 70 66 82
    pen black 2
    path #e0a028 M17 46 Q36 30 42 11 Q47 -1 62 4 Q55 8 58 16 Q64 33 83 46 Q50 53 17 46Z
    curve #a86c14 1.6 M33 43 Q40 35 43 27 M50 45 V30 M67 43 Q60 35 57 27
    box #2f6fd6 58 74 23 17 3
    path #6aa2f5 M58 74 H81 L70 84Z
    use letter 7 52 .23
  baker: |
    curve black 5 M76 78 L89 38
    curve #b9783a 2 M76 78 L89 38
    pen black 2
    shape #edbd7e 74 66 82 42 92 45 84 69
    use part-stalk 0 0
    path white M39 72 H61 L65 88 Q50 93 35 88Z
    line #ec4f9c 2.4 34 73 66 73
    use heart 44 76 .12
    path #e6d2ff M16 34 Q5 44 18 46 Q22 54 31 47 Q37 53 44 47 Q50 52 56 47 Q63 53 69 47 Q77 52 80 43 Q90 40 81 32Z
    path #b58cf0 M15 33 Q24 28 28 19 Q34 8 50 8 Q66 8 71 19 Q75 28 83 32 Q80 42 71 37 Q64 45 57 39 Q50 45 43 39 Q35 45 29 38 Q18 43 15 33Z
    curve #8a5fd0 1.6 M31 33 Q35 20 41 15 M44 34 L47 17 M57 34 L54 17 M69 33 Q65 20 60 15
  dino: |
    use part-dino 0 0
    curve black 7 M75 34 Q93 36 88 52 Q80 66 86 73 Q94 78 94 68
    curve pink 3.8 M75 34 Q93 36 88 52 Q80 66 86 73 Q94 78 94 68
    curve black 1.8 M66 35 Q71 29 81 32 M57 15 L63 11 M76 14 L70 10
    pen black 1.2
    circle white 62 20 4.4
    circle white 72 19 4.4
    curve black 4.4 M62 21h.1 M72 20h.1
    path #d9f4ff M58 25 Q64 35 58 35 Q52 35 58 25Z
  dino-happy: |
    use part-dino 0 0
    pen black 1.6
    path #6e1c2c M63 26 Q72 30 82 27 Q72 42 63 26Z
    curve black 7 M73 33 Q76 48 87 46 Q98 43 94 35
    curve pink 3.8 M73 33 Q76 48 87 46 Q98 43 94 35
    curve black 2 M58 20 q3 -6 7 0 M69 19 q3 -6 7 0
    oval #8fd0ff 83 77 5 10
    oval #8fd0ff 83 66 10 8
    curve black 3 M79 64h.1 M87 64h.1
    curve black 1.3 M80 68 q3 4 6 0
    path #fff6dc M70 80 L75 84 L79 78 L84 84 L89 78 L92 83 L97 79 Q98 97 83 97 Q69 97 70 80Z
    use heart 16 14 .22
  ghost: |
    pen black 2
    path white M27 42 Q27 19 50 19 Q73 19 73 42 Q74 68 86 89 Q79 97 70 89 Q63 100 54 91 Q45 100 37 90 Q26 98 15 88 Q27 68 27 42Z
    path #5b8def M27 28 Q32 2 58 4 Q80 6 86 29 L72 20 L73 28Z
    curve white 2.6 M41 11 Q50 13 52 23 M58 8 Q66 12 66 21
    path #cfe0ff M26 26 Q50 18 74 26 V33 Q50 26 26 33Z
    circle yellow 86 32 5.4
    use part-eyes 0 46
    curve black 1.6 M46 55 q4 3 8 0 M38 40 l5 -2 M62 40 l-5 -2 M33 63 Q48 60 48 68 Q46 74 34 73 M67 63 Q52 60 52 68 Q54 74 66 73
    curve #ffb0c4 6 M34 53h3 M63 53h3
    curve #cdd3ec 2 M38 80 L37 86 M55 80 V86
    pen black 1
    shape #ffe9a8 65 78 73 77 75 85 66 86
  turtle: |
    pen black 2
    path #bdc46a M15 70 L3 78 L17 78Z M17 72 V89 Q25 93 32 89 V72Z M48 72 V89 Q56 93 63 89 V72Z M60 62 L74 52 L84 66 Q76 77 62 76Z
    path #b9783a M10 71 Q10 29 40 29 Q68 29 69 71Z
    path #e0a85c M32 43 H47 L53 54 L47 65 H32 L26 54Z
    curve black 1.6 M32 43 L28 33 M47 43 L52 33 M26 54 H13 M53 54 H66 M32 65 L29 71 M47 65 L50 71
    box sand 8 69 63 8 4
    oval #bdc46a 79 56 17 15
    pen #ec4f9c 1.8
    path black M63 49 H95 Q95 59 88 59 Q81 59 80 52 Q79 59 72 59 Q65 59 65 49Z
    curve white 1.2 M69 54 l3 -2 M85 54 l3 -2
    pen none
    oval #6e1c2c 81 65 3 3.4
    curve #2456d6 2.6 M69 25 h8 l-8 9 h8 M82 8 h12 l-12 13 h12
  grump: |
    curve black 5 M40 80 L36 94 H26 M60 80 L66 91 L75 87 M19 60 L6 66 L16 76 M81 58 L92 50 V36 M92 43 L86 38 M92 43 L97 39
    curve #c98a4a 2 M40 80 L36 94 H26 M60 80 L66 91 L75 87 M19 60 L6 66 L16 76 M81 58 L92 50 V36 M92 43 L86 38 M92 43 L97 39
    pen black 2.4
    path #a8441f M50 7 Q55 20 70 28 Q88 40 85 61 Q82 84 50 84 Q18 84 15 61 Q12 40 30 28 Q45 20 50 7Z
    path #edc88e M17 68 Q50 76 83 68 Q76 85 50 85 Q24 85 17 68Z
    curve #e08a5a 3.4 M23 46 Q26 36 37 31
    pen black 1.5
    path white M33 47 H47 Q47 57 40 57 Q33 57 33 47Z M53 47 H67 Q67 57 60 57 Q53 57 53 47Z
    curve black 5 M42 50h.1 M58 50h.1
    curve black 2.4 M34 42 L46 46 M66 42 L54 46 M43 66 Q50 59 57 66
    curve #ff7a5c 6 M27 59h3 M70 59h3
  iron-dog: |
    use part-iron-dog 0 0
    pen black 2
    path #6e1c2c M62 41 H88 L83 58 L60 52Z
    shape white 70 42 73 49 77 42 81 49 85 42
    path #b9c2d4 M58 47 L86 56 L83 63 L56 55Z
    circle white 65 27 5
    curve black 4 M66.5 28h.1
    curve black 2.6 M59 19 L71 24
    curve #e5352b 2.4 M92 48 H98 M91 55 L97 60 M88 64 L91 70
  iron-dog-happy: |
    use part-iron-dog 0 0
    pen black 2
    box #b9c2d4 57 45 29 10 4
    path #fff6dc M64 43 H87 Q90 35 96 40 Q98 43 95 46 Q100 53 93 55 Q88 55 87 50 H64 Q62 57 56 53 Q53 50 57 46 Q53 41 58 38 Q63 37 64 43Z
    curve black 2.4 M60 29 q5 -8 10 0
    curve #e5352b 1.8 M4 34 q-2 6 1 11 M17 33 l2 6
    use heart 78 2 .19
  snapper: |
    curve black 8 M48 74 Q32 60 36 42
    curve green 4 M48 74 Q32 60 36 42
    pen black 2
    path green M48 73 Q60 54 79 65 Q66 75 48 73Z M44 73 Q28 56 13 65 Q24 76 44 73Z
    path #d9703c M31 79 H67 L62 97 H36Z
    box #f08a4b 27 73 44 9 2
    path #f4ffc8 M52 29 l7 5 l0 -8 l10 5 l-1 -10 l11 5 l-3 -10 l12 3 l-4 -7Z M54 41 l8 -5 l1 6 l9 -7 l0 8 l10 -6 l-2 8 l12 -4 l-4 5Z
    path lime M27 39 Q22 13 50 8 Q72 3 84 12Z M27 39 L88 46 Q78 62 54 59 Q32 57 27 39Z
    path #ff7d8f M33 37 Q52 12 84 12 Q62 30 33 37Z M33 38 Q64 39 88 46 Q56 57 33 38Z
    circle white 35 17 6.5
    circle white 48 10 6.5
    curve black 4.4 M37 18h.1 M50 11h.1
    use part-wing 92 29 1.3
  pipe: |
    use part-drain 0 0
    pen black 2
    path green M6 97 L5 84 L13 91 L17 80 L23 91 L32 86 L38 93 L48 87 L56 93 L68 88 L77 92 L86 81 L88 91 L96 86 L94 97Z
  block: |
    use part-crate 0 0
    curve black 11 M39 36 Q39 24 51 24 Q63 25 62 35 Q61 41 50 46 V50 M50 63h.1
    curve #7fe8dc 7 M39 36 Q39 24 51 24 Q63 25 62 35 Q61 41 50 46 V50 M50 63h.1
  block-empty: |
    use part-crate 6 12 .88
    pen black 2.4
    shape #58300f 16 20 26 9 74 9 84 20
    shape #d9a05c 84 20 74 9 88 2 98 12
    shape #d9a05c 16 20 26 9 12 2 2 12
  red-mushroom: |
    pen black 3
    path #fff6dc M42 44 H58 Q57 72 64 88 Q63 96 50 96 Q37 96 36 88 Q43 72 42 44Z
    path white M41 60 H59 L65 71 Q50 76 35 71Z
    path sand M8 45 Q50 64 92 45Z
    path red M5 45 Q16 8 50 8 Q84 8 95 45 Q50 54 5 45Z
    curve white 6 M22 37h2 M33 22h2 M42 37h2 M52 18h1 M60 31h2 M71 23h.1 M77 39h2
  flame-flower: |
    curve black 8 M50 58 V95
    curve green 4 M50 58 V95
    pen black 2.6
    path green M48 95 Q20 92 16 62 Q42 68 48 95Z M52 95 Q80 92 84 62 Q58 68 52 95Z
    path red M50 60 Q26 38 41 19 Q49 12 48 3 Q78 26 50 60Z
    path orange M50 63 Q20 62 24 34 Q27 22 20 14 Q40 18 42 36 H58 Q60 20 79 12 Q73 24 77 36 Q79 62 50 63Z
    path yellow M50 63 Q32 56 39 41 L43 45 Q43 33 52 25 Q53 35 60 42 Q68 57 50 63Z
    curve red 3.4 M14 34h.1 M87 30h.1 M65 7h.1
  star: |
    circle #fff3a066 50 51 48
    circle #fff3a099 50 51 36
    use part-star 50 53
    shape #fff6b0 50 17 50 53 42 41
    shape gold 50 53 71 82 50 70
    use part-spark 18 18 3.4
    use part-spark 83 19 2.6
    use part-spark 88 70 3
    use part-spark 12 72 2.2
  pipe-park: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    use part-tree 80 44
    use pipe 4 26 .36
    use pipe 41 32 .2
    use pipe 100 30 .22
    use pipe 122 24 .36
    curve #43365c 1.4 M69 57 V43 M91 57 V43
    curve #ec6f9c 2.6 M66 44 H94 M66 48 H94 M65 52 H95
    use part-wing 50 20
    use part-wing 112 18
  palace: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    oval #5cbcf0 80 53 52 8
    use part-turret 72 36 .8
    use part-turret 88 40
    pen #8a86ad .6
    path white M56 52 V30 h7 v3 h5 v-3 h5 v3 h5 v-3 h4 v3 h5 v-3 h5 v3 h5 v-3 h7 V52Z
    use part-turret 54 52
    use part-turret 106 52
    path brown M74 52 V45 Q80 36 86 45 V52Z
    shape #e8b878 74 52 86 52 90 63 70 63
    curve brown .9 M74 49 L70 59 V63 M86 49 L90 59 V63 M73 56 H87 M72 59.5 H88
    curve white .7 M40 55 h7 M56 57 h7 M100 57 h8 M116 54 h6
    use part-peach-tree 17 58
    use part-peach-tree 143 58
  cover: |
    size 160 90
    use part-day 0 0
    use part-lawn 0 0
    path #8a7898 M100 48 Q128 28 158 48Z
    use part-keep 128 40 .7
    path #e8c48c M124 46 H131 Q120 70 84 90 H8 Q40 72 76 66 Q112 58 124 46Z
    use part-peach-tree 15 56
    use pipe 130 56 .24
    oval #00000022 62 82 20 3
    use part-stride 28 14 .68
  finale: |
    size 160 90
    box #43368a 0 0 160 90
    use part-burst 20 20
    use part-burst 56 19 .8
    use part-burst 88 20 1.3
    use part-burst 138 20 1.1
    use part-bunting 0 0
    use part-bunting 40 0
    use part-bunting 80 0
    use part-bunting 120 0
    box #5aa868 0 62 160 28
    use dino-happy 1 26 .42
    use brother 62 28 .38
    use part-sorry-king 112 29 .48
    use princess 87 40 .38
    use hero 40 50 .39
    use cake 74 66 .23
    use helper 14 68 .21
    use baker 116 67 .22
  part-plumber: |
    curve black 9 M84 56 V24
    curve #d3d9e6 5.4 M84 56 V24
    pen black 2
    path #d3d9e6 M80 5 V16 H88 V5 Q98 9 96 20 Q93 28 84 28 Q75 28 73 20 Q70 9 80 5Z
    curve black 12 M33 56 Q20 59 17 69 M66 57 Q79 60 83 50
    curve #14a89a 8 M33 56 Q20 59 17 69 M66 57 Q79 60 83 50
    circle peach 17 72 5
    circle peach 84 46 5.4
    oval #14a89a 50 66 25 19
    path brown M26 71 Q50 78 74 71 L71 77 Q50 84 29 77Z
    box #d3d9e6 46 74 8 7 1
    curve #d6fff8 1.6 M50 58 V71 M58 63 h8
    circle peach 31 34 3.6
    circle peach 67 34 3.6
    path #d9662b M32 26 H66 V38 Q68 47 61 49 Q58 56 49 55 Q40 56 37 49 Q30 47 32 38Z
    pen none
    path peach M34 24 H64 V35 Q60 41 49 39 Q38 41 34 35Z
    use part-eyes -1 32
    oval #ff9f80 49 37 3 2.2
    path #6e1c2c M41 42 H57 Q56 50 49 50 Q42 50 41 42Z
    line white 2 44 43.2 54 43.2
    pen black 2
    path yellow M31 23 Q31 6 49 6 Q67 6 67 23Z
    box gold 45 4 8 17 2
    box yellow 27 21 44 5 2.5
  part-stride: |
    curve black 15 M42 79 L33 88 L24 85 M58 79 L71 88
    curve #14a89a 11 M42 79 L33 88 L24 85 M58 79 L71 88
    pen black 2
    oval #5b5470 19 88 5.4 10 15
    oval #5b5470 78 90 11 5.4 -35
    use part-plumber 0 0
  part-dragon: |
    pen black 2
    path #c9a2f5 M32 56 Q20 30 3 24 Q8 36 3 50 Q12 48 14 62Z M68 56 Q80 30 97 24 Q92 36 97 50 Q88 48 86 62Z
    path #d92b4b M30 48 Q14 64 11 92 H89 Q86 64 70 48Z
    path #9a62dc M70 92 Q96 94 94 74 L99 73 L91 62 L84 74 H88 Q86 82 70 78Z
    oval #9a62dc 50 72 26 23
    oval #e6ccff 50 76 15 17
    curve #b58cf0 1.5 M39 72 H61 M38 79 H62 M41 86 H59
    oval #9a62dc 34 92 11 5
    oval #9a62dc 66 92 11 5
    path #9a62dc M28 60 Q44 64 41 71 Q36 77 25 69 M72 60 Q56 64 59 71 Q64 77 75 69
    path white M26 50 H74 Q76 60 62 60 H38 Q24 60 26 50Z
    path #7fe0d0 M35 26 L22 14 L25 24 L20 27 L33 35Z M65 26 L78 14 L75 24 L80 27 L67 35Z
    oval #9a62dc 50 32 19 17
    oval #b98af0 50 45 21 11
    curve black 3 M42 40 l1 1 M58 40 l-1 1
  part-sorry-king: |
    use part-dragon 0 0
    use part-crown 50 19
    curve black 1.8 M38 30 q4 4 8 0 M54 30 q4 4 8 0 M38 26 l7 -3 M62 26 l-7 -3 M44 48 q6 4 12 0
    curve pink 5 M34 45h2 M64 45h2
    curve sky 3.4 M64 34v2
    curve green 2 M42 72 L38 60 M42 72 L48 62
    use part-flower 37 60 2.4
    use part-flower 49 62 2.4
  part-crown: |
    pen black 2
    shape yellow -11 0 -14 -14 -6 -8 0 -17 6 -8 14 -14 11 0
    curve red 4 M0 -5h.1
  part-puff: |
    pen #6c7183 1.2
    path #f0f0f5 M-6 5 Q-13 0 -6 -3 Q-4 -10 2 -6 Q9 -7 8 -1 Q12 6 3 6 Q-2 10 -6 5Z
  part-stalk: |
    curve black 5 M43 88 L40 96 H33 M57 88 L60 96 H67 M33 70 L22 68 M67 70 L78 72
    curve #fff0d0 2 M43 88 L40 96 H33 M57 88 L60 96 H67 M33 70 L22 68 M67 70 L78 72
    pen black 2
    path #fff0d0 M36 42 H64 Q66 60 69 78 Q70 91 50 91 Q30 91 31 78 Q34 60 36 42Z
    use part-eyes 0 58
    curve black 1.6 M45 64 q5 6 10 0
    curve #ffb0a0 4 M38 64h1 M61 64h1
  part-dino: |
    pen black 2
    path #3f84d0 M28 78 V93 H38 V78Z M58 74 V93 H68 V70Z
    path #62aef5 M3 50 Q9 66 19 61 Q32 48 48 53 Q54 46 52 24 Q51 6 66 6 Q77 6 80 16 Q88 20 86 29 Q84 39 67 39 Q73 68 59 81 V96 H47 V85 H30 V96 H18 V80 Q2 72 3 50Z
    curve #ffd92e 5 M27 65h1 M37 60h1 M38 70h1 M48 64h.1 M58 48h.1
    curve white 2.4 M22 93h.1 M26 93h.1 M51 93h.1 M55 93h.1
    curve black 2 M81 23h.1
  part-iron-dog: |
    pen black 2
    curve black 3 M19 55 L10 50 L14 45 L8 41 L11 35
    curve black 4 M34 52 V38
    path gold M34 36 C20 20 20 48 34 38 C48 48 48 20 34 36Z
    path #7b8499 M28 72 V89 H40 V85 H36 V72Z M59 70 V89 H72 V85 H67 V66Z
    path #b9c2d4 M18 70 V92 H31 V87 H27 V70Z M48 70 V92 H62 V87 H57 V70Z
    box #9aa5ba 15 50 53 25 9
    curve black 1.2 M38 51 V74
    curve #eef2fa 2.6 M22 57h.1 M22 68h.1 M33 57h.1 M33 68h.1 M43 68h.1 M60 68h.1
    box red 49 48 19 11 3
    path #b9c2d4 M51 22 Q51 15 58 15 H68 Q75 15 76 28 H90 V42 H66 V51 H51Z
    path #5b6480 M56 16 L46 10 L43 33 L53 30Z
    circle black 90 29 3.6
    curve #5b6480 2 M76 36h.1 M82 36h.1 M56 37h.1
    pen #43405a 1.8
    oval none 56 63 2.4 4 -10
    oval none 60 70 2.4 4 -40
    oval none 66 75 2.4 4 -55
    oval none 73 80 2.4 4 -55
    oval none 80 84 2.4 4 -60
    pen black 2
    box brown 84 78 8 18 2
  part-drain: |
    pen black 2.6
    path #62c2aa M20 26 H80 V94 H20Z
    path #d9834a M20 58 Q50 68 80 58 V68 Q50 78 20 68Z
    oval #d9834a 50 24 38 16
    oval #1f4a4a 50 24 26 9
    curve #ffe0b0 3 M18 24h.1 M30 35h.1 M48 37h.1 M82 24h.1 M32 13.5h.1 M68 13.5h.1 M26 65h.1 M37 67h.1 M48 68h.1
    curve #b5eedd 3 M27 44 V53 M27 77 V83
    curve black 5.4 M59 28 V93 M73 25 V93 M59 40 H73 M59 52 H73 M59 64 H73 M59 76 H73
    curve sand 2.4 M59 28 V93 M73 25 V93 M59 40 H73 M59 52 H73 M59 64 H73 M59 76 H73
  part-crate: |
    oval #00000028 50 94 26 4
    pen black 3
    box #d9a05c 12 8 76 72 2
    curve #a86c34 1.6 M23 32 H77 M23 44 H77 M23 56 H77
    pen black 2
    path #b9783a M12 8 H88 V80 H12Z M22 17 V71 H78 V17Z
    curve #eef2fa 3 M17 13h.1 M83 13h.1 M17 75h.1 M83 75h.1
  part-star: |
    pen black 3
    shape yellow 0 -44 12 -16 43 -14 20 6 27 37 0 21 -27 37 -20 6 -43 -14 -12 -16
  part-peach: |
    path #ff8a5c M0 -3 C6 -6 6 3 0 4.5 C-6 3 -6 -6 0 -3Z
    curve #d9452b .6 M0 -3 Q2 0 0 4
    oval #218a32 2 -4.4 2.2 1 -25
  part-peach-tree: |
    use part-tree 0 0
    use part-peach -8 -19 .6
    use part-peach -3 -28 .6
    use part-peach 7 -27 .6
    use part-peach 5 -17 .6
  part-turret: |
    pen #8a86ad .6
    box white -6 -24 12 24
    shape #14a89a -8 -24 0 -35 8 -24
    shape orange 0 -35 0 -39 6 -37
    curve #5b8def 2.6 M0 -19 V-16
