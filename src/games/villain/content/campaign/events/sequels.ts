import { heal } from '../../effects.ts';
import { dread, edit, gold, grow, mercy, per } from '../ploys.ts';
import { answer, battle, card, cards, type Happenings, relic } from './event.ts';

/** Each follows from an earlier answer, or from how the villain has treated the beaten. */
export const SEQUELS: Happenings = {
  admirers: {
    name: 'Admirers',
    figure: 'apprentice',
    acts: [2, 3],
    needs: { mark: 'fangs' },
    text: 'Some young people in black have seen your poster. They have all had the fangs done.',
    answers: [
      answer('Accept their pocket money', 'They ask you to sneer at them.', [gold(75)]),
      answer('Read their poems', 'One of them is, by accident, a spell.', [
        cards('rare'),
        dread(1),
      ]),
    ],
  },
  reader: {
    name: 'Somebody Read It',
    figure: 'crier',
    acts: [2, 3],
    needs: { mark: 'truth' },
    text: 'A man has walked from the Shires with your poster rolled under his arm. He wants to know if it is so.',
    answers: [
      answer('Tell him to shout it', 'You can hear him for miles.', [
        mercy(1),
        card('sparedCrier+'),
      ]),
      answer('Tell him to go home', 'He leaves you his sandwiches and his heirloom.', [
        heal(8),
        relic(),
      ]),
    ],
  },
  barley: {
    name: 'Out of the Barley',
    figure: 'raven',
    acts: [2, 3],
    needs: { mark: 'freed' },
    text: 'The thing from the crossroads lamp has been following you. It has grown its feathers back, and has been stealing.',
    answers: [
      answer('See what it has brought', 'It is very proud.', [relic(), gold(40)]),
      answer('Hold out your arm', 'It weighs nothing at all.', [card('raven+'), grow(6)]),
    ],
  },
  cuff: {
    name: 'A Name on a Cuff',
    figure: 'watchman',
    acts: [2, 3],
    needs: { mark: 'toll' },
    text: 'The toll-keeper has been promoted. He has the keys to everything, and he has never washed that shirt.',
    answers: [
      answer('The strongroom', 'He studies the ceiling.', [relic(), gold(30)]),
      answer('The guest room', 'There is a chocolate on the pillow.', [
        heal(35, 'allies'),
        edit('improve'),
      ]),
    ],
  },
  debtor: {
    name: 'Seventy Short',
    figure: 'squire',
    acts: [2],
    needs: { mark: 'robbed' },
    text: 'The toll-keeper went to prison. This is his daughter, who has borrowed a helmet and brought friends.',
    answers: [
      answer('Pay it all back', 'She counts it twice, and then asks where you are going.', [
        gold(-70),
        mercy(2),
        card('sparedSquire+'),
      ]),
      answer('Draw', 'She was hoping that you would.', [dread(1), battle('battlements')]),
    ],
  },
  hatching: {
    name: 'Hatching',
    figure: 'drake',
    acts: [2, 3],
    needs: { mark: 'egg' },
    text: 'There is a crack from under your coat, and then your waistcoat catches fire.',
    answers: [
      answer('Raise her', 'She is afraid of geese. It must run in the family.', [
        edit('erase'),
        card('drake+'),
      ]),
      answer('Let her fly', 'She leaves you the shell, which is worth a fortune.', [
        edit('erase'),
        gold(130),
      ]),
    ],
  },
  revival: {
    name: 'The Revival',
    figure: 'caravan',
    acts: [3],
    needs: { mark: 'play' },
    text: 'The players kept your ending. It has been banned in four towns and has never done better.',
    answers: [
      answer('Take your royalties', 'They are mostly in small change.', [gold(110)]),
      answer('Take a bow', 'Not one turnip.', [grow(8), mercy(1)]),
    ],
  },
  supper: {
    name: 'Supper',
    figure: 'campfire',
    acts: [2, 3],
    needs: { mercy: 3 },
    text: 'Those you spared have cooked. They used to try to kill you, and now they want to know if you are eating enough.',
    answers: [
      answer('Have seconds', 'And thirds.', [per('mercy', heal(5, 'allies'))]),
      answer('Talk tactics over the washing-up', 'They know just how you used to lose.', [
        edit('erase'),
        edit('improve'),
      ]),
    ],
  },
  emptyTown: {
    name: 'The Empty Town',
    figure: 'signpost',
    acts: [2, 3],
    needs: { dread: 3 },
    text: 'They heard that you were coming. The doors stand open, and a kettle is still singing.',
    answers: [
      answer('Help yourself', 'It is no fun when nobody minds.', [per('dread', gold(18))]),
      answer('Take the kettle off, and sleep', 'It is very quiet.', [heal(25), dread(-1)]),
    ],
  },
  offer: {
    name: 'An Offer',
    figure: 'lamplighter',
    acts: [3],
    needs: { dread: 4 },
    text: 'A letter, in a beautiful hand: "We are not so different. I enclose a token. Do think about a career in lighting."',
    answers: [
      answer('Keep the token', 'It hums, and you cannot put it down.', [
        relic(),
        relic(),
        card('glare'),
      ]),
      answer('Return it, with a finger-bone', 'Not yours.', [dread(2)]),
    ],
  },
};
