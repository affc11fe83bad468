title: The Moon Has Hiccups
about: Hic! No one can sleep. Climb the big tree and help the moon.
picture: cover
intro: HIC! You fall out of bed. The moon has hiccups! She is stuck on top of the big tree, and no one can sleep. Can you help?
goal: Help the moon.
player: {name: Tilly, look: You have your coat on. You have your boots on. You are not one bit sleepy., picture: girl}
edge: You can not go that way.
map: |
  .       .     .       sky     .     .      .
  .       .     cloud   top     storm .      .
  .       .     .       ladder  .     .      .
  .       nest  branch  fork    wash  cafe   deck
  .       .     .       stairs  .     .      tube
  shed    home  garden  oak     lane  pond   heap
  thorns  .     .       roots   .     dock   .
  .       den   tunnel  cave    .     .      .
  .       .     .       .       .     beach  cove
start: home
verbs:
  rain: [raindrop, raindrops, raining, say rain, it is rain, is it rain, its rain, you are rain, are you rain, tell frog rain, think it is rain]
  snow: [hail, say snow, is it snow, it is snow, say water, is it water, it is water]
  wish: [make a wish, wish on, wish upon]
  bang: [beat, boom]
  boo: [scare, say boo]
  goodnight: [good night, night night, say good night, say goodnight, say night night]
  hic: [hiccup, hiccups]
  count: [count up]
  hug: [give grump a hug, give him a hug, give a hug]
replies:
  rain: Drip, drop! That is a good word for a riddle.
  snow: Brr! Not that. It is too warm for that.
  wish: You shut your eyes and wish. You wish for a pet whale. Not this time!
  boo: BOO! A moth falls over. It gets up and bows.
  goodnight: Not yet! No one can sleep till the moon is well.
  hic: Hic! Oh no, not you too!
  count: One, two, three, HIC! Now you have lost count.
  sleep: You shut your eyes. HIC! goes the moon. You open them again.
  listen: Hic! Hic! Poor moon.
  sing: La, la, HIC! The moon joins in.
