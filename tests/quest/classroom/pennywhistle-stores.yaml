title: Pennywhistle Stores
about: Money practice for Class 3B.
intro: It is Nana's birthday and your pocket money is all over the place.
goal: Buy a card and a present, then take them to Nana.
map: |
  home    lane    bungalow
  green   square  florist
  .       stores  sweetshop
start: home
places:
  home: Your piggy bank sits on the shelf.
  lane: Something glints by the drain.
  bungalow: Nana has put out the best cups.
  green: Mr Tolliver is staring at his muddy bicycle.
  square: A wishing well stands in the middle.
  florist: The sign says TULIPS 4 COINS.
  stores: The sign says CARDS 2 COINS.
  sweetshop: The sign says FUDGE 3 COINS.
items:
  coin: { in: [piggy bank, lane, square, green, backpack] }
  sponge: { in: home }
  card: { look: It has a badger in a hat on it. }
  tulips: { look: They are bright red. }
  fudge: { look: It is Nana's second favourite thing. }
things:
  piggy bank: { in: home, also: pig }
  bicycle: { in: green, also: bike }
  well: { in: square }
people:
  Nana: { in: bungalow, says: "Hello, my duck!" }
  Mr Tolliver: { in: green, says: I will pay two coins to whoever cleans this. }
  shopkeeper: { in: stores, says: What would you like? }
  Posy: { in: florist, says: Tulips today? }
  Barnaby: { in: sweetshop, says: Fudge today? }
events:
  wash the bike:
    {
      do: clean bicycle,
      needs: sponge,
      gives: 2 coins,
      text: You earn two coins.,
      early: You need a sponge.,
    }
  buy a card:
    {
      do: talk to shopkeeper,
      answer: A card please,
      uses up: 2 coins,
      gives: card,
      text: You pay two coins.,
      early: Count your coins again.,
      points: 2,
    }
  buy tulips:
    {
      do: talk to Posy,
      answer: Some tulips please,
      uses up: 4 coins,
      gives: tulips,
      text: You pay four coins.,
      early: That is fewer than four.,
      points: 4,
    }
  buy fudge:
    {
      do: talk to Barnaby,
      answer: Some fudge please,
      uses up: 3 coins,
      gives: fudge,
      text: You pay three coins.,
      early: That is fewer than three.,
      points: 3,
    }
  make a wish: { do: throw coin in well, uses up: coin, text: Plop! }
  flowers for nana:
    {
      do: give tulips to Nana,
      needs: card,
      text: Nana puts them in her best jug.,
      early: Buy a card first.,
      wins: yes,
      ending: Blooming Birthday,
    }
  fudge for nana:
    {
      do: give fudge to Nana,
      needs: card,
      text: Nana shares it with you.,
      early: Buy a card first.,
      wins: yes,
      ending: Sticky Birthday,
    }
