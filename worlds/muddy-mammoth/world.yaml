title: Mud on the Mammoth
about: Mump is big. Mump is muddy. Mump will NOT have a bath.
picture: cover
intro: Your mammoth, Mump, has been in the mud. Now it is bath time. But Mump says NO! Go east and ask Gran what to do.
goal: Give Mump a bath.

player:
  name: Bo
  look: You are small. Your pet is not.
  picture: child
map: |
  bedroom  landing  bathroom
  .        .        .
  garden   hall     kitchen
  .        .        .
  .        .        cellar
start: hall
edge: Bump! You can not go that way.

places:
  hall:
    text: Look at all this mud! Gran is east. The garden is west. The stairs go up.
    picture: muddy hall
    up: landing
    scenery:
      mud, prints: Big round feet did this.
      stairs: Each step has its own splat.
      garden: That is where mud comes from. Go west to see.
  kitchen:
    text: It smells of toast in here. The hall is west. Steps go down to the cellar.
    down: cellar
    scenery:
      toast: Mump ate ten bits. He left you a crust.
      hall: Go west to get there.
      steps, cellar: Go down to see what is there.
  garden:
    text: Here is the puddle Mump sat in. It is not very full now. The house is east.
    picture: muddy garden
    scenery:
      puddle, mud: It is just the shape of his bottom.
      house: Go east to go back in.
    replies:
      jump: SPLAT! Now you need a bath too.
  cellar:
    text: Now you can see! Gran keeps her jam down here. The steps go back up.
    dark:
      until: light on
      text: It is dark. Who said quack? You feel a switch. Press it! Or go back up.
    scenery:
      jam, jars: Plum jam, plum jam and more plum jam.
      steps: Go up to get back to Gran.
  landing:
    text: You are up! Your bedroom is west. Drips of mud go east. The stairs go down.
    picture: hallway
    scenery:
      drips, mud: Drip, drip, SPLOT. Mump went east.
      stairs: Go down to find Gran.
      bedroom: Go west to get there.
  bedroom:
    text: This is your room. Mump has hidden something here. He is not good at hiding things. Go east to get out.
    scenery:
      bed: Mump sleeps on top. You get what is left.
      room: Go east to go out.
  bathroom:
    text: This is the bathroom. It is very full of mammoth. Go west to get out.
    picture: tiled room
    scenery:
      bathroom: It was clean once.
      bubbles, bubble: Pop! That one smelt of mammoth.
      mud, puddle: It fell off Mump. There is lots more on him.
      tiles, wall: They used to be white.
items:
  duck:
    in: [kitchen, boot, cellar]
    look: It is one of Mump's three bath ducks.
    points: 5
    replies:
      push, hug, touch: Quack!
    also:
      - toy
      - rubber duck
  soap:
    in: bedroom
    look: It is pink and very slippy.
    replies:
      eat: Yuck! You burp a bubble.

people:
  Gran:
    in: kitchen
    says:
      - Mump needs his three ducks, dear. One was in my tea. One is in my boot. One went down the steps.
      - Find three ducks and the soap. Then find Mump. I said get a cat, you know.
    look: She has mud on her nose. Mump gave her a kiss.
    replies:
      hug: Gran hugs you back. She smells of toast.
    also:
      - granny
      - grandma
  Mump:
    in: bathroom
    says: ["No bath! No, no, no."]
    look: He is brown all over. Was he always brown? You forget.
    replies:
      hug: Squelch! It is a very sticky hug.
      push, pull: You huff and puff. Mump thinks it is a hug.
    later:
      three ducks:
        picture: mump-in-tub
        look: Most of him is in the tub.
        says: I like baths! I always said so. Have you got the soap?
    also:
      - mammoth
      - pet

things:
  cupboard:
    in: kitchen
    look: This is where Gran keeps the buns.
    replies:
      open: No buns. Just one long, muddy hair. Oh, Mump!
  boot:
    in: garden
    look: It is Gran's big red boot. Things like to hide in it.
    replies:
      wear: It comes up to your chin.
    also:
      - welly
      - boots
  switch:
    in: cellar
    picture: wall switch
    look: It is just low enough for you to press.
    also:
      - light
      - light switch
  tub:
    in: bathroom
    look: It is warm and wet. It needs three ducks and one mammoth.
    also:
      - bath
      - water
events:
  light on:
    do:
      - press switch
      - turn on switch
      - use switch
      - touch switch
    text: Click! On comes the light. Hello, jam!
    early: The switch is down in the cellar.
    off: Click! Off goes the light. Good night, jam!
    hint: The cellar is under the kitchen. Press the switch in there.
  ask why:
    do: talk to Mump
    text: Mump sniffs. "I can not get in all by myself. I need my ducks. One, two, THREE ducks."
    answer: Why not, Mump?
    early: Mump is up in the bathroom.
    points: 5
    hint: Mump is in the bathroom. Talk to him.
    unless: three ducks
  say he smells:
    do: talk to Mump
    text: Mump beams. "Thank you," he says. "It took me all day."
    answer: Pooh! You smell!
    early: Mump is up in the bathroom.
    unless: three ducks
  ask where:
    do: talk to Mump
    text: Mump looks at his feet. "It is NOT in your bedroom," he says. "So do not look there."
    answer: Where is the soap?
    early: Mump is up in the bathroom.
    unless: catch the soap
  three ducks:
    do:
      - give duck to Mump
      - put duck in tub
      - use duck on tub
      - throw duck in tub
    text: One duck. Plip! Two ducks. Plop! Three ducks. Plup! And one mammoth. SPLOOSH!
    early: Mump counts on his toes. "I need THREE ducks," he says.
    uses up: 3 ducks
    hides: tub
    points: 10
    goal: Find three ducks. Take them to Mump.
    hint: One duck is with Gran. One is in the boot in the garden. One is down in the cellar.
  catch the soap:
    do: take soap
    text: Ping! The soap shoots out of your hand. It hits the wall. It hits the bed. It lands in your bag. Got it!
    early: The soap is in your bedroom.
    points: 5
    goal: Find the soap.
    hint: The soap is in your bedroom, at the top of the stairs. Take it.
  scrub Mump:
    do:
      - use soap on Mump
      - wash Mump
      - give soap to Mump
      - rub Mump
    text: Rub, scrub! Off comes the mud. Mump is PINK! He gives a big shake. Now who is all muddy? "Your turn," says Mump.
    after: three ducks
    early: First he needs three ducks. Then you need the soap.
    picture: all clean
    points: 20
    wins: yes
    ending: The Pink Mammoth
    goal: Wash Mump with the soap.
    hint: Take the soap to Mump. Use it on him.