places:
  home:
    picture: bedroom
    also: [bedroom, house]
    text: This is your room. Your bed hops with each hic. Gran is out in the garden, to the east.
    north: That is the window. We do not go out of windows!
    south: Your toys are in the way. Oops.
    scenery:
      moon: You can see her from the window. Hic! She bobs up and down.
      bed: It hops like a frog.
      window: You can see the moon bob up and down.
      toys, toy, ball, room: Your toys are all wide awake.
  shed:
    picture: shed-in
    text: The shed is full of pots. A spider is making a hat.
    north: Pots, pots and more pots.
    west: That is the back of the shed.
    scenery:
      pots, pot: Clink! They jump with each hic.
      spider, web, hat: She has made eight boots. Now she wants a hat.
  thorns:
    picture: thorn-patch
    text: Big thorns curl all round you. The way out is north.
    danger: Ouch! A thorn pokes your knee.
    east: The thorns are too thick.
    west: The thorns are too thick.
    south: The thorns are too thick.
    scenery:
      thorn, bush, rose, roses: Nice roses. Rude thorns.
  garden:
    picture: night-garden
    text: The beans are awake. So are the pumpkins. The big tree is to the east.
    north: The beans are in the way.
    south: Do not step on the pumpkins!
    scenery:
      moon: She is stuck on top of the tree. Hic!
      beans, bean: They are jumping beans now.
      pumpkins, pumpkin: Fat, round and very tired.
      tree: It goes up, up, up to the moon. Go east to get to it.
  oak:
    name: Big Tree
    picture: big-oak
    text: Here is the big tree! A sign says KNOCK. A hole goes down to the south.
    north: {blocked: The door is shut. Try a knock!, until: knock on the door}
    scenery:
      moon: She is way up at the top.
      sign: It says KNOCK. It is rude not to.
    later:
      knock on the door: {text: Here is the big tree! The way up is north. A hole goes down to the south.}
  lane:
    picture: glow-lane
    text: Little bugs light up the lane. There is a post box by the fence.
    north: The fence is in the way.
    south: A cow is trying to sleep there. Shh!
    scenery:
      bugs, bug: Their bottoms glow!
      post box, box, post: It is full of notes. They all say PLEASE STOP.
      fence: It wobbles with each hic.
      cow: She will not jump over the moon tonight.
  pond:
    picture: night-pond
    text: Three ducks bob on the pond. They have night caps on. A dock is to the south.
    north: The reeds are too tall.
    scenery:
      ducks, duck: They say quack. It means "Go to bed!"
      caps, cap, night caps: Each one has a bobble.
      water, reeds: Cold and wet, and full of ducks.
  dock:
    picture: wood-dock
    text: The dock sticks out in the lake. Far off, you can see an island.
    east: The lake is too deep.
    west: The lake is too deep.
    south: It is too far to swim. You need to get in a boat.
    scenery:
      lake: It is deep and blue.
      water: '"Water? Close!" says the frog. "What do we call it when it falls from clouds?"'
      island: Some one big lives there. He has a drum.
    replies:
      snow: '"Close!" says the frog. "It starts with R. It makes puddles."'
      swim: It is too deep. Ask the frog for a boat.
  beach:
    picture: night-beach
    also: island
    text: You are on the island. A crab sits on the sand, by a palm tree.
    north: It is too far to swim. Get on the raft to go back.
    west: Just waves that way.
    south: Just waves that way.
    scenery:
      crab: He has a shell on each ear.
      palm, palm tree, tree: It nods at you.
      waves, water, lake: They wave. You wave back.
  cove:
    picture: stage-cove
    text: There is a stage here, with red curtains. All the seats are empty.
    north: Big rocks are in the way.
    east: Big rocks are in the way.
    south: Just waves that way.
    scenery:
      stage, curtains, curtain: A good spot to dance.
      seats, seat: There is one just your size.
      rocks, rock, waves: They are wet. They do not clap.
  roots:
    picture: root-room
    text: You are under the tree. Roots hang down. A worm peeks out of the mud.
    south: {blocked: It is too dark! You need the lamp from the garden., without: lamp}
    east: Just mud that way.
    west: Just mud that way.
    scenery:
      root, tree: These are the toes of the tree.
      worm: He says hello. So does his other end.
      mud: Squish!
  cave:
    picture: drip-cave
    text: Your lamp lights up a cave. Two bats hang over a pool. It is a good place to shout!
    east: The pool is too cold.
    south: That is a wall of rock.
    scenery:
      bats, bat: They think you are upside down.
      pool, water, rock: Plip. Plop. Plip.
  tunnel:
    picture: long-tunnel
    text: Carrots poke down from the roof. You hear a bump to the west.
    north: Bonk! That is the roof.
    south: That is the floor. Only moles go that way.
    scenery:
      carrots, carrot, roof: So this is where they keep their pointy ends.
      bump, floor: Some one keeps bumping into things.
  den:
    picture: mole-den
    text: This is a snug den. It has a stove and a big soft chair.
    north: The stove is in the way.
    west: The chair is in the way.
    south: The den ends here.
    scenery:
      stove: It is nice and warm.
      chair: The mole has just said sorry to it.
  stairs:
    picture: tree-stairs
    text: You are in the tree! The steps go round and round. A snail is on his way up.
    east: Bonk! That is the tree. Go north to go up.
    west: Bonk! That is the tree. Go north to go up.
    scenery:
      tree: Go north to go up. Go south to go down.
      snail: He set off last week. He is on step two.
  fork:
    picture: tree-fork
    text: The tree splits here. A sign points three ways.
    scenery:
      sign: West is the nest. East is the slide. North is the moon.
      tree: It shakes with each hic.
  branch:
    picture: owl-branch
    text: Three owls sit on a long branch. You hear a sob to the west.
    north: Only leaves up there.
    south: It is a long way down. Hold on!
    scenery:
      owls, owl: '"Who?" they say. "The moon," you say. "Who?" they say.'
      sob: Some one in the nest is sad.
  nest:
    picture: big-nest
    text: This nest is as big as a bus. It is made of sticks and wool.
    north: Only sky up there.
    west: The branch ends here.
    south: It is a long way down. Hold on!
    scenery:
      sticks, stick, wool: It is soft on the inside.
      bus: There is no bus. But one would fit!
  wash:
    name: Wash Line
    picture: wash-line
    text: Wet shirts flap on a line. So do some very big pants.
    north: A wet shirt flaps in your face.
    south: It is a long way down. Hold on!
    scenery:
      shirts, shirt, line: Drip, flap, drip.
      pants: They have pink spots. No one will say who owns them.
  cafe:
    name: Bun Shop
    also: shop
    picture: bun-shop
    text: This is the bun shop. The cups jump on the shelf.
    north: That is the back of the shop.
    south: It is a long way down. Hold on!
    scenery:
      cups, cup, shelf: Clink, clink, clink!
  deck:
    picture: slide-deck
    text: You are on a high deck with a flag. A long red slide goes down to the south.
    north: A rail keeps you safe.
    east: A rail keeps you safe.
    south: {one way: You slip right back. Slides only go down!}
    scenery:
      flag: It says WHEE.
      rail: You hold on tight.
  tube:
    picture: slide-tube
    text: WHEE! You zoom round and round in the tube. Keep going south!
    south: {one way: You can not go up the slide. Go west to get back to the tree.}
    east: You zip up the side, and back down.
    west: You zip up the side, and back down.
    scenery:
      slide, side: Red and fast and very slippy.
  heap:
    picture: leaf-heap
    text: FLUMP! The slide ends here. Is there something under all those leaves? LOOK in the leaves!
    west: {one way: The bank is too steep. You must come down the slide to get there.}
    east: A hedge is in the way.
    south: A hedge is in the way.
    scenery:
      slide: That was fun!
      hedge, bank: It is green and thick.
    later:
      find the egg: {text: FLUMP! The slide ends here. The pond is to the west.}
  ladder:
    picture: rope-ladder
    text: A rope ladder goes up and up. Your house looks as small as a pea.
    east: Only air that way. Go north to go up.
    west: Only air that way. Go north to go up.
    scenery:
      house, pea: You can just see Gran. She waves.
  top:
    name: Tree Top
    picture: tree-top
    text: This is the top of the tree. The moon is just up there, to the north!
    north: {blocked: It is too high. Make a wish on the star!, until: make a wish}
    scenery:
      moon: She is so close! Hic!
      tree: You came all this way!
    later:
      make a wish: {text: This is the top of the tree. Gold steps go north to the moon., picture: top-steps}
  cloud:
    picture: soft-cloud
    text: You bounce on a pink cloud. It has a little gate for sheep to jump.
    north: The cloud is too thin there.
    west: The cloud is too thin there.
    south: It is a long way down. Hold on!
    scenery:
      gate: Sheep jump it, so you can count them.
  storm:
    picture: dark-storm
    text: Sparks fizz all round you. The way out is west.
    danger: Zap! A spark makes your hair stand up.
    north: The wind blows you back.
    east: The wind blows you back.
    south: The wind blows you back.
    scenery:
      sparks, spark, wind: Fizz! Pop! Do not touch.
  sky:
    picture: high-sky
    text: You are up in the sky! Stars hang on strings.
    north: That is space. You have no rocket.
    east: That is space. You have no rocket.
    west: That is space. You have no rocket.
    scenery:
      stars, strings, string: So that is how they stay up!
items:
  note:
    in: backpack
    picture: letter
    also: [rhyme, poem, letter]
    look: It is from Gran. First some MILK to fill her tum. Then a TICKLE. Then a DRUM!
  lamp: {in: garden, also: [lantern, torch], look: It is good for dark holes., points: 5}
  spade: {in: shed, picture: shovel, also: shovel, look: It is good for digging in sand.}
  bun: {in: cafe, also: [buns, cake], look: It is big and sticky. Eat it if you get hurt., heals: 2, grows back: yes}
  apple: {in: lane, look: A hic shook it down. Eat it if you get hurt., heals: 1, grows back: yes}
  milk: {look: It is warm. It is for the moon., points: 5, replies: {drink: Just a sniff. It is for the moon!, eat: Just a sniff. It is for the moon!}}
  feather: {look: It is very good for a tickle., points: 5}
  drum: {look: It is very loud. Save it for the moon., points: 15, replies: {'bang, hit, play': BOOM! What a good drum.}}
  egg: {look: It is warm. It goes tap tap. Take it up to the nest., replies: {'eat, break, throw, hit': No! There is a baby in there.}}
  red sock: {picture: red-sock, in: thorns, look: It is one of two. Its twin is on the wash line.}
  crown: {look: It is gold. It smells a bit of crab., points: 5, replies: {wear: You look like a queen!}}
