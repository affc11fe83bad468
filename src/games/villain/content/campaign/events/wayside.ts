import { heal } from '../../effects.ts';
import { bleed, deed, dread, edit, gold, grow, mercy, per } from '../ploys.ts';
import { answer, battle, card, cards, gamble, type Happenings, relic } from './event.ts';

const ANY = [1, 2, 3];

/** These owe nothing to what went before. */
export const WAYSIDE: Happenings = {
  poster: {
    name: 'The Poster',
    figure: 'signpost',
    acts: [1],
    text: 'Your face is nailed to a signpost. They have got the nose wrong, and the reward is insulting.',
    answers: [
      answer('Add fangs, and a nought', 'That should get some respect.', [dread(1)], {
        leaves: 'fangs',
      }),
      answer(
        'Write the truth underneath',
        'It takes all your ink and most of the night.',
        [bleed(4), edit('improve')],
        { leaves: 'truth' },
      ),
    ],
  },
  firstLamp: {
    name: 'A Lamp That Knows You',
    figure: 'lamp',
    acts: [1],
    text: 'The lamp at the crossroads brightens as you pass, and tries to wag. The glass is very hot.',
    answers: [
      answer(
        'Open it with your hands',
        'Something small drops out, sneezes, and runs off into the barley.',
        [bleed(9)],
        { leaves: 'freed' },
      ),
      answer('Warm yourself at it', 'It does its best for you. You do not look up.', [
        heal(14),
        dread(1),
      ]),
      answer('Promise to come back', 'It dims a little, to save its strength.'),
    ],
  },
  gooseGirl: {
    name: 'The Goose',
    figure: 'goose',
    acts: [1],
    text: 'A goose holds the bridge. Three knights are up a tree, and have been since Tuesday.',
    answers: [
      answer('Offer it a job', 'It bites you, by way of a signature.', [bleed(4), card('goose+')]),
      answer('Charge the knights for a ladder', 'They pay, and do not ask your name.', [gold(45)]),
    ],
  },
  tollbooth: {
    name: 'The Toll',
    figure: 'watchman',
    acts: [1],
    text: 'The toll-keeper is crying into the cash box. He is thirty short, and the Bailiff comes at noon.',
    answers: [
      answer('Make up the difference', 'He writes your name on his cuff.', [gold(-30)], {
        leaves: 'toll',
      }),
      answer('Take the rest', 'Now he is seventy short.', [gold(40), dread(1)], {
        leaves: 'robbed',
      }),
      answer('Wait for the Bailiff', 'He is punctual.', [battle('bailiff')]),
    ],
  },
  egg: {
    name: 'The Egg',
    figure: 'cage',
    acts: [1],
    text: 'In an overturned cage lies an egg as big as a kettle, and about as warm.',
    answers: [
      answer(
        'Carry it under your coat',
        'It is heavy, and you worry about it constantly.',
        [card('guilt')],
        { leaves: 'egg' },
      ),
      answer('Breakfast', 'It feeds everyone, and nobody meets your eye.', [
        heal(18, 'allies'),
        grow(3),
      ]),
    ],
  },
  hives: {
    name: 'Loose Bees',
    figure: 'beekeeper',
    acts: [1, 2],
    text: 'Somebody has kicked over the hives. The honey is just lying there, under a certain amount of bee.',
    answers: [
      answer('Reach in', 'Some of them come along.', [grow(9), card('sting')]),
      answer('Set the hives upright', 'Their owner gives you what is in her apron.', [
        bleed(5),
        gold(35),
      ]),
      answer('Go round', 'It is a long way round.'),
    ],
  },
  well: {
    name: 'The Well',
    figure: 'well',
    acts: ANY,
    text: 'A notice says that this well takes things off your mind. Below it is a long list of things that people would like back.',
    answers: [
      answer('Drop in a page', 'You cannot think what it was.', [edit('erase')]),
      answer('Climb down', "It is full of other people's ideas.", [bleed(7), cards('rare')]),
    ],
  },
  players: {
    name: 'Strolling Players',
    figure: 'caravan',
    acts: [1, 2],
    text: 'They are doing a play about you. Their villain has a cold, and you are about the right height.',
    answers: [
      answer('Play it for terror', 'Two people faint. The hat comes back full.', [
        gold(35),
        dread(1),
      ]),
      answer(
        'Change the ending',
        'There is a thoughtful silence, and then a turnip.',
        [bleed(3), mercy(1)],
        { leaves: 'play' },
      ),
      answer('Watch, and take notes', 'He is rather better at it than you are.', [cards('common')]),
    ],
  },
  shellGame: {
    name: 'Three Cups',
    figure: 'jester',
    acts: ANY,
    text: 'One pea, three cups, and a man with very wide sleeves.',
    answers: [
      answer('Bet', 'The cups go round.', [gold(-30), gamble(50, [relic()], [])]),
      answer('Smile at him', 'He finds that you have won.', [gold(60)], { needs: { dread: 2 } }),
      answer('Eat the pea', 'It is something.', [heal(4)]),
    ],
  },
  vet: {
    name: 'The Horse Doctor',
    figure: 'druid',
    acts: ANY,
    text: 'She looks at your followers, and then at you, and says that she can see to one or the other.',
    answers: [
      answer(
        'Them',
        'Even the ones that you had given up on.',
        [deed('wake'), heal(40, 'summons'), edit('improve')],
        { needs: { summons: 1 } },
      ),
      answer('Me', 'The pill is the size of an apple.', [heal(20)]),
    ],
  },
  bookworm: {
    name: 'The Binder',
    figure: 'scribe',
    acts: ANY,
    text: 'A travelling bookbinder winces at the state of your grimoire.',
    answers: [
      answer('Have it rebound', 'It falls open at the right places now.', [
        gold(-45),
        edit('improve'),
        edit('improve'),
      ]),
      answer('Have a page copied', 'He even does the stain.', [gold(-25), edit('copy')]),
      answer('Say that you like it this way', 'He has heard that before.'),
    ],
  },
  shrine: {
    name: 'The Small God',
    figure: 'shrine',
    acts: ANY,
    text: 'The god of this shrine has had no offering in years, and is not fussy.',
    answers: [
      answer('Give blood', 'It is pathetically grateful.', [bleed(13), relic()]),
      answer(
        'Give it your followers',
        'Their cards come back to you, smelling of incense.',
        [per('summons', grow(4)), deed('devour')],
        { needs: { summons: 1 } },
      ),
      answer('Sweep the step', 'You feel slightly better.', [heal(6)]),
    ],
  },
  bear: {
    name: 'The Dancing Bear',
    figure: 'bear',
    acts: [1, 2],
    text: 'She is chained outside an inn. She stops dancing when she smells you, for the first time in six years.',
    answers: [
      answer('Buy her', 'The landlord throws in the hat.', [gold(-70), card('bear')]),
      answer('Break the chain', 'The whole taproom comes out.', [
        battle('marketDay'),
        card('bear'),
      ]),
      answer('Look away', 'Behind you, the music starts again.', [dread(1)]),
    ],
  },
  tourney: {
    name: 'The Tourney',
    figure: 'duellist',
    acts: [2],
    text: 'Anyone may enter who wears a helmet. Nobody has said what must be under it.',
    answers: [
      answer('Enter', 'The favourite is already warming up.', [gold(40), battle('duellist')]),
      answer('Bet on the favourite', 'The trumpets sound.', [
        gold(-40),
        gamble(65, [gold(100)], []),
      ]),
      answer('Visit the pie tent', 'Nobody looks twice.', [heal(10)]),
    ],
  },
  confession: {
    name: 'The Confessional',
    figure: 'cleric',
    acts: [2],
    text: 'You only went in to hide. The grille slides open, and a tired voice asks how long it has been.',
    answers: [
      answer('Confess', 'It takes until evening, and you come out lighter.', [
        bleed(6),
        edit('erase'),
        edit('erase'),
      ]),
      answer(
        'Ask what the Bishop confessed',
        'There is a long pause. Then a key comes under the grille.',
        [relic()],
        { needs: { mercy: 2 } },
      ),
      answer('Do the voice', 'The priest leaves by the window, without the collection.', [
        gold(35),
        dread(1),
      ]),
    ],
  },
  biscuit: {
    name: "Biscuit's Skull",
    figure: 'drake',
    acts: [2],
    text: 'It hangs over the gate, labelled THE TERROR OF MILLBROOK. They have added teeth.',
    answers: [
      answer('Take her down and bury her', 'The guards let you finish.', [mercy(1), grow(4)]),
      answer('Call her name', 'What is left of her comes. It costs you something.', [
        bleed(14),
        card('drake'),
      ]),
    ],
  },
  armoury: {
    name: 'The Armoury',
    figure: 'pikeman',
    acts: [2, 3],
    text: 'The sentry is asleep against the door, with the key on a string round his toe.',
    answers: [
      answer('Try for the key', 'You hold your breath.', [gamble(60, [relic()], [bleed(12)])]),
      answer(
        'Send in a follower',
        'It comes back with something in its mouth.',
        [cards('uncommon'), gold(20)],
        { needs: { summons: 2 } },
      ),
      answer('Take his blanket', 'You sleep well.', [heal(10)]),
    ],
  },
  strike: {
    name: 'Down Tools',
    figure: 'miner',
    acts: [3],
    text: 'The night shift has found out what the cages are for. They are standing about, waiting for somebody to say something.',
    answers: [
      answer(
        'Let the spared speak',
        'By dawn the furnaces are cold, and there is a whip-round.',
        [gold(80), heal(15, 'allies')],
        { needs: { mercy: 3 } },
      ),
      answer('Tell them to run', 'They leave everything.', [relic()], { needs: { dread: 3 } }),
      answer('Ask for a volunteer', 'One steps forward, or the rest step back.', [
        card('sparedMiner'),
      ]),
    ],
  },
  tap: {
    name: 'The Tap Room',
    figure: 'alchemist',
    acts: [3],
    text: 'Shelves of bottled light, each with the name of a beast. One sip would make you tremendous.',
    answers: [
      answer('Drink', 'It tastes of being let out in the morning.', [
        edit('improve'),
        edit('improve'),
        edit('improve'),
        card('guilt'),
      ]),
      answer('Uncork them all', 'The light goes up the chimney like starlings.', [
        mercy(1),
        deed('wake'),
        heal(12, 'allies'),
      ]),
    ],
  },
  exam: {
    name: 'The Examination',
    figure: 'proctor',
    acts: [3],
    text: 'You take a wrong door, and are handed a paper. Question one: "Is a lamp happy? Show your working."',
    answers: [
      answer('Answer at length', 'You are awarded a distinction, and a nosebleed.', [
        bleed(8),
        cards('rare'),
      ]),
      answer('Copy from a neighbour', 'You are seen, and written up.', [
        edit('copy'),
        card('writ'),
      ]),
      answer('Turn over the desk', 'The Proctor puts down his hourglass.', [battle('proctor')]),
    ],
  },
  lostProperty: {
    name: 'Lost Property',
    figure: 'chest',
    acts: [2, 3],
    text: 'Everything that was taken from your house is here, with a ticket on it. The clerk needs a form.',
    answers: [
      answer('Fill in the form', 'You must keep the carbon on you at all times.', [
        relic(),
        card('writ'),
      ]),
      answer('Just take the slippers', 'They are still your shape.', [heal(12)]),
    ],
  },
};
