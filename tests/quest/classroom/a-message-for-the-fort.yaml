title: A Message for the Fort
about: Roman Britain with Mr Penhallow's Year 4.
intro: It is AD 130 and you must carry a letter to the commander.
player: { name: Vellia, look: You are a potter's daughter in a wool cloak. }
map: |
  .        granary  headquarters  barracks
  .        well     courtyard     workshop
  .        .        gatehouse     .
  baths    forum    road          marsh
  temple   pottery  .             .
start: pottery
verbs:
  fourteen: [xiv]
places:
  pottery: Red bowls dry beside the kiln.
  temple: A statue of Minerva looks down.
  baths: { text: Steam rises from the caldarium., down: hypocaust }
  hypocaust: { text: Hot air flows between stacks of tiles., dark: lamp }
  forum: Traders shout in Latin.
  road: The road is perfectly straight.
  marsh: { text: Reeds stretch for miles., danger: You sink up to your knees. }
  gatehouse:
    text: The number XIV is carved over the gate.
    north: { blocked: The sentry lowers his spear., until: password }
  courtyard:
    text: Soldiers practise the tortoise formation.
    north: { blocked: The centurion will not let you by., until: return brooch }
  well: The water is cold and clean.
  granary:
    text: The raised floor keeps the grain dry.
    east: There is a stone wall.
  barracks:
    text: Eight men share each room.
    west: There is a stone wall.
  workshop: A smith hammers hobnails.
  headquarters: The standards gleam in the shrine.
items:
  letter: { in: backpack, look: It is written on thin wood. }
  denarius: { in: [pottery, temple], plural: denarii, also: coin }
  lamp: { look: It burns olive oil. }
  brooch: { in: hypocaust, points: 5 }
  bread: { in: granary, heals: 1 }
people:
  trader: { in: forum, says: A lamp costs two denarii. }
  sentry: { in: gatehouse, says: Tell me the number over the gate. }
  centurion: { in: courtyard, says: I dropped my brooch down a crack at the baths. }
  commander: { in: headquarters, says: Salve! }
events:
  password:
    {
      do: fourteen,
      at: gatehouse,
      text: The sentry steps aside.,
      hint: X is ten and IV is four.,
      goal: Get into the fort.,
      points: 5,
    }
  buy a lamp:
    {
      do: talk to trader,
      answer: One lamp please,
      uses up: 2 denarii,
      gives: lamp,
      text: He lights it for you.,
      early: You need two denarii.,
    }
  return brooch:
    {
      do: give brooch to centurion,
      uses up: brooch,
      text: He salutes you.,
      goal: Help the centurion.,
      points: 5,
    }
  deliver:
    {
      do: give letter to commander,
      text: He learns that 500 pairs of socks are on their way.,
      goal: Deliver the letter.,
      wins: yes,
    }