people:
  Gran:
    in: garden
    picture: badger
    also: [granny, grandma, badger, nan]
    look: Gran is a badger. It is a long story.
    says:
      - I know what stops hiccups. First some MILK to fill her tum. Then a TICKLE. Then a DRUM!
      - The mole has milk. The dodo has a feather. The walrus has a drum. Take my lamp, dear!
    replies: {hug: Gran gives the best hugs., tickle: Hee hee! Not me dear. The moon!}
  frog:
    in: dock
    look: He likes riddles more than flies.
    says: Want my boat? Then say what I am. I fall from clouds. I go drip, drop. I make you wet. What am I?
    later:
      the riddle: {says: Get in the boat! It knows the way.}
  walrus:
    in: cove
    look: He sits on a drum. He looks fed up.
    says: No one comes to my stage. Do a DANCE for me, and you can have my drum. Or bring me a BUN.
    later:
      dance for the walrus: {says: What a show! Come back soon., look: He is still clapping.}
      feed the walrus: {says: What a bun! Come back soon., look: He has jam on his nose.}
  mole:
    in: den
    picture: hat-mole
    look: He has no glasses on. There is a funny lump in his hat.
    says: Milk? I can not find it. I have lost my glasses! I had them when I put my HAT on. Will you LOOK in it?
    later:
      find the glasses: {says: I can see! Oh my. Who made all this mess?, look: He has his glasses on., picture: mole}
  dodo:
    in: nest
    also: bird
    look: She has soft feathers and sad eyes.
    says: My egg! A big hic sent it down the slide. Bring it back, and you can have a feather.
    later:
      bring back the egg: {says: Is he not sweet? I will call him Bump., look: She is a very proud mum.}
  chick: {in: nest, also: [bump, baby], look: He has a bit of shell for a hat., says: Peep!}
  mouse:
    in: cafe
    look: She has flour on her ears.
    says: [Take a bun! They are free., The walrus loves my buns. He once ate ten., An egg just went by. It did not stop for a bun.]
  Stripes:
    in: wash
    picture: sock
    look: He is a sock. He is all on his own.
    says: I am a sock, and I have lost my twin! She is a red sock. She blew into the thorns by the shed.
    later:
      pair the socks: {says: We do not match. We do not care!, look: He is with his twin., picture: two-socks}
  sheep:
    in: cloud
    look: She is waiting to be counted.
    says: No one is in bed, so no one counts me. Will you COUNT me?
    later:
      count the sheep: {says: One! I do love being one., look: She looks very proud.}
  Grump:
    in: storm
    look: He is a small cloud with a big frown.
    says: Grr! I am NOT tired! And I do NOT want a HUG. Well. Maybe a small one.
    later:
      hug Grump: {says: Thank you. Sorry about the sparks., look: He has gone all pink., picture: glad-grump}
  star:
    in: top
    look: She is small and bright.
    says: Do you want to get up to the moon? Make a WISH!
    later:
      make a wish: {says: Up you go! Go north.}
  moon:
    in: sky
    picture: hic-moon
    look: She is big and round. Her cheeks are all puffed up.
    says: Hic! I ate a comet too fast. Hic! Did your Gran give you a NOTE? What comes first?
    later:
      give the milk: {says: Hic! That was nice. What comes next in the note?}
      tickle the moon: {says: Hee hee hic! What comes last in the note?}
      bang the drum: {says: All gone! Now I am sleepy. Will you say GOOD NIGHT?, look: She has a big sleepy smile., picture: glad-moon}
things:
  door:
    in: oak
    picture: tree-door
    also: [tree, trunk]
    look: The tree has a red door. The door has a big nose.
    replies:
      open, enter, climb, push, pull: The way up is in the door. The door will not open till you KNOCK.
  doorway: {in: oak, picture: open-door, also: [door, tree, trunk], look: It is open. In you go!, leads to: stairs}
  hole: {in: oak, picture: mud-hole, look: It goes under the tree., leads to: roots}
  steps: {in: stairs, picture: wood-steps, also: [step, stairs], look: They go up and up., leads to: fork}
  rope ladder: {in: ladder, picture: rope-rungs, also: [rope, ladder], look: It goes to the very top., leads to: top}
  gold steps: {in: top, picture: gold-steps, also: stairs, look: They go up to the moon., leads to: sky}
  boat: {in: dock, picture: row-boat, look: Get in and off you go!, leads to: beach}
  raft: {in: beach, picture: log-raft, look: Get on it to go back to the dock., leads to: dock}
  red slide: {in: deck, picture: red-slide, also: slide, look: It goes all the way down. Get on it!, leads to: tube}
  sand: {in: beach, picture: sand-x, also: cross, look: It is soft. It is good to dig in.}
  big drum: {in: cove, picture: drum, look: The walrus is sitting on it., replies: {take: The walrus is on it! Talk to him.}}
  leaves: {in: heap, picture: leaf-pile, also: [leaf, pile], look: 'Red, gold and crunchy.'}
  hat: {in: den, picture: lump-hat, also: [lump, glasses], look: It is a good hat for losing things in.}
