title: The Four Seasons of Thimbledown
about: Written by all of Year 6 with Mr Iremonger, one place each.
intro: The Year Clock has stopped and every season has come at once.
goal: Bring four cogs to the clock and ring the bell.
health: 4
edge: Thick mist turns you back.
map: |
  glacier  igloo    slope    pass     blossom  nest     brook
  lake     pines    sledge   northgate meadow  lambs    burrow
  .        .        bakery   square   library  .        .
  mushrooms oaks    barn     southgate dunes   beach    pier
  bonfire  orchard  pumpkins lane     hayfield rockpool cove
start: square
verbs:
  shadow: [my shadow]
places:
  glacier: { text: Blue ice creaks below you., danger: The wind freezes your ears. }
  igloo: It is surprisingly cosy.
  slope: A toboggan points downhill.
  pass: Snow falls on one side and petals on the other.
  blossom: The trees look like candyfloss.
  nest: A thrush is fussing over her eggs.
  brook: Tadpoles wriggle in the clear water.
  lake: Something shines under the ice.
  pines: The branches sag with snow.
  sledge:
    text: Sledge tracks lead into the cold.
    west: { blocked: It is too cold without a scarf., without: scarf }
  northgate: Icicles and daffodils decorate the arch.
  meadow: A shepherd is counting on her fingers.
  lambs: The pen is empty.
  burrow: { text: A hole goes under the roots., down: warren }
  warren: { text: Rabbits blink at you., dark: lantern }
  bakery: The baker has no idea which buns to make.
  square:
    text: The clock tower stands silent.
    up: clockroom
  clockroom:
    text: Four spindles stick out of the clock.
    up: { to: belfry, blocked: The hatch opens only when the clock ticks., until: mend clock }
    later:
      mend clock: { text: The clock ticks steadily. }
  belfry: The Year Bell hangs above the town.
  library: All the calendars are arguing.
  mushrooms: { text: Red toadstools grow in a ring., danger: The spores make you sneeze horribly. }
  oaks: Golden leaves spin down.
  barn: It smells of straw and string.
  southgate: One gatepost is hot and the other is damp.
  dunes: The sand burns your feet a little.
  beach: There is a splendid sandcastle.
  pier: An old fisherman sits in the sun.
  bonfire: Sparks fly up into the dusk.
  orchard: Ripe pears thud onto the grass.
  pumpkins: One pumpkin has a candle inside.
  lane: Blackberries tangle in the hedge.
  hayfield: Something is bleating in the haystack.
  rockpool: Anemones wave at you.
  cove: { text: A cave opens under the cliff., down: grotto }
  grotto: { text: The walls glitter with salt., dark: lantern }
items:
  cog: { look: It has tiny months carved on it. }
  lantern: { in: pumpkins }
  lamb: { in: haystack, look: She is warm and woolly. }
  wool: { in: lambs }
  scarf: { look: It is stripy. }
  pickaxe: { in: chest }
  acorn: { in: [oaks, lane, barn, warren, mushrooms] }
  pear: { in: orchard, heals: 1, grows back: yes }
  bun: { in: bakery, heals: 2 }
  pearl: { in: grotto, points: 15 }
  snowflake: { in: glacier, points: 15 }
things:
  clock: { in: clockroom }
  bell: { in: belfry }
  haystack: { in: hayfield }
  chest: { in: igloo }
  ice: { in: lake }
  toboggan: { in: slope }
  water: { in: brook }
people:
  shepherd:
    in: meadow
    says: One of my lambs has wandered into summer.
    later:
      spring cog: { says: They are all here now. }
  squirrel: { in: oaks, says: Four acorns for my shiny wheel! }
  fisherman: { in: pier, says: What follows you all summer but never gets a tan? }
  Granny Purl: { in: library, says: Bring me wool and I will knit you something. }
  Jack Shiver: { in: pines, says: Would you like it to be winter for ever? }
events:
  knit: { do: give wool to Granny Purl, uses up: wool, gives: scarf, text: Her needles are a blur. }
  spring cog:
    {
      do: give lamb to shepherd,
      uses up: lamb,
      gives: cog,
      text: She hands you the spring cog.,
      points: 25,
    }
  summer cog:
    {
      do: shadow,
      at: pier,
      gives: cog,
      text: He pulls the summer cog from his hat.,
      hint: Look at the ground on a sunny day.,
      points: 25,
    }
  autumn cog:
    {
      do: give acorn to squirrel,
      uses up: 4 acorns,
      gives: cog,
      text: He rolls out the autumn cog.,
      early: He can count to four.,
      points: 25,
    }
  winter cog:
    {
      do: [break ice, use pickaxe on ice],
      needs: pickaxe,
      gives: cog,
      text: You chip out the winter cog.,
      early: You need a tool.,
      points: 25,
    }
  sledging:
    { do: ride toboggan, moves to: square, repeats: yes, text: You shoot all the way into town. }
  sip: { do: drink water, heals: 2, repeats: yes, text: It tastes of spring. }
  endless winter:
    {
      do: talk to Jack Shiver,
      answer: That sounds fun,
      text: It is fun for about a week.,
      loses: yes,
      ending: Frozen Solid,
    }
  refuse:
    {
      do: talk to Jack Shiver,
      answer: No thank you,
      text: He sulks off in a flurry.,
      hides: Jack Shiver,
      points: 5,
    }
  mend clock:
    {
      do: [fix clock, put cog in clock],
      uses up: 4 cogs,
      text: Tick tock!,
      early: It needs all four cogs.,
    }
  new year:
    {
      do: ring bell,
      text: The seasons line up and take turns again.,
      wins: yes,
      ending: All in Good Time,
    }
