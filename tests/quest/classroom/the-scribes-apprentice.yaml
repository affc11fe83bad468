title: The Scribe's Apprentice
about: Ancient Egypt topic work, set by Ms Drummond-Achebe.
intro: Your master needs help to finish a scroll for the new tomb.
map: |
  oasis   desert   .        .  school   temple   shrine
  tomb    valley   quarry   .  street   market   bakery
  .       camp     westbank .  eastbank fields   granary
  .       .        .        .  reeds    canal    .
  passage gallery  chamber  .  .        .        .
  .       pit      treasury .  .        .        .
start: school
verbs:
  nile: [river]
places:
  school: Pupils copy hieroglyphs onto broken pots.
  temple: The columns are painted like lotus flowers.
  shrine: A sacred cat dozes in the shade.
  street: The houses are made of mud brick.
  market: People swap goods instead of using money.
  bakery: The oven is black with soot.
  eastbank: { name: East Bank, text: A ferry waits by the steps. }
  fields: The flood has left rich black soil.
  granary: Scribes count every sack.
  reeds: Papyrus grows taller than you.
  canal: { text: A shaduf lifts water., danger: A hippo soaks you and knocks you over. }
  westbank: { name: West Bank, text: The sun sets on this side. }
  camp: The tomb builders are having lunch.
  quarry: Copper chisels clink.
  valley:
    text: Cliffs rise on both sides.
    west: { blocked: The guard bars the way., until: riddle }
  desert: { text: The red land goes on for ever., danger: The sun makes you dizzy. }
  oasis:
    text: Date palms shade a pool.
    south: A cliff is in the way.
  tomb: { text: Steps lead into the rock., down: passage }
  passage: { text: The air is cool and still., dark: lamp }
  gallery: { text: Painted boats sail along the walls., dark: lamp }
  chamber: A priest waits by the stone coffin.
  pit: { text: This trap was dug for robbers., danger: You tumble in. }
  treasury: Gold shines on every side.
items:
  papyrus: { in: reeds }
  soot: { in: bakery }
  ochre: { in: quarry, look: It makes red ink. }
  sack: { in: [fields, granary], look: It is full of barley. }
  lamp: { look: It is a dish of oil with a wick. }
  scroll: { look: Your name is at the bottom. }
  date: { in: oasis, heals: 2, grows back: yes }
  bread: { in: bakery, heals: 1 }
  mask: { in: treasury, look: It does not belong to you. }
things:
  ferry: { in: eastbank }
  barge: { in: westbank }
people:
  Hapuset: { in: school, also: master, says: "Bring me papyrus, soot and ochre." }
  potter: { in: market, says: I will swap a lamp for two sacks of barley. }
  guard: { in: valley, says: What floods every year and feeds all Egypt? }
  priest: { in: chamber, says: Is the scroll ready? }
events:
  cross west:
    { do: ride ferry, moves to: westbank, repeats: yes, text: The sail fills and you glide across. }
  cross east: { do: ride barge, moves to: eastbank, repeats: yes, text: The rowers take you back. }
  write:
    {
      do: give papyrus to Hapuset,
      uses up: [papyrus, soot, ochre],
      gives: scroll,
      text: Together you write the scroll.,
      early: He needs both inks too.,
      goal: Gather the writing things.,
      points: 10,
    }
  barter:
    {
      do: give sack to potter,
      uses up: 2 sacks,
      gives: lamp,
      text: It is a fair swap.,
      early: She wants two.,
      points: 5,
    }
  riddle:
    {
      do: nile,
      at: valley,
      text: The guard lets you pass.,
      hint: It is a very long river.,
      points: 5,
    }
  rob:
    {
      do: take mask,
      text: The guards march you off to the vizier.,
      loses: yes,
      ending: Tomb Robber,
    }
  finish:
    {
      do: give scroll to priest,
      text: You are made a royal scribe.,
      goal: Take the scroll to the tomb.,
      wins: yes,
      ending: Royal Scribe,
    }
