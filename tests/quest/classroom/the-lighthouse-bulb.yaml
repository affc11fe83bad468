title: The Lighthouse Bulb
about: By Ishbel and Corin, Primary 6.
intro: The lighthouse has gone dark and the fishing boat is still out.
goal: Light the great lamp.
map: |
  cottage  path   tower
  .        jetty  rocks
start: cottage
places:
  cottage: Rain rattles on the windows.
  path: The wind nearly blows you over.
  jetty: You can hear a boat's horn far away.
  rocks:
    text: Black rocks shine with seaweed.
    danger: A freezing wave knocks you flat.
    north: The tower wall is too smooth to climb.
  tower:
    text: Stairs wind both up and down.
    west: { blocked: The tower door is locked., until: unlock }
    up: landing
    down: cellar
  cellar:
    text: Shelves of spare parts line the walls.
    dark: { until: cellar light, text: A cord brushes your face. }
  landing: { text: You stop to get your breath back., up: lantern }
  lantern: { name: Lantern Room, text: Glass walls look out on the storm. }
items:
  key: { in: creel, look: It smells of lobster. }
  bulb: { in: crate, look: It is as big as your head., points: 5 }
  oatcake: { in: cottage, heals: 1 }
  pearl: { in: rocks, points: 20 }
things:
  creel: { in: jetty, also: pot }
  door: { in: path }
  cord: { in: cellar }
  crate: { in: cellar }
  socket: { in: lantern, look: It is empty. }
  lever: { in: lantern }
people:
  Keeper Morrish:
    { in: cottage, also: keeper, says: [I have twisted my ankle., The key is in my lobster creel.] }
events:
  unlock: { do: [use key on door, open door], text: The door swings open. }
  cellar light: { do: pull cord, text: A little light blinks on., off: It goes dark again. }
  fit the bulb: { do: put bulb in socket, uses up: bulb, text: You screw it in tight., points: 10 }
  shine:
    do: pull lever
    after: fit the bulb
    early: Nothing happens without a bulb.
    text: The beam sweeps out and the boat turns for home.
    wins: yes
