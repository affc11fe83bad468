title: The Dragon of Mount Skarrow
about: By Ravi, Edda and Linus in 7C.
intro: The dragon has been roaring for nine nights and nobody can sleep.
goal: Stop the roaring.
health: 4
map: |
  .       eyrie   summit  lair    hoard
  .       ledge   glacier .       .
  hut     pass    scree   cave    pool
  pines   bridge  gorge   mine    seam
  mill    square  forge   meadow  .
  .       inn     well    .       .
start: square
places:
  square: Everyone in the village is yawning.
  mill: The miller has fallen asleep in the flour.
  forge:
    text: Sparks fly from the anvil.
    north: The gorge wall is too steep.
  inn: { text: The fire has burned low., down: cellar }
  cellar: Barrels stand in rows.
  well: The water here is said to heal.
  meadow: Goats nibble around an old mine entrance.
  pines:
    text: The trees whisper together.
    north: Brambles block the way.
    east: The river is too fast.
  bridge:
    text: A rope bridge sways over the river.
    north: { blocked: The toll goblin will not move., until: pay the toll }
    east: It is a very long way down.
  gorge:
    text: The river thunders past your feet.
    north: Loose stones slide you back down.
  mine:
    text: Rusty rails run into the rock.
    dark: lantern
    north: The roof has fallen in.
  seam:
    text: Silver glints in the wall.
    dark: lantern
    north: It is solid rock.
  hut: Bunches of herbs hang from the beams.
  pass: The wind howls between two cliffs.
  scree:
    text: The slope is all sharp stones.
    danger: A falling rock bonks you.
    north: The ice overhangs here.
  cave: Old paintings show a dragon eating toffee.
  pool: The water is as still as a mirror.
  ledge:
    text: The path is only as wide as your boots.
    south: { blocked: It is too cold up there without a cloak., without: cloak }
  glacier: { text: Blue ice creaks under you., danger: The cold bites your nose. }
  eyrie: An eagle's nest is wedged in the rocks.
  summit: You can see three kingdoms.
  lair:
    text: A dragon is holding her swollen cheek.
    east: { blocked: Her tail is in the way., until: pull the tooth }
    later:
      pull the tooth: { text: A dragon is smiling a gappy smile. }
  hoard: Gold is heaped up to the roof.
items:
  coin: { in: [mill, barrel, pines, gorge], points: 1 }
  lantern: { in: inn }
  pick: { in: meadow }
  silver: { look: It is a heavy lump. }
  tongs: { look: They could grip a very big tooth. }
  cloak: { in: trunk }
  mint: { in: pool, look: It makes your fingers go numb. }
  potion: { look: The label says FOR TOOTHACHE. }
  pie: { in: inn, heals: 2 }
  berry: { in: hut, heals: 1, grows back: yes }
  sword: { in: eyrie, look: Its last owner left in a hurry. }
  crown: { in: hoard }
things:
  barrel: { in: cellar }
  bucket: { in: well }
  vein: { in: seam }
  trunk: { in: hut }
  sledge: { in: summit, leads to: square }
people:
  smith: { in: forge, says: Bring me silver and you can have my tongs. }
  goblin: { in: bridge, says: Three coins or go home. }
  Granny Ulm: { in: hut, also: granny, says: I could brew something with mint from the pool. }
  dragon: { in: lair, says: My tooth hurts so much! }
events:
  sip: { do: drink bucket, heals: 4, repeats: yes, text: You feel brand new. }
  dig silver: { do: use pick on vein, gives: silver, text: A lump of silver drops out., points: 5 }
  trade:
    {
      do: give silver to smith,
      uses up: silver,
      gives: tongs,
      text: He hands over his biggest tongs.,
      points: 5,
    }
  pay the toll:
    {
      do: give coin to goblin,
      uses up: 3 coins,
      text: He bites each coin and lets you by.,
      early: He wants three.,
    }
  brew:
    {
      do: give mint to Granny Ulm,
      uses up: mint,
      gives: potion,
      text: She stirs up a green potion.,
      points: 5,
    }
  numb: { do: give potion to dragon, uses up: potion, text: Her jaw goes floppy., points: 10 }
  pull the tooth:
    {
      do: use tongs on dragon,
      after: numb,
      early: It hurts too much to touch.,
      text: Out pops the bad tooth!,
      points: 20,
    }
  fight: { do: hit dragon, needs: sword, text: You are now toast., loses: yes, ending: Toast }
  get rich:
    { do: take crown, text: She lets you keep it as your fee., wins: yes, ending: Royal Dentist }
  fly away:
    {
      do: ride dragon,
      after: pull the tooth,
      early: She is in no mood.,
      text: You soar over the sleeping village.,
      wins: yes,
      ending: Dragon Rider,
    }