events:
  knock on the door:
    do: [knock on door, knock]
    hides: door
    shows: doorway
    text: Knock, knock. "Who is there?" says the door. "Oh, it is you!" It swings open. Now you can go north.
    goal: Get into the big tree.
    hint: The big tree has a door. What do you do at a door?
    early: Find the door in the big tree.
    points: 5
  find the glasses:
    do: [look at hat, take hat, open hat, touch hat]
    text: You peek in the hat. There are his glasses! The mole can see again. He gives you some warm milk.
    gives: milk
    goal: Get milk from the mole. He lives under the tree.
    hint: Take the lamp down under the tree. Look at the hat in the den.
    early: Find the mole first.
    points: 10
  find the egg:
    do: [look at leaves, dig leaves, jump leaves, enter leaves, take leaves, push leaves]
    text: You dig in the leaves. There is the lost egg! It is not even cracked. You pick it up.
    gives: egg
    goal: Get a feather. The dodo in the tree will help if you find her egg.
    hint: The egg went down the slide. Go down too, and look in the leaves.
    early: Go down the slide first.
    points: 10
  bring back the egg:
    do: [give egg to dodo, put egg]
    after: find the egg
    uses up: egg
    gives: feather
    shows: chick
    text: Tap, tap, CRACK! Out pops a chick. "Mum!" he says to you. "No, me!" says the dodo. She gives you her best feather.
    goal: Take the egg up to the nest.
    hint: The dodo wants her egg. Her nest is up the tree, to the west.
    early: The egg went down the slide. Go and look!
    points: 10
  the riddle:
    do: [rain]
    at: dock
    shows: boat
    text: Rain! Yes! The frog is so glad that he falls in. He comes up with a boat. Get in the boat!
    goal: Get a drum from the island. Ask the frog at the dock.
    hint: Talk to the frog. What falls from clouds? Type that word.
    early: Tell that to the frog.
    points: 10
  dance for the walrus:
    do: [dance, dance with walrus, sing]
    at: cove
    after: the riddle
    unless: feed the walrus
    hides: big drum
    gives: drum
    text: You hop. You spin. You sing. You fall over. The walrus claps and claps! He gives you his drum.
    goal: Take the boat. Ask the walrus for his drum.
    hint: The walrus wants a dance, or a bun.
    early: Save it for the stage.
  feed the walrus:
    do: [give bun to walrus, give walrus]
    unless: dance for the walrus
    hides: big drum
    uses up: bun
    gives: drum
    text: GULP! The bun is gone. "That beats a show," says the walrus. He gives you his drum.
    hint: The walrus wants a bun, or a dance.
    early: The mouse in the tree has buns.
  make a wish:
    do: [wish, wish star]
    at: top
    shows: gold steps
    text: You wish and wish. Ping! Ping! Ping! Gold steps pop out of the air. Now you can go north.
    goal: Climb to the top of the tree. Find a way up to the moon.
    hint: There is a star at the top of the tree. Make a wish there.
    early: You need a star to wish on.
    points: 10
  give the milk:
    do: [give milk to moon, pour milk]
    uses up: milk
    text: Glug, glug, glug. Now the moon has milk on her lip. Hic! That was a smaller one. What comes next?
    goal: Help the moon. Do what the note says.
    hint: Read the note. First some milk!
    early: You have no milk yet. The mole has some.
    points: 10
  tickle the moon:
    do: [tickle moon, use feather on moon, tickle moon with feather, give feather to moon, tickle]
    needs: feather
    after: give the milk
    text: You tickle her chin with the feather. Hee hee! Hic! That was a tiny one. What comes last?
    goal: Help the moon. What comes after the milk?
    hint: Tickle the moon with the feather.
    early: Hic! She likes that. But you need to give her milk, and have the feather from the dodo.
    points: 10
  bang the drum:
    do: [bang drum, hit drum, play drum, use drum, give drum to moon]
    at: sky
    after: tickle the moon
    text: BOOM! "EEK!" says the moon. You wait. She waits. No hic! The hiccups are gone! Now say good night.
    goal: Help the moon. What comes last?
    hint: Bang the drum next to the moon.
    early: Boom! But the drum comes last. It comes after the milk and the tickle.
    points: 10
  say good night:
    do: [goodnight, goodnight moon, hug moon, sleep]
    at: sky
    after: bang the drum
    text: Good night, Tilly! The moon sends you home on a moon beam. At last, all are asleep. All is still. Then you go... HIC!
    picture: ending
    goal: Say good night to the moon.
    hint: The moon is sleepy. Say good night.
    early: Hic! She can not sleep yet. Do what the note says.
    points: 20
    wins: yes
  pair the socks:
    do: give red sock to Stripes
    uses up: red sock
    text: My twin! The two socks roll up in a big hug.
    early: His twin is in the thorns, by the shed.
    points: 10
  count the sheep:
    do: [count sheep, count]
    text: One. That is all of them. The sheep is so proud! No one has ever got to the end before.
    points: 5
  hug Grump:
    do: [hug Grump, hug]
    text: It is a wet hug. Grump goes all pink. You feel much better too.
    heals: 1
    points: 10
  shout in the cave:
    do: [call, sing, boo]
    at: cave
    text: HELLO! you shout. "Hello, hello, jelly," says the cave. It is still learning.
    points: 5
  dig up the crown:
    do: [dig, dig sand, use spade, dig sand with spade]
    at: beach
    needs: spade
    gives: crown
    text: Dig, dig, clunk! It is a gold crown! The crab bows to you.
    early: You need a spade. There is one in your shed.
    points: 5