verbs:
  quack:
    - say quack
  count:
    - count up
  clean:
    - scrub

replies:
  quack: Quack, quack! You make a very good duck.
  count: One, two, three! That is how many ducks Mump has.
  sing: Rub and scrub, get in the tub!
  smell: Pooh! Wet mammoth.
  listen: Plop. Plop. That is mud, and it is falling off Mump.
pictures:
  duck: |
    pen black 3
    path yellow M10 48 Q28 62 50 54 H78 Q94 90 50 90 Q12 90 10 48Z
    oval orange 85 38 12 6
    circle yellow 62 34 21
    path gold M30 66 H58 Q50 86 30 66Z
    circle black 68 29 2
  soap: |
    pen black 3
    box pink 12 46 76 40 16
    line white 4 28 58 52 58
    pen #4aa8e0 2
    circle #e4f7ff 34 28 11
    circle #e4f7ff 62 18 8
    circle #e4f7ff 76 38 7
  boot: |
    pen black 3
    path red M22 14 H60 V58 Q90 62 90 86 H22Z
    box yellow 18 8 46 11 4
    box brown 20 84 72 9 3
    line white 4 32 30 32 56
  tub: |
    pen black 3
    curve gold 7 M24 86 L19 95 M76 86 L81 95
    path #5cc8e8 M7 62 H93 Q92 90 70 90 H30 Q8 90 7 62Z
    box white 3 57 94 9 4
    pen #4aa8e0 1.5
    circle white 12 52 7
    circle white 88 52 7
  part-face: |
    pen black 2
    path white M38 48 Q24 62 14 46 Q14 72 42 56Z M62 48 Q76 62 86 46 Q86 72 58 56Z
    use part-eyes 0 32
    curve black 14 M50 44 V62 Q52 74 63 68
  mump: |
    pen black 2
    path #8a5426 M16 70 Q12 36 50 36 Q88 36 84 70 L80 96 H58 V84 H42 V96 H20Z
    oval #8a5426 22 32 14 17
    oval #8a5426 78 32 14 17
    path #b07a44 M26 38 Q24 12 42 10 L40 3 L49 8 L56 2 L58 10 Q76 12 74 38 Q72 58 50 58 Q28 58 26 38Z
    use part-face 0 0
    curve #b07a44 10 M50 41 V62 Q52 74 63 68
    curve #55300f 5 M36 16 V22 M44 14 V18 M26 72 V82 M74 74 V86
  part-pink: |
    pen black 2
    oval pink 50 64 34 24
    oval #f56fb0 22 32 14 17
    oval #f56fb0 78 32 14 17
    curve #f56fb0 5 M50 12 L42 4 M50 12 V2 M50 12 L58 4
    circle pink 50 34 24
    use part-face 0 0
    curve pink 10 M50 41 V62 Q52 74 63 68
  mump-in-tub: |
    use mump 11 0 .78
    use tub 0 0
    use duck 24 68 .18
    use duck 42 68 .18
    use duck 60 68 .18
  part-mud: |
    path #74401a M-10 0 Q-14 -4 -5 -3 Q0 -7 4 -3 Q15 -4 10 1 Q0 6 -10 0Z
    circle #74401a 14 -3 1.2
  muddy-hall: |
    size 160 90
    use staircase 0 0
    use part-mud 20 82
    use part-mud 60 76 .8
    use part-mud 100 84
    use part-mud 138 78 .7
  muddy-garden: |
    size 160 90
    use garden 0 0
    use part-mud 80 76 3
    oval #a3703a 74 74 12 2
  part-tiles: |
    box #d2f3f0 0 0 160 90
    curve white 1 M0 18 H160 M0 36 H160 M0 54 H160 M20 0 V70 M50 0 V70 M80 0 V70 M110 0 V70 M140 0 V70
    box #ffd98a 0 70 160 20
    pen #4aa8e0 .6
    circle white 18 20 5
    circle white 28 10 3
    circle white 142 16 6
  cover: |
    size 160 90
    use part-tiles 0 0
    use part-mud 78 84 2.6
    use mump 38 6 .8
    use child 4 42 .44
    use tub 116 44 .42
    use duck 128 52 .18
  tiled-room: |
    size 160 90
    use part-tiles 0 0
    use part-mud 80 84 2.6
  all-clean: |
    size 160 90
    use part-tiles 0 0
    use part-pink 62 2 .7
    use tub 54 3 .86
    use duck 74 61 .16
    use duck 90 61 .16
    use duck 106 61 .16
    use part-mud 28 85 1.6
    use child 2 34 .52
    use part-mud 28 40 .9
    use part-mud 28 68 .7