pictures:
  night: |
    size 160 90
    box #3b3f96 0 0 160 90
    box #4d4fae 0 32 160 58
    curve #fff3a8 1.3 M8 8h.1 M27 19h.1 M44 6h.1 M66 14h.1 M92 5h.1 M110 20h.1 M131 8h.1 M151 17h.1 M14 36h.1 M146 39h.1
  lawn: |
    size 160 90
    use night 0 0
    path #3c8f62 M0 48 Q40 38 80 47 T160 44 V90 H0Z
    box #55ab6c 0 56 160 34
  bough: |
    size 160 90
    use night 0 0
    curve #2f8059 36 M0 0h.1 M28 -6h.1 M134 -6h.1 M160 2h.1 M4 88h.1 M156 88h.1
    path #a8703f M0 60 Q80 54 160 60 V84 Q80 90 0 84Z
    curve #7d4e2a 1 M6 68 H30 M126 74 H154 M14 77 H38
  soil: |
    size 160 90
    box #5c3a28 0 0 160 90
    oval #8f6040 80 54 88 46
    box #b58455 0 60 160 30
    curve #d1a878 4 M10 72h.1 M20 80h.1 M146 70h.1 M152 81h.1
  lake: |
    size 160 90
    use night 0 0
    box #2f86cf 0 36 160 54
    curve #a8e4ff .8 M8 44 q4 3 8 0 M52 41 q4 3 8 0 M140 50 q4 3 8 0 M14 70 q4 3 8 0 M138 76 q4 3 8 0
  duck: |
    pen black 3
    oval white 46 72 34 20
    circle white 66 42 17
    shape orange 80 38 99 46 80 52
    shape red 50 34 78 28 44 8
    circle yellow 43 9 6
    circle black 69 42 2
  owl: |
    pen black 3
    shape brown 20 40 20 6 50 24 80 6 80 40
    oval #c98d4a 50 58 34 40
    oval sand 50 76 18 18
    circle white 35 42 14
    circle white 65 42 14
    circle black 36 42 5
    circle black 64 42 5
    shape orange 44 52 56 52 50 64
  pot: |
    pen black 3
    shape #d9693a 22 40 78 40 68 98 32 98
    box #f08a4b 15 26 70 18 3
  pumpkin: |
    line green 8 50 34 56 14
    pen #a84a10 3
    oval orange 50 62 44 32
    oval orange 50 62 20 32
  carrot: |
    pen black 3
    shape orange 34 0 66 0 50 96
    line #a84a10 3 40 24 52 24
    line #a84a10 3 48 48 57 48
  bedroom: |
    size 160 90
    box #f5c6dc 0 0 160 60
    box #c9935c 0 58 160 32
    pen white 2
    box #3b3f96 64 8 36 30 2
    pen none
    use hic-moon 71 11 .23
    box purple 57 5 8 38 3
    box purple 99 5 8 38 3
    pen black .8
    box brown 6 26 5 32 2
    box brown 50 38 5 20 2
    box white 11 35 14 8 4
    box #14a89a 11 41 39 11 3
    curve black .8 M12 61 h8 M40 61 h8
    circle red 122 56 6
    box yellow 133 50 11 11
    box blue 145 50 11 11
    box lime 139 39 11 11
  shed-in: |
    size 160 90
    box #a8703f 0 0 160 60
    curve #7d4e2a 1 M20 0V60 M50 0V60 M80 0V60 M110 0V60 M140 0V60
    box #d1a878 0 58 160 32
    box #5c3a28 6 28 84 3
    use pot 8 10 .18
    use pot 36 6 .22
    use pot 66 12 .16
    use pot 4 38 .28
    use pot 130 40 .26
    curve white .6 M160 0 L110 0 M160 0 L120 24 M160 0 L150 38 M124 0 L131 17 L153 27 M142 0 L146 9 L156 14 M120 0V30
    curve black 1.2 M110 30 L130 40 M110 40 L130 30 M109 35 H131 M114 43 L126 27
    circle purple 120 35 6
    curve white 2.6 M118 34h.1 M122 34h.1
  thorn-patch: |
    size 160 90
    use lawn 0 0
    curve #1f4a34 4 M0 60 Q10 6 40 20 T60 52 M40 54 Q70 -4 100 24 T104 52 M110 56 Q130 0 160 30
    shape #d9e8a0 9 29 12 20 15 29
    shape #d9e8a0 27 17 30 8 33 17
    shape #d9e8a0 47 27 50 18 53 27
    shape #d9e8a0 65 20 68 11 71 20
    shape #d9e8a0 85 16 88 7 91 16
    shape #d9e8a0 106 36 109 27 112 36
    shape #d9e8a0 125 22 128 13 131 22
    shape #d9e8a0 147 21 150 12 153 21
    curve #f0587a 8 M20 22h.1 M60 44h.1 M98 24h.1 M140 22h.1
    curve #a51a3a 3 M20 22h.1 M60 44h.1 M98 24h.1 M140 22h.1
    use part-warn 136 62
  night-garden: |
    size 160 90
    use lawn 0 0
    curve sand 1.4 M12 58 L26 14 L40 58 M42 56 L56 16 L70 56
    curve lime 2 M16 54 Q40 44 22 36 Q16 28 30 20 M64 52 Q42 44 60 34 Q64 26 52 20
    curve green 5 M30 45h.1 M19 33h.1 M52 43h.1 M61 30h.1
    use part-tree 134 48 1.25
    use pumpkin 88 38 .2
    use pumpkin 110 42 .18
    use pumpkin 132 46 .24
  big-oak: |
    size 160 90
    use lawn 0 0
    path #a8703f M42 60 Q58 44 56 0 H104 Q102 44 118 60Z
    curve #7d4e2a 1 M64 20 V44 M96 18 V46
    curve #2f8059 38 M24 0h.1 M52 -2h.1 M82 -6h.1 M110 -2h.1 M138 0h.1
    use tree-door 64 28 .33
    line brown 2 26 60 26 44
    pen black .7
    box sand 15 34 22 12 2
    curve black 1 M19 38 h14 M19 42 h9
    oval #3a2418 138 68 14 6
  glow-lane: |
    size 160 90
    use lawn 0 0
    path #d9bd8c M0 62 Q80 54 160 62 V82 H0Z
    use part-fence 8 54
    use part-fence 32 54
    use part-fence 56 54
    use part-fence 80 54
    pen black .8
    box red 126 28 16 32 6
    box black 129 36 10 2
    box white 130 43 8 7
    curve #fff36655 10 M20 28h.1 M48 20h.1 M74 32h.1 M100 22h.1 M112 38h.1
    curve yellow 3.5 M20 28h.1 M48 20h.1 M74 32h.1 M100 22h.1 M112 38h.1
  night-pond: |
    size 160 90
    use lawn 0 0
    oval #4fb4f5 80 50 64 14
    use duck 34 32 .22
    use duck 68 28 .22
    use duck 102 33 .22
    use part-reeds 14 58 1.4
    use part-reeds 148 56 1.3
  wood-dock: |
    size 160 90
    use lake 0 0
    path #ffe9b8 M104 37 Q126 26 150 37Z
    use part-palm 126 33 .6
    pen #5c3a28 .8
    shape #c9935c 60 48 100 48 132 90 28 90
    curve #7d4e2a .8 M55 55 H105 M48 64 H112 M39 76 H121
    box brown 56 38 4 14 1
    box brown 100 38 4 14 1
  night-beach: |
    size 160 90
    use lake 0 0
    path #f2d9a0 M0 64 Q30 44 80 46 T160 60 V90 H0Z
    use part-palm 26 60 1.3
    curve red 1.6 M124 62 l-6 5 M136 62 l6 5 M124 58 l-5 -6 M136 58 l5 -6
    oval red 130 60 8 5
    curve red 5 M118 51h.1 M142 51h.1
    curve white 3 M127 55h.1 M133 55h.1
    curve black 1.3 M127 55h.1 M133 55h.1
    curve brown 1.6 M98 52 l8 5 M106 52 l-8 5
  stage-cove: |
    size 160 90
    use lake 0 0
    box #f2d9a0 0 54 160 36
    curve grey 26 M8 48h.1 M152 48h.1
    pen black .8
    box #2a2050 36 10 88 38
    path red M36 10 H66 Q60 34 42 48 H36Z
    path red M124 10 H94 Q100 34 118 48 H124Z
    box gold 32 6 96 6 2
    box #c9935c 30 47 100 9
    use star 72 20 .16
    use stump 6 60 .16
    use stump 138 60 .16
  root-room: |
    size 160 90
    use soil 0 0
    shape #fff3a844 70 0 90 0 104 60 56 60
    curve #e0bd8a 4 M30 0 Q40 16 26 26 T24 46 M54 0 Q46 14 56 30 M108 0 Q118 14 106 34 M136 0 Q128 12 142 26
    curve pink 5 M130 60 Q122 50 132 46 T134 36
    curve black 1.3 M133 36h.1 M136 36h.1
  drip-cave: |
    size 160 90
    box #27506b 0 0 160 90
    oval #3f7f94 80 48 74 40
    box #6fa3ab 0 60 160 30
    shape #a3d1d1 8 0 18 32 28 0 40 0 46 18 52 0 118 0 126 24 134 0 144 0 151 34 160 0
    oval #7fe3ff 128 60 28 7
    use part-bat 68 18 1.5
    use part-bat 98 26 1.5
    curve sky 2.5 M126 32h.1 M126 44h.1
    use part-crystal 18 62
  long-tunnel: |
    size 160 90
    use soil 0 0
    oval #6e4630 34 46 22 16
    oval #3a2418 30 47 13 11
    use carrot 44 0 .3
    use carrot 66 0 .38
    use carrot 96 0 .26
    use carrot 116 0 .4
  mole-den: |
    size 160 90
    use soil 0 0
    oval #e0607c 80 72 44 9
    pen black .8
    box #4b4a5c 124 0 6 36
    box #4b4a5c 114 34 26 26 3
    box orange 120 43 14 11 3
    box #14a89a 14 26 28 30 8
    box #5fd1c0 12 48 32 12 3
    box #14a89a 8 42 8 19 4
    box #14a89a 40 42 8 19 4
    box gold 68 18 22 20
    use mole 71 19 .17
  tree-stairs: |
    size 160 90
    box #7d4e2a 0 0 160 90
    box #b9783a 18 0 124 90
    box #e0bd8a 0 62 160 28
    pen #5c3a28 .8
    box sand 20 54 26 8 2
    box sand 37 45 26 8 2
    box sand 54 36 26 8 2
    box sand 71 27 26 8 2
    box sand 88 18 26 8 2
    box sand 105 9 26 8 2
    box sand 122 0 26 8 2
    circle #3b3f96 40 16 10
    curve lime 3 M38 43 H52 V37
    circle pink 44 38 5
    curve black .7 M44 38 q3 -2 0 -3 q-4 2 -1 5
  tree-fork: |
    size 160 90
    use bough 0 0
    curve #a8703f 16 M80 64 V0 M76 60 Q40 50 0 30 M84 60 Q120 50 160 30
    pen black .8
    shape yellow 76 28 56 28 50 33 56 38 76 38
    shape pink 84 34 104 34 110 39 104 44 84 44
    shape sky 75 26 75 14 71 14 80 5 89 14 85 14 85 26
  owl-branch: |
    size 160 90
    use bough 0 0
    curve #7d4e2a 4 M160 44 Q90 38 22 43
    use owl 34 17 .25
    use owl 66 11 .3
    use owl 106 21 .2
    oval green 18 42 8 4
  big-nest: |
    size 160 90
    use bough 0 0
    pen #5c3a28 1
    path #c98d4a M22 34 H138 Q132 66 80 66 Q28 66 22 34Z
    oval #7d4e2a 80 34 58 11
    pen none
    curve pink 2 M36 36 q8 -8 14 0 t14 0 t14 0
    curve sky 2 M84 34 q8 8 14 0 t14 0 t14 0
    curve sand 1.4 M16 38 L60 54 M40 56 L90 48 M76 60 L144 40 M100 48 L130 54 M30 46 L14 50
  wash-line: |
    size 160 90
    use bough 0 0
    curve sand 1.2 M8 60 V16 Q80 24 152 16 V60
    pen black .7
    shape yellow 20 18 44 19 48 27 41 28 41 42 23 42 23 28 16 26
    shape sky 116 19 140 18 144 26 137 28 137 42 119 42 119 28 112 27
    shape white 58 20 102 20 107 46 85 48 80 36 75 48 53 46
    curve #ec4f9c 4 M64 27h.1 M80 27h.1 M96 27h.1 M62 40h.1 M98 40h.1 M72 34h.1 M89 35h.1
  bun-shop: |
    size 160 90
    use bough 0 0
    pen black .8
    box #fff0c0 32 16 96 42
    box #ec4f9c 26 8 108 12 4
    curve white 6 M40 12V16 M60 12V16 M80 12V16 M100 12V16 M120 12V16
    box brown 38 34 84 2
    box #14a89a 30 50 100 10
    curve black 1 M54 26 q5 2 0 5
    box sky 46 24 8 8 2
    use bun 43 37 .15
    curve black 1 M84 26 q5 2 0 5
    box sky 76 24 8 8 2
    use bun 73 37 .15
    curve black 1 M114 26 q5 2 0 5
    box sky 106 24 8 8 2
    use bun 103 37 .15
  slide-deck: |
    size 160 90
    use night 0 0
    box #d1a878 0 56 160 34
    curve #a8703f 1 M0 66H160 M0 78H160
    curve sand 2.4 M0 40 H104 M8 40V56 M28 40V56 M48 40V56 M68 40V56 M88 40V56
    use flag 8 4 .38
    curve red 24 M126 44 Q156 44 160 80
    pen yellow 3
    circle #8e1c3c 124 44 15
  slide-tube: |
    size 160 90
    box #c91f3c 0 0 160 90
    circle red 80 38 72
    circle orange 84 36 52
    circle yellow 88 34 35
    circle #ff7a59 92 32 21
    circle #3b3f96 95 31 10
    curve white 1.5 M8 10 L40 22 M6 50 L36 44 M152 8 L126 20 M154 60 L128 48
  leaf-heap: |
    size 160 90
    use lawn 0 0
    use part-bush 130 52 1.8
    use part-bush 152 54 1.6
    curve red 12 M8 0 Q8 40 44 44
    curve #ff9c82 4 M8 0 Q8 40 44 44
    use leaf-pile 40 14 .5
    use leaf-pile 76 24 .38
    oval orange 100 16 4 2 30
    oval gold 46 14 4 2 -30
  rope-ladder: |
    size 160 90
    use night 0 0
    path #3c8f62 M0 74 Q80 60 160 74 V90 H0Z
    use part-house 22 76 .3
    box #a8703f 128 0 32 90
    curve #2f8059 24 M128 10h.1 M150 40h.1
    use part-cloud 28 30 1.3
    curve sand 2 M68 0 Q64 40 68 90 M92 0 Q88 40 92 90 M67 8H91 M66 20H90 M66 32H90 M66 44H90 M66 56H90 M67 68H91 M67 80H91
  tree-top: |
    size 160 90
    use night 0 0
    circle #fff3a833 80 0 34
    circle #fff09a 80 -4 24
    curve #2f8059 44 M10 72h.1 M44 62h.1 M116 62h.1 M150 72h.1
    curve #4fb85c 50 M26 90h.1 M60 76h.1 M100 76h.1 M134 90h.1
  top-steps: |
    size 160 90
    use tree-top 0 0
    curve gold 4 M92 50h20 M84 42h18 M76 34h16 M72 26h14
  soft-cloud: |
    size 160 90
    use night 0 0
    curve #f5a8d0 44 M10 62h.1 M50 64h.1 M110 64h.1 M150 60h.1
    curve #ffd6ea 50 M20 84h.1 M60 80h.1 M100 80h.1 M140 84h.1
    curve white 2.4 M64 56V32 M96 56V32 M64 37H96 M64 50H96 L64 37
  dark-storm: |
    size 160 90
    box #3a3a5c 0 0 160 90
    curve #62628a 40 M10 4h.1 M44 8h.1 M80 2h.1 M116 8h.1 M150 4h.1
    curve #8b8fa3 48 M10 82h.1 M46 80h.1 M82 82h.1 M118 80h.1 M152 82h.1
    shape yellow 30 20 42 20 36 32 44 32 24 54 30 38 23 38
    shape yellow 116 20 128 20 122 32 130 32 110 54 116 38 109 38
    curve sky 1 M60 30l-3 8 M78 34l-3 8 M94 28l-3 8
    use part-warn 144 64
  high-sky: |
    size 160 90
    use night 0 0
    curve white .5 M20 0V24 M48 0V12 M112 0V14 M140 0V28
    use star 10 22 .2
    use star 41 10 .14
    use star 105 12 .14
    use star 130 26 .2
    circle #ff9c82 80 22 7
    curve gold 1.4 M68 26 L92 18
    oval #cfc8ff 80 84 90 24
  cover: |
    size 160 90
    use lawn 0 0
    box #a8703f 104 40 14 28
    curve #2f8059 24 M92 46h.1 M112 44h.1 M132 46h.1
    use hic-moon 88 0 .48
    use part-house 16 56 .7
    use girl 34 36 .5
    use lamp 68 50 .14
    use dodo 132 58 .26
    curve yellow 2.4 M40 8V24 M40 16H49 M49 8V24 M57 8V24 M76 10 Q65 6 65 16 T76 22
  ending: |
    size 160 90
    use night 0 0
    shape #fff3a855 120 20 136 36 70 90 10 70
    use glad-moon 104 2 .5
    box #55ab6c 0 76 160 14
    pen black .8
    box brown 16 44 6 40 2
    box brown 88 60 6 24 2
    box white 22 52 28 14 6
    use part-girl-head 18 38 .45
    box #14a89a 22 62 66 15 4
    use chick 66 44 .2
    use badger 104 56 .3
    use two-socks 132 62 .24
    curve white 1.4 M62 28h7l-7 7h7 M74 16h9l-9 9h9
  moon-face: |
    circle #fff3a844 50 50 49
    pen black 2.4
    circle #fff09a 50 50 42
    pen none
    circle #ecd060 34 22 6
    circle #ecd060 68 22 4
    circle #ecd060 64 82 5
    circle pink 25 58 8
    circle pink 75 58 8
  hic-moon: |
    use moon-face 0 0
    use part-eyes -20 42 1.4
    oval #8e1c3c 50 66 6 8
    curve orange 3 M4 14l8 7 M96 14l-8 7 M4 88l8 -7 M96 88l-8 -7
  glad-moon: |
    use moon-face 0 0
    curve black 2.6 M30 44q7 7 14 0 M56 44q7 7 14 0 M38 63q12 13 24 0
  star: |
    pen black 2.6
    shape yellow 50 5 64 34 96 38 73 61 79 93 50 78 21 93 27 61 4 38 36 34
    pen none
    use part-eyes 0 48
    curve black 2 M43 59q7 7 14 0
  grump: |
    pen black 2.6
    shape yellow 46 70 62 70 55 81 63 81 42 99 47 86 40 86
    path #a9aec4 M22 72 Q0 68 6 50 Q10 38 22 40 Q24 14 50 18 Q72 14 78 38 Q98 40 95 58 Q92 72 78 72Z
    pen none
    use part-eyes 0 46
    curve black 2.4 M35 36l11 4 M65 36l-11 4 M41 63q9 -8 18 0
  glad-grump: |
    pen black 2.6
    path #ffd6ea M22 72 Q0 68 6 50 Q10 38 22 40 Q24 14 50 18 Q72 14 78 38 Q98 40 95 58 Q92 72 78 72Z
    pen none
    use part-eyes 0 44
    curve black 2.4 M40 56q10 10 20 0
    use heart 76 4 .2
  hat-mole: |
    pen black 2.2
    oval #7d7391 50 62 30 34
    oval pink 22 72 9 6
    oval pink 78 72 9 6
    oval pink 38 95 10 4
    oval pink 62 95 10 4
    oval pink 50 58 8 6
    curve black 2.4 M34 49h10 M56 49h10 M44 70h12
    use lump-hat 22 -6 .56
  lump-hat: |
    pen black 3
    path red M18 72 Q16 36 38 34 Q44 14 58 28 Q74 16 76 40 Q84 52 82 72Z
    box yellow 10 66 80 16 7
  chick: |
    curve orange 4 M42 84V96h-8 M58 84V96h8
    pen black 2.4
    circle #cdb4f5 50 58 30
    shape white 26 38 32 16 50 8 68 16 74 38 62 30 50 38 38 30
    shape orange 42 60 58 60 50 72
    pen none
    use part-eyes 0 50
  red-sock: |
    pen black 3
    path red M36 12 H72 V66 Q72 84 54 90 L30 95 Q10 94 13 80 Q16 72 36 66Z
    box white 33 5 42 13 3
    curve white 4 M40 56H68
    pen none
    use part-eyes 4 32
    curve black 2 M47 42q7 6 14 0
  two-socks: |
    use sock -6 16 .78
    use red-sock 34 16 .78
    use heart 40 0 .2
  bun: |
    pen black 3
    path #e0a050 M8 72 Q6 28 50 28 Q94 28 92 72 Q50 92 8 72Z
    path white M20 44 Q50 14 80 44 Q74 60 64 50 Q52 66 42 50 Q28 60 20 44Z
    circle red 50 26 8
  milk: |
    pen black 3
    path white M38 14 H62 V28 L74 44 V94 H26 V44 L38 28Z
    box red 35 5 30 11 3
    box sky 26 54 48 26
    oval white 50 67 10 7
  feather: |
    pen black 3
    path #b58cf0 M24 76 Q14 26 88 6 Q92 70 24 76Z
    curve black 3 M10 94 Q40 54 74 22
    curve white 2 M42 52 V36 M48 54 H66 M56 36 V26 M62 40 H76
  drum: |
    curve brown 5 M14 6 L44 32 M86 6 L56 32
    pen black 3
    path red M12 42 V80 Q50 102 88 80 V42Z
    curve yellow 3 M14 52 L30 85 L50 58 L70 85 L86 52
    oval #fff6dc 50 42 38 14
  crown: |
    pen black 3
    shape gold 14 82 6 26 32 50 50 16 68 50 94 26 86 82
    circle red 50 66 7
    circle sky 28 68 5
    circle sky 72 68 5
  tree-door: |
    pen black 3
    path red M18 96 V40 Q18 4 50 4 Q82 4 82 40 V96Z
    oval gold 50 52 10 12
    pen none
    use part-eyes 0 32
    curve black 2.4 M38 73q12 10 24 0
  row-boat: |
    line brown 4 50 66 50 6
    pen black 3
    shape white 54 8 88 56 54 56
    shape yellow 46 22 46 56 20 56
    path red M4 64 H96 Q86 92 66 92 H34 Q14 92 4 64Z
  log-raft: |
    oval sky 50 82 49 14
    line brown 4 50 60 50 10
    pen black 3
    shape lime 52 10 84 24 52 38
    box #b9783a 16 54 68 11 5
    box #b9783a 12 64 76 11 5
    box #b9783a 8 74 84 11 5
    curve sand 3 M30 55L24 85 M70 55L76 85
  red-slide: |
    curve gold 4 M10 94V18 M28 94V18 M10 40H28 M10 58H28 M10 76H28
    curve black 16 M12 18H30 Q48 20 56 54 T90 88
    curve red 11 M12 18H30 Q48 20 56 54 T90 88
  leaf-pile: |
    pen #7d3e1a 2
    path orange M2 90 Q16 34 50 32 Q84 34 98 90Z
    path red M10 84 q2 -18 22 -16 q0 18 -22 16Z
    path gold M24 62 q2 -18 22 -16 q0 18 -22 16Z
    path red M42 44 q2 -18 22 -16 q0 18 -22 16Z
    path gold M38 88 q2 -18 22 -16 q0 18 -22 16Z
    path lime M48 68 q2 -18 22 -16 q0 18 -22 16Z
    path red M68 84 q2 -18 22 -16 q0 18 -22 16Z
    path gold M66 60 q2 -18 22 -16 q0 18 -22 16Z
  open-door: |
    pen black 3
    path #ffd58a M26 96 V40 Q26 4 58 4 Q90 4 90 40 V96Z
    use wood-steps 32 36 .54
    path red M26 96 V28 L6 16 V88Z
    circle gold 13 56 4
  mud-hole: |
    pen black 3
    oval #b58455 50 66 47 26
    oval #3a2418 50 66 34 16
    curve green 4 M14 48l-4 -14 M20 44l2 -14 M84 46l5 -14
  wood-steps: |
    pen black 3
    shape #d9a05c 6 92 6 70 28 70 28 50 50 50 50 30 72 30 72 10 94 10 94 92
  gold-steps: |
    pen black 3
    shape yellow 6 92 6 70 28 70 28 50 50 50 50 30 72 30 72 10 94 10 94 92
    use star 6 4 .34
  rope-rungs: |
    curve brown 7 M28 22H72 M26 42H70 M26 62H70 M28 82H72
    curve black 8 M30 5Q22 50 30 95 M72 5Q66 50 74 95
    curve sand 4.5 M30 5Q22 50 30 95 M72 5Q66 50 74 95
  sand-x: |
    pen black 3
    path #f2d9a0 M4 84 Q24 36 50 36 Q76 36 96 84Z
    curve red 6 M38 54L62 76 M62 54L38 76
